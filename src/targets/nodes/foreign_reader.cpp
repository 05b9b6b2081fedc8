// Reads the ports out of what the TypeScript generator wrote.
#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>

#include "tora/support/text.hpp"
#include "tora/targets/foreign_ports.hpp"

namespace tora::targets {
namespace {

constexpr const char* what_to_import = "Name the folder that the TypeScript generator wrote, or its registry.json.";
constexpr const char* generate_again = "Run the TypeScript generator again.";

schema::Schema foreign_schema(const std::string& text, const Place& place) {
  auto parsed = schema::parse_schema(text);
  if (const auto* failure = std::get_if<schema::ParseFailure>(&parsed))
    throw input_error(place, fmt::format("'{:.80}' is no schema: {}", text, failure->message), generate_again);
  return std::get<schema::Schema>(std::move(parsed));
}

/// Throws nlohmann's exceptions for a member that is missing or of another type.
ForeignNode node_in_registry(const ParsedJson& operation, const std::string& file) {
  ForeignNode node{foreign_schema(operation.at("schema").get<std::string>(), {file})};
  const auto port_of = [](const ParsedJson& port, std::size_t carried) {
    const std::string property = port.value("cppPropertyType", "");
    return ForeignPort{carried, port.at("key").get<std::string>(),
                       std::string(without_prefix(split(property, "Property<").front(), "Data::")),
                       port.contains("split")};
  };
  const std::vector<schema::Argument>& arguments = node.schema.arguments;
  for (const ParsedJson& port : operation.at("inputs").get_ref<const ParsedJson::array_t&>()) {
    const auto argument = std::ranges::find(arguments, port.at("argument").get<std::string>(), &schema::Argument::name);
    if (argument == arguments.end())
      throw input_error({file}, fmt::format("{} has no argument {}", node.schema.name(), port.at("argument").dump()),
                        generate_again);
    node.inputs.push_back(port_of(port, static_cast<std::size_t>(argument - arguments.begin())));
  }
  for (const ParsedJson& port : operation.at("outputs").get_ref<const ParsedJson::array_t&>())
    node.outputs.push_back(port_of(port, node.outputs.size()));
  if (node.outputs.size() != node.schema.results.size())
    throw input_error({file}, fmt::format("the outputs of {} are not those of its schema", node.schema.name()),
                      generate_again);
  return node;
}

ForeignNodes read_registry(const Path& path) {
  const TextFile file = read_text(path);
  const ParsedJson root = parse_json(file, what_to_import);
  if (!root.contains("operations") || !root.contains("version"))
    throw input_error({file.name}, "this is not a registry.json", what_to_import);
  if (root["version"] != 1 && root["version"] != 2)
    throw input_error({file.name},
                      fmt::format("this registry has version {:.20}, and Tora reads 1 and 2", root["version"].dump()),
                      "Upgrade Tora, or move the registry away and name its folder.");
  ForeignNodes foreign{.files = {file.name}};
  try {
    for (const ParsedJson& operation : root["operations"].get_ref<const ParsedJson::array_t&>())
      foreign.nodes.push_back(node_in_registry(operation, file.name));
  } catch (const ParsedJson::exception& error) {
    throw input_error({file.name},
                      fmt::format("operations[{}]: {}", foreign.nodes.size(), split(error.what(), "] ").back()),
                      generate_again);
  }
  for (const auto& member : root.items()) {
    if (member.key() != "version" && member.key() != "editorProfile" && member.key() != "operations")
      foreign.for_registry[member.key()] = member.value();
  }
  return foreign;
}

/// A header has an alias for each port, in the schema's order. That of an element ends in its index.
ForeignNode node_in_header(const TextFile& header, const schema::Schema& schema) {
  static const RE2 alias(R"re(using (In|Out)_(\w+) = Data::(\w+)Property<("(?:[^"\\]|\\.)*"))re");
  ForeignNode node{schema};
  std::size_t argument = 0;
  std::size_t element = 0;
  re2::StringPiece rest(header.text);
  for (std::string side, name, type, literal; RE2::FindAndConsume(&rest, alias, &side, &name, &type, &literal);) {
    const ParsedJson label = ParsedJson::parse(literal, nullptr, false);
    if (!label.is_string())
      throw input_error({header.name}, fmt::format("cannot read the label {}", literal), generate_again);
    if (side == "Out") {
      node.outputs.push_back({node.outputs.size(), label, type});
      continue;
    }
    const schema::Argument* own = argument < schema.arguments.size() ? &schema.arguments[argument] : nullptr;
    const bool is_element = own != nullptr && name != own->name && name.ends_with(fmt::format("_{}", element));
    node.inputs.push_back({argument, label, type, is_element});
    if (is_element && ++element < own->type.list_size()) continue;
    element = 0;
    ++argument;
  }
  if (argument != schema.arguments.size() || element != 0 || node.outputs.size() != schema.results.size())
    throw input_error({header.name}, fmt::format("these are not the ports of {}", schema.name()), generate_again);
  return node;
}

ForeignNodes read_headers(const Path& folder) {
  if (!is_file(folder / "manifest.txt"))
    throw input_error({folder.string()}, "this folder has neither a registry.json nor a manifest.txt", what_to_import);
  const TextFile manifest = read_text(folder / "manifest.txt");
  ForeignNodes foreign{.files = {manifest.name}};
  for (const std::string_view line : lines_of(manifest.text)) {
    const std::string name(split(line, ": ").front());
    if (!is_identifier(name) || !contains(name, "Processor") || name == line) continue;
    const TextFile header = read_text(folder / "nodes" / (name + ".hpp"));
    foreign.nodes.push_back(
        node_in_header(header, foreign_schema(std::string(line.substr(name.size() + 2)), manifest.place_of(line))));
    foreign.files.push_back(header.name);
  }
  return foreign;
}

}  // namespace

ForeignNodes read_foreign_nodes(const Path& path) {
  const Path registry = is_folder(path) ? path / "registry.json" : path;
  ForeignNodes foreign = is_folder(path) && is_absent(registry) ? read_headers(path) : read_registry(registry);
  if (foreign.nodes.empty()) throw input_error({foreign.files.front()}, "it lists no node", what_to_import);
  return foreign;
}

}  // namespace tora::targets
