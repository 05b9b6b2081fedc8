#include "html.hpp"

#include <fmt/format.h>

#include "digest.hpp"
#include "tora/support/text.hpp"
#include "tora/support/text_file.hpp"
#include "tora/targets/manifest.hpp"

namespace tora::report {
namespace {

Json page_row(const Row& row) {
  Json findings = Json::array();
  for (const rules::Finding& finding : row.findings) {
    const auto [before, after] = mark_differences(finding.change.before, finding.change.after);
    Json& item = findings.emplace_back(targets::finding_json(finding));
    item["old"] = pieces_json(before);
    item["new"] = pieces_json(after);
  }
  return {{"name", row.name},     {"status", row.status},           {"namespace", row.category},
          {"schema", row.schema}, {"description", row.description}, {"selected", row.selected},
          {"facts", row.facts},   {"states", row.states},           {"findings", std::move(findings)}};
}

}  // namespace

Json pieces_json(const Pieces& pieces) {
  Json items = Json::array();
  for (const Piece& piece : pieces) items.push_back(Json::array({piece.text, piece.separator, piece.differs}));
  return items;
}

std::string page_of(std::string_view name, const Json& data) {
  const auto part = [](std::string_view stem, std::string_view ending) {
    return resource(fmt::format("templates/report/{}.{}", stem, ending)).text;
  };
  std::string page = replace_all(part("page", "html"), "<!--BODY-->", trim(part(name, "html")));
  page = replace_all(page, "/*STYLE*/", part("page", "css") + part(name, "css"));
  page = replace_all(page, "/*SCRIPT*/", part("page", "js") + part(name, "js"));
  return replace_all(page, "/*DATA*/", replace_all(json_text(data), "<", "\\u003c"));
}

std::string to_html(const Model& model) {
  Json lists = Json::array();
  for (const Appendix& list : model.lists) lists.push_back(Json::array({list.heading, list.lines}));
  Json rows = Json::array();
  for (const Row& row : model.rows) rows.push_back(page_row(row));
  Json groups = Json::array();
  for (const Section& section : sections_of(model, Detail::Grouped)) {
    // A row stands once, in the first section that has it.
    for (const Item& item : section.items) {
      Json& row = rows[static_cast<std::size_t>(item.row - model.rows.data())];
      if (!row.contains("group")) row["group"] = section.is_group ? Json(groups.size()) : Json();
    }
    if (section.is_group) groups.push_back({{"explanation", section.explanation()}, {"waiver", section.waiver()}});
  }
  const Json data{{"title", model.title},
                  {"facts", model.facts},
                  {"conclusions", model.conclusions},
                  {"counts", model.counts},
                  {"headings", Json::array({model.old_heading, model.new_heading})},
                  {"releases", model.releases},
                  {"audiences", drift::all_audiences()},
                  {"groups", std::move(groups)},
                  {"lists", std::move(lists)},
                  {"rows", std::move(rows)}};
  return page_of("rows", data);
}

}  // namespace tora::report
