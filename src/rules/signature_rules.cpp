// The rules on an operator's arguments and results, each with its text and its judgement.
#include <fmt/format.h>

#include "rule_list.hpp"
#include "tora/support/text.hpp"

namespace tora::rules {
namespace {

using namespace level;

/// The impact of a signature that old calls still fit. An audit takes it for an error only if the C++ declaration
/// shows it, since that alone decides whether code is emitted.
Impact extension(const Change& change, std::string message) {
  return {std::move(message), change.in_cpp ? error : warning};
}

/// The same for a signature that old calls do not fit.
Impact conflict(const Change& change, std::string message) {
  return change.in_cpp ? Impact{std::move(message), error, caller::source} : drift(std::move(message));
}

std::string went(const TypeChanged& type, const Change& change) {
  return fmt::format("{} went from {} to {}.",
                     change.of_results() ? "A result" : "The type of '" + change.argument + "'", to_string(type.before),
                     to_string(type.after));
}

std::string went(const CppTypeChanged& type, const Change& change) {
  return fmt::format("The C++ {} went from {} to {}.",
                     change.of_results() ? "result" : "type of '" + change.argument + "'", to_short_string(type.before),
                     to_short_string(type.after));
}

std::string went(const ResultsChanged& results) {
  return fmt::format("The results went from {} to {}.", results.before, results.after);
}

Impact mere_drift(const Change& /*change*/, std::string message) { return drift(std::move(message)); }

using How = TypeChanged::How;
using CppHow = CppTypeChanged::How;
enum class Of : std::uint8_t { Argument, Result, Either };

/// Judges one way in which a type changes, in the schema or in C++.
template <auto how, Of of, Impact (*impact)(const Change&, std::string)>
constexpr auto type_went =
    [](const std::conditional_t<std::is_same_v<decltype(how), How>, TypeChanged, CppTypeChanged>& type,
       const Change& change) -> Ruling {
  if (type.how != how || (of != Of::Either && change.of_results() != (of == Of::Result))) return {};
  return impact(change, went(type, change));
};

}  // namespace

void add_signature_rules(RuleList& rule) {
  using namespace aspect;
  using namespace caller;
  using caller::schema;

  rule({.id = "argument-added",
        .severity = error,
        .may_break = source | binary,
        .touches = shape,
        .meaning = "An argument with a default was appended, before any out arguments.",
        .remedy = "Generate and build again."},
       [](const ArgumentAdded& added, const Change& change) -> Ruling {
         if (!added.can_be_left_out) return {};
         return extension(change, fmt::format("There is one more argument, '{}'.", added.text));
       });

  rule({.id = "required-argument-added",
        .severity = error,
        .breaks = schema,
        .may_break = source | binary,
        .touches = shape,
        .meaning = "An argument was added without a default, or ahead of others.",
        .remedy = "Pass the new argument in every call."},
       [](const ArgumentAdded& added, const Change& change) -> Ruling {
         if (added.can_be_left_out) return {};
         return conflict(change, fmt::format("There is one more argument, '{}'.", added.text));
       });

  rule({.id = "argument-removed",
        .severity = error,
        .breaks = schema,
        .may_break = source | binary,
        .touches = shape,
        .meaning = "An argument was removed.",
        .remedy = "Drop it from every call."},
       [](const ArgumentRemoved& removed, const Change& change) -> Ruling {
         return conflict(change, fmt::format("The argument '{}' is gone.", removed.text));
       });

  rule({.id = "argument-moved",
        .severity = error,
        .breaks = schema | source | binary,
        .touches = shape,
        .silent = true,
        .meaning = "Arguments changed places. Where their types agree, old calls compile and mean something else.",
        .remedy = "Reorder the arguments in every call."},
       [](const ArgumentsMoved& moved) -> Ruling {
         // An error even if only the recorded schema shows it: it can hide behind equal types.
         return Impact{.message = fmt::format("These arguments changed places: {}.", join(moved.names, ", ")),
                       .breaks = source};
       });

  rule({.id = "argument-renamed",
        .severity = warning,
        .breaks = schema,
        .touches = names,
        .meaning = "An argument has another name.",
        .remedy = "Check that it means the same, and update the calls that name it."},
       [](const ArgumentRenamed& renamed, const Change& change) -> Ruling {
         return drift(fmt::format("The argument '{}' became '{}'.", renamed.before, change.argument));
       });

  rule({.id = "argument-type-changed",
        .severity = error,
        .breaks = schema,
        .may_break = source | binary,
        .touches = shape,
        .meaning = "An argument has a narrower or an unrelated type.",
        .remedy = "Convert the value in every call."},
       type_went<How::Incompatibly, Of::Argument, conflict>, type_went<CppHow::Incompatibly, Of::Argument, conflict>);

  rule({.id = "argument-type-widened",
        .severity = error,
        .may_break = source | binary,
        .touches = shape,
        .meaning = "An argument takes more than it did, as when it becomes optional.",
        .remedy = "Generate and build again."},
       type_went<How::Compatibly, Of::Argument, extension>, type_went<CppHow::Compatibly, Of::Argument, extension>);

  rule({.id = "symint-changed",
        .severity = warning,
        .may_break = schema | source | binary,
        .touches = shape,
        .meaning = "An int became a SymInt or a bool a SymBool, or the reverse.",
        .remedy = "Build again."},
       [](const TypeChanged& type, const Change& change) -> Ruling {
         if (type.how != How::Symbolic) return {};
         // The dispatcher takes a SymInt for an int, but a SymBool for a type of its own.
         const bool of_truth =
             type.before.base == schema::BaseType::SymBool || type.after.base == schema::BaseType::SymBool;
         return drift(went(type, change), of_truth ? caller::schema : nobody);
       });

  rule({.id = "list-length-changed",
        .severity = warning,
        .breaks = schema,
        .may_break = source | binary,
        .touches = shape,
        .meaning = "A list has another fixed length.",
        .remedy = "Check the length of the list in every call."},
       type_went<How::ListLength, Of::Either, mere_drift>);

  rule({.id = "alias-changed",
        .severity = warning,
        .breaks = schema,
        .may_break = source | binary,
        .touches = shape,
        .meaning = "An alias mark changed, and with it what the operator writes to or returns a view of.",
        .remedy = "Check the callers that rely on a view, a copy or a write."},
       type_went<How::Alias, Of::Either, mere_drift>);

  rule({.id = "made-keyword-only",
        .severity = warning,
        .breaks = schema,
        .touches = keywords,
        .meaning = "A positional argument became keyword-only.",
        .remedy = "Pass it by name."},
       [](const KeywordChanged& now, const Change& change) -> Ruling {
         if (!now.keyword_only) return {};
         return drift(fmt::format("'{}' became keyword-only.", change.argument));
       });

  rule({.id = "made-positional",
        .severity = note,
        .may_break = schema,
        .touches = keywords,
        .meaning = "A keyword-only argument became positional.",
        .remedy = "Calls through the dispatcher or from C++ need no change."},
       [](const KeywordChanged& now, const Change& change) -> Ruling {
         if (now.keyword_only) return {};
         if (!now.was_out) return drift(fmt::format("'{}' became positional.", change.argument));
         return Impact{
             .message = fmt::format("'{}' became positional, so it is no longer an out argument.", change.argument),
             .in_an_audit = warning,
             .breaks = schema,
             .remedy = "Export saved models again."};
       });

  rule({.id = "default-added",
        .severity = note,
        .touches = defaults,
        .meaning = "An argument gained a default.",
        .remedy = "Nothing needs to change."},
       [](const DefaultChanged& value, const Change& change) -> Ruling {
         if (!value.before.empty()) return {};
         return drift(fmt::format("'{}' {} {}.", change.argument,
                                  change.in_cpp ? "has the C++ default" : "gained the default", value.after));
       });

  rule({.id = "default-changed",
        .severity = warning,
        .breaks = schema | source,
        .silent = true,
        .meaning = "A default has another value, so calls that rely on it silently change.",
        .remedy = "Pass the old value where you need it."},
       [](const DefaultChanged& value, const Change& change) -> Ruling {
         if (value.before.empty() || value.after.empty()) return {};
         return drift(fmt::format("The {}default of '{}' went from {} to {}.", change.in_cpp ? "C++ " : "",
                                  change.argument, value.before, value.after),
                      source);
       });

  rule({.id = "default-removed",
        .severity = warning,
        .breaks = schema | source,
        .touches = defaults,
        .meaning = "An argument lost its default.",
        .remedy = "Pass it in every call."},
       [](const DefaultChanged& value, const Change& change) -> Ruling {
         if (!value.after.empty()) return {};
         return drift(fmt::format("'{}' lost its {}.", change.argument,
                                  change.in_cpp ? "C++ default" : "default, " + value.before),
                      source);
       });

  rule(
      {.id = "result-changed",
       .severity = error,
       .breaks = schema,
       .may_break = source | binary,
       .touches = shape,
       .meaning = "The results differ in number or in type.",
       .remedy = "Update the code that takes the results."},
      [](const ResultsChanged& results) -> Ruling {
        if (results.how != ResultsChanged::How::Number) return {};
        return drift(went(results));
      },
      type_went<How::Incompatibly, Of::Result, conflict>, type_went<CppHow::Incompatibly, Of::Result, conflict>,
      [](const TypeReplaced& type) -> Ruling { return type.is_result ? Ruling(impact_of(type)) : Ruling(); });

  rule({.id = "result-narrowed",
        .severity = error,
        .may_break = source | binary,
        .touches = shape,
        .meaning = "A result has a narrower type, as when it stops being optional.",
        .remedy = "Generate and build again."},
       type_went<How::Compatibly, Of::Result, extension>);

  rule({.id = "result-moved",
        .severity = error,
        .breaks = schema | source | binary,
        .touches = shape,
        .silent = true,
        .meaning =
            "Named results changed places. Where their types agree, old code compiles and takes one for the other.",
        .remedy = "Reorder the results in the code that takes them."},
       [](const ResultsChanged& results) -> Ruling {
         if (results.how != ResultsChanged::How::Order) return {};
         return Impact{went(results)};
       });

  rule({.id = "result-renamed",
        .severity = warning,
        .breaks = schema,
        .touches = names,
        .meaning = "A result has another name.",
        .remedy = "Check that it means the same, and update the code that names it."},
       [](const ResultsChanged& results) -> Ruling {
         if (results.how != ResultsChanged::How::Names) return {};
         return drift(went(results));
       });

  rule(
      {.id = "cpp-type-changed",
       .severity = warning,
       .may_break = source | binary,
       .meaning = "The same schema type has another C++ type, such as ITensorListRef for TensorList.",
       .remedy = "Build again, and update code that spells the function's type."},
      [](const CppTypeChanged& type, const Change& change) -> Ruling {
        if (type.how != CppHow::Respelled) return {};
        const bool takes_less = type.before.short_name() == "IListRef" && type.after.short_name() == "ArrayRef";
        return drift(went(type, change), takes_less && !change.of_results() ? source : nobody);
      },
      [](const EntryPointChanged& entry) -> Ruling {
        if (!entry.in_its_types) return {};
        return Impact{.message = "The operator's entry point has other C++ types.", .breaks = binary};
      });

  rule({.id = "constness-changed",
        .severity = warning,
        .may_break = source | binary,
        .meaning = "A tensor that is written to gained or lost const in C++.",
        .remedy = "Build again, and pass a tensor that is not const."},
       [](const CppTypeChanged& type, const Change& change) -> Ruling {
         if (type.how != CppHow::Constness) return {};
         const api::Type& mutable_side = change.of_results() ? type.before : type.after;
         const bool breaks_calls = mutable_side.is_mutable_reference() || type.result_became_const;
         // Generated code can follow the headers only where the schema marks the argument as written.
         return Impact{went(type, change), type.read_only ? error : warning, breaks_calls ? source : nobody};
       });

  rule({.id = "default-retyped",
        .severity = warning,
        .breaks = schema,
        .meaning = "The dispatcher reads a default as another kind of value, as when float a=1 becomes Scalar a=1.",
        .remedy = "Pass the value in every call, and export saved models again."},
       [](const DefaultRetyped& value, const Change& change) -> Ruling {
         return drift(fmt::format("The dispatcher reads the default of '{}', {}, as another kind of value.",
                                  change.argument, value.text));
       });
}

}  // namespace tora::rules
