// The rules on the user's own source and binaries, each with its text and its judgement.
#include <fmt/format.h>

#include "rule_list.hpp"
#include "tora/support/text.hpp"

namespace tora::rules {

void add_check_rules(RuleList& rule) {
  using namespace level;

  rule(
      {.id = "compile-error",
       .severity = error,
       .meaning = "A line compiles on the old release and not on the new, and no other rule says why.",
       .remedy = "Mend the line, or include the header that declares what it needs."},
      [](const DoesNotCompile& line) -> Ruling { return Impact{fmt::format("The compiler says: {}.", line.message)}; });

  rule({.id = "standard-refused",
        .severity = error,
        .meaning = "The compile flags name a C++ standard that the release's headers refuse.",
        .remedy = "Raise -std= or CMAKE_CXX_STANDARD."},
       [](const StandardRefused& standard) -> Ruling {
         return Impact{fmt::format("The release needs C++{}, and the flags give C++{}. The rest is checked as C++{}.",
                                   standard.needed, standard.named, standard.needed)};
       });

  rule({.id = "overload-changed",
        .severity = warning,
        .silent = true,
        .meaning = "A call still compiles, but reaches another overload.",
        .remedy = "Check that it does the same, or convert the arguments to the types of the old one."},
       [](const OverloadChanged&) -> Ruling { return Impact{"The call now reaches another overload."}; });

  rule({.id = "import-unresolved",
        .severity = error,
        .meaning = "A binary imports a symbol that the release does not export.",
        .remedy = "Build it again against this release."},
       [](const ImportUnresolved& import) -> Ruling {
         if (!import.library.empty())
           return Impact{
               fmt::format("It takes {} from {}, and another library has it now.", import.demangled, import.library)};
         return Impact{.message = fmt::format("No library exports {}.", import.demangled),
                       .guess = import.successor.empty() ? "" : fmt::format(" Its successor is {}.", import.successor)};
       });

  rule(
      {.id = "cuda-needed",
       .severity = error,
       .meaning = "A binary needs a CUDA build, and the release is one for the CPU.",
       .remedy = "Check it against a CUDA build of that release."},
      [](const NeedsCuda&) -> Ruling { return Impact{"It needs libtorch's CUDA libraries, which this build lacks."}; });

  rule({.id = "layouts-not-compared",
        .severity = warning,
        .silent = true,
        .meaning =
            "A binary uses the C++ ABI, and the release that it was built for is not known, so its layouts may differ.",
        .remedy = "Name that release with --from."},
       [](const LayoutsUnknown&) -> Ruling { return Impact{"It uses the C++ ABI, and layouts were not compared."}; });

  rule({.id = "unchecked",
        .severity = warning,
        .meaning = "An input could not be checked on a release.",
        .remedy = "Mend the cause, or accept it with --allow-unchecked."},
       [](const NotChecked& input) -> Ruling { return Impact{input.reason}; });

  rule({.id = "unstable-import",
        .severity = note,
        .meaning = "A binary imports symbols that are outside the stable ABI.",
        .remedy = "Build it for each release, or keep to torch/csrc/stable."},
       [](const LeavesStableAbi& outside) -> Ruling {
         constexpr std::size_t most = 3;
         const std::span shown = std::span(outside.imports).first(std::min(most, outside.imports.size()));
         return Impact{fmt::format("It leaves the stable ABI by {}: {}{}", count_of(outside.imports.size(), "import"),
                                   join(shown, ", "), outside.imports.size() > most ? ", ..." : ".")};
       });
}

}  // namespace tora::rules
