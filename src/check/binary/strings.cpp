// Judges the operators and the pybind11 that a binary names in strings.
// Its strings show that it has a name, but not which call takes it, nor which overload goes with which name.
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
  const auto holds_it = [&](const std::string& name) { return name.ends_with(text); };
  return std::ranges::any_of(code.names, holds_it) || std::ranges::any_of(code.endings, holds_it);
}

/// The byte before a string may be the last of a number, and look like a letter.
std::string without_stray_bytes(const std::string& text) {
  for (const char* space : {"aten::", "quantized::"}) {
    const std::size_t start = text.find(space);
    if (start != std::string::npos && start != 0 && text[start - 1] != '_') return text.substr(start);
  }
  return text;
}

Unchecked names_in_pieces(const std::string& file) {
  return {file, "It asks the dispatcher for operators, and not all their names stand in it as whole strings.",
          "Check its source, or pass each name as a const char* literal."};
}

/// What a binary does with the names of operators, by the functions that it imports.
struct Habits {
  bool calls_by_stable_abi = false;
  bool looks_up = false;   ///< By that, or by the C++ one.
  bool registers = false;  ///< It may have a block of TORCH_LIBRARY_IMPL, whose names have no namespace.

  void add(const binary::Linkage& code) {
    calls_by_stable_abi = calls_by_stable_abi || imports_any(code, {"torch_call_dispatcher"});
    looks_up = looks_up || calls_by_stable_abi || imports_any(code, {"findSchemaOrThrow"});
    registers = registers || imports_any(code, {"5torch7Library5_impl", "?_impl@Library@torch@", "torch_library_impl"});
  }
};

class OperatorStrings {
 public:
  OperatorStrings(const binary::Linkage& code, Habits habits, const OperatorFates& fates, const Upgrade& upgrade,
                  Outcome& outcome)
      : m_code(code), m_habits(habits), m_fates(fates), m_upgrade(upgrade), m_outcome(outcome) {}

  void judge() {
    const bool registers_for_aten = m_habits.registers && has_string(m_code, "aten");
    for (const std::string& text : m_code.names) {
      if (registers_for_aten && m_fates.before().contains(text))
        add(text, m_fates.findings_on(text), Habits(), rules::Effect::Runs);
      judge_name(without_stray_bytes(text), m_habits);
    }
    for (const std::string& text : m_code.endings) judge_name(text, Habits());
  }

 private:
  using Overloads = std::map<std::string, rules::Findings>;

  static bool is_removal(const rules::Finding& finding) { return finding.change.is<rules::OperatorRemoved>(); }

  /// The overloads of this base name in either release, with their findings. Only those of native_functions.yaml are
  /// without their namespace.
  Overloads overloads_of(const std::string& space, const std::string& base) const {
    Overloads overloads;
    for (const std::string& name : space == "aten" ? m_fates.overloads_of(base) : NameSet())
      overloads.emplace(name, m_fates.findings_on(name));
    NameSet registered = m_fates.registered_overloads_of(space + "::" + base);
    if (registered.empty() && space != "aten") registered.insert(space + "::" + base);
    for (const std::string& name : registered) {
      if (auto findings = m_fates.findings_on_registered(name)) overloads.emplace(name, std::move(*findings));
    }
    return overloads;
  }

  /// Whether a string may stand for the overload, with a second string that names that.
  bool may_mean(const std::string& text, const std::string& overload) const {
    const std::string name = api::QualifiedName::of(overload).leaf;
    return name == text || (!contains(text, ".") && has_string(m_code, without_prefix(name, text + ".")));
  }

  /// Whether the text may be only the start of a name. A compiler copies a longer string in pieces of 16 bytes, and
  /// stores those one after the other.
  bool may_be_a_piece(const std::string& text) const {
    constexpr std::size_t piece = 16;
    const std::string start(without_prefix(std::string_view(text).substr(0, piece), "aten::"));
    const auto goes_on_in = [&](const OperatorFates::ByName* operators) {
      const auto next = operators->lower_bound(start);
      return next != operators->end() && next->first.starts_with(start);
    };
    return text.size() >= piece && (goes_on_in(&m_fates.before()) || goes_on_in(&m_fates.after()));
  }

  void judge_name(const std::string& text, Habits habits) {
    const api::QualifiedName name = api::QualifiedName::of(text);
    if (name.scope.empty() || !m_fates.is_pytorchs(name.scope)) return;
    if (name.leaf.empty()) {
      if (habits.calls_by_stable_abi) m_outcome.unchecked.push_back(names_in_pieces(m_code.file));
      return;
    }
    const Overloads all = overloads_of(name.scope, std::string(schema::base_name(name.leaf)));
    Overloads meant = all;
    std::erase_if(meant, [&](const auto& overload) { return !may_mean(name.leaf, overload.first); });
    const auto is_gone = [](const auto& overload) { return std::ranges::any_of(overload.second, is_removal); };
    if (meant.empty() && std::ranges::all_of(all, is_gone)) meant = all;
    const rules::Effect of_removal =
        habits.looks_up && std::ranges::all_of(meant, is_gone) ? rules::Effect::Fails : rules::Effect::Runs;
    for (const auto& [overload, findings] : meant) add(overload, findings, habits, of_removal);

    // Code on the C++ ABI has such names for many ends, as for the kinds of a graph's nodes.
    if (!habits.calls_by_stable_abi) return;
    if (all.empty() && may_be_a_piece(text)) {
      m_outcome.unchecked.push_back(names_in_pieces(m_code.file));
    } else if (meant.empty() && name.scope == "aten") {
      m_outcome.add(name.leaf, {rules::OperatorMissing{m_upgrade.to.label, {.nearest = m_fates.nearest(name.leaf)}}},
                    {m_code.file});
    } else if (meant.empty()) {
      give_up(fmt::format("It names {}, and Tora finds no schema of that in the release.", text));
    } else if (m_upgrade.from == nullptr) {
      m_outcome.limits.insert(
          "Without --from, the overloads and the arguments of a binary's operators are not compared");
    }
  }

  /// A removal that the code may survive is reported as a mere mention.
  void add(const std::string& name, const rules::Findings& findings, Habits habits, rules::Effect of_removal) {
    for (const rules::Finding& finding : findings) {
      const bool is_felt = finding.rule->silent || finding.breaks_for("binary") || finding.breaks_for("schema");
      if (is_removal(finding) && of_removal == rules::Effect::Fails) {
        m_outcome.add(name, finding, {m_code.file}, rules::Effect::Fails);
      } else if (is_removal(finding)) {
        m_outcome.add(name, {.what = rules::OperatorMentioned{}, .before = finding.change.before}, {m_code.file});
      } else if (habits.looks_up && is_felt && !finding.change.is<rules::EntryPointChanged>()) {
        m_outcome.add(name, finding, {m_code.file}, rules::Effect::Runs);
      }
    }
  }

  void give_up(std::string reason) {
    m_outcome.unchecked.push_back({m_code.file, std::move(reason),
                                   "Run its operators with the release once, and accept this with --allow-unchecked."});
  }

  const binary::Linkage& m_code;
  Habits m_habits;
  const OperatorFates& m_fates;
  const Upgrade& m_upgrade;
  Outcome& m_outcome;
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
                                 save_the_snapshot_again});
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

void judge_names(const std::vector<const binary::Linkage*>& parts, const Upgrade& upgrade, Outcome& outcome) {
  // One member of a static library may hand its names to another.
  Habits habits;
  for (const binary::Linkage* code : parts) habits.add(*code);
  const auto shows_a_name = [](const binary::Linkage* code) {
    const auto is_qualified = [](const std::string& text) { return contains(text, "::"); };
    return code->hides_names || std::ranges::any_of(code->names, is_qualified) ||
           std::ranges::any_of(code->endings, is_qualified);
  };
  if (habits.calls_by_stable_abi && std::ranges::none_of(parts, shows_a_name))
    outcome.unchecked.push_back(names_in_pieces(parts.front()->file));
  const OperatorFates fates(upgrade);
  for (const binary::Linkage* code : parts) {
    if (code->hides_names && (habits.looks_up || habits.registers || imports_any(*code, {"8pybind11"}))) {
      outcome.unchecked.push_back({code->file,
                                   "It may find things in libtorch by their names, and GCC's -flto hides those.",
                                   "Name what is linked from it, or build it with -ffat-lto-objects."});
    }
    if (habits.calls_by_stable_abi && code->has_names_in_code) outcome.unchecked.push_back(names_in_pieces(code->file));
    OperatorStrings(*code, habits, fates, upgrade, outcome).judge();
    judge_pybind11(*code, upgrade, outcome);
  }
}

}  // namespace tora::check
