#include "tora/rules/rules.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include "rule_list.hpp"
#include "tora/support/text.hpp"

// The rules on operators, each with its text and its judgement. Only here and in its two siblings is it decided how
// severe a change is, or whom it breaks.
namespace tora::rules {
namespace {

using namespace level;

/// A difference that a binding can live with.
Impact drift(std::string message, Callers breaks = caller::nobody) { return {std::move(message), warning, breaks}; }

/// Another signature, which old calls still fit. Only the AST decides whether code is emitted, so in a recorded schema
/// alone it is drift.
Impact extension(const Change& change, std::string message) {
  return {std::move(message), change.in_cpp ? error : warning};
}

/// Another signature, which old calls do not fit.
Impact conflict(const Change& change, std::string message) {
  return change.in_cpp ? Impact{std::move(message), error, caller::source} : drift(std::move(message));
}

/// Many operations get this message, and a report groups them.
Impact shared(const std::string& message) { return {.message = message, .cause = message}; }

Impact mangled_otherwise() {
  return {.message = "The signature is the same, but its mangled name is not.",
          .cause = "A type in the signature moved to another namespace, which changes the mangled name."};
}

std::string hint(const std::string& nearest) {
  return nearest.empty() ? "" : fmt::format(" The nearest name is '{}'.", nearest);
}

Impact lost(const std::string& message, const schema::Loss& loss, Callers breaks = caller::nobody) {
  Impact impact{.message = message,
                .breaks = breaks,
                .guess = hint(loss.nearest) + (loss.difference.empty() ? "" : " " + loss.difference)};
  if (const auto type = loss.dropped_type)
    impact.cause = to_string(Cause{Cause::Kind::TypeDropped, std::string(name_of(*type))});
  return impact;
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

std::string the_waiver(std::string_view rule) {
  return rule.empty() ? "The waiver" : fmt::format("The waiver of {}", rule);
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

std::vector<Rule> make_rules() {
  using namespace aspect;
  using namespace caller;
  using caller::schema;
  RuleList rule;

  rule(
      {.id = "schema-invalid",
       .severity = error,
       .meaning = "The entry does not parse, or has a type that Tora does not know.",
       .remedy = "Correct the entry, or upgrade Tora if the type is new."},
      [](const EntryInvalid& entry, const Change& change) -> Ruling {
        const std::string where = change.at.line == 0 ? "" : fmt::format(" on line {}", change.at.line);
        return Impact{fmt::format("The entry{} is invalid: {}.", where, entry.problem)};
      },
      [](const RecordInvalid& record) -> Ruling {
        return drift(fmt::format("The schema that the headers record does not parse: {}.", record.problem));
      },
      [](const Incomparable& entry) -> Ruling {
        // With no way to tell whom it breaks, the safe answer is everyone.
        return Impact{.message = fmt::format("It changed, and cannot be compared: {}.", entry.problem),
                      .breaks = everyone};
      });

  rule({.id = "operation-not-in-source",
        .severity = error,
        .meaning = "The catalog enables an operation that the source lacks.",
        .remedy = "Correct the name, or disable the entry if this release dropped the operation."},
       [](const EnabledInVain& entry) -> Ruling {
         Impact impact{"The catalog enables it, but the source has no such operation." + hint(entry.nearest)};
         if (entry.is_built_in) {
           impact.cause = "Tora's built-in catalog was made for other releases.";
           impact.remedy = "Select with --all or an --allowlist of your own, or pass --waive 'built-in catalog'.";
         }
         if (entry.is_autogen) impact.remedy = "It is an autogen: variant, which --source headers has.";
         return impact;
       });

  rule({.id = "operator-missing",
        .severity = error,
        .meaning = "The source has an operator that the headers lack.",
        .remedy = "Use the schema of this libtorch, or stop binding the operator."},
       [](const OperatorMissing& missing) -> Ruling {
         return lost(fmt::format("The headers of libtorch {} do not have this operator.", missing.version),
                     missing.loss);
       });

  rule(
      {.id = "declaration-missing",
       .severity = error,
       .may_break = source,
       .touches = existence,
       .meaning = "The operator exists, but the public function or method that its schema implies does not.",
       .remedy = "Leave the operation out, or bind it by hand."},
      [](const DeclarationMissing& missing) -> Ruling {
        return Impact{fmt::format("The headers know this operator, but declare no {}.", missing.name)};
      },
      [](const DeclarationLost& gone) -> Ruling {
        return Impact{.message = gone.name + " is no longer declared with the signature of its schema.",
                      .breaks = source};
      });

  rule({.id = "call-ambiguous",
        .severity = error,
        .may_break = source,
        .meaning = "Two declarations accept the same arguments equally well, so a call would not compile.",
        .remedy = "Leave the operation out, or call its struct in at::_ops by hand."},
       [](const CallAmbiguous& call) -> Ruling {
         return Impact{fmt::format("A call would fit both {} and {}.", call.chosen.text(), call.rival.text())};
       });

  rule(
      {.id = "symbol-missing",
       .severity = error,
       .breaks = binary,
       .touches = existence,
       .meaning = "The headers declare an operator that the libraries do not export.",
       .remedy = "Take the headers and the libraries from one release."},
      [](const SymbolMissing& missing) -> Ruling {
        return Impact{fmt::format("The library torch_cpu does not export {}.", missing.symbol)};
      },
      [](const SymbolLost&) -> Ruling {
        return Impact{.message = "The new libraries do not export it.", .breaks = source};
      });

  rule({.id = "operator-added",
        .severity = note,
        .meaning = "The new release has a new operator.",
        .remedy = "Nothing needs to change."},
       [](const OperatorAdded&) -> Ruling { return Impact{"It is new."}; });

  rule({.id = "operator-removed",
        .severity = error,
        .breaks = schema | binary,
        .may_break = source,
        .touches = existence,
        .meaning = "The new release lacks an operator.",
        .remedy = "Move its callers to a replacement."},
       [](const OperatorRemoved& removed) -> Ruling {
         return lost("It is gone.", removed.loss, removed.was_declared ? source : nobody);
       });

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
         // It is a mere spelling only where the schema admits to the write.
         return Impact{went(type, change), type.read_only ? error : warning, breaks_calls ? source : nobody};
       });

  rule(
      {.id = "symbol-changed",
       .severity = error,
       .breaks = binary,
       .meaning = "The exported symbol has another mangled name, as when c10::optional became std::optional.",
       .remedy = "Build again."},
      [](const EntryPointChanged& entry) -> Ruling { return entry.in_its_types ? Ruling() : mangled_otherwise(); },
      [](const ExportLost& gone) -> Ruling {
        return gone.still_declared && !gone.successor.empty() ? mangled_otherwise() : Ruling();
      });

  rule(
      {.id = "c-symbol-changed",
       .severity = error,
       .breaks = bindings,
       .touches = siblings,
       .meaning =
           "A C wrapper or a Rust function was removed, renamed or given another prototype, though its operator stays.",
       .remedy = "Update its callers to the new prototype."},
      [](const BindingBroken& binding) -> Ruling {
        if ((binding.depends_on & siblings) == 0) return {};
        return Impact{fmt::format("Its {} {} was {}.", binding.noun, binding.name, binding.how)};
      });

  rule({.id = "abi-changed",
        .severity = error,
        .breaks = binary,
        .meaning = "The libraries use the other std::string ABI of libstdc++.",
        .remedy = "Build again with the matching _GLIBCXX_USE_CXX11_ABI."},
       [](const AbiChanged&) -> Ruling { return Impact{"The libraries switched their std::string ABI."}; });

  rule({.id = "deprecated",
        .severity = warning,
        .meaning = "The declaration is marked deprecated, or PyTorch warns of it at run time.",
        .remedy = "Move to the replacement before a release removes it."},
       [](const Deprecated& mark) -> Ruling {
         return Impact{
             .message = std::string(trim((mark.newly ? "It is now deprecated. " : "It is deprecated. ") + mark.note)),
             .remedy = mark.synonym.empty() ? "" : fmt::format("Use {}, which it calls.", mark.synonym),
             .rewrite = {mark.synonym}};
       });

  rule({.id = "kernel-lost",
        .severity = error,
        .breaks = everyone,
        .touches = existence,
        .silent = true,
        .meaning = "An operator no longer has a kernel for dense CPU or CUDA tensors.",
        .remedy = "Run it on the other device, or replace it."},
       [](const KernelsLost& kernels) -> Ruling {
         return Impact{fmt::format("It no longer has a kernel for {}.", join(kernels.devices, " or "))};
       });

  rule(
      {.id = "no-cuda-kernel",
       .severity = warning,
       .meaning =
           "Under --require-cuda, an operation has no kernel for dense CUDA tensors, or forwards to one that has none.",
       .remedy = "Leave it out, or waive this if it is for CPU, sparse or quantized tensors."},
      [](const NoCudaKernel& op) -> Ruling {
        return shared(op.forwards ? "It forwards to an operation with no kernel for dense CUDA tensors."
                                  : "It has no kernel for dense CUDA tensors.");
      });

  rule({.id = "not-in-source",
        .severity = note,
        .meaning = "The headers have an operator that the source lacks.",
        .remedy = "Use the schema of this libtorch to bind it."},
       [](const NotInSource&) -> Ruling { return shared("The headers have it, and the source does not."); });

  rule({.id = "not-in-catalog",
        .severity = note,
        .meaning = "This libtorch has an operation that the catalog does not list.",
        .remedy = "List it if you need it. 'tora catalog sync --since RELEASE' adds what is new since that release."},
       [](const NotInCatalog& catalog) -> Ruling {
         Impact impact = shared("This libtorch has it, and the catalog does not list it.");
         if (catalog.is_built_in)
           impact.remedy = "The catalog is Tora's built-in one. --all selects what it lacks too.";
         return impact;
       });

  rule({.id = "waiver-expired",
        .severity = warning,
        .meaning = "A waiver is past its date, and no longer holds.",
        .remedy = "Mend the finding, or renew the waiver."},
       [](const WaiverExpired& waiver) -> Ruling {
         const std::chrono::year_month_day day = waiver.last_day;
         return Impact{fmt::format("{} expired after {}-{:02}-{:02}.", the_waiver(waiver.rule),
                                   static_cast<int>(day.year()), static_cast<unsigned>(day.month()),
                                   static_cast<unsigned>(day.day()))};
       });

  rule({.id = "waiver-unused",
        .severity = warning,
        .meaning = "A waiver matches no finding.",
        .remedy = "Remove the waiver."},
       [](const WaiverUnused& waiver) -> Ruling { return Impact{the_waiver(waiver.rule) + " matches no finding."}; });

  rule({.id = "binding-changed",
        .severity = error,
        .breaks = bindings,
        .touches = spelling,
        .meaning = "A node was removed or given another ID or port, in a way that no other rule explains.",
        .remedy = "Update it wherever it is saved or called."},
       [](const BindingBroken& binding) -> Ruling {
         if ((binding.depends_on & siblings) != 0) return {};
         return Impact{fmt::format("Its {} {} was {}.", binding.noun, binding.name, binding.how)};
       });
  rule({.id = "outside-aten",
        .severity = error,
        .meaning = "The operator is in a namespace of its own, so libtorch's headers declare nothing for it.",
        .remedy = "Leave it out, and call it through the dispatcher. 'tora diff' compares such schemas all the same."},
       [](const OutsideAten& op) -> Ruling {
         return shared(fmt::format("It is in the namespace {}, outside ATen.", op.space));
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
  rule({.id = "standard-raised",
        .severity = warning,
        .meaning = "The new release's headers refuse a C++ standard that the old one's took.",
        .remedy = "Raise -std= or CMAKE_CXX_STANDARD wherever you include libtorch."},
       [](const StandardRaised& standard) -> Ruling {
         return Impact{
             fmt::format("The new release needs C++{}, where C++{} was enough.", standard.after, standard.before)};
       });

  add_api_rules(rule);
  add_check_rules(rule);
  add_stable_rules(rule);
  return std::move(rule.all);
}

}  // namespace

std::span<const Rule> all_rules() {
  static const std::vector<Rule> table = make_rules();
  return table;
}

const Rule* find_rule(std::string_view id) {
  const auto all = all_rules();
  const auto found = std::ranges::find(all, id, &Rule::id);
  return found == all.end() ? nullptr : &*found;
}

std::vector<std::string_view> rule_ids() {
  std::vector<std::string_view> ids;
  std::ranges::transform(all_rules(), std::back_inserter(ids), &Rule::id);
  return ids;
}

}  // namespace tora::rules
