// What an upgrade does to the operators on a list.
#include <fmt/format.h>

#include <algorithm>

#include "judges.hpp"

namespace tora::check {
namespace {

/// How many of an operator's overloads an entry needs.
enum class Need : std::uint8_t { This, OneOfThem };

class EntryJudge {
  using Entry = List::Entry;
  using Form = Spelling::Form;

 public:
  EntryJudge(const List& list, const OperatorFates& fates, const Upgrade& upgrade, Outcome& outcome)
      : m_list(list), m_fates(fates), m_upgrade(upgrade), m_outcome(outcome) {
    for (const auto* operators : {&fates.before(), &fates.after()}) {
      for (const auto& [name, known] : *operators) m_by_entry_point.emplace(replace_all(name, ".", "_"), name);
    }
    for (const Entry& entry : list.entries) {
      if (entry.standing == Entry::Standing::Listed && (is_pytorchs(entry) || !operators_of(entry).empty()))
        m_operator_keys.insert(entry.key);
    }
  }

  bool judge() {
    bool has_operators = false;
    for (const Entry& entry : m_list.entries) {
      const bool is_listed = entry.standing == Entry::Standing::Listed;
      if (entry.standing == Entry::Standing::Operator || is_pytorchs(entry) ||
          (is_listed && m_operator_keys.contains(entry.key))) {
        has_operators = true;
        judge_entry(entry);
      } else if (is_listed) {
        judge_in_other_list(entry);
      } else {
        judge_loose(entry);
      }
    }
    return has_operators;
  }

 private:
  static std::string space_of(const Entry& entry) { return api::QualifiedName::of(entry.spelling.name).scope; }

  /// Whether its spelling alone says that it is PyTorch's. A loose `torch.float32` is no operator, though.
  bool is_pytorchs(const Entry& entry) const {
    const Form form = entry.spelling.form;
    if (form == Form::Function) return entry.text.starts_with("at::") || !operators_of(entry).empty();
    if (form == Form::Unknown)
      return entry.standing == Entry::Standing::Listed &&
             (entry.text.starts_with("at::") || contains(entry.text, "aten::"));
    return form == Form::EntryPoint ||
           (form == Form::Qualified && (space_of(entry).empty() || m_fates.is_pytorchs(space_of(entry))));
  }

  /// Those of native_functions.yaml that it stands for, in either release.
  NameSet operators_of(const Entry& entry) const {
    const auto& [form, name, schema] = entry.spelling;
    if (form == Form::Unknown) return {};
    if (form == Form::EntryPoint)
      return m_by_entry_point.contains(name) ? NameSet{m_by_entry_point.at(name)} : NameSet();
    if (form != Form::Function && m_fates.is_known(name)) return {name};
    if (form != Form::Function && (entry.standing == Entry::Standing::Operator || !schema.empty())) return {};
    NameSet overloads = m_fates.overloads_of(name);
    return overloads.empty() && form == Form::Function ? m_fates.overloads_of(base_name_of_function(name)) : overloads;
  }

  api::Site site_of(const Entry& entry) const { return {m_list.file, entry.line}; }

  /// The search is slow, and a list of the wrong things would ask for it on every line.
  std::string nearest_to(const std::string& name) {
    constexpr std::size_t most_searches = 200;
    return name.size() > 2 && ++m_searches <= most_searches ? m_fates.nearest(name) : "";
  }

  void give_up(const Entry& entry, std::string_view why, std::string remedy) {
    m_outcome.unchecked.push_back(
        {m_list.file, fmt::format("'{:.80}' on line {} {}", entry.text, entry.line, why), std::move(remedy)});
  }

  void give_up_with_guess(
      const Entry& entry, std::string_view why, const std::string& name,
      const char* remedy = "Write it as the schema does, such as add.Tensor, or take it off the list.") {
    const std::string guess = nearest_to(name);
    give_up(entry, guess.empty() ? std::string(why) : fmt::format("{} The nearest name is '{}'.", why, guess), remedy);
  }

  void add(const Entry& entry, const std::string& name, const rules::Findings& findings, Need need) {
    for (const rules::Finding& finding : findings) {
      if (finding.change.is<rules::Deprecated>()) continue;
      const bool is_broken = !finding.rule->silent && finding.breaks_for("schema");
      // A kernel has the C++ types of its operator's entry point.
      const bool touches_kernels = (finding.breaks_for("source") || finding.breaks_for("binary")) &&
                                   !finding.change.is<rules::EntryPointChanged>();
      if (!is_broken && !finding.rule->silent && !touches_kernels) continue;
      const bool fails = is_broken && need == Need::This;
      Problem& problem =
          m_outcome.add(name, finding, site_of(entry), fails ? rules::Effect::Fails : rules::Effect::Runs);
      if (fails && finding.change.is<rules::OperatorRemoved>()) problem.finding.remedy += " Take it off this list.";
    }
  }

  void judge_entry(const Entry& entry) {
    const auto& [form, name, schema] = entry.spelling;
    if (form == Form::Unknown) {
      std::vector<std::string_view> words = words_in(entry.text);
      std::erase_if(words, [](std::string_view word) { return word == "aten" || word == "torch"; });
      const auto longest = std::ranges::max_element(words, {}, &std::string_view::size);
      return give_up_with_guess(entry, "is not the name of an operator.",
                                longest != words.end() ? std::string(*longest) : "");
    }
    if (!space_of(entry).empty()) return judge_outside_aten(entry);
    const schema::Entry spelled = schema.empty() ? schema::Entry() : schema::make_entry(schema, {});
    if (!schema.empty() && !spelled.op)
      return give_up(entry, fmt::format("is no valid schema: {}.", spelled.problem),
                     "Correct the schema, or list only the name of its operator.");
    const NameSet operators = operators_of(entry);
    if (operators.empty()) return judge_unknown(entry);
    const bool remains =
        std::ranges::any_of(operators, [&](const std::string& each) { return m_fates.after().contains(each); });
    for (const std::string& each : operators)
      judge_operator(entry, each, spelled, operators.size() > 1 && remains ? Need::OneOfThem : Need::This);
  }

  void judge_operator(const Entry& entry, const std::string& name, const schema::Entry& spelled, Need need) {
    const auto found = m_fates.after().find(name);
    const drift::Known* is = found != m_fates.after().end() ? found->second : nullptr;
    if (is != nullptr && is->warning) m_outcome.add(name, {rules::Deprecated{*is->warning}}, site_of(entry));
    const bool is_spelled_out = spelled.op && is != nullptr && is->entry.op;
    add(entry, name, is_spelled_out ? findings_between(spelled, is->entry) : m_fates.findings_on(name), need);
  }

  /// For a name in ATen that the native_functions.yaml of neither release has.
  void judge_unknown(const Entry& entry) {
    const auto& [form, name, schema] = entry.spelling;
    if (form == Form::Function || form == Form::EntryPoint)
      return give_up_with_guess(
          entry, m_upgrade.from != nullptr ? "is no operator of these releases." : "is no operator of this release.",
          name);
    if (form == Form::Bare && !schema.empty()) {
      if (m_upgrade.from != nullptr)
        return m_outcome.ignored.push_back(
            {m_list.file, fmt::format("Neither release has {}, so it is your own.", name)});
      return m_outcome.unchecked.push_back(
          {m_list.file, "This release lacks some of the schemas that the list declares.", name_the_old_release});
    }
    // TorchScript has more of them, which no back end can implement.
    if (form == Form::Qualified && entry.standing != Entry::Standing::Operator &&
        judge_registered(entry, "aten::" + name))
      return;
    // A heading or a slip of the pen, unless it may be an operator of an old release that is not at hand.
    const bool may_be_gone = m_upgrade.from == nullptr && (entry.key.empty() || suggests_operators(entry.key));
    if (form == Form::Bare && entry.standing != Entry::Standing::Operator && !may_be_gone)
      return give_up_with_guess(entry, "is no operator of ATen.", name);
    m_outcome.add(name, {rules::OperatorMissing{m_upgrade.to.label, {.nearest = nearest_to(name)}}}, site_of(entry));
  }

  /// Returns whether the libraries tell.
  bool judge_registered(const Entry& entry, const std::string& name) {
    if (const std::optional<rules::Findings> findings = m_fates.findings_on_registered(name)) {
      add(entry, name, *findings, Need::This);
      return true;
    }
    const NameSet overloads = m_fates.registered_overloads_of(name);
    const bool remains = std::ranges::any_of(overloads, [&](const std::string& each) {
      return m_upgrade.to.runtime && m_upgrade.to.runtime->schemas.contains(each);
    });
    for (const std::string& each : overloads) {
      const std::optional<rules::Findings> findings = m_fates.findings_on_registered(each);
      if (!findings) return false;
      add(entry, each, *findings, remains ? Need::OneOfThem : Need::This);
    }
    return !overloads.empty();
  }

  void judge_outside_aten(const Entry& entry) {
    const std::string& name = entry.spelling.name;
    const api::QualifiedName parts = api::QualifiedName::of(name);
    if (m_fates.is_pytorchs(parts.scope)) {
      if (judge_registered(entry, name)) return;
      if (m_upgrade.to.runtime)
        return give_up_with_guess(
            entry, "is in a namespace of PyTorch's, but the release's libraries show no schema of it.", name,
            "If the name is right, call it with the release once, and accept this with --allow-unchecked.");
      return give_up(entry, "is in a namespace of PyTorch's, which only a release's libraries know.",
                     "Name an install that has its libraries, or save the snapshot again with 'tora snapshot'.");
    }
    const std::string space = lower(parts.scope);
    constexpr auto usual = std::to_array<std::string_view>({"aten", "torch", "quantized"});
    const bool is_near = space == "at" || space == "c10" || !nearest(space, usual).empty();
    if (is_near && !m_fates.overloads_of(schema::base_name(parts.leaf)).empty())
      return give_up_with_guess(entry, "has a namespace that is nearly PyTorch's.", parts.leaf);
    m_outcome.ignored.push_back({m_list.file, fmt::format("The namespace {} is not PyTorch's.", parts.scope)});
  }

  /// None of its neighbours is an operator of these releases.
  void judge_in_other_list(const Entry& entry) {
    if (entry.spelling.form == Form::Qualified || entry.spelling.form == Form::Function ||
        suggests_operators(entry.key)) {
      if (entry.spelling.form != Form::Bare || !entry.spelling.schema.empty()) return judge_entry(entry);
      return give_up_with_guess(entry, "is no operator of ATen.", entry.spelling.name);
    }
    const std::string list = entry.key.empty() ? "The list" : fmt::format("The list '{}'", entry.key);
    if (m_upgrade.from != nullptr || entry.spelling.form == Form::Unknown)
      return m_outcome.ignored.push_back({m_list.file, list + " names no operator of these releases."});
    m_outcome.unchecked.push_back({m_list.file, list + " names no operator of this release.", name_the_old_release});
  }

  void judge_loose(const Entry& entry) {
    const NameSet operators = operators_of(entry);
    const auto remains = [&](const std::string& name) { return m_fates.after().contains(name); };
    if (!operators.empty() && std::ranges::none_of(operators, remains))
      m_outcome.add(entry.spelling.name, {rules::OperatorMentioned{}}, site_of(entry));
  }

  const List& m_list;
  const OperatorFates& m_fates;
  const Upgrade& m_upgrade;
  Outcome& m_outcome;
  std::map<std::string, std::string> m_by_entry_point;
  NameSet m_operator_keys;  ///< Those of the lists that have an operator.
  std::size_t m_searches = 0;
};

}  // namespace

bool judge_entries(const List& list, const OperatorFates& fates, const Upgrade& upgrade, Outcome& outcome) {
  return !list.entries.empty() && EntryJudge(list, fates, upgrade, outcome).judge();
}

}  // namespace tora::check
