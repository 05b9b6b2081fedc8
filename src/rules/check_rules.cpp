// The rules on the user's own source and binaries, each with its text and its judgement.
#include <fmt/format.h>

#include "rule_list.hpp"
#include "tora/support/text.hpp"

namespace tora::rules {

void add_check_rules(RuleList& rule) {
  using namespace level;

  rule({.id = "compile-error",
        .severity = error,
        .meaning = "A line does not compile on the release, and no other rule says why.",
        .remedy = "Mend the line by the compiler's message. Tora does not know which change is behind it."},
       [](const DoesNotCompile& line) -> Ruling {
         Impact impact{fmt::format("The compiler says: {}.", line.message)};
         if (!line.origin.empty()) impact.guess = fmt::format(" That is at {}.", line.origin);
         if (!line.declared_in.empty())
           impact.guess += fmt::format(
               " {} still declares it, but not before this line, in this scope or with these flags.", line.declared_in);
         if (!line.toolkits.empty()) impact.guess += fmt::format(" CUDA differs too: {}.", line.toolkits);
         if (line.is_old) impact.remedy = "Mend the line by the compiler's message.";
         if (line.is_of_a_header)
           impact.remedy = "No release at hand has this header. If it is your own, name its folder or build first.";
         return impact;
       });

  rule({.id = "not-yet-added",
        .severity = error,
        .meaning = "An older release lacks a name, a header or an operator that a later one has.",
        .remedy = "Require a later release, or put the use under a guard for the version."},
       [](const NotYetAdded& added) -> Ruling {
         return Impact{fmt::format("{} was added in a later release: {} has it.", added.name, added.release)};
       });

  rule({.id = "warning-as-error",
        .severity = error,
        .meaning = "The release makes the compiler warn of a line, and the flags make that an error.",
        .remedy = "Mend the line, or leave this warning out of -Werror."},
       [](const WarningIsError& warning) -> Ruling {
         return Impact{
             .message =
                 fmt::format("The flags make an error of this warning: {}.", without_suffix(warning.message, ".")),
             .remedy =
                 warning.is_deprecation ? "Do as the warning says, or add -Wno-error=deprecated-declarations." : "",
             .rewrite = {warning.synonym}};
       });

  rule({.id = "warning-may-fail",
        .severity = warning,
        .meaning =
            "The release makes Clang warn of a line, and the flags make that an error if your compiler warns too.",
        .remedy = "Mend the line, or compile it against the release."},
       [](const WarningMayBeError& line) -> Ruling {
         return Impact{
             fmt::format("Clang now warns, and the flags make that an error if your compiler does: {}.", line.message)};
       });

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

  rule({.id = "argument-narrowed",
        .severity = warning,
        .silent = true,
        .meaning = "A call still compiles, but an argument is now converted to a type that holds less.",
        .remedy = "Check that every value that you pass fits the new type."},
       [](const ArgumentNarrowed& argument, const Change& change) -> Ruling {
         return Impact{fmt::format("'{}' went from {} to {}.", change.argument, argument.before, argument.after)};
       });

  rule({.id = "override-changed",
        .severity = warning,
        .silent = true,
        .meaning = "A method still compiles, but no longer overrides a virtual function, or now overrides one.",
        .remedy = "Give it the signature of the function that took its place, or remove it. Mark it 'override'."},
       [](const OverrideChanged& method) -> Ruling {
         if (method.is_lost) return Impact{"The method no longer overrides it, so libtorch never calls the method."};
         return Impact{.message = "The method now overrides it, so libtorch may call the method.",
                       .remedy = "Rename the method, unless it does what libtorch expects."};
       });

  rule({.id = "definition-missing",
        .severity = error,
        .meaning = "A call compiles and does not link: the file sees no body, and no library exports one.",
        .remedy = "Define the function yourself, or stop calling it."},
       [](const DefinitionMissing& missing) -> Ruling {
         return Impact{
             .message = "It no longer links: this file sees no body of it, and no library exports one.",
             .remedy = missing.header.empty()
                           ? ""
                           : fmt::format("Include <{}>, which has its body, or a header that does.", missing.header),
             .rewrite = {.header = missing.header}};
       });

  rule(
      {.id = "operator-mentioned",
       .severity = warning,
       .silent = true,
       .meaning = "A string has the name of an operator that is gone, and Tora cannot tell what becomes of the string.",
       .remedy = "If the string is only text, nothing needs to change. If it is looked up, 'tora explain' names the "
                 "nearest operator."},
      [](const OperatorMentioned&) -> Ruling { return Impact{"It was removed, and a string names it."}; });

  rule({.id = "kernel-mismatch",
        .severity = error,
        .meaning = "A kernel or a typed handle no longer fits the schema of its operator, so the dispatcher throws.",
        .remedy = "Give it the arguments and results of the new schema."},
       [](const KernelMisfit&) -> Ruling {
         return Impact{"The schema changed, and your C++ signature does not fit it."};
       });

  rule({.id = "import-unresolved",
        .severity = error,
        .meaning = "A binary imports a symbol that the release does not export.",
        .remedy = "Build it again against this release."},
       [](const ImportUnresolved& import) -> Ruling {
         if (!import.library.empty())
           return Impact{fmt::format("The binary takes {} from {}, and another library has it now.", import.demangled,
                                     import.library)};
         return Impact{.message = fmt::format("No library exports {}.", import.demangled),
                       .guess = import.successor.empty() ? "" : fmt::format(" Its successor is {}.", import.successor)};
       });

  rule({.id = "cuda-needed",
        .severity = error,
        .meaning = "A binary needs a CUDA build, and the release is one for the CPU.",
        .remedy = "Check it against a CUDA build of that release."},
       [](const NeedsCuda&) -> Ruling {
         return Impact{"The binary needs libtorch's CUDA libraries, which this build lacks."};
       });

  rule({.id = "library-missing",
        .severity = error,
        .meaning = "A binary needs a library that the release lacks, or that only the old release loaded for it.",
        .remedy = "Check it against a build that has the library, or link it again against this release."},
       [](const LibraryMissing& library) -> Ruling {
         if (!library.was_loaded)
           return Impact{fmt::format("The binary needs {}, which this build lacks.", library.file)};
         return Impact{.message = fmt::format("The binary needs {}, which the old release loads and this one does not.",
                                              library.file),
                       .remedy = "Link it again against this release, or ship that library with it."};
       });

  rule(
      {.id = "pybind11-differs",
       .severity = warning,
       .silent = true,
       .meaning = "A Python module has other pybind11 internals than torch, so it loads, and fails on torch's classes.",
       .remedy = "Build it again with the pybind11 of this release."},
      [](const PythonTypesApart&) -> Ruling {
        return Impact{
            "The binary does not share types with torch. Tensors pass, but a class such as ProcessGroup does not."};
      });

  rule({.id = "layouts-not-compared",
        .severity = warning,
        .silent = true,
        .meaning =
            "A binary uses the C++ ABI, and the release that it was built for is not known, so its layouts may differ.",
        .remedy = "Name that release with --from."},
       [](const LayoutsUnknown&) -> Ruling {
         return Impact{"The binary uses the C++ ABI, and layouts were not compared."};
       });

  rule({.id = "unchecked",
        .severity = warning,
        .meaning = "An input could not be checked on a release.",
        .remedy = "Mend the cause, or accept it with --allow-unchecked."},
       [](const NotChecked& input) -> Ruling { return Impact{.message = input.reason, .remedy = input.remedy}; });

  rule({.id = "unstable-import",
        .severity = note,
        .meaning = "A binary imports symbols that are outside the stable ABI.",
        .remedy = "Build it for each release, or keep to torch/csrc/stable."},
       [](const LeavesStableAbi& outside) -> Ruling {
         constexpr std::size_t most = 3;
         const std::span shown = std::span(outside.imports).first(std::min(most, outside.imports.size()));
         return Impact{fmt::format("The binary leaves the stable ABI by {}: {}{}",
                                   count_of(outside.imports.size(), "import"), join(shown, ", "),
                                   outside.imports.size() > most ? ", ..." : ".")};
       });
}

}  // namespace tora::rules
