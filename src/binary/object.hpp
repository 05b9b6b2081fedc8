#pragma once

#include <llvm/Object/ObjectFile.h>

#include <functional>

#include "tora/binary/imports.hpp"

namespace tora::binary {

/// An ELF, PE, COFF or Mach-O file, behind one face. Every fault in it is thrown as `damaged`.
class Object {
 public:
  /// `bytes` must outlive it. Of a universal file it takes the part for ARM, else the first.
  Object(llvm::StringRef bytes, Error damaged);

  std::string platform() const;
  void for_each_export(const std::function<void(std::string_view)>& visit) const;
  std::vector<Import> imports() const;
  std::vector<std::string> libraries() const;

  /// The sections that hold string constants.
  std::vector<llvm::StringRef> constants() const;

 private:
  template <class Value>
  Value checked(llvm::Expected<Value> expected) const;
  void check(llvm::Error failure) const;

  std::vector<llvm::object::SymbolRef> global_symbols(bool defined) const;
  std::string_view name_of(llvm::object::SymbolRef symbol) const;
  template <class Format>
  void add_needed(std::vector<std::string>& names) const;

  // LLVM's iterators over a PE file's directories check no bounds, and that over its exports takes quadratic time.
  llvm::StringRef at_address(std::uint64_t address, std::size_t least) const;
  template <class Record>
  const Record& record_at(std::uint64_t address) const;
  std::string_view name_at(std::uint64_t address) const;
  void add_imports(std::uint64_t library, std::uint64_t table, std::vector<Import>& imports) const;
  std::vector<Import> imports_of_image() const;

  Error m_damaged;
  std::unique_ptr<llvm::object::ObjectFile> m_file;
};

}  // namespace tora::binary
