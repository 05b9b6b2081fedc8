#include "plan.hpp"

#include <algorithm>
#include <unordered_set>

#include "tora/support/text.hpp"
#include "tora/support/text_file.hpp"
#include "tora/support/yaml.hpp"

namespace tora::targets::rust {
namespace {

/// config/rust.yaml
struct Conventions {
  std::map<std::string, std::string> renamed;
  NameSet mutating;
  NameSet prefixed;
  NameSet taken;
};

Conventions read_conventions() {
  const TextFile file = resource("config/rust.yaml");
  const yaml::Node document = yaml::parse(file);
  const yaml::Reader root(file, document);
  root.require_version(1);
  const auto names = [&](std::string_view key) {
    NameSet set;
    for (const yaml::Reader& name : root.required(key).items()) set.insert(name.string());
    return set;
  };
  Conventions conventions{{}, names("mutating"), names("prefixed"), names("taken")};
  for (const yaml::Reader& name : root.required("renamed").members()) conventions.renamed[name.key()] = name.string();
  return conventions;
}

/// The underscore of an in-place function stays last: `add_` gives `add_ex_`.
std::string with_suffix(std::string_view stem, const std::string& suffix) {
  return std::string(without_suffix(stem, "_")) + "_" + suffix + (stem.ends_with('_') ? "_" : "");
}

class Namer {
 public:
  explicit Namer(const Conventions& conventions)
      : m_conventions(conventions), m_taken(conventions.taken.begin(), conventions.taken.end()) {}

  std::string stem(const c::Wrapper& wrapper) const {
    const std::string name = snake_case(without_prefix(wrapper.symbol, "atg_"));
    if (const auto other = m_conventions.renamed.find(name); other != m_conventions.renamed.end()) return other->second;
    return name.starts_with('_') ? "internal" + name : name;
  }

  void name(Function& function, const std::string& wanted) {
    std::string stem = wanted;
    for (int number = 2;; stem = with_suffix(wanted, "v" + std::to_string(number++))) {
      const bool is_prefixed =
          m_conventions.prefixed.contains(stem) || m_conventions.taken.contains(stem) || is_keyword(stem);
      function.name = "f_" + stem;
      function.panicking_name = is_prefixed ? "g_" + stem : stem;
      if (!m_taken.contains(function.name) && !m_taken.contains(function.panicking_name)) break;
    }
    m_taken.insert({function.name, function.panicking_name});
  }

 private:
  const Conventions& m_conventions;
  std::unordered_set<std::string> m_taken;
};

}  // namespace

Plan plan_for(const c::Plan& wrappers, const schema::Source& source, Detail detail) {
  static const Conventions conventions = read_conventions();
  struct Wish {
    int round;
    std::string_view symbol;
    std::string stem;
    Function* function;
  };

  Plan plan;
  plan.reserve(2 * source.entries.size());
  Namer namer(conventions);
  std::vector<Wish> wishes;
  const auto add = [&](const c::Wrapper& wrapper, const schema::Schema& schema, int round, std::string stem) {
    if (plan.contains(&wrapper)) return;
    const bool mutates = (schema.base.ends_with('_') && !schema.is_out()) || conventions.mutating.contains(schema.base);
    Function& function = plan[&wrapper] = function_for(wrapper, schema, mutates, detail);
    if (function.problem.empty()) wishes.push_back({round, wrapper.symbol, std::move(stem), &function});
  };
  for (const c::Method& method : wrappers.methods) add(method.wrapper, method.schema, 0, namer.stem(method.wrapper));
  for (const schema::Entry& entry : source.entries) {
    if (!entry.op) continue;
    const std::vector<c::Wrapper>& own = wrappers.operations.at(entry.name).wrappers;
    if (!own.empty()) add(own[0], entry.op->schema, own[0].in_tch ? 0 : 1, namer.stem(own[0]));
    if (own.size() > 1) add(own[1], entry.op->schema, 2, with_suffix(namer.stem(own[0]), "ex"));
  }

  // tch-rs's own come first and the twins last, so that an addition never displaces a name.
  std::ranges::sort(wishes, {}, [](const Wish& wish) { return std::pair(wish.round, wish.symbol); });
  for (const Wish& wish : wishes) namer.name(*wish.function, wish.stem);
  return plan;
}

}  // namespace tora::targets::rust
