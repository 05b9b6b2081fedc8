#include <fmt/format.h>

#include <algorithm>
#include <pugixml.hpp>
#include <set>
#include <sstream>

#include "digest.hpp"
#include "tora/support/text.hpp"

namespace tora::report {
namespace {

/// XML 1.0 has no way to write most control characters, U+FFFE or U+FFFF.
std::string writable(std::string_view text) {
  return replace_all(replace_all(plain_lines(text), "\xEF\xBF\xBE", "?"), "\xEF\xBF\xBF", "?");
}

void set(pugi::xml_node node, const char* name, std::string_view value) {
  node.append_attribute(name) = writable(value).c_str();
}

std::string finding_lines(const Model& model, const rules::Finding& finding) {
  std::string text = fmt::format("{} [{}] {} {}\n", level_of(finding), finding.rule->id,
                                 trim(finding.message + " " + finding.further_cause()), finding.remedy);
  if (!rules::to_string(finding.change.before).empty())
    text += fmt::format("{}: {}\n", model.old_heading, rules::to_string(finding.change.before));
  if (!rules::to_string(finding.change.after).empty())
    text += fmt::format("{}: {}\n", model.new_heading, rules::to_string(finding.change.after));
  if (!finding.change.at.file.empty()) text += "at " + finding.change.at.text() + "\n";
  if (finding.waiver) text += "waived: " + *finding.waiver + "\n";
  return text;
}

pugi::xml_node add_case(pugi::xml_node suite, const std::string& category, const std::string& name) {
  const pugi::xml_node test = suite.append_child("testcase");
  set(test, "classname", category.empty() ? "tora" : category);
  set(test, "name", name);
  return test;
}

void add_case(pugi::xml_node suite, const Model& model, const Row& row) {
  pugi::xml_node test = add_case(suite, row.category, row.name);
  if (row.findings.empty()) return;
  const auto failing = std::ranges::find_if(row.findings, &rules::Finding::fails);
  const auto waived =
      std::ranges::find_if(row.findings, [](const rules::Finding& finding) { return finding.waiver.has_value(); });
  if (failing == row.findings.end() && waived != row.findings.end())
    set(test.append_child("skipped"), "message", "Waived: " + waived->waiver.value_or(""));
  const pugi::xml_node body = test.append_child(failing != row.findings.end() ? "failure" : "system-out");
  if (failing != row.findings.end()) {
    set(body, "type", failing->rule->id);
    set(body, "message", failing->message);
  }
  const auto lines = [&](const rules::Finding& finding) { return finding_lines(model, finding); };
  const auto use_line = [](const Use& use) { return "used at " + use.place() + "  " + use.text + "\n"; };
  body.text() = writable(join(row.findings, "\n", lines) + join(row.uses, "", use_line)).c_str();
}

/// A case for each row, but one for a whole group of remarks. Jenkins fails a report that has no case.
void add_cases(pugi::xml_node suite, const Model& model) {
  std::vector<Section> remarks = sections_of(model, Detail::Grouped);
  const auto is_mere_remark = [](const Item& item) {
    return item.row->status == "note" && item.rank.gravity == Gravity::Note && item.rank.passes;
  };
  std::erase_if(remarks, [&](const Section& section) {
    return !section.is_group || !std::ranges::all_of(section.items, is_mere_remark);
  });
  std::set<const Row*> grouped;
  for (const Section& group : remarks) {
    for (const Item& item : group.items) grouped.insert(item.row);
  }
  for (const Row& row : model.rows) {
    if (row.selected && !grouped.contains(&row)) add_case(suite, model, row);
  }
  for (const Section& group : remarks) {
    const std::string names = join(group.items, ", ", [](const Item& item) { return item.row->name; });
    add_case(suite, "", rule_ids_of(group.items)).append_child("system-out").text() =
        writable(fmt::format("{}: {}\n{}\n", group.headline(), group.explanation(), names)).c_str();
  }
  if (suite.child("testcase").empty()) add_case(suite, "", model.title);
}

}  // namespace

std::string to_junit(const Model& model) {
  pugi::xml_document document;
  const pugi::xml_node declaration = document.append_child(pugi::node_declaration);
  set(declaration, "version", "1.0");
  set(declaration, "encoding", "UTF-8");
  pugi::xml_node root = document.append_child("testsuites");
  pugi::xml_node suite = root.append_child("testsuite");
  set(root, "name", "tora " + model.command);
  set(suite, "name", model.title);
  pugi::xml_node properties = suite.append_child("properties");
  for (const auto& [label, value] : model.facts) {
    const pugi::xml_node property = properties.append_child("property");
    set(property, "name", label);
    set(property, "value", value);
  }
  add_cases(suite, model);
  for (const pugi::xml_node node : {root, suite}) {
    for (const auto& [name, path] :
         {std::pair("tests", "testcase"), {"failures", "*/failure"}, {"errors", "*/error"}, {"skipped", "*/skipped"}})
      set(node, name, std::to_string(suite.select_nodes(path).size()));
  }
  std::ostringstream text;
  document.save(text, "  ");
  return text.str();
}

}  // namespace tora::report
