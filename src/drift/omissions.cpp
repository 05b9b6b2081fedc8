#include "omissions.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "coverage.hpp"
#include "registered.hpp"
#include "tora/targets/counterparts.hpp"

namespace tora::drift {
namespace {

#ifdef __APPLE__
constexpr std::string_view parsing_system = "macos";
#else
constexpr std::string_view parsing_system = "linux";
#endif

NameSet unlisted_variants(const Side& before, const Side& after) {
  NameSet names;
  if (before.build && after.build) return names;
  for (const Side* side : {&before, &after}) names.insert(side->autogen.begin(), side->autogen.end());
  std::erase_if(names, [&](const std::string& name) {
    return !is_silent_on(before, after, name) && !is_silent_on(after, before, name);
  });
  return names;
}

/// The operators outside native_functions.yaml that were not compared. TorchScript's own in `aten` are not listed:
/// they are hundreds, and only a script can call them.
NameSet incomparable_registered(const Side& before, const Side& after) {
  NameSet names;
  for (const Side* side : {&before, &after}) {
    for (const auto& [name, schema] : side->registered()) {
      if (!name.starts_with("aten::") && (!is_comparable(name) || !can_compare_registered(before, after)))
        names.insert(name);
    }
  }
  return names;
}

/// The operators with a renamed argument or result that may mean something else now. Their callers still compile.
NameSet with_doubtful_names(const Side& before, const Side& after, const Diff& diff) {
  const auto operator_in = [](const Side& side, const std::string& name) -> const schema::Operator* {
    const auto found =
        std::ranges::find_if(side.operators, [&](const Known& known) { return known.entry.name == name; });
    return found != side.operators.end() ? found->entry.op.get() : nullptr;
  };
  const auto is_doubtful = [](const targets::Counterpart& port) { return port.maybe.has_value(); };
  NameSet names;
  for (const OperatorChange& change : diff.changes) {
    if (change.kind != OperatorChange::Kind::Changed || change.breaks("source")) continue;
    const schema::Operator* was = operator_in(before, change.name);
    const schema::Operator* is = operator_in(after, change.name);
    if (was == nullptr || is == nullptr) continue;
    const targets::Counterparts found = targets::counterparts(was->schema, is->schema);
    if (std::ranges::any_of(found.arguments, is_doubtful) || std::ranges::any_of(found.results, is_doubtful))
      names.insert(change.name);
  }
  return names;
}

/// Names that their header no longer declares, while the header stays. A member goes with its class.
NameSet rehomed_names(const api::PublicApi& before, const api::PublicApi& after) {
  NameSet names;
  for (const api::Entity& was : before.corpus->entities()) {
    if (was.kind == api::Entity::Kind::Namespace || was.kind == api::Entity::Kind::Enumerator ||
        was.has(api::qualifier::member | api::qualifier::incomplete) || !after.headers.contains(was.at.file))
      continue;
    const auto declared = after.corpus->named(was.name);
    const auto stays = [&](const api::Entity* is) { return is->at.file == was.at.file; };
    if (!declared.empty() && std::ranges::none_of(declared, stays)) names.insert(was.name.text());
  }
  return names;
}

NameSet judged_by_calls(const ApiDiff& api) {
  NameSet names;
  const auto is_of_signature = [](const rules::Finding& finding) {
    return finding.change.is<rules::ParametersChanged>() || finding.change.is<rules::TypeReplaced>() ||
           finding.change.is<rules::QualifierChanged>();
  };
  for (const ApiChange& change : api.changes) {
    if ((change.kind == "function" || change.kind == "method") && !change.breaks("source") &&
        std::ranges::any_of(change.findings, is_of_signature))
      names.insert(change.name);
  }
  return names;
}

}  // namespace

std::vector<Omission> omissions_of(const Side& before, const Side& after, const Diff& diff, const Filter& wanted) {
  std::vector<Omission> omissions;
  const auto add = [&](std::string what, NameSet names, const std::function<bool(std::string_view)>& is_wanted) {
    std::erase_if(names, [&](const std::string& name) { return !is_wanted(name); });
    if (!names.empty()) omissions.push_back({std::move(what), std::move(names)});
  };
  add("the 'autogen:' variants, for which a schema file has no schema", unlisted_variants(before, after),
      wanted.operators);
  add("whether the renamed arguments and results of operators mean the same to callers that go by position",
      with_doubtful_names(before, after, diff), wanted.operators);
  add(can_compare_registered(before, after)
          ? "the operators outside native_functions.yaml that not every build shows whole"
          : "the operators outside native_functions.yaml, which takes the libraries of both releases, for one platform",
      incomparable_registered(before, after), wanted.operators);
  if (!diff.api) return omissions;

  if (!wanted.internal_api)
    omissions.push_back(
        {"internal names, and symbols that no header declares; --include-internal compares them too", {}});
  // Whatever the patterns are, a header that was not read may declare a name that they match.
  for (auto& [gap, headers] : Coverage(before, after).headers_by_gap()) {
    if (!gap.empty()) omissions.push_back({std::string(gap), std::move(headers)});
  }
  add("whether a name that moved to another header is still reached through the old one",
      rehomed_names(*before.whole, *after.whole), wanted.api);
  add("uses other than calls, as of the address, of functions that changed compatibly", judged_by_calls(*diff.api),
      wanted.api);
  omissions.push_back({"specializations and constraints of templates, and the bodies of functions and macros", {}});
  const auto is_foreign = [](const Side& side) { return side.build && !side.build->runs(parsing_system); };
  if (is_foreign(before) || is_foreign(after)) {
    omissions.push_back(
        {fmt::format("code and sizes that only another system has, since the headers are parsed as on {}",
                     parsing_system),
         {}});
  }
  return omissions;
}

}  // namespace tora::drift
