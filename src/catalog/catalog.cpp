#include "tora/catalog/catalog.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "tora/support/text.hpp"

namespace tora::catalog {
namespace {

Splits read_splits(const yaml::Reader& arguments) {
  Splits splits;
  for (const yaml::Reader& argument : arguments.members()) {
    argument.allow({"ports"});
    std::vector<yaml::Reader> labels;
    for (const yaml::Reader& port : argument.required("ports").items()) {
      port.allow({"name"});
      labels.push_back(port.required("name"));
    }
    splits.emplace(argument.key(), read_split(argument, labels));
  }
  return splits;
}

Entry read_entry(const yaml::Reader& fields) {
  if (!is_operation_name(fields.key())) {
    fields.fail_at_key("this is not an operation's name", "write one exact name, such as relu or add.Tensor");
  }
  fields.allow({"enabled", "namespace", "displayName", "description", "reason", "arguments"});
  Entry entry;
  if (const auto field = fields.optional("enabled")) entry.enabled = field->boolean();
  if (const auto field = fields.optional("namespace")) entry.category = read_namespace(*field);
  if (const auto field = fields.optional("displayName")) entry.display_name = field->string();
  if (const auto field = fields.optional("description")) entry.description = field->string();
  if (const auto field = fields.optional("reason")) entry.reason = field->string();
  if (const auto field = fields.optional("arguments")) entry.splits = read_splits(*field);
  return entry;
}

}  // namespace

const Entry* Catalog::find(std::string_view name) const {
  const auto found = entries.find(name);
  return found == entries.end() ? nullptr : &found->second;
}

std::string Catalog::category_of(std::string_view name) const {
  const Entry* entry = find(name);
  return entry == nullptr || entry->category.empty() ? default_category : entry->category;
}

bool Catalog::is_categorized(std::string_view name) const {
  const Entry* entry = find(name);
  return entry != nullptr && !entry->category.empty() && entry->category != uncategorized;
}

std::string read_namespace(const yaml::Reader& field) {
  std::string text = field.string();
  if (!std::ranges::all_of(split(text, "::"), is_identifier)) {
    field.fail(fmt::format("'{}' is not a namespace", one_line(text)),
               "join identifiers with '::', as in PyTorch::Activation");
  }
  return text;
}

bool is_operation_name(std::string_view text) {
  if (const std::size_t colons = text.find("::");
      is_identifier(text.substr(0, colons)) && colons != std::string_view::npos && !text.starts_with("aten::"))
    text.remove_prefix(colons + 2);
  const auto parts = split(text, ".");
  return parts.size() <= 2 && std::ranges::all_of(parts, is_identifier);
}

Catalog parse_catalog(const TextFile& file) {
  const yaml::Node document = yaml::parse(file);
  if (!document.is_map()) {
    throw input_error({file.name}, document.is_null() ? "the catalog is empty" : "this is not a catalog",
                      "A catalog has 'version: 1', then 'operations:' with lines such as '  relu: {}'.");
  }
  const yaml::Reader root(file, document);
  root.require_version(1);
  root.allow({"version", "defaults", "operations"});

  Catalog catalog{file.name};
  if (const auto defaults = root.optional("defaults")) {
    defaults->allow({"namespace"});
    if (const auto field = defaults->optional("namespace")) catalog.default_category = read_namespace(*field);
  }
  for (const yaml::Reader& fields : root.required("operations").members()) {
    catalog.entries.emplace(fields.key(), read_entry(fields));
    catalog.lines.emplace(fields.key(), fields.line());
  }
  return catalog;
}

}  // namespace tora::catalog
