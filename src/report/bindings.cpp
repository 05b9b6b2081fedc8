#include <fmt/format.h>

#include <algorithm>

#include "model.hpp"
#include "tora/support/text.hpp"

namespace tora::report {
namespace {

using targets::BindingChange;

constexpr std::array breaking_kinds{BindingChange::Kind::Removed, BindingChange::Kind::Renamed,
                                    BindingChange::Kind::Changed, BindingChange::Kind::Rewired};

/// One operator's C symbols, then its Rust functions, to which `kind` happened.
std::vector<const BindingChange*> wrappers_with(const drift::OperatorChange& change, BindingChange::Kind kind,
                                                bool in_tch) {
  std::vector<const BindingChange*> found;
  for (const std::string_view audience : {"c", "rust"}) {
    for (const BindingChange& binding : change.bindings.at(audience)) {
      if (binding.kind == kind && binding.before.in_tch == in_tch) found.push_back(&binding);
    }
  }
  return found;
}

std::vector<std::string> wrapper_lines(const drift::Diff& diff, bool in_tch) {
  std::vector<std::string> lines;
  for (const BindingChange::Kind kind : breaking_kinds) {
    for (const drift::OperatorChange& change : diff.changes) {
      const std::vector<const BindingChange*> found = wrappers_with(change, kind, in_tch);
      if (found.empty()) continue;
      lines.push_back(fmt::format("{:<8} {}", name_of(kind), join(found, ", ", [&](const BindingChange* binding) {
                                    return binding->before.name +
                                           (kind == BindingChange::Kind::Renamed ? " -> " + binding->after.name : "");
                                  })));
      if (kind != BindingChange::Kind::Changed) continue;
      lines.push_back("  was    " + found.front()->before.prototype());
      lines.push_back("  is     " + found.front()->after.prototype());
    }
  }
  return lines;
}

/// "C symbols: 6 removed, 1 changed; Rust functions: 6 removed"
std::string wrapper_tally(const drift::Diff& diff, bool in_tch) {
  std::vector<std::string> tallies;
  for (const auto& [title, audience] : {std::pair("C symbols: ", "c"), {"Rust functions: ", "rust"}}) {
    std::map<BindingChange::Kind, std::size_t> counts;
    for (const drift::OperatorChange& change : diff.changes) {
      for (const BindingChange& binding : change.bindings.at(audience)) {
        if (binding.kind != BindingChange::Kind::Added && binding.before.in_tch == in_tch) ++counts[binding.kind];
      }
    }
    if (counts.empty()) continue;
    tallies.push_back(title + join(counts, ", ", [](const auto& count) {
                        return fmt::format("{} {}", with_commas(count.second), name_of(count.first));
                      }));
  }
  return join(tallies, "; ");
}

}  // namespace

void add_wrappers(Model& model, const drift::Diff& diff) {
  if (std::vector<std::string> lines = wrapper_lines(diff, true); !lines.empty()) {
    model.lists.push_back({"C symbols and Rust functions that tch-rs has", std::move(lines), "", {"c", "rust"}});
    model.conclusions.emplace_back("tch-rs", wrapper_tally(diff, true));
  }
  if (std::vector<std::string> lines = wrapper_lines(diff, false); !lines.empty()) {
    constexpr std::size_t short_list = 10;
    std::string in_brief = lines.size() > short_list ? wrapper_tally(diff, false) + ". --verbose lists them." : "";
    model.lists.push_back(
        {"C symbols and Rust functions that only Tora has", std::move(lines), std::move(in_brief), {"c", "rust"}});
  }
}

std::vector<BindingChange> prototype_changes(const drift::OperatorChange& change, std::string_view audience) {
  std::vector<BindingChange> found = change.bindings.at(audience);
  std::erase_if(found, [](const BindingChange& binding) { return binding.kind == BindingChange::Kind::Rewired; });
  return found;
}

std::string prototype_changes_text(const drift::OperatorChange& change, std::string_view audience) {
  return join(prototype_changes(change, audience), "; ", [](const BindingChange& binding) {
    if (binding.kind == BindingChange::Kind::Renamed)
      return fmt::format("{} is now {}", binding.before.name, binding.after.name);
    if (binding.kind == BindingChange::Kind::Changed)
      return fmt::format("{} has another prototype", binding.before.name);
    return fmt::format("{}{} is {}", binding.before.name, binding.after.name, name_of(binding.kind));
  });
}

std::string NodeMigration::ports_text() const {
  // A label that is both gone and new stays, on a port that is not known to be the same.
  const auto is_doubtful = [&](const std::string& label) {
    return std::ranges::count(ports, targets::KeyChange(label, "")) != 0 &&
           std::ranges::count(ports, targets::KeyChange("", label)) != 0;
  };
  std::vector<std::string> parts;
  for (const auto& [before, after] : ports) {
    if (!before.empty() && !after.empty()) {
      parts.push_back(fmt::format("'{}' -> '{}'", before, after));
    } else if (!before.empty()) {
      parts.push_back(fmt::format("'{}' {}", before, is_doubtful(before) ? "may be another value" : "is gone"));
    } else if (!is_doubtful(after)) {
      parts.push_back(fmt::format("'{}' is new", after));
    }
  }
  return join(parts, ", ");
}

std::optional<NodeMigration> id_migration(const drift::OperatorChange& change) {
  for (const auto& [kind, before, after] : change.bindings.at("graphs")) {
    if (before.name.empty() || after.name.empty()) continue;
    NodeMigration migration{before.name, after.name, key_changes(before, after)};
    if (before.name != after.name || !migration.ports.empty()) return migration;
  }
  return std::nullopt;
}

}  // namespace tora::report
