// Opens libtorch's libraries and the user's binaries, each with its own advice for a damaged one.
#include <llvm/BinaryFormat/Magic.h>

#include "object.hpp"
#include "tora/binary/symbols.hpp"
#include "tora/support/text.hpp"

namespace tora::binary {
namespace {

std::unique_ptr<llvm::MemoryBuffer> mapped(const Path& path) {
  auto buffer = llvm::MemoryBuffer::getFile(path.string(), false, false);
  if (buffer) return std::move(*buffer);
  if (buffer.getError() == std::errc::not_enough_memory) throw std::bad_alloc();
  throw input_error({path.string()}, "cannot read: " + buffer.getError().message(),
                    "Check the path and its permissions.");
}

Error damaged_library(const Path& path) {
  return environment_error({path.string()}, "this is not a whole ELF, PE or Mach-O library",
                           "Install this libtorch again: the download or the unpacking may have been cut short.");
}

Linkage linkage_in(std::string name, llvm::StringRef bytes) {
  const llvm::file_magic kind = llvm::identify_magic(bytes);
  if (kind == llvm::file_magic::archive || kind == llvm::file_magic::bitcode) return {std::move(name)};
  const Object object(bytes, input_error({name}, "this binary is damaged or cut short", "Build or download it again."));
  Linkage linkage{std::move(name), object.platform(), object.imports(), {}, object.libraries()};
  object.for_each_export([&](std::string_view symbol) { linkage.exports.emplace_back(symbol); });
  return linkage;
}

}  // namespace

std::string for_each_export(const Path& library, const std::function<void(std::string_view)>& visit) {
  const auto buffer = mapped(library);
  const Object object(buffer->getBuffer(), damaged_library(library));
  object.for_each_export(visit);
  return object.platform();
}

std::vector<std::string> strings_with(const Path& library, std::string_view part) {
  const auto buffer = mapped(library);
  std::vector<std::string> found;
  for (const llvm::StringRef bytes : Object(buffer->getBuffer(), damaged_library(library)).constants()) {
    for (std::size_t at = bytes.find(part); at != llvm::StringRef::npos; at = bytes.find(part, at + 1))
      found.emplace_back(bytes.slice(bytes.rfind('\0', at) + 1, bytes.find('\0', at)));
  }
  return found;
}

bool is_binary(std::string_view start) {
  using llvm::file_magic;
  const file_magic kind = llvm::identify_magic(start);
  // By the first bytes alone, so that one that is cut short is still known.
  const bool has_signature = start.starts_with("\177ELF") || start.starts_with("\xCF\xFA\xED\xFE") ||
                             start.starts_with("MZ\x90") || start.starts_with("\x64\x86");
  return has_signature || kind == file_magic::macho_universal_binary || kind == file_magic::pecoff_executable ||
         kind == file_magic::archive || kind == file_magic::bitcode;
}

std::string library_name(std::string_view file) {
  const std::string_view stem = split(split(file, "/").back(), ".").front();
  return std::string(ending_of(file) == ".dll" ? stem : without_prefix(stem, "lib"));
}

Linkage read_linkage(std::string name, const std::string& bytes) { return linkage_in(std::move(name), bytes); }

Linkage read_linkage(const Path& path) { return linkage_in(path.string(), mapped(path)->getBuffer()); }

}  // namespace tora::binary
