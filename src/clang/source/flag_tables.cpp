#include "flag_tables.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "tora/support/text.hpp"

namespace tora::clang {
namespace {

using Family = project::Compiler::Family;
using Why = project::SetAside::Why;

/// Whether `word` is in a list with spaces between. An entry that ends in `*` stands for all that start like it.
bool is_listed(std::string_view word, std::string_view list) {
  return std::ranges::any_of(split(list, " "), [&](std::string_view entry) {
    return entry.ends_with('*') ? word.starts_with(without_suffix(entry, "*")) : word == entry;
  });
}

/// In these lists `-fno-x` is found as `-fx`, and `-mno-x` as `-mx`.
constexpr auto harmless = std::to_array<std::pair<Why, std::string_view>>({
    {Why::Output,
     "-pipe -v -### -H -Q* -B* -L* -l* -Wa,* -Wl,* -Xassembler -Xlinker -save-temps* --save-temps* -pass-exit-codes "
     "-dumpbase* -dumpdir -MD -MMD -fdiagnostics-* -fcolor-diagnostics -fansi-escape-codes -fmessage-length* "
     "-fcaret-diagnostics -fshow-* -fmax-errors* -ferror-limit* -Wfatal-errors -ftemplate-backtrace-limit* "
     "-fmacro-backtrace-limit* -fconcepts-diagnostics-* -ftime-* -fmem-report* -fdump-* -fopt-info* -fstack-usage "
     "-fcallgraph-info* -fsave-optimization-record* -foptimization-record* -fproc-stat-report* -fcrash-diagnostics* "
     "--serialize-diagnostics -serialize-diagnostics -fdebug-* -ffile-prefix-map* -fmacro-prefix-map* -fvar-tracking* "
     "-frecord-* -fuse-ld* -fuse-linker-plugin -fspell-checking -fcanonical-system-headers -no-canonical-prefixes "
     "-ftrack-macro-expansion* -fworking-directory -R* -fsyntax-only -specs=/usr/lib/rpm/* -specs=/usr/share/dpkg/*"},
    {Why::MachineCode,
     "-flto* -ffat-lto-objects -fprofile-* -fauto-profile* -fcoverage-* -ftest-coverage --coverage -pg -fgnu-unique "
     "-fsanitize-* -ftree-* -fipa-* -fgraphite* -floop-* -fsched* -falign-* -fvect-cost-model* -fsimd-cost-model* "
     "-fdevirtualize* -finline-limit* -fgcse* -fpeel-loops -funroll-* -funswitch-loops -fsplit-* -freorder-* -ftracer "
     "-fprefetch-loop-arrays -fpredictive-commoning -fweb -frename-registers -flifetime-dse* -fcx-* -fstack-clash-* "
     "-fstack-reuse* -fconserve-stack -faggressive-loop-optimizations -fexcess-precision* -fisolate-erroneous-* "
     "-fguess-branch-probability -ftoplevel-reorder -fexpensive-optimizations -fkeep-* -fhardened -fabi-version* "
     "-frandom-seed* -fsemantic-interposition -fxray-* -fbasic-block-sections* -mtune* -mfpmath* -mavx256-split-* "
     "-mprefer-* -mtls-dialect* -mindirect-branch* -mfunction-return* -maccumulate-outgoing-args -mvzeroupper "
     "-minline-* -mbranch-* -momit-leaf-frame-pointer -mllvm --param* --cuda-gpu-arch* --offload-arch* --cuda-path* "
     "-Xcuda-*"},
    {Why::Precompiled,
     "-include-pch -emit-pch -fpch-* -Winvalid-pch -fmodule* -fdeps-* -fprebuilt-* -fimplicit-module* -fcxx-modules"},
    {Why::PlugIn, "-fplugin* -fpass-plugin* -iplugindir* -load -plugin* -add-plugin"},
});

/// MSVC's flags have no slash or dash here. Those for which nothing stands come last.
constexpr auto of_msvc = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"WX", "-Werror"},
    {"WX-", "-Wno-error"},
    {"wd4996", "-Wno-deprecated-declarations"},
    {"we4996 sdl", "-Werror=deprecated-declarations"},
    {"w W0 W1 W2", "-Wno-deprecated-declarations"},
    {"GR-", "-fno-rtti"},
    {"GR", "-frtti"},
    {"J", "-funsigned-char"},
    {"openmp openmp:*", "-fopenmp"},
    {"Zc:char8_t-", "-fno-char8_t"},
    {"Zc:char8_t", "-fchar8_t"},
    {"arch:AVX", "-mavx"},
    {"arch:AVX2", "-mavx2"},
    {"arch:AVX512", "-mavx512f -mavx512cd -mavx512bw -mavx512dq -mavx512vl"},
    {"MD", "-D_MT -D_DLL"},
    {"MDd", "-D_MT -D_DLL -D_DEBUG"},
    {"MT", "-D_MT"},
    {"MTd", "-D_MT -D_DEBUG"},
    {"c nologo bigobj EH* O* G* Z7 Zi ZI Zf Zm* Zo* Zc:* Fo* Fd* Fp* Fe* Fa* FA* FS FC FR* Y* W3 W4 Wall wd* we* w1* "
     "w2* "
     "w3* w4* MP* RTC* JMC* LD* fp:* guard:* favor:* Q* utf-8 permissive* diagnostics:* errorReport:* external:W* "
     "external:anglebrackets experimental:external showIncludes* sourceDependencies* scanDependencies* analyze* "
     "Brepro d1* d2* arch:SSE* volatile:* sdl- link",
     ""},
});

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

std::optional<Why> why_set_aside(std::string_view flag) {
  std::string positive(flag);
  if (flag.starts_with("-fno-") || flag.starts_with("-mno-")) positive.erase(2, 3);
  const auto* found = std::ranges::find_if(harmless, [&](const auto& row) { return is_listed(positive, row.second); });
  return found == harmless.end() ? std::nullopt : std::optional(found->first);
}

std::optional<std::vector<std::string>> in_gcc_words(std::string_view flag) {
  const auto* found =
      std::ranges::find_if(of_msvc, [&](const auto& row) { return is_listed(flag.substr(1), row.first); });
  return found == of_msvc.end() ? std::nullopt : std::optional(shell_words(found->second));
}

std::optional<std::vector<std::string>> in_clang_words(std::string_view flag) {
  if (flag == "-fcoroutines" || flag == "-fconcepts") return std::vector<std::string>();  // C++20 has both.
  if (flag.starts_with("-fconstexpr-ops-limit="))
    return std::vector{replace_all(flag, "-fconstexpr-ops-limit=", "-fconstexpr-steps=")};
  return std::nullopt;
}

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
  for (const std::string& macro : flags.macros) macros.erase(std::string(split(macro, "=").front().substr(2)));
  return macros;
}

bool is_common_warning(std::string_view name) {
  return is_listed(name,
                   "deprecated-declarations unused-result #warnings sign-compare switch switch-enum return-type "
                   "unused-variable unused-but-set-variable macro-redefined undef suggest-override format "
                   "delete-non-abstract-non-virtual-dtor delete-abstract-non-virtual-dtor");
}

}  // namespace tora::clang
