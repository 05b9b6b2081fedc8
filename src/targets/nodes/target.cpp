#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>

#include "node.hpp"
#include "registry.hpp"
#include "tora/support/hash.hpp"
#include "tora/support/platform.hpp"
#include "tora/support/text.hpp"
#include "tora/targets/manifest.hpp"
#include "tora/verify/lowering.hpp"

namespace tora::targets::nodes {
namespace {

/// Fixed, so that a build knows the file names beforehand, and a node never moves to another shard.
constexpr std::size_t registration_shards = 8;

/// A node with the texts that are made for each.
struct Rendered {
  Node node;
  std::string header;
  std::string digest;  ///< Of the header.
  std::string in_registry;
};

/// A family shares one header of ATen, so it shares a shard.
std::size_t shard_of(const Node& node) { return sha1(node.schema().family())[0] % registration_shards; }

/// The values for a file that includes nodes. A build watches only such files, so each has a digest of its nodes.
Context includer_context(const std::vector<const Rendered*>& nodes) {
  std::vector<Context> items;
  items.reserve(nodes.size());
  std::string digests;
  for (const Rendered* node : nodes) {
    items.emplace_back().set("class", node->node.class_name);
    digests += node->digest;
  }
  Context context;
  context.set("digest", sha256_hex(digests).substr(0, 16)).list("nodes", std::move(items));
  return context;
}

Files registration_files(const std::vector<Rendered>& nodes, const Templates& templates) {
  std::vector<const Rendered*> all;
  std::vector<std::vector<const Rendered*>> members(registration_shards);
  for (const Rendered& node : nodes) {
    all.push_back(&node);
    members[shard_of(node.node)].push_back(&node);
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

/// Throws if the node has split ports and the template ignores them, since the node would not compile.
void require_splits_in(const TextFile& file, const Node& node) {
  const auto is_element = [](const Port& port) { return port.element.has_value(); };
  if (std::ranges::none_of(node.ports.inputs, is_element) || contains(file.text, "#splits") ||
      contains(file.text, "#is_element"))
    return;
  throw input_error(
      {file.name},
      fmt::format("{} has split ports, and this template does not put them together", node.schema().name()),
      "Take the sections 'has_splits', 'is_element' and 'splits' from the built-in template.");
}

std::vector<Rendered> render_nodes(const Job& job, const Choice& choice, const PortRules& rules) {
  std::vector<const verify::Operation*> operations;
  for (std::size_t i = 0; i < job.audit.operations.size(); ++i) {
    if (choice.left_out[i].empty()) operations.push_back(&job.audit.operations[i]);
  }
  const TextFile& file = job.templates.get("node.hpp.mustache");
  std::vector<Rendered> all(operations.size());
  constexpr std::size_t batch = 64;
  parallel_for((all.size() + batch - 1) / batch, [&](std::size_t number) {
    Renderer renderer(file);
    for (std::size_t i = number * batch; i < std::min((number + 1) * batch, all.size()); ++i) {
      Rendered& one = all[i];
      one.node = node_of(*operations[i], rules);
      require_splits_in(file, one.node);
      one.header = renderer.render(node_context(one.node));
      one.digest = sha256_hex(one.header);
      one.in_registry = registry_entry(one.node);
    }
  });
  return all;
}

Files manifests_of(const std::vector<Rendered>& nodes, const Job& job, const Choice& choice) {
  std::unordered_map<const verify::Operation*, const Node*> by_operation;
  std::vector<ManifestLine> lines;
  for (const Rendered& one : nodes) {
    by_operation.emplace(one.node.operation, &one.node);
    lines.push_back({one.node.class_name, one.node.operation->entry.text});
  }
  const auto own_keys = [&](const verify::Operation& operation, bool emitted) {
    Json keys = Json::object();
    if (emitted) keys["ports"] = ports_json(*by_operation.at(&operation));
    return keys;
  };
  Files files;
  files.push_back({"manifest.txt", manifest_text(job.audit, "Node", lines, job.templates)});
  files.push_back({"manifest.json", manifest_json(job.audit, choice, "nodes", {own_keys})});
  return files;
}

/// A saved graph holds a node's ID and the labels of its ports.
class GraphSurface final : public Surface {
 public:
  GraphSurface(const std::shared_ptr<Basis>& basis, PortRules rules, const catalog::Catalog& catalog)
      : Surface(basis), m_rules(std::move(rules)) {
    for (const auto& [name, entry] : catalog.entries) {
      if (!entry.splits.empty()) m_splits.emplace(name, entry.splits);
    }
  }

 private:
  std::vector<Binding> bind(const schema::Entry& entry) const override {
    const schema::Schema& schema = entry.op->schema;
    if (!verify::binding_problem(schema).empty()) return {};
    const auto splits = m_splits.find(entry.name);
    const NodePorts ports =
        m_rules.ports_in_any_release(schema, splits != m_splits.end() ? splits->second : catalog::Splits());
    Binding binding{.name = schema::node_id(schema).uuid(), .op = entry.op};
    binding.inputs.resize(schema.arguments.size());
    for (const Port& port : ports.inputs) {
      binding.inputs[port.carried] += (port.element.value_or(0) == 0 ? "" : ", ") + port.label;
      if (port.element) binding.parts[port.carried].push_back(port.label);
    }
    for (const Port& port : ports.outputs) binding.outputs.push_back(port.label);
    return {binding};
  }

  PortRules m_rules;
  std::map<std::string, catalog::Splits> m_splits;
};

class Nodes final : public Target {
 public:
  explicit Nodes(const Settings& settings) : m_rules(settings.ports) {}

  std::shared_ptr<const Surface> surface(const std::shared_ptr<Basis>& basis,
                                         const catalog::Catalog& catalog) const override {
    return std::make_shared<GraphSurface>(basis, m_rules, catalog);
  }

  Output emit(const Job& job) const override {
    const Choice choice = choose(job.audit, job.max);
    std::vector<Rendered> nodes = render_nodes(job, choice, m_rules);
    Files files;
    std::vector<std::string> in_registry;
    for (Rendered& one : nodes) {
      files.push_back({"nodes/" + one.node.class_name + ".hpp", std::move(one.header)});
      in_registry.push_back(std::move(one.in_registry));
    }
    files.push_back({"registry.json", registry_json(std::exchange(in_registry, {}), m_rules.for_registry())});
    std::ranges::move(registration_files(nodes, job.templates), std::back_inserter(files));
    std::ranges::move(manifests_of(nodes, job, choice), std::back_inserter(files));
    add_extra_files(files, job.templates, [&] {
      std::vector<Context> contexts;
      contexts.reserve(nodes.size());
      for (const Rendered& one : nodes) contexts.push_back(node_context(one.node));
      return Context().list("nodes", std::move(contexts));
    });
    std::vector<std::string> warnings = schema::unknown_names(m_rules.file(), m_rules.operations(), job.source.names());
    std::ranges::move(m_rules.unused_keys(job.source), std::back_inserter(warnings));
    return {std::move(files), count_of(choice.emitted(), "node"), std::move(warnings)};
  }

  Lines explain(const verify::Operation& operation, const schema::Source& /*source*/) const override {
    const schema::Schema& schema = operation.entry.op->schema;
    if (std::string problem = verify::binding_problem(schema); !problem.empty()) return {{"node", "none: " + problem}};
    const schema::NodeId id = schema::node_id(schema);
    Lines lines{{"node", fmt::format("{} in {}", operation.display_name(), operation.listing.category)}};
    if (!operation.listing.description.empty()) lines.emplace_back("", operation.listing.description);
    lines.emplace_back("id", id.uuid());
    lines.emplace_back("class", schema::class_name(schema, id));
    const NodePorts ports = m_rules.ports_of(schema, operation.listing.splits);
    for (const auto& [label, list] : {std::pair("inputs", &ports.inputs), std::pair("outputs", &ports.outputs)}) {
      for (const Port& port : *list)
        lines.emplace_back(&port == list->data() ? label : "",
                           fmt::format("{:<32} {:<12} {}", port.label, port.type, port.help));
    }
    return lines;
  }

  std::optional<Error> label_clash_in(const schema::Schema& schema, const catalog::Splits& splits) const override {
    return verify::binding_problem(schema).empty() ? m_rules.label_clash_in(schema, splits) : std::nullopt;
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
