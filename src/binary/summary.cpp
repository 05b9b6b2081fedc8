// After its mark, a summary has three lists: the platform, the libraries and the exports. A zero ends each item, and
// an empty item each list. The constants follow.
#include "tora/binary/summary.hpp"

#include <llvm/Object/ELF.h>

#include "tables.hpp"

namespace tora::binary {
namespace {

constexpr std::string_view summary_mark = "Tora's summary of a library, format 1\n";

bool has_words(std::string_view constant) {
  constexpr int shortest_run = 8;
  int run = 0;
  return std::ranges::any_of(constant,
                             [&](char c) { return (run = c >= ' ' && c <= '~' ? run + 1 : 0) == shortest_run; });
}

/// The entries that say which libraries are needed lie in the middle of a file, but their text is with the symbols'
/// names, where nothing else looks like a library's. patchelf leaves the old name there when it gives one a hash.
std::vector<std::string> libraries_among(std::string_view names, std::string_view own_name) {
  std::vector<std::string> files;
  for (const std::string_view name : split(names, std::string_view("\0", 1))) {
    const bool is_file_name =
        (name.ends_with(".so") || contains(name, ".so.")) && name.find_first_of("/$:") == name.npos;
    if (is_file_name && name != own_name) files.emplace_back(name);
  }
  for (const std::string& file : std::vector(files)) {
    const auto is_its_old_name = [&](const std::string& other) {
      return !is_renamed_copy(other) && library_name(other) == library_name(file);
    };
    // auditwheel may change more of a name, and then only the whole file tells which is the old one.
    if (is_renamed_copy(file) && std::erase_if(files, is_its_old_name) != 1) throw Damaged();
  }
  return files;
}

/// The tables of an ELF library that name its exports, by way of its section headers.
class ExportTables {
 public:
  using Format = llvm::object::ELF64LE;

  explicit ExportTables(const ReadPart& read) : m_read(read) {
    m_header = record_in<Format::Ehdr>(part(0, sizeof(Format::Ehdr)));
    if (!m_header.checkMagic() || m_header.getFileClass() != llvm::ELF::ELFCLASS64 ||
        m_header.getDataEncoding() != llvm::ELF::ELFDATA2LSB)
      throw Damaged();
    m_sections = part(m_header.e_shoff, m_header.e_shnum * sizeof(Format::Shdr));
  }

  std::string summary(std::string_view own_name) const {
    const Format::Shdr of_hashes = hash_section();
    const Format::Shdr of_symbols = section(of_hashes.sh_link);
    const std::string hashes = contents_of(of_hashes);
    const std::string symbols = contents_of(of_symbols);
    const std::string names = contents_of(section(of_symbols.sh_link));
    // Four words, a Bloom filter, the buckets, and then the hash of each symbol from the first that is exported.
    const auto word = [&](std::uint64_t index) -> std::uint64_t { return nth<Format::Word>(hashes, index); };
    const std::uint64_t first = word(1);
    const std::uint64_t chains = 4 + (2 * word(2)) + word(0);
    const std::uint64_t count = symbols.size() / sizeof(Format::Sym);
    if ((chains + count - first) * sizeof(Format::Word) != hashes.size()) throw Damaged();
    const llvm::Triple::ArchType processor = processor_of(m_header.e_machine, m_header.getDataEncoding());
    Tables tables{{.platform = platform_of(llvm::Triple::ELF, processor)}};
    for (std::uint64_t i = first; i < count; ++i) {
      const auto symbol = nth<Format::Sym>(symbols, i);
      const std::string_view name = string_in(llvm::StringRef(names).substr(symbol.st_name));
      if ((llvm::object::hashGnu(name) | 1U) != (word(chains + i - first) | 1U)) throw Damaged();
      if (symbol.isDefined() && symbol.getBinding() != llvm::ELF::STB_LOCAL) tables.exports.push_back(name);
    }
    tables.linkage.libraries = libraries_among(names, own_name);
    return write_summary(tables);
  }

 private:
  std::string part(std::uint64_t offset, std::uint64_t count) const {
    if (std::optional<std::string> bytes = m_read(offset, count)) return std::move(*bytes);
    throw Damaged();
  }

  Format::Shdr section(std::uint64_t index) const { return nth<Format::Shdr>(m_sections, index); }
  std::string contents_of(const Format::Shdr& header) const { return part(header.sh_offset, header.sh_size); }

  Format::Shdr hash_section() const {
    for (std::uint64_t i = 0;; ++i) {
      if (section(i).sh_type == llvm::ELF::SHT_GNU_HASH) return section(i);
    }
  }

  const ReadPart& m_read;
  Format::Ehdr m_header{};
  std::string m_sections;
};

}  // namespace

std::string write_summary(const Tables& tables) {
  std::string bytes(summary_mark);
  const auto add = [&](std::string_view item) { bytes.append(item).push_back('\0'); };
  const auto add_list = [&](const auto& items) {
    for (const std::string_view item : items) {
      if (!item.empty()) add(item);
    }
    add("");
  };
  add_list(std::array{tables.linkage.platform});
  add_list(tables.linkage.libraries);
  add_list(tables.exports);
  for (llvm::StringRef rest : tables.constants) {
    for (llvm::StringRef constant; !rest.empty();) {
      std::tie(constant, rest) = rest.split('\0');
      if (has_words(constant)) add(constant);
    }
  }
  return bytes;
}

std::optional<Tables> read_summary(llvm::StringRef bytes) {
  if (!bytes.consume_front(summary_mark)) return std::nullopt;
  const auto next_list = [&] {
    std::vector<std::string_view> items;
    for (;;) {
      const std::string_view item = string_in(bytes);
      bytes = bytes.substr(item.size() + 1);
      if (item.empty()) return items;
      items.push_back(item);
    }
  };
  Tables tables;
  tables.linkage.platform = join(next_list(), "");
  for (const std::string_view library : next_list()) tables.linkage.libraries.emplace_back(library);
  tables.exports = next_list();
  tables.constants = {bytes};
  return tables;
}

std::optional<std::string> summary_of_symbols(const ReadPart& read, std::string_view own_name) {
  try {
    return ExportTables(read).summary(own_name);
  } catch (const Damaged&) {
    return std::nullopt;
  }
}

}  // namespace tora::binary
