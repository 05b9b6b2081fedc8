#include "tora/verify/rules.hpp"

#include <algorithm>
#include <array>
#include <iterator>

namespace tora::verify {
namespace {

constexpr auto make_rule_table() {
  using enum Rule;
  using namespace audience;
  constexpr Severity note = Severity::Note;
  constexpr Severity warning = Severity::Warning;
  constexpr Severity error = Severity::Error;
  constexpr Audiences derived = source | binary | c | graphs;
  return std::to_array<RuleInfo>({
      {SchemaInvalid, "schema-invalid", error, nobody, nobody,
       "The entry does not parse, or has a type that Tora does not know.",
       "Correct the entry, or upgrade Tora if the type is new."},
      {OperationNotInSource, "operation-not-in-source", error, nobody, nobody,
       "The catalog enables an operation that the source lacks.",
       "Correct the name, or disable the entry if this release dropped the operation."},
      {OperatorMissing, "operator-missing", error, nobody, nobody, "The source has an operator that the headers lack.",
       "Use the schema of this libtorch, or stop binding the operator."},
      {DeclarationMissing, "declaration-missing", error, nobody, source,
       "The operator exists, but the public function or method that its schema implies does not.",
       "Leave the operation out, or bind it by hand."},
      {CallAmbiguous, "call-ambiguous", error, nobody, source,
       "Two declarations accept the same arguments equally well, so a call would not compile.",
       "Leave the operation out, or call its struct in at::_ops by hand."},
      {SymbolMissing, "symbol-missing", error, binary, nobody,
       "The headers declare an operator that the libraries do not export.",
       "Take the headers and the libraries from one release."},
      {OperatorAdded, "operator-added", note, nobody, nobody, "The new release has a new operator.",
       "Run 'tora catalog sync' to list it in the catalog."},
      {OperatorRemoved, "operator-removed", error, schema | binary | graphs, source | c,
       "The new release lacks an operator.", "Move its callers to a replacement, and disable it in the catalog."},
      {ArgumentAdded, "argument-added", error, nobody, derived,
       "An argument with a default was appended, before any out arguments.", "Generate and build again."},
      {RequiredArgumentAdded, "required-argument-added", error, schema, derived,
       "An argument was added without a default, or ahead of others.", "Pass the new argument in every call."},
      {ArgumentRemoved, "argument-removed", error, schema, derived, "An argument was removed.",
       "Drop it from every call."},
      {ArgumentMoved, "argument-moved", error, schema | source | binary | c, graphs,
       "Arguments changed places. Where their types agree, old calls compile and mean something else.",
       "Reorder the arguments in every call."},
      {ArgumentRenamed, "argument-renamed", warning, schema, graphs, "An argument has another name.",
       "Update calls that name it, and the node's ID and port in saved graphs."},
      {ArgumentTypeChanged, "argument-type-changed", error, schema, derived,
       "An argument has a narrower or an unrelated type.", "Convert the value in every call."},
      {ArgumentTypeWidened, "argument-type-widened", error, nobody, derived,
       "An argument takes more than it did, as when it becomes optional.", "Generate and build again."},
      {SymIntChanged, "symint-changed", warning, nobody, derived, "An int became a SymInt, or the reverse.",
       "Build again, and migrate the node's ID in saved graphs."},
      {ListLengthChanged, "list-length-changed", warning, schema, derived, "A list has another fixed length.",
       "Check the length of the list in every call."},
      {AliasChanged, "alias-changed", warning, schema, derived,
       "An alias mark changed, and with it what the operator writes to or returns a view of.",
       "Check the callers that rely on a view, a copy or a write."},
      {MadeKeywordOnly, "made-keyword-only", warning, schema, c, "A positional argument became keyword-only.",
       "Pass it by name."},
      {MadePositional, "made-positional", note, nobody, c, "A keyword-only argument became positional.",
       "Nothing needs to change."},
      {DefaultAdded, "default-added", note, nobody, c, "An argument gained a default.", "Nothing needs to change."},
      {DefaultChanged, "default-changed", warning, schema | source, nobody,
       "A default has another value, so calls that rely on it silently change.",
       "Pass the old value where you need it."},
      {DefaultRemoved, "default-removed", warning, schema | source, c, "An argument lost its default.",
       "Pass it in every call."},
      {ResultChanged, "result-changed", error, schema, derived, "The results differ in number or in type.",
       "Update the code that takes the results."},
      {ResultNarrowed, "result-narrowed", error, nobody, derived,
       "A result has a narrower type, as when it stops being optional.", "Generate and build again."},
      {ResultMoved, "result-moved", error, schema | source | binary | c, graphs,
       "Named results changed places. Where their types agree, old code compiles and takes one for the other.",
       "Reorder the results in the code that takes them."},
      {ResultRenamed, "result-renamed", warning, schema, graphs, "A result has another name.",
       "Update the code that names it, and the node's ID and port in saved graphs."},
      {CppTypeChanged, "cpp-type-changed", warning, nobody, source | binary,
       "The same schema type has another C++ type, such as ITensorListRef for TensorList.",
       "Build again, and update code that spells the function's type."},
      {ConstnessChanged, "constness-changed", warning, nobody, source | binary,
       "A tensor that is written to gained or lost const in C++.", "Build again, and pass a tensor that is not const."},
      {SymbolChanged, "symbol-changed", error, binary, nobody,
       "The exported symbol has another mangled name, as when c10::optional became std::optional.", "Build again."},
      {CSymbolChanged, "c-symbol-changed", error, c, nobody,
       "A C wrapper was removed, renamed or given another prototype, though its operator stays.",
       "Update the C callers to the new header."},
      {AbiChanged, "abi-changed", error, binary, nobody, "The libraries use the other std::string ABI of libstdc++.",
       "Build again with the matching _GLIBCXX_USE_CXX11_ABI."},
      {Deprecated, "deprecated", warning, nobody, nobody, "The declaration is marked deprecated.",
       "Move to the replacement before a release removes it."},
      {KernelLost, "kernel-lost", error, everyone, nobody,
       "An operator no longer has a kernel for dense CPU or CUDA tensors.",
       "Run it on the other device, or replace it."},
      {NoCudaKernel, "no-cuda-kernel", warning, nobody, nobody,
       "Under --require-cuda, an operation has no kernel for dense CUDA tensors, or forwards to one that has none.",
       "Leave it out, or waive this if it is for CPU, sparse or quantized tensors."},
      {NotInSource, "not-in-source", note, nobody, nobody, "The headers have an operator that the source lacks.",
       "Use the schema of this libtorch to bind it."},
      {NotInCatalog, "not-in-catalog", note, nobody, nobody,
       "This libtorch has an operation that the catalog does not list.", "Run 'tora catalog sync'."},
      {WaiverExpired, "waiver-expired", warning, nobody, nobody, "A waiver is past its date, and no longer holds.",
       "Mend the finding, or renew the waiver."},
      {WaiverUnused, "waiver-unused", warning, nobody, nobody, "A waiver matches no finding.", "Remove the waiver."},
  });
}

constexpr auto rule_table = make_rule_table();
static_assert(rule_table.size() == static_cast<std::size_t>(Rule::WaiverUnused) + 1);
static_assert(std::ranges::is_sorted(rule_table, std::less_equal(), &RuleInfo::rule),
              "one row a rule, in the order of Rule");

}  // namespace

std::string_view name_of(Severity severity) {
  return std::to_array<std::string_view>({"note", "warning", "error"}).at(static_cast<std::size_t>(severity));
}

std::vector<std::string_view> audience::names(Audiences audiences) {
  std::vector<std::string_view> present;
  for (const std::string_view name : {"schema", "source", "binary", "c", "graphs"}) {
    if ((audiences & 1U) != 0) present.push_back(name);
    audiences >>= 1U;
  }
  return present;
}

std::span<const RuleInfo> rules() { return rule_table; }

const RuleInfo& info(Rule rule) { return rule_table.at(static_cast<std::size_t>(rule)); }

const RuleInfo* find_rule(std::string_view id) {
  const auto all = rules();
  const auto found = std::ranges::find(all, id, &RuleInfo::id);
  return found == all.end() ? nullptr : &*found;
}

std::vector<std::string_view> rule_ids() {
  std::vector<std::string_view> ids;
  std::ranges::transform(rule_table, std::back_inserter(ids), &RuleInfo::id);
  return ids;
}

}  // namespace tora::verify
