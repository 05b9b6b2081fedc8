#include "flag_tables.hpp"

#include <algorithm>
#include <array>

#include "tora/support/text.hpp"

namespace tora::clang {
namespace {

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
    {"c nologo bigobj EH* O* G* Z7 Zi ZI Zf Zm* Zo* Zc:* Fo* Fd* Fp* Fe* Fa* FA* FS FC FR* Y* W3 W4 Wall wd*  w1* "
     "w2* "
     "w3* w4* MP* RTC* JMC* LD* fp:* guard:* favor:* Q* utf-8 permissive* diagnostics:* errorReport:* external:W* "
     "external:anglebrackets experimental:external showIncludes* sourceDependencies* scanDependencies* analyze* "
     "Brepro d1* d2* arch:SSE* volatile:* sdl- link",
     ""},
});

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

bool is_common_warning(std::string_view name) {
  return is_listed(name,
                   "deprecated-declarations unused-result #warnings sign-compare switch switch-enum return-type "
                   "unused-variable unused-but-set-variable macro-redefined undef suggest-override format "
                   "delete-non-abstract-non-virtual-dtor delete-abstract-non-virtual-dtor");
}

}  // namespace tora::clang
