#include <llvm/Object/ELFObjectFile.h>

#include <algorithm>
#include <map>

#include "tables.hpp"

namespace tora::binary {
namespace {

namespace elf = llvm::ELF;

template <class Format>
class ElfImage {
 public:
  explicit ElfImage(llvm::StringRef bytes)
      : m_bytes(bytes), m_file(or_damaged(llvm::object::ELFFile<Format>::create(bytes))) {}

  Tables read() {
    read_segments();
    read_constants();
    const auto& header = m_file.getHeader();
    m_tables.linkage.platform =
        platform_of(llvm::Triple::ELF, processor_of(header.e_machine, header.getDataEncoding()));
    // A program that is linked statically has no such table.
    if (!m_dynamic.contains(elf::DT_SYMTAB)) return std::move(m_tables);
    m_strings = table(elf::DT_STRTAB);
    for (auto [entry, end] = m_dynamic.equal_range(elf::DT_NEEDED); entry != end; ++entry)
      m_tables.linkage.libraries.emplace_back(split(text_at(entry->second), "/").back());
    read_folders();
    if (m_dynamic.contains(elf::DT_SONAME)) m_tables.linkage.own_name = text_at(value_of(elf::DT_SONAME));
    // A library may name a loader too, but it then has a name of its own.
    m_tables.linkage.stage = m_names_a_loader && m_tables.linkage.own_name.empty() ? Stage::Program : Stage::Library;
    read_symbols();
    return std::move(m_tables);
  }

 private:
  using Segment = typename Format::Phdr;
  using Symbol = typename Format::Sym;
  using Word = typename Format::Word;

  llvm::StringRef contents_of(const Segment& segment) const {
    const llvm::StringRef contents = m_bytes.substr(segment.p_offset, segment.p_filesz);
    if (contents.size() != segment.p_filesz) throw Damaged();
    return contents;
  }

  void read_segments() {
    const auto& header = m_file.getHeader();
    if (header.e_phnum == 0) throw Damaged();
    for (std::size_t i = 0; i < header.e_phnum; ++i) {
      const auto segment = nth<Segment>(m_bytes.substr(header.e_phoff), i);
      m_names_a_loader = m_names_a_loader || segment.p_type == elf::PT_INTERP;
      if (segment.p_type == elf::PT_LOAD) m_loaded.emplace_back(segment, contents_of(segment));
      if (segment.p_type != elf::PT_DYNAMIC) continue;
      const llvm::StringRef entries = contents_of(segment);
      m_dynamic.clear();
      for (std::size_t at = 0; at < entries.size() / sizeof(typename Format::Dyn); ++at) {
        const auto entry = nth<typename Format::Dyn>(entries, at);
        if (entry.getTag() == elf::DT_NULL) break;
        m_dynamic.emplace(entry.getTag(), entry.getVal());
      }
    }
  }

  /// The sections say more closely than the segments where they are, and so save a search through the code.
  void read_constants() {
    const auto& header = m_file.getHeader();
    const auto sections = llvm::expectedToOptional(m_file.sections());
    if (sections && header.e_shstrndx < sections->size()) {
      const llvm::StringRef names = m_bytes.substr((*sections)[header.e_shstrndx].sh_offset);
      for (const auto& section : *sections) {
        if (section.sh_type != elf::SHT_PROGBITS) continue;
        const llvm::StringRef contents = m_bytes.substr(section.sh_offset, section.sh_size);
        if (names.substr(section.sh_name).starts_with(".rodata")) m_tables.constants.push_back(contents);
        if ((section.sh_flags & elf::SHF_EXECINSTR) != 0) m_tables.code.push_back(contents);
      }
      return;
    }
    for (const auto& [segment, contents] : m_loaded) {
      if ((segment.p_flags & elf::PF_W) == 0) m_tables.constants.push_back(contents);
    }
  }

  void read_folders() {
    const std::int64_t tag = m_dynamic.contains(elf::DT_RUNPATH) ? elf::DT_RUNPATH : elf::DT_RPATH;
    if (!m_dynamic.contains(tag)) return;
    for (const std::string_view folder : split(text_at(value_of(tag)), ":")) {
      for (const char* origin : {"$ORIGIN", "${ORIGIN}"}) {
        if (folder.starts_with(origin))
          m_tables.linkage.folders.push_back("." + std::string(without_prefix(folder, origin)));
      }
    }
  }

  /// 0 if the dynamic section has no such entry.
  std::uint64_t value_of(std::int64_t tag) const {
    const auto found = m_dynamic.find(tag);
    return found != m_dynamic.end() ? found->second : 0;
  }

  /// From the address in an entry to the end of its segment. Empty if there is no such entry.
  llvm::StringRef table(std::int64_t tag) const {
    if (!m_dynamic.contains(tag)) return {};
    const std::uint64_t address = value_of(tag);
    for (const auto& [segment, contents] : m_loaded) {
      if (address >= segment.p_vaddr && address - segment.p_vaddr < contents.size())
        return contents.substr(address - segment.p_vaddr);
    }
    throw Damaged();
  }

  std::string_view text_at(std::uint64_t offset) const { return string_in(m_strings.substr(offset)); }

  /// How many symbols the hash table reaches. It need not reach the imports.
  std::uint64_t hashed_symbols() const {
    const llvm::StringRef hash = table(elf::DT_GNU_HASH);
    if (hash.empty()) return nth<Word>(table(elf::DT_HASH), 1);
    // Four words, a Bloom filter, the first symbol of each bucket, and a word for each symbol: odd if it ends a bucket.
    const std::uint64_t bucket_count = nth<Word>(hash, 0);
    const std::uint64_t first = nth<Word>(hash, 1);
    const llvm::StringRef buckets =
        hash.substr((4 * sizeof(Word)) + (nth<Word>(hash, 2) * sizeof(typename Format::Addr)));
    std::uint64_t last = 0;
    for (std::uint64_t i = 0; i < bucket_count; ++i) last = std::max<std::uint64_t>(last, nth<Word>(buckets, i));
    if (last < first) return first;
    while (nth<Word>(buckets, bucket_count + last - first) % 2 == 0) ++last;
    return last + 1;
  }

  /// The relative ones come first, and name no symbol.
  template <class Relocation>
  void read_relocations(std::int64_t tag, std::int64_t size_tag, std::uint64_t relative_count) {
    const std::uint64_t count = value_of(size_tag) / sizeof(Relocation);
    const llvm::StringRef relocations = count != 0 ? table(tag) : "";
    for (std::uint64_t i = relative_count; i < count; ++i) {
      const auto relocation = nth<Relocation>(relocations, i);
      const std::uint64_t symbol = relocation.getSymbol(false);
      m_symbol_count = std::max(m_symbol_count, symbol + 1);
      if (m_names_a_loader && m_file.getRelocationTypeName(relocation.getType(false)).ends_with("_COPY"))
        m_copied.insert(symbol);
    }
  }

  /// For the number of each symbol version that it needs, the library.
  std::map<std::uint16_t, std::string_view> libraries_by_version() const {
    std::map<std::uint16_t, std::string_view> libraries;
    llvm::StringRef needs = table(elf::DT_VERNEED);
    for (bool has_more = !needs.empty(); has_more;) {
      const auto need = record_in<typename Format::Verneed>(needs);
      llvm::StringRef versions = needs.substr(need.vn_aux);
      for (std::size_t i = 0; i < need.vn_cnt; ++i) {
        const auto version = record_in<typename Format::Vernaux>(versions);
        if (!libraries.emplace(version.vna_other, split(text_at(need.vn_file), "/").back()).second) throw Damaged();
        versions = versions.substr(version.vna_next);
      }
      has_more = need.vn_next != 0;
      needs = needs.substr(need.vn_next);
    }
    return libraries;
  }

  void read_symbols() {
    m_symbol_count = hashed_symbols();
    read_relocations<typename Format::Rela>(elf::DT_RELA, elf::DT_RELASZ, value_of(elf::DT_RELACOUNT));
    read_relocations<typename Format::Rel>(elf::DT_REL, elf::DT_RELSZ, value_of(elf::DT_RELCOUNT));
    if (value_of(elf::DT_PLTREL) == elf::DT_RELA) {
      read_relocations<typename Format::Rela>(elf::DT_JMPREL, elf::DT_PLTRELSZ, 0);
    } else {
      read_relocations<typename Format::Rel>(elf::DT_JMPREL, elf::DT_PLTRELSZ, 0);
    }
    const llvm::StringRef symbols = table(elf::DT_SYMTAB);
    const llvm::StringRef versions = table(elf::DT_VERSYM);
    std::map<std::uint16_t, std::string_view> libraries = libraries_by_version();
    for (std::uint64_t i = 1; i < m_symbol_count; ++i) {
      const auto symbol = nth<Symbol>(symbols, i);
      if (symbol.getBinding() == elf::STB_LOCAL || symbol.st_name == 0) continue;
      // A program defines the data that it copies from a library.
      if (m_copied.contains(i) || (symbol.isUndefined() && symbol.getBinding() != elf::STB_WEAK)) {
        const std::uint16_t version =
            versions.empty() ? 0 : nth<typename Format::Half>(versions, i) & elf::VERSYM_VERSION;
        m_tables.linkage.imports.push_back({std::string(text_at(symbol.st_name)), std::string(libraries[version])});
      } else if (symbol.isDefined()) {
        m_tables.exports.push_back(text_at(symbol.st_name));
      }
    }
  }

  llvm::StringRef m_bytes;
  llvm::object::ELFFile<Format> m_file;
  std::vector<std::pair<Segment, llvm::StringRef>> m_loaded;
  std::multimap<std::int64_t, std::uint64_t> m_dynamic;
  llvm::StringRef m_strings;
  bool m_names_a_loader = false;
  std::uint64_t m_symbol_count = 0;
  std::set<std::uint64_t> m_copied;
  Tables m_tables;
};

}  // namespace

llvm::Triple::ArchType processor_of(std::uint16_t elf_machine, unsigned char byte_order) {
  switch (elf_machine) {
    case elf::EM_X86_64: return llvm::Triple::x86_64;
    case elf::EM_386: return llvm::Triple::x86;
    case elf::EM_AARCH64: return llvm::Triple::aarch64;
    case elf::EM_ARM: return llvm::Triple::arm;
    case elf::EM_PPC64: return byte_order == elf::ELFDATA2LSB ? llvm::Triple::ppc64le : llvm::Triple::ppc64;
    case elf::EM_S390: return llvm::Triple::systemz;
    case elf::EM_RISCV: return llvm::Triple::riscv64;
    case elf::EM_LOONGARCH: return llvm::Triple::loongarch64;
    default: return llvm::Triple::UnknownArch;
  }
}

Tables read_elf_image(llvm::StringRef bytes) {
  using namespace llvm::object;
  const auto [width, order] = getElfArchType(bytes);
  if (width == elf::ELFCLASS64)
    return order == elf::ELFDATA2LSB ? ElfImage<ELF64LE>(bytes).read() : ElfImage<ELF64BE>(bytes).read();
  if (width != elf::ELFCLASS32) throw Damaged();
  return order == elf::ELFDATA2LSB ? ElfImage<ELF32LE>(bytes).read() : ElfImage<ELF32BE>(bytes).read();
}

}  // namespace tora::binary
