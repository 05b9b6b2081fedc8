// A binary's strings show that it has a name, but not which call takes it, nor which overload goes with which name.
#include <fmt/format.h>

#include <algorithm>

#include "../operators.hpp"
#include "judges.hpp"

namespace tora::check {
namespace {

bool imports_any(const binary::Linkage& code, std::initializer_list<std::string_view> parts) {
  return std::ranges::any_of(code.imports, [&](const binary::Import& import) {
    return std::ranges::any_of(parts, [&](std::string_view part) { return contains(import.symbol, part); });
  });
}

bool has_string(const binary::Linkage& code, std::string_view text) {
  return std::ranges::any_of(code.names, [&](const std::string& name) { return name.ends_with(text); });
}

bool calls_by_stable_abi(const binary::Linkage& code) { return imports_any(code, {"torch_call_dispatcher"}); }

bool looks_up(const binary::Linkage& code) {
  return calls_by_stable_abi(code) || imports_any(code, {"findSchemaOrThrow"});
}

/// Whether it may have a block of TORCH_LIBRARY_IMPL for ATen, whose names have no namespace.
bool registers_for_aten(const binary::Linkage& code) {
  return imports_any(code, {"5torch7Library5_impl", "?_impl@Library@torch@", "torch_library_impl"}) &&
         (code.hides_names || has_string(code, "aten"));
}

class OperatorStrings {
 public:
  OperatorStrings(const binary::Linkage& code, const Upgrade& upgrade, Outcome& outcome)
      : m_code(code), m_upgrade(upgrade), m_fates(upgrade), m_outcome(outcome) {}

  void judge() {
    const bool registers = registers_for_aten(m_code);
    for (const std::string& text : m_code.names) {
      const api::QualifiedName name = api::QualifiedName::of(text);
      if (name.scope.empty() && registers) judge_kernel(text);
      if (name.leaf.empty() || !m_fates.is_pytorchs(name.scope)) continue;
      const std::string base(schema::base_name(name.leaf));
      if (name.scope == "aten" && !m_fates.overloads_of(base).empty()) {
        judge_in_aten(name.leaf);
      } else {
        judge_registered(text);
      }
    }
  }

 private:
  /// Those of the overloads that a string may stand for, with a second string that names the overload.
  NameSet meant_by(const std::string& text, NameSet overloads) const {
    std::erase_if(overloads, [&](const std::string& name) {
      return name != text && (contains(text, ".") || !has_string(m_code, without_prefix(name, text + ".")));
    });
    return overloads;
  }

  void add(const std::string& name, const rules::Findings& findings, bool is_sure) {
    for (const rules::Finding& finding : findings) {
      if (finding.change.is<rules::OperatorRemoved>()) {
        if (is_sure) {
          m_outcome.add(name, finding, {m_code.file}, rules::Effect::Fails);
        } else {
          m_outcome.add(name, {.what = rules::OperatorMentioned{}, .before = finding.change.before}, {m_code.file});
        }
      } else if (m_looks_up && !finding.change.is<rules::EntryPointChanged>() &&
                 (finding.rule->silent || finding.breaks_for("binary") || finding.breaks_for("schema"))) {
        m_outcome.add(name, finding, {m_code.file}, rules::Effect::Runs);
      }
    }
  }

  void add_missing(const std::string& name) {
    m_outcome.add(name, {rules::OperatorMissing{m_upgrade.to.label, {.nearest = m_fates.nearest(name)}}},
                  {m_code.file});
  }

  void judge_in_aten(const std::string& text) {
    const NameSet overloads = m_fates.overloads_of(schema::base_name(text));
    const NameSet meant = meant_by(text, overloads);
    const auto remains = [&](const std::string& name) { return m_fates.after().contains(name); };
    const bool is_lost = std::ranges::none_of(meant.empty() && !contains(text, ".") ? overloads : meant, remains);
    for (const std::string& name : meant.empty() && is_lost && !contains(text, ".") ? overloads : meant)
      add(name, m_fates.findings_on(name), is_lost && m_looks_up);
    if (m_upgrade.from == nullptr && m_is_stable_caller) {
      m_outcome.limits.insert(
          "Without --from, an operator that a binary asks for is checked by its name, and not by its "
          "overload or its arguments");
    }
    if (meant.empty() && is_lost && contains(text, ".")) judge_registered("aten::" + text);
  }

  void judge_registered(const std::string& text) {
    const NameSet overloads = m_fates.registered_overloads_of(std::string(schema::base_name(text)));
    NameSet meant = meant_by(text, overloads);
    if (meant.empty()) meant = overloads.empty() || contains(text, ".") ? NameSet{text} : overloads;
    std::map<std::string, rules::Findings> known;
    for (const std::string& name : meant) {
      if (auto findings = m_fates.findings_on_registered(name)) known.emplace(name, std::move(*findings));
    }
    const bool is_lost = std::ranges::all_of(known, [](const auto& op) {
      return !op.second.empty() && op.second.front().change.template is<rules::OperatorRemoved>();
    });
    for (const auto& [name, findings] : known) add(name, findings, is_lost && m_looks_up);
    // Code on the C++ ABI has such names for many ends, as for the kinds of a graph's nodes.
    if (!known.empty() || !m_is_stable_caller) return;
    if (text.starts_with("aten::")) return add_missing(std::string(without_prefix(text, "aten::")));
    m_outcome.unchecked.push_back({m_code.file,
                                   fmt::format("It names {}, and Tora finds no schema of that in the release.", text),
                                   "Call the operator with the release once."});
  }

  void judge_kernel(const std::string& name) {
    if (!m_fates.before().contains(name)) return;
    for (const rules::Finding& finding : m_fates.findings_on(name)) {
      if (finding.change.is<rules::OperatorRemoved>()) add(name, {finding}, false);
    }
  }

  const binary::Linkage& m_code;
  const Upgrade& m_upgrade;
  OperatorFates m_fates;
  Outcome& m_outcome;
  bool m_looks_up = looks_up(m_code);
  bool m_is_stable_caller = calls_by_stable_abi(m_code);
};

void judge_pybind11(const binary::Linkage& code, const Upgrade& upgrade, Outcome& outcome) {
  NameSet own;
  for (const std::string& text : code.names) own.emplace(api::pybind11_name_in(text));
  own.erase("");
  const bool needs_python = std::ranges::count(code.libraries, "torch_python", binary::library_name) != 0;
  if (own.empty() || (code.imports.empty() && !needs_python)) return;
  const auto shares_with = [&](const api::Runtime& runtime) {
    return std::ranges::any_of(own, [&](const std::string& name) { return runtime.pybind11.contains(name); });
  };
  const api::Runtime* runtime = upgrade.to.runtime.get();
  if (runtime == nullptr) {
    outcome.unchecked.push_back({code.file,
                                 "It uses pybind11, and this snapshot does not say which one the release has.",
                                 "Save the snapshot again."});
  } else if (!runtime->needs.contains("torch_python")) {
    outcome.unchecked.push_back(lacks_python(code.file));
  } else if (!runtime->pybind11.empty() && !shares_with(*runtime)) {
    const api::Runtime* before = upgrade.from != nullptr ? upgrade.from->runtime.get() : nullptr;
    const rules::Change change{
        .what = rules::PythonTypesApart{}, .before = *own.begin(), .after = *runtime->pybind11.begin()};
    outcome.add("pybind11", change, {code.file}).is_old =
        before != nullptr && !before->pybind11.empty() && !shares_with(*before);
  }
}

}  // namespace

bool names_aten(const binary::Binary& binary) {
  return std::ranges::any_of(binary.parts, [](const binary::Linkage& code) {
    const auto next = code.names.lower_bound("aten::");
    return next != code.names.end() && next->starts_with("aten::");
  });
}

void judge_names(const binary::Linkage& code, const Upgrade& upgrade, Outcome& outcome) {
  const bool is_python_module = imports_any(code, {"8pybind11"});
  if (code.hides_names && (looks_up(code) || registers_for_aten(code) || is_python_module)) {
    outcome.unchecked.push_back({code.file, "It finds things in libtorch by their names, and GCC's -flto hides those.",
                                 "Name what is linked from it, or build it with -ffat-lto-objects."});
  }
  OperatorStrings(code, upgrade, outcome).judge();
  judge_pybind11(code, upgrade, outcome);
}

}  // namespace tora::check
