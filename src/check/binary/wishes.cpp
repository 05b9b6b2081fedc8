// What a binary asks of a release, as far as that shows before any release is at hand.
#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>

#include "names.hpp"
#include "tora/check/binaries.hpp"
#include "tora/schema/names.hpp"

namespace tora::check {
namespace {

/// Whether it needs a library, or imports what seems to be from one, that has `part` in its name.
bool needs_library_with(std::string_view part, const binary::Linkage& code) {
  const auto is_one = [&](const std::string& name) { return install::is_own_library(name) && contains(name, part); };
  return std::ranges::any_of(code.libraries, is_one, binary::library_name) ||
         std::ranges::any_of(code.imports, [&](const binary::Import& import) {
           return (part == "python" || (part == "cuda" && is_of_cuda(import.symbol))) &&
                  contains(likely_home_of(import.symbol), part) && has_libtorchs_name(import.symbol);
         });
}

/// `cp312-cp312`, by the name of its wheel or its own. Empty if neither says.
std::string python_tag_of(const binary::Binary& binary) {
  static const RE2 of_wheel(R"(-(cp\d+-cp\d+t?)-[^/]*\.whl/)", RE2::Latin1);
  static const RE2 of_module(R"(\.(?:cpython-|cp)(\d+)(t?)-[^/]*$)", RE2::Latin1);
  std::string tag;
  if (std::string free;
      !RE2::PartialMatch(binary.file, of_wheel, &tag) && RE2::PartialMatch(binary.file, of_module, &tag, &free))
    return fmt::format("cp{0}-cp{0}{1}", tag, free);
  return tag;
}

}  // namespace

std::string platform_for(const binary::Binary& binary) {
  for (const std::string_view platform : install::known_platforms) {
    const auto is_for_it = [&](const binary::Linkage& code) {
      return code.platform == platform && project::uses_libtorch(code);
    };
    if (std::ranges::any_of(binary.parts, is_for_it)) return std::string(platform);
  }
  return "";
}

bool is_of_cuda(std::string_view name) {
  // Every build has CUDA's hooks and dispatch keys, and functions that take them. Those are in other namespaces.
  return std::ranges::any_of(std::array{"4cuda", "@cuda@", "::cuda::", "_cuda_"},
                             [&](const char* mark) { return contains(name, mark); });
}

std::string gpu_of(const binary::Binary& binary) {
  // A ROCm build has names of CUDA's too.
  for (const auto& [library, gpu] : {std::pair("hip", "rocm"), {"xpu", "xpu"}, {"cuda", "cuda"}}) {
    for (const binary::Linkage& code : binary.parts) {
      if (project::uses_libtorch(code) && needs_library_with(library, code)) return gpu;
    }
  }
  return "";
}

bool uses_pybind11(const binary::Binary& binary) {
  const auto is_its_mark = [](const std::string& text) { return contains(text, api::pybind11_mark); };
  return std::ranges::any_of(binary.parts,
                             [&](const binary::Linkage& code) { return std::ranges::any_of(code.names, is_its_mark); });
}

bool names_aten(const binary::Binary& binary) {
  const auto is_in_aten = [](const std::string& text) { return contains(text, "aten::"); };
  return std::ranges::any_of(binary.parts,
                             [&](const binary::Linkage& code) { return std::ranges::any_of(code.names, is_in_aten); });
}

bool names_operators(const binary::Binary& binary) {
  // The byte before a string may look like a letter.
  const auto is_one = [](const std::string& text) {
    return contains(text, "aten::") || contains(text, "quantized::") ||
           (contains(text, "::") && schema::is_pytorchs_namespace(api::QualifiedName::of(text).scope));
  };
  return std::ranges::any_of(binary.parts, [&](const binary::Linkage& code) {
    return std::ranges::any_of(code.names, is_one) || std::ranges::any_of(code.endings, is_one);
  });
}

install::Wish wish_of(const std::vector<binary::Binary>& binaries) {
  install::Wish wish;
  for (const binary::Binary& binary : binaries) {
    if (platform_for(binary).empty()) continue;
    wish.platform = platform_for(binary);
    wish.python = wish.python || uses_pybind11(binary);
    if (uses_pybind11(binary) && wish.python_tag.empty()) wish.python_tag = python_tag_of(binary);
    if (wish.gpu.empty()) wish.gpu = gpu_of(binary);
    for (const binary::Linkage& code : binary.parts) {
      wish.python = wish.python || contains(code.file, ".whl/") || needs_library_with("python", code);
      for (const std::string& file : code.libraries) {
        // libcudart.so.12, libcudart-9335f6a2.so.12.1.105 or cudart64_12.dll
        const std::string_view major = split(split(file, ".so.").back(), "64_").back().substr(0, 2);
        if (contains(file, "cudart") && parse_integer<int>(major)) wish.cuda_major = major;
      }
    }
  }
  return wish;
}

}  // namespace tora::check
