#include "nvcc.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <array>

#include "compiler.hpp"
#include "tora/support/text.hpp"

namespace tora::project {
namespace {

// nvcc takes any number of dashes before a name, so the names in these lists have none.

/// Each has a value, after `=` or in the next word, which is a list with commas.
constexpr auto renamed = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"include-path I", "-I"},
    {"system-include isystem", "-isystem"},
    {"pre-include include", "-include"},
    {"define-macro", "-D"},
    {"undefine-macro", "-U"},
    {"std", "-std="},
    {"optimize", "-O"},
    {"x", "-x"},
});

constexpr auto as_macros = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"expt-relaxed-constexpr", "-D__CUDACC_RELAXED_CONSTEXPR__"},
    {"expt-extended-lambda extended-lambda", "-D__CUDACC_EXTENDED_LAMBDA__"},
    {"dc device-c", "-D__CUDACC_RDC__"},
    {"G device-debug", "-D__CUDACC_DEBUG__"},
});

constexpr std::string_view for_the_device_with_a_value =
    "gencode generate-code arch gpu-architecture code gpu-code Xptxas ptxas-options Xfatbin fatbin-options Xcudafe "
    "Xlinker linker-options Xnvlink nvlink-options Xarchive maxrregcount t threads split-compile diag-suppress "
    "diag-warn diag-error cudart cudadevrt default-stream rdc relocatable-device-code ftz prec-div prec-sqrt "
    "fmad compress-mode dependency-output dependency-target-name output-file output-directory odir keep-dir "
    "static-global-template-stub device-entity-has-hidden-visibility";

constexpr std::string_view for_the_device =
    "use_fast_math lineinfo generate-line-info forward-unknown-to-host-compiler forward-unknown-to-host-linker "
    "forward-unknown-opts allow-unsupported-compiler Wno-deprecated-gpu-targets generate-dependencies-with-compile "
    "generate-nonsystem-dependencies-with-compile compile keep resource-usage res-usage dlto src-in-ptx use-local-env "
    "extra-device-vectorization display-error-number restrict Wext-lambda-captures-this";

std::string_view meaning_in(std::span<const std::pair<std::string_view, std::string_view>> table,
                            std::string_view name) {
  const auto found = std::ranges::find_if(table, [&](const auto& row) { return is_among(name, row.first); });
  return found == table.end() ? "" : found->second;
}

/// From `sm_80`, or from `arch=compute_90a,code=sm_90a`. `native` and `all` name none.
void add_architecture(const std::string& value, std::vector<std::string>& architectures) {
  static const RE2 named(R"((?:sm|compute)_(\d{2,3}[af]?))");
  if (std::string found; RE2::PartialMatch(value, named, &found) && std::ranges::count(architectures, found) == 0)
    architectures.push_back(found);
}

}  // namespace

Command in_host_words(Command command) {
  const std::vector<std::string> words = std::exchange(command.words, {});
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::string& word = words[i];
    const std::string_view flag = split(word, "=").front();
    const std::string_view name = flag.starts_with('-') ? without_prefix(flag.substr(1), "-") : "";
    const auto value = [&] { return flag != word ? word.substr(flag.size() + 1) : ++i < words.size() ? words[i] : ""; };
    if (is_among(name, "Xcompiler compiler-options")) {
      for (const std::string& list : shell_words(value())) {
        // The commas of -Wp and its like are the host compiler's own.
        const bool is_one_word = list.starts_with("-Wp,") || list.starts_with("-Wl,") || list.starts_with("-Wa,");
        for (const std::string_view item : split(list, is_one_word ? " " : ",")) command.words.emplace_back(item);
      }
    } else if (name == "Werror") {
      // Its other kinds are about the device's code.
      const std::string kinds = value();
      if (contains(kinds, "all-warnings") || contains(kinds, "deprecated-declarations"))
        command.words.emplace_back("-Werror=deprecated-declarations");
      if (contains(kinds, "all-warnings")) command.words.emplace_back("-Werror");
    } else if (is_among(name, "ccbin compiler-bindir")) {
      const std::string program = value();
      Compiler host = compiler_named(is_folder(command.folder / program) ? program + "/g++" : program, command.folder)
                          .value_or(command.compiler);
      host.is_under_nvcc = true;
      host.nvcc_version = command.compiler.nvcc_version;
      command.compiler = std::move(host);
    } else if (const std::string_view host_flag = meaning_in(renamed, name); !host_flag.empty()) {
      const std::string list = value();
      for (const std::string_view item : split(list, ",")) command.words.push_back(std::string(host_flag) += item);
    } else if (const std::string_view macro = meaning_in(as_macros, name); !macro.empty()) {
      command.words.emplace_back(macro);
    } else if (is_among(name, for_the_device_with_a_value)) {
      if (const std::string given = value(); is_among(name, "gencode generate-code arch gpu-architecture"))
        add_architecture(given, command.architectures);
      command.set_aside.push_back({std::string(flag), SetAside::Why::MachineCode});
    } else if (is_among(name, for_the_device)) {
      command.set_aside.push_back({word, SetAside::Why::MachineCode});
    } else {
      command.words.push_back(word);
    }
  }
  return command;
}

}  // namespace tora::project
