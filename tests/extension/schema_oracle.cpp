// Reads pairs of schemas, one a line, and prints for each whether the dispatcher takes the second for the first.
#include <torch/csrc/jit/frontend/function_schema_parser.h>

#include <iostream>

namespace {

bool is_compatible(const c10::FunctionSchema& before, const c10::FunctionSchema& after) {
  try {
    return after.isBackwardCompatibleWith(before);
  } catch (const std::out_of_range&) {
    return false;  // It looks for an out argument that is gone.
  }
}

}  // namespace

int main() try {
  for (std::string before, after; std::getline(std::cin, before) && std::getline(std::cin, after);)
    std::cout << (is_compatible(torch::jit::parseSchema(before), torch::jit::parseSchema(after)) ? "compatible\n"
                                                                                                 : "breaking\n");
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
