// Prints the message of each way in which a wrapper can fail. LeakSanitizer watches.
#include <iostream>

#include "stable_ops.h"

namespace {

template <class Call>
void attempt(const Call& call) {
  try {
    call();
    std::cout << "no error\n";
  } catch (const std::runtime_error& error) {
    const std::string_view text = error.what();
    std::cout << text.substr(0, text.find('\n')) << "\n";
  }
}

}  // namespace

int main() {
  using stable_ops::ScalarType;
  const stable_ops::Tensor square = stable_ops::zeros({2, 2});
  attempt([&] { stable_ops::cat({square, stable_ops::zeros({3, 3})}); });
  attempt([&] { stable_ops::div(square, square, "sideways"); });
  attempt([&] { stable_ops::sum(square, {0, 1}, false, ScalarType::QInt8); });
  attempt([&] { stable_ops::cholesky(square); });
  attempt([&] { stable_ops::index(square, {std::nullopt, stable_ops::zeros({1}, ScalarType::Long)}); });
}
