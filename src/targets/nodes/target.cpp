#include <fmt/format.h>

#include <algorithm>

#include "../renderer.hpp"
#include "ports.hpp"
#include "tora/schema/names.hpp"
#include "tora/support/hash.hpp"
#include "tora/support/platform.hpp"
#include "tora/support/text.hpp"
#include "tora/targets/manifest.hpp"
#include "tora/verify/lowering.hpp"

namespace tora::targets::nodes {
namespace {

using verify::cpp_string;

/// Fixed, so that a build knows the file names beforehand, and a node never moves to another shard.
constexpr std::size_t registration_shards = 8;

struct Node {
  const verify::Operation* operation;
  schema::NodeId id;
  std::string class_name;
  std::string digest;  ///< Of its header.

  const schema::Schema& schema() const { return operation->entry.op->schema; }
};

std::string uuid_arguments(const schema::NodeId& id) {
  const std::span bytes(id.bytes);
  const std::string tail =
      join(bytes.subspan(8), ", ", [](const std::uint8_t& byte) { return "0x" + to_hex({&byte, 1}); });
  return fmt::format("0x{}, 0x{}, 0x{}, {{ {} }}", to_hex(bytes.subspan(0, 4)), to_hex(bytes.subspan(4, 2)),
                     to_hex(bytes.subspan(6, 2)), tail);
}

/// A default as the host holds it. Members of enumerations go by name.
std::string variant_expression(const schema::Argument& argument, const schema::Default& value) {
  if (const auto* constant = std::get_if<schema::Constant>(&value.value))
    return "Data::Variant(" + cpp_string(constant->name) + ")";
  if (const auto* list = std::get_if<schema::Items>(&value.value)) {
    const auto item_expression = [&](const schema::Default& item) {
      return "Data::Variant(" + verify::cpp_expression(item, argument.type) + ")";
    };
    return "Data::Variant(Data::Variant::List{" + join(list->items, ", ", item_expression) + "})";
  }
  const std::string expression = verify::cpp_expression(value, argument.type);
  return (argument.type.is_list() ? "tora::bridge::integers(" : "Data::Variant(") + expression + ")";
}

Context port_context(const Port& port) {
  Context context;
  context.set("name", port.name)
      .set("port_type", port.type)
      .set("label", cpp_string(port.label))
      .set("help", cpp_string(port.help));
  return context;
}

Context node_context(const Node& node, const PortRules& rules) {
  const schema::Schema& schema = node.schema();
  const catalog::Entry& listing = node.operation->listing;
  const NodePorts ports = rules.ports_of(schema);
  const Callee callee = callee_of(*node.operation);

  std::vector<Context> inputs;
  std::vector<Context> arguments;
  inputs.reserve(schema.arguments.size());
  arguments.reserve(schema.arguments.size());
  for (std::size_t i = 0; i < schema.arguments.size(); ++i) {
    const schema::Argument& argument = schema.arguments[i];
    const bool has_default = argument.default_value && !argument.default_value->is_none();
    Context& input = inputs.emplace_back(port_context(ports.inputs[i]));
    input.set("cpp_type", to_string(callee.types[i])).flag("optional", !has_default && argument.type.is_optional());
    input.flag("has_default", has_default).flag("default", false);
    if (has_default) input.set("default", variant_expression(argument, argument.default_value.value()));
    if (i != callee.receiver) arguments.emplace_back().set("name", argument.name);
  }
  std::vector<Context> outputs;
  outputs.reserve(ports.outputs.size());
  for (const Port& port : ports.outputs)
    outputs.push_back(std::move(port_context(port).set("index", std::to_string(outputs.size()))));

  const std::string& text = node.operation->entry.text;
  Context context;
  context.set("class", node.class_name).set("operation", cpp_string(schema.name())).set("schema", cpp_string(text));
  context.set("display_name", cpp_string(node.operation->display_name()));
  context.set("description", cpp_string(listing.description.empty() ? text : listing.description));
  context.set("namespace", cpp_string(listing.category))
      .set("id", node.id.uuid())
      .set("uuid_arguments", uuid_arguments(node.id));
  context.set("header", callee.header).set("function", callee.function).flag("method", callee.receiver.has_value());
  context.flag("has_results", !outputs.empty())
      .flag("several_results", outputs.size() > 1)
      .flag("has_inputs", !inputs.empty());
  context.list("inputs", std::move(inputs)).list("arguments", std::move(arguments)).list("outputs", std::move(outputs));
  return context;
}

/// A family shares one header of ATen, so it shares a shard.
std::size_t shard_of(const Node& node) { return sha1(node.schema().family())[0] % registration_shards; }

/// A build knows only these files by name, so each changes with any of the nodes that it includes.
Context includer_context(const std::vector<const Node*>& nodes) {
  std::vector<Context> items;
  items.reserve(nodes.size());
  std::string digests;
  for (const Node* node : nodes) {
    items.emplace_back().set("class", node->class_name);
    digests += node->digest;
  }
  Context context;
  context.set("digest", sha256_hex(digests).substr(0, 16)).list("nodes", std::move(items));
  return context;
}

Files registration_files(const std::vector<Node>& nodes, const Templates& templates) {
  std::vector<const Node*> all;
  std::vector<std::vector<const Node*>> members(registration_shards);
  for (const Node& node : nodes) {
    all.push_back(&node);
    members[shard_of(node)].push_back(&node);
  }
  Files files{{"GeneratedProcessorsManifest.hpp",
               Renderer(templates.get("processors.hpp.mustache")).render(includer_context(all))}};
  Renderer shard_renderer(templates.get("shard.cpp.mustache"));
  std::vector<Context> shards;
  for (std::size_t i = 0; i < registration_shards; ++i) {
    const std::string number = fmt::format("{:02}", i);
    shards.emplace_back().set("shard", number);
    files.push_back({"registration/shard_" + number + ".cpp",
                     shard_renderer.render(includer_context(members[i]).set("shard", number))});
  }
  files.push_back({"registration/all.cpp",
                   Renderer(templates.get("shards.cpp.mustache")).render(Context().list("shards", std::move(shards)))});
  return files;
}

Json ports_json(const schema::Schema& schema, const PortRules& rules) {
  const auto port_json = [](const Port& port) {
    Json item = json_object(5);
    item["label"] = port.label;
    item["argument"] = port.name;
    item["type"] = port.type;
    return item;
  };
  const NodePorts ports = rules.ports_of(schema);
  Json inputs = Json::array();
  for (const schema::Argument& argument : schema.arguments) {
    Json& input = inputs.emplace_back(port_json(ports.inputs[inputs.size()]));
    input["required"] = !argument.default_value && !argument.type.is_optional();
    input["default"] = argument.default_value ? default_json(*argument.default_value) : Json();
  }
  Json outputs = Json::array();
  for (const Port& port : ports.outputs) outputs.push_back(port_json(port));
  Json both = json_object(2);
  both["inputs"] = std::move(inputs);
  both["outputs"] = std::move(outputs);
  return both;
}

/// A header for each emitted operation, the registration files and both manifests.
Files files_for(const verify::Audit& audit, const Choice& choice, const PortRules& rules, const Templates& templates) {
  std::vector<Node> nodes;
  std::vector<ManifestLine> lines;
  for (std::size_t i = 0; i < audit.operations.size(); ++i) {
    if (!choice.left_out[i].empty()) continue;
    const verify::Operation& operation = audit.operations[i];
    const schema::NodeId id = schema::node_id(operation.entry.op->schema);
    nodes.push_back({&operation, id, schema::class_name(operation.entry.op->schema, id)});
    lines.push_back({nodes.back().class_name, operation.entry.text});
  }

  Files files(nodes.size());
  std::string text;
  std::string json;
  constexpr std::size_t batch = 64;
  parallel_for(2 + (nodes.size() + batch - 1) / batch, [&](std::size_t job) {
    if (job == 0) {
      const auto own_keys = [&](const verify::Operation& operation, bool emitted) {
        Json keys = Json::object();
        if (emitted) keys["ports"] = ports_json(operation.entry.op->schema, rules);
        return keys;
      };
      json = manifest_json(audit, choice, "nodes", {own_keys});
    } else if (job == 1) {
      text = manifest_text(audit, "Node", lines, templates);
    } else {
      Renderer renderer(templates.get("node.hpp.mustache"));
      for (std::size_t i = (job - 2) * batch; i < std::min((job - 1) * batch, nodes.size()); ++i) {
        files[i] = {"nodes/" + nodes[i].class_name + ".hpp", renderer.render(node_context(nodes[i], rules))};
        nodes[i].digest = sha256_hex(files[i].text);
      }
    }
  });
  for (File& file : registration_files(nodes, templates)) files.push_back(std::move(file));
  files.push_back({"manifest.txt", std::move(text)});
  files.push_back({"manifest.json", std::move(json)});
  return files;
}

class Nodes final : public Target {
 public:
  explicit Nodes(const Settings& settings) : m_rules(settings.ports) {}

  /// A saved graph holds a node's ID and the labels of its ports.
  Surface surface(const schema::Source& source) const override {
    const auto labels = [](const std::vector<Port>& ports) {
      std::vector<std::string> all(ports.size());
      std::ranges::transform(ports, all.begin(), &Port::label);
      return all;
    };
    Surface surface;
    for (const schema::Entry& entry : source.entries) {
      if (!entry.op || !verify::binding_problem(entry.op->schema).empty()) continue;
      const NodePorts ports = m_rules.ports_in_any_release(entry.op->schema);
      surface[entry.name].push_back({.name = schema::node_id(entry.op->schema).uuid(),
                                     .op = entry.op,
                                     .inputs = labels(ports.inputs),
                                     .outputs = labels(ports.outputs)});
    }
    return surface;
  }

  Output emit(const Job& job) const override {
    const Choice choice = choose(job.audit, job.max);
    return {files_for(job.audit, choice, m_rules, job.templates), count_of(choice.emitted(), "node"),
            schema::unknown_names(m_rules.file(), m_rules.operations(), job.source.names())};
  }

  Lines explain(const verify::Operation& operation, const schema::Source& /*source*/) const override {
    const schema::Schema& schema = operation.entry.op->schema;
    if (std::string problem = verify::binding_problem(schema); !problem.empty()) return {{"node", "none: " + problem}};
    const schema::NodeId id = schema::node_id(schema);
    Lines lines{{"node", fmt::format("{} in {}", operation.display_name(), operation.listing.category)}};
    if (!operation.listing.description.empty()) lines.emplace_back("", operation.listing.description);
    lines.emplace_back("id", id.uuid());
    lines.emplace_back("class", schema::class_name(schema, id));
    const NodePorts ports = m_rules.ports_of(schema);
    for (const auto& [label, list] : {std::pair("inputs", &ports.inputs), std::pair("outputs", &ports.outputs)}) {
      for (const Port& port : *list)
        lines.emplace_back(&port == list->data() ? label : "",
                           fmt::format("{:<32} {:<12} {}", port.label, port.type, port.help));
    }
    return lines;
  }

 private:
  PortRules m_rules;
};

}  // namespace

extern const Description description{
    .name = "nodes",
    .audience = "graphs",
    .noun = "node",
    .usual_folder = "extensions/GF.Extensions.PyTorch/generated",
    .depends_on = rules::aspect::existence | rules::aspect::shape | rules::aspect::names | rules::aspect::keywords |
                  rules::aspect::spelling,
    .fixed_shards = registration_shards,
    .make = [](const Settings& settings) -> std::unique_ptr<Target> { return std::make_unique<Nodes>(settings); },
    .on_new_key =
        [](std::string_view before, std::string_view after) {
          return fmt::format("Its port '{}' is now '{}': reconnect it in saved graphs, or keep the label with --ports.",
                             before, after);
        }};

}  // namespace tora::targets::nodes
