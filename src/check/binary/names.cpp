#include "names.hpp"

#include <re2/re2.h>

#include "tora/binary/symbols.hpp"
#include "tora/install/install.hpp"

namespace tora::check {
namespace {

/// The outermost namespace or class, or the name itself if it is in none.
std::string root_of(const binary::Demangled& parts) {
  return std::string(parts.scope.empty() ? parts.leaf : split(parts.scope, "::").front());
}

bool is_pythons(const binary::Demangled& parts) {
  static const RE2 own("(THC?P|THXP)[A-Z_].*|python_error");
  const std::string root = root_of(parts);
  return RE2::FullMatch(root, own) ||
         (root == "pybind11" && (contains(parts.text, "at::") || contains(parts.text, "c10::")));
}

}  // namespace

bool has_libtorchs_name(const std::string& symbol) {
  static const RE2 namespaces("at|c10|c10d|torch|caffe2");
  const binary::Demangled parts = binary::demangle(symbol);
  return symbol.starts_with("aoti_torch_") || is_pythons(parts) ||
         (!parts.scope.empty() && RE2::FullMatch(root_of(parts), namespaces));
}

bool may_have_libtorchs_name(const std::string& symbol) {
  return symbol.starts_with("torch_") || has_libtorchs_name(symbol);
}

bool passes_classes(const std::string& symbol) {
  // By the mangled name first, since a library may export a million.
  if (!contains(symbol, "2at") && !contains(symbol, "3c10") && !contains(symbol, "@at@") && !contains(symbol, "@c10@"))
    return false;
  static const RE2 classes(
      R"(\b(at::Tensor(Base)?|c10::(TensorImpl|StorageImpl|Storage|IValue|Scalar|SymInt|TensorOptions))\b)");
  return RE2::PartialMatch(binary::demangle(symbol).text, classes);
}

bool has_runtimes_name(const std::string& symbol) {
  static const RE2 own(
      "std|_.*|operator.*|Py[A-Z_].*|objc_.*|dl(open|close|sym|vsym|error|addr|info)|(pthread|sem|shm|clock|timer|aio|"
      "omp|GOMP)_.*|"
      "(a?(sin|cos|tan)h?|atan2|sincos|exp(2|10|m1)?|log(2|10|1p)?|pow|sqrt|cbrt|hypot|erfc?|[lt]gamma|fmod|fma|fmin|"
      "fmax|"
      "floor|ceil|trunc|l?l?(round|rint)|nearbyint|nextafter|remainder)[fl]?");
  return RE2::FullMatch(root_of(binary::demangle(symbol)), own);
}

std::string_view likely_home_of(const std::string& symbol) {
  const binary::Demangled parts = binary::demangle(symbol);
  if (is_pythons(parts)) return "torch_python";
  static const RE2 hip("(^|[:_])hip([:_]|$)|HIP");
  const std::string name = parts.scope + "::" + parts.leaf;
  if (RE2::PartialMatch(name, hip)) return "torch_hip";
  if (contains(lower(name), "xpu")) return "torch_xpu";
  return contains(lower(symbol), "cuda") ? "torch_cuda" : "torch_cpu";
}

bool is_system_library(std::string_view file) {
  static const RE2 names(R"(c|m|mvec|dl|rt|util|pthread|atomic|gomp|gcc_s|stdc\+\+|c\+\+(abi)?|ld-linux.*|ld64|System|)"
                         R"(objc|python\d*|api-ms-.*|kernel32|ucrtbase|vcruntime.*|msvcp.*)");
  return !binary::is_renamed_copy(file) && RE2::FullMatch(binary::library_name(file), names);
}

bool may_stand_in(std::string_view file) {
  static const RE2 runtimes("g?omp|iomp5|cuda|cudart.*|cupti.*|nvToolsExt|amdhip64|sycl");
  const std::string name = binary::library_name(file);
  return !is_system_library(file) && !RE2::FullMatch(name, runtimes) && !install::is_own_library(name);
}

}  // namespace tora::check
