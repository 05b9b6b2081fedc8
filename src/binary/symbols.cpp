#include "tora/binary/symbols.hpp"

#include <llvm/Object/ELFObjectFile.h>

#include "tora/support/error.hpp"

namespace tora::binary {

void for_each_export(const Path& library, const std::function<void(std::string_view)>& visit) {
  using namespace llvm::object;
  const auto damaged = [&] {
    return environment_error({library.string()}, "this is not a whole ELF library",
                             "Install this libtorch again: the download or the unpacking may have been cut short.");
  };
  const auto checked = [&](auto expected) {
    if (expected) return std::move(*expected);
    if (llvm::errorToErrorCode(expected.takeError()) == std::errc::not_enough_memory) throw std::bad_alloc();
    throw damaged();
  };
  const auto file = checked(ObjectFile::createObjectFile(library.string()));
  const auto* elf = llvm::dyn_cast<ELFObjectFileBase>(file.getBinary());
  if (elf == nullptr || elf->getDynamicSymbolIterators().empty()) throw damaged();
  for (const ELFSymbolRef symbol : elf->getDynamicSymbolIterators()) {
    if ((checked(symbol.getFlags()) & SymbolRef::SF_Undefined) == 0) visit(checked(symbol.getName()));
  }
}

}  // namespace tora::binary
