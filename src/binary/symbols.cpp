#include "tora/binary/symbols.hpp"

#include <llvm/Object/ELFObjectFile.h>

#include "tora/support/error.hpp"

namespace tora::binary {
namespace {

using namespace llvm::object;

/// A library, mapped and never loaded.
class Library {
 public:
  explicit Library(const Path& path) : m_path(path), m_file(checked(ObjectFile::createObjectFile(path.string()))) {
    if (!llvm::isa<ELFObjectFileBase>(m_file.getBinary()) || elf().getDynamicSymbolIterators().empty()) throw damaged();
  }

  const ELFObjectFileBase& elf() const { return *llvm::cast<ELFObjectFileBase>(m_file.getBinary()); }

  template <class Value>
  Value checked(llvm::Expected<Value> expected) const {
    if (expected) return std::move(*expected);
    if (llvm::errorToErrorCode(expected.takeError()) == std::errc::not_enough_memory) throw std::bad_alloc();
    throw damaged();
  }

 private:
  Error damaged() const {
    return environment_error({m_path.string()}, "this is not a whole ELF library",
                             "Install this libtorch again: the download or the unpacking may have been cut short.");
  }

  Path m_path;
  OwningBinary<ObjectFile> m_file;
};

}  // namespace

void for_each_export(const Path& library, const std::function<void(std::string_view)>& visit) {
  const Library file(library);
  for (const ELFSymbolRef symbol : file.elf().getDynamicSymbolIterators()) {
    if ((file.checked(symbol.getFlags()) & SymbolRef::SF_Undefined) == 0) visit(file.checked(symbol.getName()));
  }
}

std::vector<std::string> strings_with(const Path& library, std::string_view part) {
  const Library file(library);
  std::vector<std::string> found;
  for (const SectionRef section : file.elf().sections()) {
    if (file.checked(section.getName()) != ".rodata") continue;
    const llvm::StringRef bytes = file.checked(section.getContents());
    for (std::size_t at = bytes.find(part); at != llvm::StringRef::npos; at = bytes.find(part, at + 1))
      found.emplace_back(bytes.slice(bytes.rfind('\0', at) + 1, bytes.find('\0', at)));
  }
  return found;
}

}  // namespace tora::binary
