#include <llvm/Bitcode/BitcodeReader.h>
#include <llvm/IR/Constants.h>
#include <llvm/IR/LLVMContext.h>
#include <llvm/IR/Module.h>

#include "tables.hpp"

namespace tora::binary {
namespace {

void read_module(const llvm::Module& module, Tables& tables) {
  const llvm::Triple target(module.getTargetTriple());
  tables.linkage.platform = platform_of(target.getObjectFormat(), target.getArch());
  for (const llvm::GlobalValue& value : module.global_values()) {
    if (value.hasLocalLinkage() || value.hasExternalWeakLinkage()) continue;
    // A name that starts with the byte 1 is the symbol's as it stands.
    std::string name(without_prefix(value.getName(), target.isOSBinFormatMachO() ? "\1_" : "\1"));
    if (value.isDeclarationForLinker()) {
      tables.linkage.imports.push_back({std::move(name)});
    } else {
      tables.exports.emplace_back(tables.own_texts.emplace_back(std::move(name)));
    }
  }
  for (const llvm::GlobalVariable& variable : module.globals()) {
    const auto* data =
        variable.hasInitializer() ? llvm::dyn_cast<llvm::ConstantDataArray>(variable.getInitializer()) : nullptr;
    if (data != nullptr && data->isString())
      tables.constants.emplace_back(tables.own_texts.emplace_back(data->getAsString()));
  }
}

}  // namespace

Tables read_bitcode(llvm::StringRef bytes) {
  llvm::LLVMContext context;
  Tables tables;
  for (llvm::BitcodeModule& module : or_damaged(llvm::getBitcodeModuleList({bytes, ""})))
    read_module(*or_damaged(module.getLazyModule(context, true, false)), tables);
  if (tables.linkage.platform.empty()) throw Damaged();
  return tables;
}

}  // namespace tora::binary
