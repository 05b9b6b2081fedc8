#include "tables.hpp"

namespace tora::binary {

std::string_view string_in(llvm::StringRef bytes) {
  // A damaged table could point at one endless string a million times. Real names have under 5,000 characters.
  constexpr std::size_t longest = 65536;
  const std::size_t end = bytes.take_front(longest).find('\0');
  if (end == llvm::StringRef::npos) throw Damaged();
  return bytes.take_front(end);
}

std::string platform_of(llvm::Triple::ObjectFormatType format, llvm::Triple::ArchType processor) {
  const char* system = format == llvm::Triple::MachO ? "macos-" : format == llvm::Triple::COFF ? "windows-" : "linux-";
  return system + llvm::Triple::getArchTypeName(processor).str();
}

}  // namespace tora::binary
