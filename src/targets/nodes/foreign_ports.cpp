// The shortest ports file that keeps another generator's labels: words by name, and whole labels where those fail.
#include "tora/targets/foreign_ports.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "ports.hpp"
#include "tora/support/text.hpp"
#include "tora/targets/counterparts.hpp"
#include "tora/verify/lowering.hpp"

namespace tora::targets {
namespace {

/// How often each key has each value.
using Votes = std::map<std::string, std::map<std::string, std::size_t>>;

/// `  "key": "value"` for the commonest value of each key, unless Tora has that anyway.
std::string winners_of(const Votes& votes, const std::function<std::string(const std::string&)>& usual) {
  std::string lines;
  for (const auto& [key, counts] : votes) {
    const std::string& value =
        std::ranges::max_element(counts, {}, [](const auto& count) { return count.second; })->first;
    if (value != usual(key)) lines += fmt::format("  {}: {}\n", json_string(key), json_string(value));
  }
  return lines;
}

std::string section(std::string_view key, const std::string& lines) {
  return lines.empty() ? "" : fmt::format("{}:\n{}", key, lines);
}

/// The sections that hold for every node, also for those that are added later.
std::string general_sections(const ForeignNodes& foreign) {
  Votes words;
  Votes types;
  const auto count = [&](const ForeignPort& port, const std::string& name, const schema::Type& type,
                         bool keyword_only) {
    if (port.is_element) return;
    const std::string marks = nodes::marks_of(type, keyword_only);
    if (port.label.ends_with(marks) && port.label != marks)
      ++words[name][std::string(without_suffix(port.label, marks))];
    if (!type.is_list() && std::ranges::count(nodes::port_types_for(type.base, nodes::Carries::One), port.type) != 0)
      ++types[std::string(name_of(type.base))][port.type];
  };
  for (const ForeignNode& node : foreign.nodes) {
    for (const ForeignPort& port : node.inputs) {
      const schema::Argument& argument = node.schema.arguments[port.carried];
      count(port, argument.name, argument.type, argument.keyword_only);
    }
    for (const ForeignPort& port : node.outputs)
      count(port, result_name(node.schema, port.carried), node.schema.results[port.carried].type,
            /*keyword_only=*/false);
  }
  const auto usual_type = [](const std::string& name) {
    return std::string(nodes::port_types_for(schema::base_type_named(name).value(), nodes::Carries::One).front());
  };
  return section("labels", winners_of(words, nodes::usual_words)) + section("types", winners_of(types, usual_type));
}

/// One side's entry in `operations:`: the labels that are not `usual`.
Json exceptions_among(const std::vector<ForeignPort>& ports, const std::vector<nodes::Port>& usual,
                      const schema::Schema& schema, PortsFile& file) {
  Json labels = Json::object();
  NameSet taken;
  for (const ForeignPort& port : ports) {
    const nodes::Port& own = usual[port.carried];
    if (!taken.insert(port.label).second && !port.is_element) {
      file.warnings.push_back(fmt::format(
          "two ports of {} had the label '{}', so that of '{}' gets a number; check what your graphs connect to it",
          schema.name(), port.label, own.name));
      continue;
    }
    ++file.kept;
    if (port.is_element) {
      if (!labels[own.name].is_array()) labels[own.name] = Json::array();
      labels[own.name].push_back(port.label);
    } else if (port.label != own.label) {
      labels[own.name] = port.label;
    }
  }
  return labels;
}

}  // namespace

PortsFile ports_file_for(const ForeignNodes& foreign) {
  PortsFile file{"# The port labels of the TypeScript generator, from 'tora ports import'.\nversion: 1\n" +
                 general_sections(foreign)};
  const nodes::PortRules general({"the imported ports", file.text});
  std::map<std::string, Json> exceptions;
  for (const ForeignNode& node : foreign.nodes) {
    if (!verify::binding_problem(node.schema).empty()) {
      file.warnings.push_back(
          fmt::format("Tora has no node for {}, since {}; take it out of your graphs, or write it by hand",
                      node.schema.name(), verify::binding_problem(node.schema)));
      continue;
    }
    const nodes::NodePorts usual = general.ports_of(node.schema);
    for (const auto& [side, labels] :
         {std::pair("inputs", exceptions_among(node.inputs, usual.inputs, node.schema, file)),
          std::pair("outputs", exceptions_among(node.outputs, usual.outputs, node.schema, file))}) {
      if (!labels.empty()) exceptions[node.schema.name()][side] = labels;
    }
  }
  const auto lines_for = [](const auto& members) {
    std::string lines;
    for (const auto& [key, value] : members) lines += fmt::format("  {}: {}\n", json_string(key), json_text(value));
    return lines;
  };
  file.text +=
      section("operations", lines_for(exceptions)) + section("registry", lines_for(foreign.for_registry.items()));
  return file;
}

}  // namespace tora::targets
