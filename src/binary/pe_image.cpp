#include <llvm/Object/COFF.h>

#include "tables.hpp"

namespace tora::binary {
namespace {

/// LLVM's iterators over these directories check no bounds, and that over the exports takes quadratic time.
class PeImage {
 public:
  explicit PeImage(llvm::StringRef bytes) : m_file(or_damaged(llvm::object::COFFObjectFile::create({bytes, ""}))) {}

  Tables read() {
    if (m_file->getDOSHeader() == nullptr || m_file->sections().empty()) throw Damaged();
    for (const llvm::object::SectionRef section : m_file->sections()) {
      // Nothing else shows that the file is cut short.
      const llvm::StringRef contents = or_damaged(section.getContents());
      if (llvm::expectedToOptional(section.getName()) == ".rdata") m_tables.constants.push_back(contents);
      if (section.isText()) m_tables.code.push_back(contents);
    }
    m_tables.linkage.platform = platform_of(llvm::Triple::COFF, m_file->getArch());
    m_tables.linkage.stage =
        (m_file->getCharacteristics() & llvm::COFF::IMAGE_FILE_DLL) != 0 ? Stage::Library : Stage::Program;
    m_tables.linkage.folders = {"."};
    read_exports();
    read_imports();
    return std::move(m_tables);
  }

 private:
  /// 0 if it has no such directory.
  std::uint64_t address_of(llvm::COFF::DataDirectoryIndex index) const {
    const llvm::object::data_directory* directory = m_file->getDataDirectory(index);
    return directory != nullptr ? std::uint32_t{directory->RelativeVirtualAddress} : 0;
  }

  llvm::StringRef at(std::uint64_t address) const {
    if (address > UINT32_MAX) throw Damaged();
    std::uintptr_t pointer = 0;
    or_damaged(m_file->getRvaPtr(static_cast<std::uint32_t>(address), pointer));
    const llvm::StringRef bytes = m_file->getData();
    return bytes.substr(pointer - reinterpret_cast<std::uintptr_t>(bytes.data()));
  }

  void read_exports() {
    const std::uint64_t address = address_of(llvm::COFF::EXPORT_TABLE);
    if (address == 0) return;
    const auto table = record_in<llvm::object::export_directory_table_entry>(at(address));
    if (table.NameRVA != 0) m_tables.linkage.own_name = lower(string_in(at(table.NameRVA)));
    for (std::uint64_t i = 0; i < table.NumberOfNamePointers; ++i)
      m_tables.exports.push_back(
          string_in(at(record_in<llvm::support::ulittle32_t>(at(table.NamePointerRVA + (4 * i))))));
  }

  void add_imports(std::uint64_t name, std::uint64_t table) {
    // Windows finds a file in any case.
    const std::string library = m_tables.linkage.libraries.emplace_back(lower(string_in(at(name))));
    std::vector<Import>& imports = m_tables.linkage.imports;
    const std::size_t width = m_file->getBytesInAddress();
    for (std::uint64_t address = table;; address += width) {
      const std::uint64_t entry = width == 8 ? std::uint64_t{record_in<llvm::support::ulittle64_t>(at(address))}
                                             : std::uint32_t{record_in<llvm::support::ulittle32_t>(at(address))};
      if (entry == 0) return;
      if (imports.size() > m_file->getData().size() / width) throw Damaged();  // The tables overlap.
      // The top bit marks an import by number. A name follows two bytes of a hint.
      const bool is_by_number = entry >> (8 * width - 1) != 0;
      imports.push_back({is_by_number ? "" : std::string(string_in(at(entry + 2))), library});
    }
  }

  void read_imports() {
    using Entry = llvm::object::coff_import_directory_table_entry;
    using DelayedEntry = llvm::object::delay_import_directory_table_entry;
    for (std::uint64_t next = address_of(llvm::COFF::IMPORT_TABLE); next != 0; next += sizeof(Entry)) {
      const auto entry = record_in<Entry>(at(next));
      if (entry.NameRVA == 0) break;
      add_imports(entry.NameRVA,
                  entry.ImportLookupTableRVA != 0 ? entry.ImportLookupTableRVA : entry.ImportAddressTableRVA);
    }
    for (std::uint64_t next = address_of(llvm::COFF::DELAY_IMPORT_DESCRIPTOR); next != 0;
         next += sizeof(DelayedEntry)) {
      const auto entry = record_in<DelayedEntry>(at(next));
      if (entry.Name == 0) break;
      add_imports(entry.Name, entry.DelayImportNameTable);
    }
  }

  std::unique_ptr<llvm::object::COFFObjectFile> m_file;
  Tables m_tables;
};

}  // namespace

Tables read_pe_image(llvm::StringRef bytes) { return PeImage(bytes).read(); }

}  // namespace tora::binary
