#include "plan.hpp"

#include <algorithm>
#include <set>

#include "tora/schema/schema.hpp"
#include "tora/support/text.hpp"
#include "tora/support/text_file.hpp"
#include "tora/support/yaml.hpp"
#include "tora/verify/lowering.hpp"

namespace tora::targets::c {
namespace {

/// config/c-api.yaml: where tch-rs departs from its own rules.
struct TchExceptions {
  std::set<std::string> keep_scalars;
  std::set<std::string> drop_options;
  std::map<std::string, std::string> groups;
  std::map<std::string, std::string> symbols;
  std::vector<std::string> excluded;
  std::vector<Method> methods;

  bool excludes(const schema::Schema& schema) const {
    const std::string name = schema.name();
    return std::ranges::any_of(excluded, [&](std::string_view pattern) {
      if (pattern.starts_with('*')) return schema.base.ends_with(pattern.substr(1));
      if (pattern.ends_with('*')) return schema.base.starts_with(without_suffix(pattern, "*"));
      return pattern.ends_with('.') ? name == without_suffix(pattern, ".") : pattern == name || pattern == schema.base;
    });
  }
};

TchExceptions read_exceptions() {
  const TextFile file = resource("config/c-api.yaml");
  const yaml::Node document = yaml::parse(file);
  const yaml::Reader root(file, document);
  root.require_version(1);
  TchExceptions exceptions;
  for (const yaml::Reader& name : root.required("keep_scalars").items()) exceptions.keep_scalars.insert(name.string());
  for (const yaml::Reader& name : root.required("drop_options").items()) exceptions.drop_options.insert(name.string());
  for (const yaml::Reader& group : root.required("groups").members()) exceptions.groups[group.key()] = group.string();
  for (const yaml::Reader& symbol : root.required("symbols").members())
    exceptions.symbols[symbol.key()] = symbol.string();
  for (const yaml::Reader& name : root.required("excluded").items()) exceptions.excluded.push_back(name.string());
  for (const yaml::Reader& item : root.required("methods").members()) {
    const auto schema = std::get<schema::Schema>(schema::parse_schema(item.required("schema").string()));
    const auto takes = item.optional("takes");
    exceptions.methods.push_back({full_wrapper(schema), schema, schema.base, takes ? takes->string() : ""});
    exceptions.methods.back().wrapper.symbol = item.key();
    exceptions.methods.back().wrapper.in_tch = true;
  }
  return exceptions;
}

struct Member {
  const schema::Schema* schema;
  Planned* planned;
};

class Namer {
 public:
  explicit Namer(const TchExceptions& exceptions) : m_exceptions(exceptions) {
    for (const Method& method : exceptions.methods) m_taken.insert(method.wrapper.symbol);
    for (const auto& [name, symbol] : exceptions.symbols) m_taken.insert(symbol);
  }

  std::string stem(const schema::Schema& schema) const {
    const auto renamed = m_exceptions.groups.find(schema.base);
    return "atg_" + (renamed != m_exceptions.groups.end() ? renamed->second : lower(schema.base));
  }

  std::string with_overload(const schema::Schema& schema) const {
    if (schema.overload.empty()) return stem(schema);
    return schema.base.ends_with('_') ? stem(schema) + lower(schema.overload) + "_"
                                      : stem(schema) + "_" + lower(schema.overload);
  }

  /// Names the overloads of one operator as tch-rs does: the plainest gets the stem, and the others add their overload.
  /// A name that is taken stays empty, to be filled in once all classic names are given.
  void name_group(const std::vector<Member>& group) {
    const auto rank = [](const Member& member) {
      const std::vector<Wrapper::Argument>& arguments = member.planned->wrappers[0].arguments;
      const auto kept = std::ranges::count_if(arguments, [](const Wrapper::Argument& argument) {
        return argument.way == Wrapper::Argument::Way::Own || argument.way == Wrapper::Argument::Way::OptionsKind;
      });
      return std::tuple(!member.schema->overload.empty(), member.schema->is_out(), kept);
    };
    const Member& first = *std::ranges::min_element(group, {}, rank);
    for (const Member& member : group) {
      std::string& symbol = member.planned->wrappers[0].symbol;
      const std::string wanted = &member == &first ? stem(*member.schema) : with_overload(*member.schema);
      if (const auto fixed = m_exceptions.symbols.find(member.schema->name()); fixed != m_exceptions.symbols.end()) {
        symbol = fixed->second;
      } else if (m_taken.insert(wanted).second) {
        symbol = wanted;
      }
    }
  }

  std::string free_name(const std::string& wanted) {
    std::string name = wanted;
    for (int number = 2; !m_taken.insert(name).second; ++number) name = wanted + "_v" + std::to_string(number);
    return name;
  }

 private:
  const TchExceptions& m_exceptions;
  std::set<std::string> m_taken;
};

}  // namespace

Plan plan_for(const schema::Source& source) {
  static const TchExceptions exceptions = read_exceptions();
  Plan plan{.methods = exceptions.methods};
  std::vector<Member> members;
  std::map<std::string, std::vector<Member>> groups;
  for (const schema::Entry& entry : source.entries) {
    if (!entry.op) continue;
    const schema::Schema& schema = entry.op->schema;
    Planned& planned = plan.operations[entry.name];
    planned.problem = verify::binding_problem(schema);
    if (!planned.problem.empty()) continue;
    planned.problem = c_problem(schema);
    const Omissions omissions{.scalars = !exceptions.keep_scalars.contains(schema.base) || schema.is_out(),
                              .options = exceptions.drop_options.contains(schema.base)};
    if (std::optional<Wrapper> classic = classic_wrapper(schema, omissions)) {
      classic->in_tch = !exceptions.excludes(schema);
      planned.wrappers.push_back(std::move(*classic));
      groups[lower(schema.base)].push_back({&schema, &planned});
    } else if (planned.problem.empty()) {
      planned.wrappers.push_back(full_wrapper(schema));
    }
    if (!planned.wrappers.empty()) members.push_back({&schema, &planned});
  }

  // In three rounds, so that a later kind of name never displaces an earlier one. Within each, by name, so that the
  // outcome does not depend on the source's order.
  Namer namer(exceptions);
  for (const auto& [base, group] : groups) namer.name_group(group);
  std::ranges::sort(members, {},
                    [](const Member& member) { return std::tie(member.schema->base, member.schema->overload); });
  for (const auto& [schema, planned] : members) {
    if (planned->wrappers[0].symbol.empty())
      planned->wrappers[0].symbol = namer.free_name(namer.with_overload(*schema));
  }
  for (const auto& [schema, planned] : members) {
    if (planned->wrappers[0].left_out.empty() || !planned->problem.empty()) continue;
    planned->wrappers.push_back(full_wrapper(*schema));
    planned->wrappers[1].symbol = namer.free_name(planned->wrappers[0].symbol + "_ex");
  }
  return plan;
}

}  // namespace tora::targets::c
