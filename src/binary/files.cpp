// Opens libtorch's libraries and the user's binaries, each with its own advice for a damaged one.
#include <fmt/format.h>
#include <llvm/BinaryFormat/Magic.h>
#include <llvm/Object/Archive.h>
#include <llvm/Object/MachOUniversal.h>

#include <algorithm>

#include "tables.hpp"
#include "tora/binary/summary.hpp"
#include "tora/binary/symbols.hpp"

namespace tora::binary {
namespace {

using llvm::file_magic;

constexpr const char* name_the_linked = "Name the library or the program that is linked from it instead.";

std::unique_ptr<llvm::MemoryBuffer> mapped(const Path& path) {
  auto buffer = llvm::MemoryBuffer::getFile(path.string(), false, false);
  if (buffer) return std::move(*buffer);
  if (buffer.getError() == std::errc::not_enough_memory) throw std::bad_alloc();
  throw input_error({path.string()}, "cannot read: " + buffer.getError().message(),
                    "Check the path and its permissions.");
}

/// For an ELF, PE, COFF or Mach-O file for one processor.
Tables read_tables(llvm::StringRef bytes) {
  switch (llvm::identify_magic(bytes)) {
    case file_magic::elf_executable:
    case file_magic::elf_shared_object:
    case file_magic::elf_core: return read_elf_image(bytes);
    case file_magic::pecoff_executable: return read_pe_image(bytes);
    default: return read_symbol_table(bytes);
  }
}

std::vector<llvm::StringRef> slices_of(llvm::StringRef bytes) {
  const auto universal = or_damaged(llvm::object::MachOUniversalBinary::create({bytes, ""}));
  std::vector<llvm::StringRef> slices;
  for (const auto& slice : universal->objects()) {
    const auto place = slice.getCPUType() == llvm::MachO::CPU_TYPE_ARM64 ? slices.begin() : slices.end();
    slices.insert(place, bytes.substr(slice.getOffset(), slice.getSize()));
  }
  if (slices.empty()) throw Damaged();
  return slices;
}

/// `use(tables)` for one of libtorch's libraries. Of a universal file it takes the slice for ARM, if there is one.
template <class Use>
auto with_library(const Path& path, Use use) {
  const auto buffer = mapped(path);
  const llvm::StringRef bytes = buffer->getBuffer();
  try {
    if (std::optional<Tables> summary = read_summary(bytes)) return use(std::move(*summary));
    return use(
        read_tables(llvm::identify_magic(bytes) == file_magic::macho_universal_binary ? slices_of(bytes)[0] : bytes));
  } catch (const Damaged&) {
    throw environment_error({path.string()}, "this is not a whole ELF, PE or Mach-O library",
                            "Install this libtorch again: the download or the unpacking may have been cut short.");
  }
}

void add_names_in(std::string_view constants, Linkage& code) {
  constexpr std::size_t longest = 200;
  std::size_t start = 0;
  for (std::size_t i = 0; i < constants.size(); ++i) {
    if (is_word(constants[i]) || constants[i] == ':' || constants[i] == '.') continue;
    const std::size_t length = std::min(i - start, longest);
    const bool follows_text = start != 0 && constants[start - 1] == ' ';
    if (constants[i] == '\0' && length != 0 && constants[i - 1] != '.')
      (follows_text ? code.endings : code.names).emplace(constants.substr(i - length, length));
    start = i + 1;
  }
}

/// Takes a file apart, down to the pieces of code.
class Unpacker {
 public:
  explicit Unpacker(std::string file) : m_binary{std::move(file)} {}

  Binary unpack(llvm::StringRef bytes) {
    if (llvm::identify_magic(bytes) != file_magic::macho_universal_binary) {
      add_for_one_processor(bytes);
    } else {
      for (const llvm::StringRef slice : slices_of(bytes)) add_for_one_processor(slice);
    }
    return std::move(m_binary);
  }

 private:
  void add_for_one_processor(llvm::StringRef bytes) {
    if (llvm::identify_magic(bytes) != file_magic::archive) return add_code(m_binary.file, bytes);
    // The members of a thin archive are files, which it names from its own folder.
    const auto archive = or_damaged(llvm::object::Archive::create({bytes, m_binary.file}));
    llvm::Error failure = llvm::Error::success();
    std::vector<llvm::object::Archive::Child> members;
    for (const llvm::object::Archive::Child& member : archive->children(failure)) members.push_back(member);
    or_damaged(std::move(failure));
    for (const llvm::object::Archive::Child& member : members) {
      const std::string name = fmt::format("{}({})", m_binary.file, or_damaged(member.getName()).str());
      const std::optional<llvm::StringRef> contents = llvm::expectedToOptional(member.getBuffer());
      if (!contents && !archive->isThin()) throw Damaged();
      if (!contents) {
        give_up(name, "The archive only names this member, and the file is not there.", "Build the archive again.");
      } else if (!is_binary(*contents) || llvm::identify_magic(*contents) == file_magic::archive) {
        give_up(name, "This member is no object file.", "If it holds code, unpack it and name that.");
      } else {
        add_code(name, *contents);
      }
    }
  }

  void add_code(const std::string& name, llvm::StringRef bytes) {
    const file_magic kind = llvm::identify_magic(bytes);
    // A member of an import library holds no code. It only says which DLL has a symbol.
    if (kind == file_magic::coff_import_library) return;
    if (kind == file_magic::coff_cl_gl_object)
      return give_up(name, "Only MSVC reads an object that was built with /GL.", name_the_linked);
    // LLVM wants a file to start at an even address, and some of its tables at a multiple of eight.
    const bool is_aligned = llvm::isAddrAligned(llvm::Align(8), bytes.data());
    const auto copy = is_aligned ? nullptr : llvm::MemoryBuffer::getMemBufferCopy(bytes);
    if (copy) bytes = copy->getBuffer();
    if (kind != file_magic::bitcode) return add(name, read_tables(bytes));
    try {
      add(name, read_bitcode(bytes));
    } catch (const Damaged&) {
      give_up(name, "This bitcode is damaged, or of a newer LLVM than Tora's.", name_the_linked);
    }
  }

  void add(const std::string& name, Tables tables) {
    Linkage& part = m_binary.parts.emplace_back(std::move(tables.linkage));
    part.file = name;
    part.exports.assign(tables.exports.begin(), tables.exports.end());
    for (const std::string_view constants : tables.constants) add_names_in(constants, part);
    part.has_names_in_code =
        std::ranges::any_of(tables.code, [](llvm::StringRef code) { return code.contains("aten::"); });
  }

  void give_up(const std::string& name, const char* reason, const char* remedy) {
    m_binary.unread.push_back({name, reason, remedy});
  }

  Binary m_binary;
};

/// The header of a plain COFF object has no signature, but only the number of a processor and no optional header.
bool is_coff_object(std::string_view start) {
  constexpr std::size_t optional_header_size = 16;
  const bool has_processor = start.starts_with("\x64\x86") || start.starts_with("\x64\xAA") ||
                             start.starts_with("\x41\xA6") || start.starts_with("\x4C\x01");
  return has_processor && start.size() > optional_header_size + 1 && start[optional_header_size] == 0 &&
         start[optional_header_size + 1] == 0;
}

std::string_view stem_of(std::string_view file) { return split(split(file, "/").back(), ".").front(); }

std::string_view without_hashes(std::string_view stem) {
  const std::string_view last = split(stem, "-").back();
  const bool is_hash = last != stem && last.size() >= 8 && last.find_first_not_of("0123456789abcdef") == last.npos;
  return is_hash ? without_hashes(stem.substr(0, stem.size() - last.size() - 1)) : stem;
}

}  // namespace

std::string for_each_export(const Path& library, const std::function<void(std::string_view)>& visit) {
  return with_library(library, [&](const Tables& tables) {
    std::ranges::for_each(tables.exports, visit);
    return tables.linkage.platform;
  });
}

std::vector<std::string> sorted_exports_of(const Path& library) {
  return with_library(library, [](Tables tables) {
    std::ranges::sort(tables.exports);
    return std::vector<std::string>(tables.exports.begin(), std::unique(tables.exports.begin(), tables.exports.end()));
  });
}

std::string summary_of(const Path& library) { return with_library(library, write_summary); }

std::vector<std::string> needs_of(const Path& library) {
  return with_library(library, [](const Tables& tables) { return tables.linkage.libraries; });
}

std::vector<std::string> strings_with(const Path& library, std::string_view part) {
  return with_library(library, [&](const Tables& tables) {
    std::vector<std::string> found;
    for (const llvm::StringRef bytes : tables.constants) {
      for (std::size_t at = bytes.find(part); at != llvm::StringRef::npos; at = bytes.find(part, bytes.find('\0', at)))
        found.emplace_back(bytes.slice(bytes.rfind('\0', at) + 1, bytes.find('\0', at)));
    }
    return found;
  });
}

bool is_binary(std::string_view start) {
  // By the first bytes alone, so that one that is cut short is still known.
  if (start.starts_with("\177ELF") || start.starts_with("\xCF\xFA\xED\xFE") || start.starts_with("\xCE\xFA\xED\xFE") ||
      start.starts_with("MZ\x90") || is_coff_object(start))
    return true;
  switch (llvm::identify_magic(start)) {
    case file_magic::coff_object: return start.starts_with(std::string_view("\0\0\xFF\xFF", 4));  // Of /bigobj.
    case file_magic::coff_cl_gl_object:
    case file_magic::coff_import_library:
    case file_magic::macho_universal_binary:
    case file_magic::pecoff_executable:
    case file_magic::archive:
    case file_magic::bitcode: return true;
    default: return false;
  }
}

std::string library_name(std::string_view file) {
  const std::string_view stem = without_hashes(stem_of(file));
  return ending_of(file) == ".dll" ? lower(stem) : std::string(without_prefix(stem, "lib"));
}

bool is_renamed_copy(std::string_view file) { return without_hashes(stem_of(file)) != stem_of(file); }

Binary read_binary(std::string name, std::string_view bytes) {
  try {
    return Unpacker(name).unpack(bytes);
  } catch (const Damaged&) {
    throw input_error({std::move(name)}, "this binary is damaged or cut short", "Build or download it again.");
  }
}

Linkage imports_of(const Path& library) {
  return with_library(library, [](Tables tables) { return std::move(tables.linkage); });
}

Binary read_binary(const Path& path) { return read_binary(path.string(), mapped(path)->getBuffer()); }

}  // namespace tora::binary
