#include "model.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "digest.hpp"
#include "tora/schema/names.hpp"
#include "tora/support/text.hpp"
#include "tora/targets/manifest.hpp"

namespace tora::report {
namespace {

using rules::Finding;

void add_remarks(Model& model, const std::vector<rules::Remark>& remarks) {
  for (const rules::Remark& remark : remarks) {
    model.rows.push_back({.name = remark.name,
                          .status = std::string(name_of(remark.finding.severity)),
                          .schema = rules::to_string(remark.finding.change.after),
                          .findings = {remark.finding},
                          .leads = remark.name == drift::whole_release,
                          .is_internal = schema::is_internal(remark.name)});
  }
}

void conclude(Model& model) {
  std::size_t failing = 0;
  std::size_t waived = 0;
  for (const Row& row : model.rows) {
    // With the API the summary counts changes, and one change may have several findings.
    const auto count = [&](auto test) {
      const auto findings = static_cast<std::size_t>(std::ranges::count_if(row.findings, test));
      return model.has_api ? std::min<std::size_t>(findings, 1) : findings;
    };
    failing += count(&Finding::fails);
    waived += count([](const Finding& finding) { return finding.waiver.has_value(); });
  }
  std::string result =
      failing == 0 ? "passed" : fmt::format("failed on {}", count_of(failing, model.has_api ? "change" : "finding"));
  if (waived != 0) result += fmt::format(", with {} waived", with_commas(waived));
  model.conclusions.emplace_back("result", result);
}

Row row_for(const std::string& name, const std::string& schema, const catalog::Catalog& catalog) {
  const catalog::Entry* listed = catalog.find(name);
  Row row{.name = name,
          .category = catalog.category_of(name),
          .schema = schema,
          .description = listed != nullptr ? listed->description : "",
          .is_internal = schema::is_internal(name)};
  if (listed != nullptr && !catalog.is_built_in()) row.listed_at = {catalog.file, catalog.lines.at(name)};
  return row;
}

std::string release_text(const std::string& label, const std::optional<api::Build>& build) {
  if (!build) return label + " (schema only)";
  return label == build->version ? build->describe() : label + ": " + build->describe();
}

Row row_for(const drift::ApiChange& change) {
  const std::string form =
      rules::to_string(change.change == drift::OperatorChange::Kind::Removed ? change.before : change.after);
  const auto* entity =
      std::get_if<api::Entity>(change.change == drift::OperatorChange::Kind::Added ? &change.after : &change.before);
  Row row{.name = change.kind == "symbol" ? rules::to_string(change.before) : change.name,
          .status = std::string(name_of(change.change)),
          .category = entity != nullptr ? entity->name.scope : std::string(change.kind) + "s",
          .schema = form,
          .findings = change.findings,
          .kind = change.kind,
          .is_internal = change.is_internal,
          .is_folded = change.is_internal};
  for (const std::string& symbol : change.symbols) row.facts.emplace_back("symbol", symbol);
  return row;
}

constexpr const char* only_operators =
    "operators only; 'tora diff --api' compares the whole API, and 'tora check' your own code";

/// `finding` as a history shows it, with the release that it came with.
Finding since(const std::string& release, Finding finding) {
  if (finding.fact == finding.gist) finding.message = fmt::format("{}: {}", release, finding.message);
  if (const std::string_view cause = shared_cause_of(finding); !cause.empty())
    finding.cause = fmt::format("{}: {}", release, cause);
  return finding;
}

void add_omissions(Model& model, const std::vector<drift::Omission>& omissions) {
  for (const auto& [what, names] : omissions)
    model.facts.emplace_back("omitted", names.empty() ? what : fmt::format("{} ({})", what, with_commas(names.size())));
}

void add_api(Model& model, const drift::ApiDiff& api) {
  model.has_api = true;
  model.facts.back().second =
      fmt::format("operators, and the whole API: {} entities in {} of {}, and {}", with_commas(api.entities),
                  with_commas(api.headers_read), count_of(api.headers, "header"),
                  api.symbols != 0 ? count_of(api.symbols, "symbol") : "no symbols");
  for (const drift::ApiChange& change : api.changes)
    model.rows.emplace_back(row_for(change)).position = &change - api.changes.data();
}

/// Each number counts changes: operators, and with the API its overloads, headers and symbols.
void add_summary(Model& model, const drift::Diff& diff) {
  const drift::Tally tally = drift::tally_of(diff);
  model.counts = {{"removed", tally.removed}, {"changed", tally.changed}, {"added", tally.added}};
  const auto deprecated =
      static_cast<std::size_t>(model.has_api ? std::ranges::count_if(model.rows, is_only_deprecated) : 0);
  model.conclusions.emplace_back(
      "changes", tally.removed + tally.changed + tally.added == 0 ? "none"
                 : deprecated == 0
                     ? model.summary()
                     : fmt::format("{} removed, {} changed ({} only deprecated), {} added", with_commas(tally.removed),
                                   with_commas(tally.changed), with_commas(deprecated), with_commas(tally.added)));
  if (std::ranges::any_of(tally.breaking, [](const auto& count) { return count.second != 0; })) {
    model.conclusions.emplace_back("breaking", join(tally.breaking, ", ", [](const auto& count) {
                                     return fmt::format("{} for {}", with_commas(count.second), count.first);
                                   }));
  }
}

void add_api(Model& model, const std::vector<drift::ApiTimeline>& timelines) {
  model.has_api = true;
  model.facts.back().second = "operators, and the whole API";
  for (const drift::ApiTimeline& timeline : timelines) {
    Row row;
    rules::Findings findings;
    for (std::size_t i = 0; i < timeline.changes.size(); ++i) {
      for (const drift::ApiChange& change : timeline.changes[i]) {
        row = row_for(change);
        row.status = timeline.states[i];
        for (const Finding& finding : change.findings) findings.push_back(since(model.releases[i], finding));
      }
    }
    row.position = &timeline - timelines.data();
    row.findings = std::move(findings);
    row.states.assign(timeline.states.begin(), timeline.states.end());
    model.rows.push_back(std::move(row));
  }
  model.conclusions.emplace_back("API", count_of(timelines.size(), "name") + " came, changed or went");
}

Model model_of(const verify::Audit& audit, const catalog::Catalog& catalog) {
  const std::string libtorch = audit.build ? audit.build->describe() : "not verified";
  Model model{"audit",
              audit.build ? "Audit of libtorch " + audit.build->version : "Audit of a schema",
              {{"libtorch", libtorch}, {"source", audit.source}, {"covered", only_operators}},
              "schema",
              "headers"};
  std::map<verify::Status, std::size_t> counts;
  for (const verify::Operation& operation : audit.operations) {
    Row& row = model.rows.emplace_back(row_for(operation.entry.name, operation.entry.text, catalog));
    row.status = name_of(operation.verdict.status);
    row.selected = operation.selection.selected;
    row.findings = operation.verdict.findings;
    if (operation.selection.selected) ++counts[operation.verdict.status];
    if (operation.entry.text.empty()) row.findings.front().change.before = row.findings.front().change.after = "";
    row.facts.emplace_back(operation.selection.selected ? "selected" : "not selected", operation.selection.why);
    if (operation.kernels) row.facts.emplace_back("kernels", operation.kernels->describe());
  }
  for (const auto& [status, count] : counts) model.counts.emplace_back(name_of(status), count);
  add_remarks(model, audit.remarks);
  std::vector<std::string> deprecated;
  deprecated.reserve(audit.deprecated.size());
  for (const api::Entity& declaration : audit.deprecated)
    deprecated.push_back(declaration.name.text() + "  " + declaration.at.text());
  if (!deprecated.empty()) model.lists.push_back({"Deprecated declarations", std::move(deprecated)});
  model.conclusions.emplace_back("selected",
                                 fmt::format("{} of {}: {}", with_commas(audit.selected()),
                                             count_of(audit.operations.size(), "operation"), model.summary()));
  conclude(model);
  return model;
}

Model model_of(const drift::Diff& diff, const catalog::Catalog& catalog) {
  Model model{"diff",
              fmt::format("From {} to {}", diff.old_label, diff.new_label),
              {{"old", release_text(diff.old_label, diff.old_build)},
               {"new", release_text(diff.new_label, diff.new_build)},
               {"covered", only_operators}},
              "old",
              "new"};
  std::vector<std::string> migrations;
  for (const drift::OperatorChange& change : diff.changes) {
    Row& row = model.rows.emplace_back(
        row_for(change.name, change.new_schema.empty() ? change.old_schema : change.new_schema, catalog));
    row.status = name_of(change.kind);
    row.position = &change - diff.changes.data();
    row.findings = change.findings;
    if (change.kind == drift::OperatorChange::Kind::Removed && row.listed_at.line != 0 &&
        catalog.find(row.name)->enabled)
      row.findings.front().remedy += " Then disable it in your catalog.";
    for (const auto& [label, audience] : {std::pair("C", "c"), {"Rust", "rust"}}) {
      if (std::string text = prototype_changes_text(change, audience); !text.empty())
        row.facts.emplace_back(label, std::move(text));
    }
    if (const auto node = id_migration(change)) {
      row.facts.emplace_back("node ID", node->old_id + " -> " + node->new_id);
      migrations.push_back(row.facts.back().second + "  " + change.name);
      if (!node->ports.empty())
        migrations.push_back("  ports  " + row.facts.emplace_back("ports", node->ports_text()).second);
    }
  }
  add_remarks(model, diff.remarks);
  if (diff.api) add_api(model, *diff.api);
  add_summary(model, diff);
  add_wrappers(model, diff);
  if (!migrations.empty()) {
    migrations.insert(migrations.begin(), "If you have saved graphs, 'tora migrate' rewrites these in them.");
    model.lists.push_back({"Node ID migrations", std::move(migrations), "", {"graphs"}});
  }
  add_omissions(model, diff.omissions);
  conclude(model);
  return model;
}

Model model_of(const drift::History& history, const catalog::Catalog& catalog) {
  Model model{"history",
              fmt::format("History from {} to {}", history.releases.front(), history.releases.back()),
              {{"releases", join(history.releases, ", ")}, {"covered", only_operators}},
              "old",
              "new",
              {},
              history.releases};
  for (std::size_t i = 0; i < history.builds.size(); ++i) {
    if (const auto& build = history.builds[i]; build && build->has_origin())
      model.facts.emplace_back("release", release_text(history.releases[i], build));
  }
  std::map<std::string, std::size_t> counts;
  for (const drift::Timeline& timeline : history.operations) {
    Row& row = model.rows.emplace_back(row_for(timeline.name, timeline.schema, catalog));
    row.position = &timeline - history.operations.data();
    row.status = "unchanged";
    for (std::size_t i = 0; i < timeline.moments.size(); ++i) {
      const drift::Moment& moment = timeline.moments[i];
      row.states.emplace_back(moment.state());
      if (!moment.change) continue;
      row.status = moment.state();
      for (const Finding& finding : moment.change->findings)
        row.findings.push_back(since(history.releases[i], finding));
    }
    ++counts[row.status];
  }
  for (const char* status : {"unchanged", "added", "changed", "removed"})
    model.counts.emplace_back(status, counts[status]);
  model.conclusions.emplace_back("latest", model.summary());
  if (history.api) add_api(model, *history.api);
  add_omissions(model, history.omissions);
  std::vector<std::string> remarks;
  remarks.reserve(history.remarks.size());
  for (const rules::Remark& remark : history.remarks) remarks.push_back(since(remark.name, remark.finding).message);
  if (!remarks.empty()) model.lists.push_back({"Of whole releases", std::move(remarks)});
  return model;
}

/// Only what breaks the audiences, and the remarks that are for any reader. The result still counts all.
Model narrowed(Model model, const Style& style) {
  if (style.audiences.empty()) return model;
  const auto changes = [&] {
    return static_cast<std::size_t>(
        std::ranges::count_if(model.rows, [](const Row& row) { return row.position && !row.findings.empty(); }));
  };
  const std::size_t before = changes();
  std::size_t failing = 0;
  for (Row& row : model.rows) {
    std::erase_if(row.findings, [&](const Finding& finding) {
      const bool is_hidden = !is_shown(finding, style) && (row.position || !finding.breaks.empty());
      failing += is_hidden && finding.fails ? 1 : 0;
      return is_hidden;
    });
  }
  std::erase_if(model.rows, [](const Row& row) { return row.findings.empty(); });
  std::erase_if(model.lists, [&](const Appendix& list) {
    return !list.audiences.empty() &&
           std::ranges::find_first_of(list.audiences, style.audiences, std::equal_to()) == list.audiences.end();
  });
  model.facts.emplace_back("shown", fmt::format("only what breaks {}: {} of {}{}", join(style.audiences, " or "),
                                                with_commas(changes()), count_of(before, "change"),
                                                failing == 0 ? ""
                                                             : fmt::format(". --fail-on also counts {} not shown",
                                                                           count_of(failing, "finding"))));
  return model;
}

}  // namespace

std::string Use::place() const {
  return at.file + (at.line != 0 ? fmt::format(":{}", at.line) : "") +
         (at.column != 0 ? fmt::format(":{}", at.column) : "");
}

std::string Row::imported_symbol() const {
  const auto symbol = std::ranges::find(facts, "symbol", &Facts::value_type::first);
  return uses.empty() || symbol == facts.end() ? "" : symbol->second;
}

bool is_shown(const Finding& finding, const Style& style) {
  return style.audiences.empty() || std::ranges::any_of(style.audiences, [&](const std::string& audience) {
           return finding.breaks_for(audience);
         });
}

std::string render_model(const Model& model, const Project& project, const Style& style) {
  switch (style.format) {
    case Format::Markdown: return to_markdown(model);
    case Format::JUnit: return to_junit(model);
    case Format::Sarif: return to_sarif(model, project);
    case Format::Html: return to_html(model);
    default: return to_text(model, style);
  }
}

Facts Model::facts_and_conclusions() const {
  Facts all = facts;
  all.insert(all.end(), conclusions.begin(), conclusions.end());
  return all;
}

std::string Model::summary() const {
  return counts.empty()
             ? "nothing"
             : join(counts, ", ", [](const auto& count) { return with_commas(count.second) + " " + count.first; });
}

std::string_view state_mark(std::string_view state) {
  static const std::map<std::string_view, std::string_view> marks{
      {"absent", " "}, {"present", "."}, {"added", "+"}, {"changed", "~"}, {"removed", "x"}};
  return marks.at(state);
}

std::string render(const verify::Audit& audit, std::size_t max, const Project& project, const Style& style) {
  if (style.format != Format::Json) return render_model(in_order(model_of(audit, project.catalog)), project, style);
  return targets::manifest_json(audit, targets::choose(audit, max), targets::descriptions().front()->name);
}

std::string render(const drift::Diff& diff, const Project& project, const Style& style) {
  const Model model = in_order(narrowed(model_of(diff, project.catalog), style));
  return style.format == Format::Json ? to_json(diff, model, style) : render_model(model, project, style);
}

std::string render(const drift::History& history, const Project& project, const Style& style) {
  const Model model = in_order(narrowed(model_of(history, project.catalog), style));
  return style.format == Format::Json ? to_json(history, model, style) : render_model(model, project, style);
}

}  // namespace tora::report
