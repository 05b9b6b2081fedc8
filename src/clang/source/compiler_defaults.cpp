#include "compiler_defaults.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "tora/support/text.hpp"

namespace tora::clang {
namespace {

using Family = project::Compiler::Family;

std::string part_of(const std::vector<int>& version, std::size_t index, int otherwise = 0) {
  return std::to_string(index < version.size() ? version[index] : otherwise);
}

void add_msvc_macros(std::map<std::string, std::string>& macros, const Flags& flags) {
  for (const char* name : {"__GNUC__", "__GNUC_MINOR__", "__GNUC_PATCHLEVEL__", "__GNUG__", "__linux__", "__linux",
                           "__gnu_linux__", "__unix__", "__unix", "__APPLE__", "__ELF__", "__OPTIMIZE__"})
    macros[name];
  constexpr int of_visual_studio_2022 = 44;
  const std::string minor = part_of(flags.compiler.family == Family::Msvc ? flags.compiler.version : std::vector<int>(),
                                    1, of_visual_studio_2022);
  macros.insert({{"_MSC_VER", fmt::format("19{:0>2}", minor)},
                 {"_MSC_FULL_VER", fmt::format("19{:0>2}00000", minor)},
                 {"_WIN32", "1"},
                 {"_WIN64", "1"},
                 {"_M_X64", "100"},
                 {"_M_AMD64", "100"}});
  const std::map<int, std::string> dates{{14, "201402L"}, {17, "201703L"}, {20, "202002L"}, {23, "202302L"}};
  if (const auto date = dates.find(flags.standard_year().value_or(0)); date != dates.end())
    macros["_MSVC_LANG"] = date->second;
}

}  // namespace

std::string default_standard(const project::Compiler& compiler, project::Language language) {
  if (language == project::Language::C) return "gnu17";
  if (compiler.takes_slashes()) return "c++14";
  if (compiler.version.empty()) return "gnu++17";
  const int major = compiler.version.front();
  if (compiler.family == Family::Clang) return major < 16 ? "gnu++14" : "gnu++17";
  return major < 11 ? "gnu++14" : major < 16 ? "gnu++17" : "gnu++20";
}

std::map<std::string, std::string> own_macros_of(const Flags& flags, const std::vector<int>& cuda_version) {
  const project::Compiler& compiler = flags.compiler;
  std::map<std::string, std::string> macros;
  const auto add_version = [&](std::array<const char*, 3> names, const std::vector<int>& version) {
    for (std::size_t i = 0; i < names.size() && !version.empty(); ++i) macros[names.at(i)] = part_of(version, i);
  };
  if (compiler.is_clang()) {
    add_version({"__clang_major__", "__clang_minor__", "__clang_patchlevel__"}, compiler.version);
  } else {
    for (const char* name :
         {"__clang__", "__clang_major__", "__clang_minor__", "__clang_patchlevel__", "__clang_version__", "__llvm__"})
      macros[name];
    if (std::ranges::count(flags.others, "-fopenmp") != 0)
      macros["_OPENMP"] = compiler.family == Family::Gcc ? "201511" : "200203";
  }
  if (compiler.family == Family::Gcc) {
    constexpr int usual_gcc = 12;
    const std::vector<int> version = compiler.version.empty() ? std::vector{usual_gcc} : compiler.version;
    add_version({"__GNUC__", "__GNUC_MINOR__", "__GNUC_PATCHLEVEL__"}, version);
    if (flags.language != project::Language::C) macros["__GNUG__"] = part_of(version, 0);
  }
  if (compiler.takes_slashes()) add_msvc_macros(macros, flags);
  if (compiler.is_under_nvcc) {
    macros.insert({{"__NVCC__", "1"}, {"__CUDA__", ""}});
    add_version({"__CUDACC_VER_MAJOR__", "__CUDACC_VER_MINOR__", "__CUDACC_VER_BUILD__"},
                compiler.nvcc_version.empty() ? cuda_version : compiler.nvcc_version);
  }
  if (!flags.device.empty()) {
    const int number = project::number_of_architecture(flags.device);
    const std::string value = macros["__CUDA_ARCH__"] = fmt::format("{}0", number);
    if (!is_digit(flags.device.back())) macros["__CUDA_ARCH_FAMILY_SPECIFIC__"] = value;
    if (flags.device.ends_with('a'))
      macros.insert({{"__CUDA_ARCH_SPECIFIC__", value}, {fmt::format("__CUDA_ARCH_FEAT_SM{}_ALL", number), "1"}});
  }
  for (const std::string& macro : flags.macros) macros.erase(std::string(split(macro, "=").front().substr(2)));
  return macros;
}

}  // namespace tora::clang
