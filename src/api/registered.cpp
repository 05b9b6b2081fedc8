// Tells the schemas of operators from the other strings of a library.
#include <re2/re2.h>

#include <algorithm>
#include <deque>

#include "tora/api/runtime.hpp"
#include "tora/schema/schema.hpp"
#include "tora/support/yaml.hpp"

namespace tora::api {
namespace {

/// config/registered.yaml
class Registrations {
 public:
  static const Registrations& known() {
    static const TextFile file = resource("config/registered.yaml");
    static const yaml::Node document = yaml::parse(file);
    static const Registrations all({file, document});
    return all;
  }

  std::string namespace_of(std::string_view schema) const {
    const auto found =
        std::ranges::find_if(m_namespaces, [&](const auto& space) { return starts(schema, space.second); });
    return found != m_namespaces.end() ? found->first : "";
  }

  bool is_unregistered(std::string_view schema) const { return starts(schema, m_unregistered); }
  bool is_unsure(std::string_view name) const { return starts(name, m_unsure); }

 private:
  explicit Registrations(const yaml::Reader& root)
      : m_unregistered(root.required("unregistered").string()), m_unsure(root.required("unsure").string()) {
    for (const yaml::Reader& space : root.required("namespaces").members())
      m_namespaces.emplace_back(space.key(), space.string());
  }

  static bool starts(std::string_view text, const RE2& pattern) {
    re2::StringPiece rest(text.data(), text.size());
    return RE2::Consume(&rest, pattern);
  }

  std::deque<std::pair<std::string, RE2>> m_namespaces;
  RE2 m_unregistered;
  RE2 m_unsure;
};

/// The name and the text in one spelling, however the source spaced it. Nothing if it is no schema.
std::optional<std::pair<std::string, std::string>> respelled(std::string_view space, std::string_view unqualified) {
  // The library may not show its namespace, and any of PyTorch's own has the same grammar.
  auto parsed = schema::parse_schema("prim::" + std::string(unqualified));
  auto* schema = std::get_if<schema::Schema>(&parsed);
  if (schema == nullptr) return std::nullopt;
  schema->space = space;
  schema->parenthesized = schema->results.size() != 1 || schema->results[0].type.spelling.starts_with('(');
  return std::pair(schema->name(), to_string(*schema));
}

}  // namespace

Schemas schemas_in(const std::vector<std::string>& strings, const std::function<bool(std::string_view)>& is_native) {
  const Registrations& known = Registrations::known();
  const auto is_of_a_name = [](char c) { return is_word(c) || c == ':' || c == '.'; };
  Schemas schemas;
  for (const std::string& string : strings) {
    const std::string_view text = trim(string);
    const std::string_view name = trim(text.substr(0, text.find('(')));
    if (!std::ranges::all_of(name, is_of_a_name) || known.is_unregistered(text)) continue;
    const std::size_t leaf = contains(name, "::") ? name.find("::") + 2 : 0;
    const std::string space = leaf != 0 ? std::string(name.substr(0, leaf - 2)) : known.namespace_of(text);
    if ((space.empty() || space == "aten") && is_native(name.substr(leaf))) continue;
    const auto found = respelled(space, text.substr(leaf));
    if (!found) continue;
    // Of two strings with one name, the shorter is a pattern of TorchScript. The linker's order must not decide.
    std::string& schema = schemas[found->first];
    if (std::pair(found->second.size(), found->second) > std::pair(schema.size(), schema)) schema = found->second;
  }
  return schemas;
}

bool may_be_unseen(std::string_view name) { return Registrations::known().is_unsure(name); }

}  // namespace tora::api
