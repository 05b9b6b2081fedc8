#include "operator_drift.hpp"

#include <re2/re2.h>

#include <algorithm>

namespace tora::check {
namespace {

drift::Diff diff_of_operators(const ReleaseFacts& from, const ReleaseFacts& to) {
  const auto everything = [](std::string_view /*name*/) { return true; };
  return drift::diff(drift::side_of(from.release().indexed(), nullptr, {}),
                     drift::side_of(to.release().indexed(), nullptr, {}), {everything, everything});
}

}  // namespace

OperatorDrift::OperatorDrift(ReleaseFacts& from, ReleaseFacts& to)
    : m_from(from),
      m_to(to),
      m_diff(std::async(std::launch::deferred, diff_of_operators, std::cref(from), std::cref(to))) {}

const std::map<std::string, schema::Loss, std::less<>>& OperatorDrift::losses() {
  if (m_losses) return *m_losses;
  std::vector<const schema::Schema*> lost;
  std::vector<const schema::Schema*> remaining;
  for (const auto& [name, entry] : m_from.operators()) {
    if (entry.op && !m_to.operators().contains(name)) lost.push_back(&entry.op->schema);
  }
  for (const auto& [name, entry] : m_to.operators()) {
    if (entry.op) remaining.push_back(&entry.op->schema);
  }
  m_losses.emplace();
  for (schema::Loss& loss : schema::explain_losses(lost, remaining))
    m_losses->emplace(lost[m_losses->size()]->name(), std::move(loss));
  return *m_losses;
}

const schema::Loss* OperatorDrift::loss_of(std::string_view name) {
  if (!m_from.operators().contains(name) || m_to.operators().contains(name)) return nullptr;
  const auto found = losses().find(name);
  return found != losses().end() ? &found->second : nullptr;
}

bool OperatorDrift::is_gone(std::string_view base) {
  return !base.empty() && !m_from.overloads_of(base).empty() && m_to.overloads_of(base).empty();
}

rules::Cause OperatorDrift::feature_of(const api::Entity& entity) {
  if (!entity.at.file.starts_with("ATen/") && !entity.at.file.starts_with("c10/") &&
      entity.at.file != api::factories_header)
    return {};
  const std::string base = operator_called_by(entity);
  const std::string declaration = to_string(entity);
  // Besides its type, the named tensors have their word, as in has_names and NamedTensorUtils.h.
  static const RE2 of_named_tensors(R"((^|_)names($|_)|[Nn]amed_?([Tt]ensor|[Ii]nference))");
  for (const auto& [name, loss] : losses()) {
    if (!loss.dropped_type) continue;
    const std::string type(name_of(*loss.dropped_type));
    const bool has_its_word = type == "Dimname" && (RE2::PartialMatch(entity.name.leaf, of_named_tensors) ||
                                                    RE2::PartialMatch(entity.at.file, of_named_tensors));
    if (contains(declaration, type) || has_its_word || (schema::base_name(name) == base && is_gone(base)))
      return {rules::Cause::Kind::TypeDropped, type};
  }
  return {};
}

bool OperatorDrift::declares_fewer_kernels(const std::string& base) {
  const auto is_of_a_dropped_type = [&](const std::string& declaration) {
    return std::ranges::any_of(losses(), [&](const auto& loss) {
      return loss.second.dropped_type && contains(declaration, name_of(*loss.second.dropped_type));
    });
  };
  const auto has_fewer = [&](std::string_view device) {
    const std::vector<std::string> before = m_from.kernels_of(base, device);
    const std::ptrdiff_t fewer = std::ssize(before) - std::ssize(m_to.kernels_of(base, device));
    return fewer > 0 && fewer > std::ranges::count_if(before, is_of_a_dropped_type);
  };
  return has_fewer("cpu") || has_fewer("cuda");
}

std::optional<rules::Finding> OperatorDrift::find_kernel_loss(const std::string& base) {
  // The diff takes a parse of each release, so the text of the headers is asked first.
  if (!declares_fewer_kernels(base)) return std::nullopt;
  std::optional<rules::Finding> loss;
  for (const drift::OperatorChange& change : m_diff.get().changes) {
    for (const rules::Finding& finding : change.findings) {
      if (schema::base_name(change.name) == base && finding.change.is<rules::KernelsLost>()) loss = finding;
    }
  }
  return loss;
}

const std::optional<rules::Finding>& OperatorDrift::kernel_loss_of(const std::string& base) {
  if (const auto known = m_kernel_losses.find(base); known != m_kernel_losses.end()) return known->second;
  return m_kernel_losses.emplace(base, find_kernel_loss(base)).first->second;
}

std::string operator_called_by(const api::Entity& entity) {
  const std::string& header = entity.at.file;
  const bool is_generated = header.starts_with("ATen/ops/") || header == api::factories_header ||
                            (entity.name.scope == "at::Tensor" && header == "ATen/core/TensorBody.h");
  if (!entity.is_callable() || !is_generated) return "";
  if (entity.name.scope.starts_with("at::_ops::"))
    return std::string(without_suffix(without_prefix(header, "ATen/ops/"), "_ops.h"));
  return std::string(base_name_of_function(entity.name.leaf));
}

}  // namespace tora::check
