#include "tora/emit/manifest.hpp"

#include "tora/schema/node_id.hpp"
#include "tora/support/json.hpp"

namespace tora::emit {
namespace {

void add_wrappers(Json& item, const verify::Operation& operation, const CPlan& plan) {
  item["symbols"] = Json::array();
  item["left_out"] = Json::array();
  if (!operation.is_emitted()) return;
  for (const CWrapper& wrapper : plan.operations.at(operation.entry.name).wrappers) {
    item["symbols"].push_back(wrapper.symbol);
    for (const std::size_t index : wrapper.left_out)
      item["left_out"].push_back(operation.entry.op->schema.arguments[index].name);
  }
}

Json operation_json(const verify::Operation& operation, const CPlan* plan) {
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
  item["emitted"] = operation.is_emitted();
  if (!operation.is_emitted()) item["reason"] = operation.left_out;
  item["namespace"] = operation.listing.category;
  if (const auto& declaration = operation.verdict.declaration; declaration && declaration->at.line != 0)
    item["declared"] = declaration->at.text();
  if (operation.kernels) item["kernels"] = operation.kernels->names();
  if (plan != nullptr) add_wrappers(item, operation, *plan);
  Json& findings = item["findings"] = Json::array();
  for (const verify::Finding& finding : operation.verdict.findings) findings.push_back(finding_json(finding));
  return item;
}

}  // namespace

Json finding_json(const verify::Finding& finding) {
  Json item = json_object(16);
  item["rule"] = info(finding.rule).id;
  item["severity"] = name_of(finding.severity);
  item["message"] = finding.message;
  item["old"] = finding.old_form;
  item["new"] = finding.new_form;
  item["remedy"] = finding.remedy;
  if (!finding.argument.empty() && finding.argument != verify::the_results) item["argument"] = finding.argument;
  if (!finding.file.empty()) item["file"] = finding.file;
  if (finding.line != 0) item["line"] = finding.line;
  if (!finding.cause.empty()) item["cause"] = finding.cause;
  if (finding.breaks != verify::audience::nobody) item["breaks"] = verify::audience::names(finding.breaks);
  item["waived"] = finding.waiver.has_value();
  if (finding.waiver) item["waiver"] = *finding.waiver;
  return item;
}

Json remarks_json(const std::vector<verify::Remark>& remarks) {
  Json items = Json::array();
  for (const verify::Remark& remark : remarks) {
    items.push_back({{"name", remark.name}});
    items.back().update(finding_json(remark.finding));
  }
  return items;
}

Json build_json(const std::optional<api::Build>& build) {
  if (!build) return {{"version", nullptr}, {"cuda", nullptr}, {"cxx11_abi", nullptr}, {"symbols", "not checked"}};
  return {{"version", build->version},
          {"cuda", build->cuda},
          {"cxx11_abi", build->cxx11_abi ? Json(*build->cxx11_abi) : Json()},
          {"symbols", build->cxx11_abi ? "checked" : "not checked"}};
}

std::string manifest_json(const verify::Audit& audit, const CPlan* plan) {
  Json manifest = json_object(16);
  manifest["format"] = 1;
  manifest["target"] = plan != nullptr ? "c" : "nodes";
  manifest["libtorch"] = build_json(audit.build);
  manifest["source"] = audit.source;
  Json& counts = manifest["counts"] = {
      {"operations", audit.operations.size()}, {"selected", audit.selected()}, {"emitted", audit.emitted()}};
  for (const verify::Status status : verify::all_statuses) counts[std::string(name_of(status))] = audit.count(status);
  Json& operations = manifest["operations"] = Json::array();
  for (const verify::Operation& operation : audit.operations) operations.push_back(operation_json(operation, plan));
  manifest["remarks"] = remarks_json(audit.remarks);
  for (const api::Entity& declaration : audit.deprecated) {
    manifest["deprecated"].push_back({{"declaration", to_string(declaration)},
                                      {"file", declaration.at.file},
                                      {"line", declaration.at.line},
                                      {"message", declaration.deprecation.value_or("")}});
  }
  if (plan != nullptr) {
    Json& methods = manifest["methods"] = Json::array();
    for (const CMethod& method : plan->methods) {
      methods.push_back({{"symbol", method.wrapper.symbol},
                         {"method", "at::Tensor::" + method.method},
                         {"emitted", method.left_out.empty()}});
      if (!method.left_out.empty()) methods.back()["reason"] = method.left_out;
    }
  }
  return dump_json(manifest);
}

}  // namespace tora::emit
