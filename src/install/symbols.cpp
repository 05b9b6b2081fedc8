#include "tora/install/symbols.hpp"

#include "tora/support/error.hpp"
#include "tora/support/text.hpp"

#if defined(_WIN32) || defined(__APPLE__)

std::optional<tora::install::Exports> tora::install::read_exports(const Install&) { return std::nullopt; }

#else

#include <fcntl.h>
#include <gelf.h>
#include <unistd.h>

namespace tora::install {
namespace {

class ElfFile {
 public:
  explicit ElfFile(const Path& path) : m_descriptor(open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
    static const unsigned version = elf_version(EV_CURRENT);
    if (m_descriptor >= 0 && version != EV_NONE) m_elf = elf_begin(m_descriptor, ELF_C_READ_MMAP, nullptr);
  }
  ElfFile(const ElfFile&) = delete;
  ElfFile& operator=(const ElfFile&) = delete;
  ~ElfFile() {
    elf_end(m_elf);
    if (m_descriptor >= 0) close(m_descriptor);
  }

  /// Adds the defined dynamic symbols. False if the file has no table of them.
  bool collect(Exports& exports) const {
    for (Elf_Scn* section = elf_nextscn(m_elf, nullptr); section != nullptr; section = elf_nextscn(m_elf, section)) {
      GElf_Shdr header{};
      if (gelf_getshdr(section, &header) == nullptr || header.sh_type != SHT_DYNSYM) continue;
      Elf_Data* table = elf_getdata(section, nullptr);
      GElf_Sym symbol{};
      for (int i = 0; gelf_getsym(table, i, &symbol) != nullptr; ++i) {
        const char* text = elf_strptr(m_elf, header.sh_link, symbol.st_name);
        if (text == nullptr) return false;
        if (symbol.st_shndx == SHN_UNDEF) continue;
        const std::string_view name = text;
        if (name.starts_with("_ZN2at4_ops")) exports.operators.emplace(name);
        exports.cxx11_abi = exports.cxx11_abi || contains(name, "__cxx1112basic_string");
      }
      return table != nullptr;
    }
    return false;
  }

 private:
  int m_descriptor;
  Elf* m_elf = nullptr;
};

}  // namespace

// Every build defines the operators' entry points in libtorch_cpu; libtorch_cuda only registers kernels behind them.
std::optional<Exports> read_exports(const Install& install) {
  if (!install.library) return std::nullopt;
  const Path& library = *install.library;
  Exports exports;
  if (!ElfFile(library).collect(exports)) {
    throw environment_error({library.string()}, "this is not a whole ELF library",
                            "Install this libtorch again: the download or the unpacking may have been cut short.");
  }
  return exports;
}

}  // namespace tora::install

#endif
