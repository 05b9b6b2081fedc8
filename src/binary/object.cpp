#include "object.hpp"

#include <llvm/Object/COFF.h>
#include <llvm/Object/ELFObjectFile.h>
#include <llvm/Object/MachO.h>
#include <llvm/Object/MachOUniversal.h>

#include "tora/support/text.hpp"

namespace tora::binary {
namespace {

using namespace llvm::object;

/// A PE library or program, whose symbols are in directories of their own. Null for any other file.
const COFFObjectFile* image_in(const ObjectFile& file) {
  const auto* coff = llvm::dyn_cast<COFFObjectFile>(&file);
  return coff != nullptr && coff->getDOSHeader() != nullptr ? coff : nullptr;
}

/// 0 if it has no such directory.
std::uint64_t address_of(const COFFObjectFile& image, llvm::COFF::DataDirectoryIndex index) {
  const data_directory* directory = image.getDataDirectory(index);
  return directory != nullptr ? std::uint32_t{directory->RelativeVirtualAddress} : 0;
}

}  // namespace

void Object::check(llvm::Error failure) const {
  if (!failure) return;
  llvm::consumeError(std::move(failure));
  throw Error(m_damaged);
}

template <class Value>
Value Object::checked(llvm::Expected<Value> expected) const {
  if (!expected) check(expected.takeError());
  return std::move(*expected);
}

Object::Object(llvm::StringRef bytes, Error damaged) : m_damaged(std::move(damaged)) {
  const llvm::MemoryBufferRef buffer(bytes, "");
  if (llvm::identify_magic(bytes) == llvm::file_magic::macho_universal_binary) {
    const auto universal = checked(MachOUniversalBinary::create(buffer));
    for (const auto& part : universal->objects()) {
      if (!m_file || part.getCPUType() == llvm::MachO::CPU_TYPE_ARM64) m_file = checked(part.getAsObjectFile());
    }
  } else {
    m_file = checked(ObjectFile::createObjectFile(buffer));
  }
  // Without its sections, a file would seem to import nothing.
  if (!m_file || m_file->sections().empty()) throw Error(m_damaged);
  // Nothing else shows that a PE file is cut short.
  if (image_in(*m_file) == nullptr) return;
  for (const SectionRef section : m_file->sections()) checked(section.getContents());
}

std::string Object::platform() const {
  const char* system = m_file->isMachO() ? "macos-" : m_file->isCOFF() ? "windows-" : "linux-";
  return system + llvm::Triple::getArchTypeName(m_file->getArch()).str();
}

std::vector<SymbolRef> Object::global_symbols(bool defined) const {
  std::vector<SymbolRef> symbols;
  const auto add = [&](const auto& table) {
    for (const SymbolRef symbol : table) {
      const std::uint32_t flags = checked(symbol.getFlags());
      if ((flags & SymbolRef::SF_Global) != 0 && ((flags & SymbolRef::SF_Undefined) == 0) == defined)
        symbols.push_back(symbol);
    }
  };
  if (const auto* elf = llvm::dyn_cast<ELFObjectFileBase>(m_file.get());
      elf != nullptr && !elf->isRelocatableObject()) {
    add(elf->getDynamicSymbolIterators());
  } else {
    add(m_file->symbols());
  }
  return symbols;
}

std::string_view Object::name_of(SymbolRef symbol) const {
  return without_prefix(checked(symbol.getName()), m_file->isMachO() ? "_" : m_file->isCOFF() ? "__imp_" : "");
}

llvm::StringRef Object::at_address(std::uint64_t address, std::size_t least) const {
  std::uintptr_t pointer = 0;
  check(image_in(*m_file)->getRvaPtr(static_cast<std::uint32_t>(address), pointer));
  const llvm::StringRef bytes = m_file->getData();
  const llvm::StringRef rest = bytes.substr(pointer - reinterpret_cast<std::uintptr_t>(bytes.data()));
  if (rest.size() < least || address > UINT32_MAX) throw Error(m_damaged);
  return rest;
}

template <class Record>
const Record& Object::record_at(std::uint64_t address) const {
  return *reinterpret_cast<const Record*>(at_address(address, sizeof(Record)).data());
}

std::string_view Object::name_at(std::uint64_t address) const { return at_address(address, 1).split('\0').first; }

void Object::for_each_export(const std::function<void(std::string_view)>& visit) const {
  const COFFObjectFile* image = image_in(*m_file);
  if (image == nullptr) {
    for (const SymbolRef symbol : global_symbols(true)) visit(name_of(symbol));
  } else if (const std::uint64_t address = address_of(*image, llvm::COFF::EXPORT_TABLE); address != 0) {
    const auto& table = record_at<export_directory_table_entry>(address);
    for (std::uint64_t i = 0; i < table.NumberOfNamePointers; ++i)
      visit(name_at(record_at<llvm::support::ulittle32_t>(table.NamePointerRVA + (4 * i))));
  }
}

void Object::add_imports(std::uint64_t library, std::uint64_t table, std::vector<Import>& imports) const {
  const std::string home = library_name(lower(name_at(library)));
  const std::size_t width = m_file->getBytesInAddress();
  for (std::uint64_t address = table;; address += width) {
    const std::uint64_t entry = width == 8 ? std::uint64_t{record_at<llvm::support::ulittle64_t>(address)}
                                           : std::uint32_t{record_at<llvm::support::ulittle32_t>(address)};
    if (entry == 0) return;
    if (imports.size() > m_file->getData().size() / width) throw Error(m_damaged);  // The tables overlap.
    // The top bit marks an import by number. A name follows two bytes of a hint.
    if (entry >> (8 * width - 1) == 0) imports.push_back({std::string(name_at(entry + 2)), home});
  }
}

std::vector<Import> Object::imports_of_image() const {
  using Entry = coff_import_directory_table_entry;
  using DelayedEntry = delay_import_directory_table_entry;
  const COFFObjectFile& image = *image_in(*m_file);
  std::vector<Import> imports;
  for (std::uint64_t at = address_of(image, llvm::COFF::IMPORT_TABLE); at != 0; at += sizeof(Entry)) {
    const auto& entry = record_at<Entry>(at);
    if (entry.NameRVA == 0) break;
    add_imports(entry.NameRVA,
                entry.ImportLookupTableRVA != 0 ? entry.ImportLookupTableRVA : entry.ImportAddressTableRVA, imports);
  }
  for (std::uint64_t at = address_of(image, llvm::COFF::DELAY_IMPORT_DESCRIPTOR); at != 0; at += sizeof(DelayedEntry)) {
    const auto& entry = record_at<DelayedEntry>(at);
    if (entry.Name == 0) break;
    add_imports(entry.Name, entry.DelayImportNameTable, imports);
  }
  return imports;
}

std::vector<Import> Object::imports() const {
  if (image_in(*m_file) != nullptr) return imports_of_image();
  std::vector<Import> imports;
  const auto* mach = llvm::dyn_cast<MachOObjectFile>(m_file.get());
  const std::vector<std::string> homes = mach != nullptr ? libraries() : std::vector<std::string>();
  for (const SymbolRef symbol : global_symbols(false)) {
    Import import{std::string(name_of(symbol))};
    bool is_weak = (checked(symbol.getFlags()) & SymbolRef::SF_Weak) != 0;
    if (mach != nullptr) {
      // LLVM also calls it weak where only its definition is.
      const std::uint16_t description = mach->getSymbolTableEntry(symbol.getRawDataRefImpl()).n_desc;
      is_weak = (description & llvm::MachO::N_WEAK_REF) != 0;
      const std::size_t number = llvm::MachO::GET_LIBRARY_ORDINAL(description);
      if (number >= 1 && number <= homes.size()) import.library = homes[number - 1];
    }
    if (!is_weak && !import.symbol.empty()) imports.push_back(std::move(import));
  }
  return imports;
}

template <class Format>
void Object::add_needed(std::vector<std::string>& names) const {
  const auto* typed = llvm::dyn_cast<ELFObjectFile<Format>>(m_file.get());
  if (typed == nullptr) return;
  const auto& elf = typed->getELFFile();
  for (const auto& section : checked(elf.sections())) {
    if (section.sh_type != llvm::ELF::SHT_DYNAMIC) continue;
    const llvm::StringRef strings = checked(elf.getLinkAsStrtab(section));
    for (const auto& entry : checked(elf.template getSectionContentsAsArray<typename Format::Dyn>(section))) {
      if (entry.getTag() == llvm::ELF::DT_NEEDED)
        names.push_back(library_name(strings.substr(entry.getVal()).split('\0').first));
    }
  }
}

std::vector<std::string> Object::libraries() const {
  std::vector<std::string> names;
  add_needed<ELF64LE>(names);
  add_needed<ELF64BE>(names);
  if (const auto* mach = llvm::dyn_cast<MachOObjectFile>(m_file.get())) {
    using namespace llvm::MachO;
    for (const MachOObjectFile::LoadCommandInfo& command : mach->load_commands()) {
      const std::uint32_t kind = command.C.cmd;
      if (kind == LC_LOAD_DYLIB || kind == LC_LOAD_WEAK_DYLIB || kind == LC_REEXPORT_DYLIB ||
          kind == LC_LAZY_LOAD_DYLIB || kind == LC_LOAD_UPWARD_DYLIB)
        names.push_back(library_name(command.Ptr + mach->getDylibIDLoadCommand(command).dylib.name));
    }
  }
  for (Import& import : image_in(*m_file) != nullptr ? imports() : std::vector<Import>()) {
    if (names.empty() || names.back() != import.library) names.push_back(std::move(import.library));
  }
  return names;
}

std::vector<llvm::StringRef> Object::constants() const {
  std::vector<llvm::StringRef> contents;
  for (const SectionRef section : m_file->sections()) {
    const llvm::StringRef name = checked(section.getName());
    if (name == ".rodata" || name == ".rdata" || name == "__cstring")
      contents.push_back(checked(section.getContents()));
  }
  return contents;
}

}  // namespace tora::binary
