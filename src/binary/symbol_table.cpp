// The files whose imports and exports stand in an ordinary table of symbols.
#include <llvm/Object/MachO.h>
#include <llvm/Object/ObjectFile.h>

#include <algorithm>

#include "tables.hpp"

namespace tora::binary {
namespace {

using llvm::object::MachOObjectFile;
using llvm::object::ObjectFile;
using llvm::object::SymbolRef;

void add_folder(std::string_view path, Linkage& linkage) {
  if (path.starts_with("@loader_path"))
    linkage.folders.push_back("." + std::string(without_prefix(path, "@loader_path")));
}

/// Adds the libraries that it needs, and returns all that it names, in the order by which its symbols count them.
std::vector<std::string> read_load_commands(const MachOObjectFile& file, Linkage& linkage) {
  using namespace llvm::MachO;
  const std::uint32_t type = file.getHeader().filetype;
  linkage.stage = type == MH_OBJECT ? Stage::Object : type == MH_EXECUTE ? Stage::Program : Stage::Library;
  std::vector<std::string> named;
  for (const MachOObjectFile::LoadCommandInfo& command : file.load_commands()) {
    const std::uint32_t kind = command.C.cmd;
    if (kind == LC_RPATH) add_folder(command.Ptr + file.getRpathCommand(command).path, linkage);
    const bool is_needed = kind == LC_LOAD_DYLIB || kind == LC_REEXPORT_DYLIB || kind == LC_LAZY_LOAD_DYLIB ||
                           kind == LC_LOAD_UPWARD_DYLIB;
    if (!is_needed && kind != LC_LOAD_WEAK_DYLIB && kind != LC_ID_DYLIB) continue;
    const std::string_view path = command.Ptr + file.getDylibIDLoadCommand(command).dylib.name;
    const std::string name(split(path, "/").back());
    add_folder(without_suffix(path, name), linkage);
    (kind == LC_ID_DYLIB ? linkage.own_name : named.emplace_back()) = name;
    if (is_needed) linkage.libraries.push_back(name);
  }
  return named;
}

/// An entry has a name, the name of its group, a byte for its kind, and 13 more for its visibility, size and slot.
void read_gcc_lto_symbols(llvm::StringRef table, Tables& tables) {
  enum Kind : std::uint8_t { Defined, WeakDefined, Undefined, WeakUndefined, Common };
  while (!table.empty()) {
    const std::string_view name = string_in(table);
    table = table.substr(name.size() + 1);
    table = table.substr(string_in(table).size() + 1);
    const auto rest = record_in<std::array<std::uint8_t, 14>>(table);
    table = table.substr(rest.size());
    if (rest[0] > Common) throw Damaged();
    if (rest[0] == Undefined) tables.linkage.imports.push_back({std::string(name)});
    if (rest[0] != Undefined && rest[0] != WeakUndefined) tables.exports.push_back(name);
  }
}

void read_symbols(const ObjectFile& file, Tables& tables) {
  const auto* mach = llvm::dyn_cast<MachOObjectFile>(&file);
  const auto homes = mach != nullptr ? read_load_commands(*mach, tables.linkage) : std::vector<std::string>();
  for (const SymbolRef symbol : file.symbols()) {
    const std::uint32_t flags = or_damaged(symbol.getFlags());
    if ((flags & SymbolRef::SF_Global) == 0) continue;
    const std::string_view name = without_prefix(or_damaged(symbol.getName()), file.isMachO()  ? "_"
                                                                               : file.isCOFF() ? "__imp_"
                                                                                               : "");
    if ((flags & SymbolRef::SF_Undefined) == 0) {
      tables.exports.push_back(name);
      continue;
    }
    Import import{std::string(name)};
    bool is_weak = (flags & SymbolRef::SF_Weak) != 0;
    if (mach != nullptr) {
      // LLVM also calls it weak where only its definition is.
      const std::uint16_t description = mach->getSymbolTableEntry(symbol.getRawDataRefImpl()).n_desc;
      is_weak = (description & llvm::MachO::N_WEAK_REF) != 0;
      const std::size_t number = llvm::MachO::GET_LIBRARY_ORDINAL(description);
      if (number >= 1 && number <= homes.size()) import.library = homes[number - 1];
    }
    if (!is_weak && !name.empty()) tables.linkage.imports.push_back(std::move(import));
  }
}

}  // namespace

Tables read_symbol_table(llvm::StringRef bytes) {
  const auto file = or_damaged(ObjectFile::createObjectFile({bytes, ""}));
  // Without its sections, a file would seem to import nothing.
  if (file->isELF() && file->sections().empty()) throw Damaged();
  Tables tables;
  tables.linkage.platform = platform_of(file->getTripleObjectFormat(), file->getArch());
  read_symbols(*file, tables);
  tables.linkage.hides_names = std::ranges::count(tables.exports, "__gnu_lto_slim") != 0;
  bool has_lto_symbols = false;
  for (const llvm::object::SectionRef section : file->sections()) {
    const llvm::StringRef name = or_damaged(section.getName());
    if (name.starts_with(".rodata") || name.starts_with(".rdata") || name == "__cstring" || name == "__const")
      tables.constants.push_back(or_damaged(section.getContents()));
    if (section.isText()) tables.code.push_back(or_damaged(section.getContents()));
    if (!tables.linkage.hides_names || !name.starts_with(".gnu.lto_.symtab")) continue;
    read_gcc_lto_symbols(or_damaged(section.getContents()), tables);
    has_lto_symbols = true;
  }
  if (tables.linkage.hides_names && !has_lto_symbols) throw Damaged();
  return tables;
}

}  // namespace tora::binary
