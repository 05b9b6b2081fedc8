#include "tora/targets/manifest.hpp"

#include "renderer.hpp"
#include "tora/schema/names.hpp"
#include "tora/support/platform.hpp"
#include "tora/support/text.hpp"

namespace tora::targets {
namespace {

Json operation_json(const verify::Operation& operation, const std::string& left_out, const ManifestExtras& extras) {
  Json item = json_object(16);
  item["name"] = operation.entry.name;
  item["schema"] = operation.entry.text.empty() ? Json() : Json(operation.entry.text);
  item["id"] = nullptr;
  item["class"] = nullptr;
  if (operation.entry.op) {
    const schema::NodeId id = schema::node_id(operation.entry.op->schema);
    item["id"] = id.uuid();
    item["class"] = schema::class_name(operation.entry.op->schema, id);
  }
  item["status"] = name_of(operation.verdict.status);
  item["selected"] = operation.selection.selected;
  item["emitted"] = left_out.empty();
  if (!left_out.empty()) item["reason"] = left_out;
  item["namespace"] = operation.listing.category;
  if (const auto& declaration = operation.verdict.declaration; declaration && declaration->at.line != 0)
    item["declared"] = declaration->at.text();
  if (operation.kernels) item["kernels"] = operation.kernels->names();
  if (extras.of_operation) {
    Json own = extras.of_operation(operation, left_out.empty());
    for (const auto& member : own.items()) item[member.key()] = std::move(member.value());
  }
  Json& findings = item["findings"] = Json::array();
  for (const rules::Finding& finding : operation.verdict.findings) findings.push_back(finding_json(finding));
  return item;
}

}  // namespace

Json default_json(const schema::Default& value) {
  return std::visit(
      []<class T>(const T& held) -> Json {
        if constexpr (std::is_same_v<T, std::monostate>) {
          return nullptr;
        } else if constexpr (std::is_same_v<T, schema::Constant>) {
          return held.name;
        } else if constexpr (std::is_same_v<T, schema::Items>) {
          Json items = Json::array();
          for (const schema::Default& item : held.items) items.push_back(default_json(item));
          return items;
        } else {
          return held;
        }
      },
      value.value);
}

Json finding_json(const rules::Finding& finding) {
  Json item = json_object(16);
  item["rule"] = finding.rule->id;
  item["severity"] = name_of(finding.severity);
  item["message"] = finding.message;
  item["old"] = rules::to_string(finding.change.before);
  item["new"] = rules::to_string(finding.change.after);
  item["remedy"] = finding.remedy;
  if (!finding.change.argument.empty() && finding.change.argument != rules::the_results)
    item["argument"] = finding.change.argument;
  if (!finding.change.at.file.empty()) item["file"] = finding.change.at.file;
  if (finding.change.at.line != 0) item["line"] = finding.change.at.line;
  if (!finding.cause.empty()) item["cause"] = finding.cause;
  if (!finding.breaks.empty()) item["breaks"] = finding.breaks;
  item["waived"] = finding.waiver.has_value();
  if (finding.waiver) item["waiver"] = *finding.waiver;
  return item;
}

Json remarks_json(const std::vector<rules::Remark>& remarks) {
  Json items = Json::array();
  for (const rules::Remark& remark : remarks) {
    items.push_back({{"name", remark.name}});
    items.back().update(finding_json(remark.finding));
  }
  return items;
}

Json build_json(const std::optional<api::Build>& build) {
  if (!build) return {{"version", nullptr}, {"cuda", nullptr}, {"cxx11_abi", nullptr}, {"symbols", "not checked"}};
  Json json{{"version", build->version},
            {"cuda", build->cuda},
            {"cxx11_abi", build->cxx11_abi ? Json(*build->cxx11_abi) : Json()},
            {"symbols", build->platform.empty() ? "not checked" : "checked"}};
  if (!build->full_version.empty()) json["full_version"] = build->full_version;
  if (!build->commit.empty()) json["commit"] = build->commit;
  return json;
}

std::string manifest_json(const verify::Audit& audit, const Choice& choice, std::string_view target,
                          const ManifestExtras& extras) {
  Json manifest = json_object(16);
  manifest["format"] = 1;
  manifest["target"] = target;
  manifest["libtorch"] = build_json(audit.build);
  manifest["source"] = audit.source;
  Json& counts = manifest["counts"] = {
      {"operations", audit.operations.size()}, {"selected", audit.selected()}, {"emitted", choice.emitted()}};
  for (const verify::Status status : verify::all_statuses) counts[std::string(name_of(status))] = audit.count(status);
  manifest["operations"] = Json::array();
  std::vector<std::string> operations(audit.operations.size());
  parallel_for(operations.size(), [&](std::size_t i) {
    operations[i] = json_text(operation_json(audit.operations[i], choice.left_out[i], extras));
  });
  manifest["remarks"] = remarks_json(audit.remarks);
  for (const api::Entity& declaration : audit.deprecated) {
    manifest["deprecated"].push_back({{"declaration", to_string(declaration)},
                                      {"file", declaration.at.file},
                                      {"line", declaration.at.line},
                                      {"message", declaration.deprecation.value_or("")}});
  }
  manifest.update(extras.at_the_end);
  return dump_json(manifest, "operations", operations);
}

std::string manifest_text(const verify::Audit& audit, const std::string& kind, const std::vector<ManifestLine>& lines,
                          const Templates& templates) {
  std::vector<Context> entries;
  entries.reserve(lines.size());
  for (const ManifestLine& line : lines)
    entries.emplace_back().set("name", line.name).set("schema", one_line(line.schema));

  std::vector<Context> findings;
  for (const verify::Operation& operation : audit.operations) {
    if (!operation.selection.selected) continue;
    for (const rules::Finding& finding : operation.verdict.findings) {
      Context& context = findings.emplace_back();
      context.set("status", std::string(name_of(operation.verdict.status))).set("name", one_line(operation.entry.name));
      context.set("rule", std::string(finding.rule->id))
          .set("message", one_line(finding.message))
          .set("remedy", finding.remedy);
      const auto optional = [&](const std::string& name, const std::string& text) {
        context.set(name, one_line(text)).flag("has_" + name, !text.empty());
      };
      const bool about_schema = !operation.entry.text.empty();
      optional("expected", about_schema ? rules::to_string(finding.change.before) : "");
      optional("found", about_schema ? rules::to_string(finding.change.after) : "");
      optional("location", finding.change.at.text());
      optional("cause", finding.further_cause());
      optional("waiver", finding.waiver.value_or(""));
    }
  }
  Context context;
  context.set("kind", kind).set("source", one_line(audit.source)).set("count", std::to_string(lines.size()));
  context.set("libtorch", audit.build ? audit.build->describe() : "not verified");
  context.list("entries", std::move(entries)).list("findings", std::move(findings));
  return Renderer(templates.get("manifest.txt.mustache")).render(context);
}

}  // namespace tora::targets
