#include "tora/api/release.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include "tora/support/text.hpp"

namespace tora::api {
namespace {

std::string_view leaf_of(const Entity& entity) { return entity.name.leaf; }

}  // namespace

std::vector<std::string_view> Kernels::names() const {
  std::vector<std::string_view> present;
  if (cpu) present.emplace_back("cpu");
  if (cuda) present.emplace_back("cuda");
  if (composite) present.emplace_back("composite");
  return present;
}

std::string Kernels::describe() const { return names().empty() ? "none" : join(names(), ", "); }

Index::Index(std::vector<Entity> declarations, std::vector<RecordedOperator> operators, bool has_kernels,
             std::vector<Entity> factories)
    : m_declarations(std::move(declarations)),
      m_operators(std::move(operators)),
      m_operators_by_name(m_operators.size()),
      m_has_kernels(has_kernels),
      m_factories(std::move(factories)) {
  if (!std::ranges::is_sorted(m_declarations, {}, leaf_of)) std::ranges::stable_sort(m_declarations, {}, leaf_of);
  std::iota(m_operators_by_name.begin(), m_operators_by_name.end(), std::size_t{0});
  std::ranges::stable_sort(m_operators_by_name, {}, [&](std::size_t i) { return m_operators[i].name(); });
}

std::span<const Entity> Index::declarations(std::string_view leaf) const {
  return std::ranges::equal_range(m_declarations, leaf, {}, leaf_of);
}

const RecordedOperator* Index::find_operator(std::string_view name) const {
  const auto found =
      std::ranges::lower_bound(m_operators_by_name, name, {}, [&](std::size_t i) { return m_operators[i].name(); });
  return found != m_operators_by_name.end() && m_operators[*found].name() == name ? &m_operators[*found] : nullptr;
}

Deprecations deprecations_in(const std::vector<std::string>& warnings) {
  // "torch.linalg.qr" is the operator linalg_qr.
  const auto operator_at = [](std::string_view text) {
    const auto end = std::ranges::find_if(text, [](char c) { return !is_word(c) && c != '.'; });
    return replace_all(without_suffix({text.begin(), end}, "."), ".", "_");
  };
  Deprecations found;
  for (const std::string& warning : warnings) {
    if (!warning.starts_with("torch.")) continue;
    const std::string name = operator_at(without_prefix(warning, "torch."));
    const std::string_view rest = std::string_view(warning).substr(std::string_view("torch.").size() + name.size());
    // Other sentences are about one way to call it, as in "is deprecated on 0-D tensors".
    const auto goes_on = [&](std::string_view words) {
      return rest.starts_with(fmt::format("{}{}", deprecation_mark, words));
    };
    if (!goes_on(" in favor of") && !goes_on(" and will be") && !goes_on(".")) continue;
    const std::vector<std::string_view> parts = split(rest, goes_on(" in favor of") ? "of torch." : "se torch.");
    found[name] = parts.size() > 1 ? operator_at(parts[1]) : "";
  }
  return found;
}

std::optional<std::string> Release::deprecation_of(std::string_view base) const {
  if (!deprecations) return std::nullopt;
  const auto found = deprecations->find(base);
  if (found == deprecations->end()) return std::nullopt;
  return "PyTorch warns at run time that it will be removed." +
         (found->second.empty() ? " Tora knows no replacement." : " Use " + found->second + ".");
}

std::string Release::symbol_of(const RecordedOperator& op) const {
  return symbols.empty() ? "" : symbols.at(static_cast<std::size_t>(&op - index->operators().data()));
}

std::string Build::describe() const {
  std::vector<std::string_view> traits{cuda ? "CUDA" : "CPU"};
  if (!runs("linux-x86_64")) traits.emplace_back(platform);
  if (cxx11_abi) traits.emplace_back(*cxx11_abi ? "C++11 ABI" : "pre-C++11 ABI");
  if (platform.empty()) traits.emplace_back("symbols not checked");
  std::string origin = full_version.empty() || full_version == version ? "" : " as " + full_version;
  if (!commit.empty()) origin += fmt::format(" from commit {:.12}", commit);
  return fmt::format("{} ({}){}{}", version, join(traits, ", "), origin.empty() ? "" : ", built", origin);
}

}  // namespace tora::api
