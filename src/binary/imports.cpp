#include "tora/binary/imports.hpp"

#include <llvm/BinaryFormat/Magic.h>
#include <llvm/Object/ELFObjectFile.h>

namespace tora::binary {
namespace {

Error damaged_binary(const std::string& name) {
  return input_error({name}, "this binary is damaged or cut short", "Build or download it again.");
}

template <class Value>
Value value_in(const std::string& name, llvm::Expected<Value> expected) {
  if (expected) return std::move(*expected);
  llvm::consumeError(expected.takeError());
  throw damaged_binary(name);
}

template <class Format>
void add_libraries(const llvm::object::ObjectFile& object, Linkage& linkage) {
  const auto* typed = llvm::dyn_cast<llvm::object::ELFObjectFile<Format>>(&object);
  if (typed == nullptr) return;
  const auto& elf = typed->getELFFile();
  for (const auto& section : value_in(linkage.file, elf.sections())) {
    if (section.sh_type != llvm::ELF::SHT_DYNAMIC) continue;
    const llvm::StringRef names = value_in(linkage.file, elf.getLinkAsStrtab(section));
    for (const auto& entry :
         value_in(linkage.file, elf.template getSectionContentsAsArray<typename Format::Dyn>(section))) {
      if (entry.getTag() == llvm::ELF::DT_NEEDED)
        linkage.libraries.push_back(names.substr(entry.getVal()).split('\0').first.str());
    }
  }
}

}  // namespace

bool is_binary(std::string_view start) {
  using llvm::file_magic;
  const file_magic kind = llvm::identify_magic(start);
  return start.starts_with("\177ELF") || start.starts_with("\xCF\xFA\xED\xFE") ||
         kind == file_magic::macho_universal_binary || kind == file_magic::pecoff_executable ||
         kind == file_magic::archive || kind == file_magic::bitcode;
}

Linkage read_linkage(std::string name, std::string_view bytes) {
  using llvm::object::SymbolRef;
  Linkage linkage{.file = std::move(name), .is_elf = bytes.starts_with("\177ELF")};
  if (!linkage.is_elf) return linkage;
  const auto object = value_in(linkage.file, llvm::object::ObjectFile::createELFObjectFile({bytes, linkage.file}));
  const auto& elf = *llvm::cast<llvm::object::ELFObjectFileBase>(object.get());
  // Without its table of sections, it would seem to import nothing.
  if (elf.sections().empty()) throw damaged_binary(linkage.file);
  for (const llvm::object::ELFSymbolRef symbol :
       elf.isRelocatableObject() ? elf.symbols() : elf.getDynamicSymbolIterators()) {
    const std::uint32_t flags = value_in(linkage.file, symbol.getFlags());
    const std::string text = value_in(linkage.file, symbol.getName()).str();
    if (text.empty() || (flags & SymbolRef::SF_Global) == 0) continue;
    if ((flags & SymbolRef::SF_Undefined) == 0) {
      linkage.exports.push_back(text);
    } else if ((flags & SymbolRef::SF_Weak) == 0) {
      linkage.imports.push_back(text);
    }
  }
  add_libraries<llvm::object::ELF64LE>(elf, linkage);
  add_libraries<llvm::object::ELF64BE>(elf, linkage);
  return linkage;
}

Linkage read_linkage(const Path& path) {
  const auto buffer = llvm::MemoryBuffer::getFile(path.string(), false, false);
  if (!buffer)
    throw input_error({path.string()}, "cannot read: " + buffer.getError().message(),
                      "Check the path and its permissions.");
  return read_linkage(path.string(), (*buffer)->getBuffer());
}

}  // namespace tora::binary
