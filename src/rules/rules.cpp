#include "tora/rules/rules.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include "rule_list.hpp"
#include "tora/support/text.hpp"

// The rules on operators, each with its text and its judgement. Only here and in the other *_rules.cpp is it decided
// how severe a change is, or whom it breaks.
namespace tora::rules {
namespace {

using namespace level;

/// An impact whose message is also its cause, so that a report groups the many operations that get it.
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

std::string the_waiver(std::string_view rule) {
  return rule.empty() ? "The waiver" : fmt::format("The waiver of {}", rule);
}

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
        .remedy = no_replacement},
       [](const OperatorRemoved& removed) -> Ruling {
         Impact impact = lost("It is gone.", removed.loss, removed.was_declared ? source : nobody);
         impact.remedy =
             removed.loss.dropped_type == schema::BaseType::Dimname ? without_names : try_instead(removed.loss.nearest);
         return impact;
       });

  add_signature_rules(rule);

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
        .remedy = "Stop using it before a release removes it."},
       [](const Deprecated& mark) -> Ruling {
         return Impact{.message = std::string(trim((mark.newly ? "It is now deprecated. " : "It is deprecated. ") +
                                                   as_sentence(mark.note))),
                       .remedy = !mark.synonym.empty() ? fmt::format("Use {}, which it calls.", mark.synonym)
                                 : trim(mark.note).empty()
                                     ? "Tora knows no replacement. Stop using it before a release removes it."
                                     : "",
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
