#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <pugixml.hpp>
#include <set>
#include <sstream>
#include <tuple>

#include "check.hpp"
#include "digest.hpp"
#include "mends.hpp"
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

struct TestCase {
  std::string category;
  std::string name;
  std::string long_name;  ///< For where another case has the same name.
  std::string text;
  const rules::Finding* decisive = nullptr;  ///< What keeps it from passing.
  std::string gap;                           ///< Without such a finding, why it is skipped.

  std::string classname() const { return category.empty() ? "tora" : category; }

  /// Of the cases that share this, GitLab shows only one.
  std::string key() const { return writable(classname() + "_" + name); }
};

/// What fails the run, or else what a reader must not take for a pass. A deprecated name still does the same.
const rules::Finding* decisive_finding(const Row& row) {
  const auto weight = [](const rules::Finding& finding) {
    const Gravity gravity = gravity_of(finding);
    return std::tuple(!finding.fails, gravity == Gravity::Deprecation || gravity == Gravity::Note, gravity);
  };
  const auto found = std::ranges::min_element(row.findings, {}, weight);
  if (found == row.findings.end()) return nullptr;
  const auto [passes, is_harmless, gravity] = weight(*found);
  return passes && is_harmless ? nullptr : &*found;
}

/// A name that tells overloads apart. It has no line numbers, since GitLab follows a case from run to run by its name.
std::string long_name_of(const Row& row) {
  if (row.findings.empty()) return row.name;
  const rules::Finding& finding = row.findings.front();
  std::string form = row.schema.empty() ? rules::to_string(finding.change.before) : row.schema;
  if (form.empty()) form = row.imported_symbol();
  std::string name = contains(form, row.name) ? form : std::string(trim(row.name + " " + form));
  if (row.uses.empty() || row.uses.front().at.file == row.name) return name;
  return fmt::format("{} in {}", name, row.uses.front().at.file);
}

TestCase case_of(const Model& model, const Row& row) {
  const auto lines = [&](const rules::Finding& finding) { return finding_lines(model, finding); };
  const auto use_line = [](const Use& use) { return "used at " + use.place() + "  " + use.text + "\n"; };
  std::vector<check::Mend> mends;
  for (const std::vector<check::Mend>& some : row.mends) mends.insert(mends.end(), some.begin(), some.end());
  return {row.category, row.name, long_name_of(row),
          join(row.findings, "\n", lines) + join(row.uses, "", use_line) + mends_text(mends), decisive_finding(row)};
}

TestCase case_of(const Section& group) {
  const std::string rules = rule_ids_of(group.items);
  const std::string names = join(group.items, ", ", [](const Item& item) { return item.row->name; });
  return {"", rules, fmt::format("{}: {}", rules, shared_cause_of(*group.items.front().finding)),
          fmt::format("{}: {}\n{}\n", group.headline(), group.explanation(), names)};
}

/// A case for each row, but one for a whole group of remarks.
std::vector<TestCase> cases_of(const Model& model) {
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
  std::vector<TestCase> cases;
  for (const Row& row : model.rows) {
    if (row.selected && !grouped.contains(&row)) cases.push_back(case_of(model, row));
  }
  for (const Section& group : remarks) cases.push_back(case_of(group));
  return cases;
}

/// A case for a block that is no finding. It is skipped if the block is code that no verdict covers.
TestCase case_of(const Chapter& chapter, const Block& block) {
  TestCase test{std::string(chapter.key), block.title, block.title, std::string(chapter.lead) + "\n"};
  if (block.standing == Standing::Inactive) test.gap = fmt::format("{}: {}", chapter.heading, block.extent());
  for (const Place& place : block.places) {
    test.text.append(trim(place.use.place() + "  " + place.use.text)).append("\n");
    for (const Proposal& proposal : place.proposals) test.text += join(proposal.diff, "", diff_lines);
  }
  return test;
}

/// Cases that share a key take their long names, and a number where those are the same too.
std::vector<TestCase> with_unique_names(std::vector<TestCase> cases) {
  std::map<std::string, std::size_t> counts;
  for (const TestCase& test : cases) ++counts[test.key()];
  NameSet taken;
  for (TestCase& test : cases) {
    const std::string name = counts[test.key()] > 1 ? test.long_name : test.name;
    test.name = name;
    for (std::size_t number = 2; !taken.insert(test.key()).second; ++number)
      test.name = fmt::format("{} ({})", name, number);
  }
  return cases;
}

/// GitLab shows the text of `failure` and `skipped`, and nothing of a case that passes. Jenkins shows `system-out`.
void add_case(pugi::xml_node suite, const Model& model, const TestCase& test) {
  pugi::xml_node node = suite.append_child("testcase");
  set(node, "classname", test.classname());
  set(node, "name", test.name);
  const std::string text = writable(test.text);
  if (const rules::Finding* finding = test.decisive) {
    const pugi::xml_node outcome = node.append_child(finding->fails ? "failure" : "skipped");
    outcome.text() = text.c_str();
    if (finding->fails) {
      set(outcome, "type", finding->rule->id);
      set(outcome, "message", finding->message);
      return;
    }
    set(outcome, "message", finding->waiver ? "Waived: " + *finding->waiver : finding->message);
    if (model.is_history()) return;  // With each text twice, a long one would pass GitLab's limit of 30 MB.
  } else if (!test.gap.empty()) {
    const pugi::xml_node outcome = node.append_child("skipped");
    outcome.text() = text.c_str();
    set(outcome, "message", test.gap);
  }
  if (!text.empty()) node.append_child("system-out").text() = text.c_str();
}

std::string suite_text(const Model& model, std::vector<TestCase> cases) {
  pugi::xml_document document;
  const pugi::xml_node declaration = document.append_child(pugi::node_declaration);
  set(declaration, "version", "1.0");
  set(declaration, "encoding", "UTF-8");
  pugi::xml_node root = document.append_child("testsuites");
  pugi::xml_node suite = root.append_child("testsuite");
  set(root, "name", "tora " + model.command);
  set(suite, "name", model.title);
  pugi::xml_node properties = suite.append_child("properties");
  for (const auto& [label, value] : model.facts_and_conclusions()) {
    const pugi::xml_node property = properties.append_child("property");
    set(property, "name", label);
    set(property, "value", value);
  }
  for (const TestCase& test : with_unique_names(std::move(cases))) add_case(suite, model, test);
  for (const pugi::xml_node node : {root, suite}) {
    for (const auto& [name, path] :
         {std::pair("tests", "testcase"), {"failures", "*/failure"}, {"errors", "*/error"}, {"skipped", "*/skipped"}})
      set(node, name, std::to_string(suite.select_nodes(path).size()));
  }
  std::ostringstream text;
  document.save(text, "  ");
  return text.str();
}

}  // namespace

std::string to_junit(const Model& model) {
  std::vector<TestCase> cases = cases_of(model);
  if (cases.empty()) cases.push_back({.name = model.title});  // Jenkins fails a report that has no case.
  return suite_text(model, std::move(cases));
}

std::string to_junit(const Model& model, const std::vector<Chapter>& chapters) {
  std::vector<TestCase> cases = cases_of(model);
  for (const Chapter& chapter : chapters) {
    using enum Standing;
    if (chapter.standing != Inactive && chapter.standing != Fixed && chapter.standing != Ignored) continue;
    for (const Block& block : chapter.blocks) cases.push_back(case_of(chapter, block));
  }
  // Few viewers show the properties of a suite.
  const auto fact_line = [](const auto& fact) { return fact.first + ": " + fact.second + "\n"; };
  cases.push_back({.name = "summary", .long_name = "summary", .text = join(model.facts, "", fact_line)});
  return suite_text(model, std::move(cases));
}

}  // namespace tora::report
