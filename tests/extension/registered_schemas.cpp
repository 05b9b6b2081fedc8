// Prints each schema of the running dispatcher, and then each that only TorchScript has, after a word for which it is.
#include <ATen/core/dispatch/Dispatcher.h>
#include <torch/csrc/jit/runtime/operator.h>

#include <iostream>

int main() try {
  c10::Dispatcher& dispatcher = c10::Dispatcher::singleton();
  for (const c10::OperatorName& name : dispatcher.getAllOpNames()) {
    if (const auto handle = dispatcher.findSchema(name)) std::cout << "dispatcher " << handle->schema() << '\n';
  }
  for (const auto& op : torch::jit::getAllOperators()) {
    if (!op->isC10Op()) std::cout << "script " << op->schema() << '\n';
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
