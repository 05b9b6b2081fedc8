#include "release_facts.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>

#include "tora/binary/symbols.hpp"

namespace tora::check {

const NameSet& ReleaseFacts::headers() {
  if (!m_headers) m_headers = install::headers_of(install());
  return *m_headers;
}

const std::map<std::string, schema::Entry, std::less<>>& ReleaseFacts::operators() {
  if (m_operators) return *m_operators;
  std::vector<std::string> schemas;
  // This header has every schema in a comment, which saves a parse.
  if (const auto text = try_read_file(install().include / "ATen/RegistrationDeclarations.h")) {
    const std::vector<std::string_view> pieces = split(*text, R"({"schema": "aten::)");
    for (const std::string_view piece : std::span(pieces).subspan(1))
      schemas.push_back(replace_all(split(piece, R"(", "dispatch")").front(), "\\\"", "\""));
  } else {
    const api::Release indexed = m_release.indexed();
    for (const api::RecordedOperator& op : indexed.index->operators()) schemas.push_back(op.schema);
  }
  m_operators.emplace();
  for (std::string& text : schemas) {
    schema::Entry entry = schema::make_entry(std::move(text), {});
    m_operators->emplace(entry.name, entry);
  }
  return *m_operators;
}

std::vector<const schema::Entry*> ReleaseFacts::overloads_of(std::string_view base) {
  std::vector<const schema::Entry*> found;
  for (auto next = operators().lower_bound(base); next != operators().end() && schema::base_name(next->first) == base;
       ++next)
    found.push_back(&next->second);
  return found;
}

bool ReleaseFacts::has_schema_text(const std::string& name) {
  const std::string space = name.substr(0, name.find("::") + 2);
  const auto [known, added] = m_schema_texts.try_emplace(space);
  if (added && install().library) {
    for (const std::string& text : binary::strings_with(*install().library, space)) {
      if (text.starts_with(space)) known->second.emplace(split(text, "(").front());
    }
  }
  return known->second.contains(name);
}

std::map<std::string, std::string> ReleaseFacts::exporters_of(const NameSet& symbols) const {
  std::map<std::string, std::string> exporters;
  if (symbols.empty()) return exporters;
  for (const auto& library : install::libraries_of(install())) {
    binary::for_each_export(library.second, [&](std::string_view symbol) {
      if (symbols.contains(symbol)) exporters.emplace(symbol, library.first);
    });
  }
  return exporters;
}

std::string ReleaseFacts::header_with_body_of(const api::Entity& method) {
  const std::string name = api::QualifiedName::of(method.name.scope).leaf + "::" + method.name.leaf;
  const RE2 body(fmt::format(R"(\binline\b[^;{{}}()]*\b{}\()", RE2::QuoteMeta(name)), RE2::Latin1);
  const Path folder = Path(method.at.file).parent_path();
  for (const std::string& header : headers()) {
    if (Path(header).parent_path() == folder &&
        RE2::PartialMatch(try_read_file(install().include / header).value_or(""), body))
      return header;
  }
  return "";
}

std::vector<std::string> ReleaseFacts::kernels_of(const std::string& base, std::string_view device) const {
  // add_ is in the headers of add, and __and__ in those of and.
  const std::string_view root =
      base.starts_with("__") ? without_suffix(without_prefix(base, "__"), "__") : without_suffix(base, "_");
  std::vector<std::string> declarations;
  for (const std::string_view key :
       std::initializer_list<std::string_view>{device, "compositeimplicitautograd", "compositeexplicitautograd",
                                               "compositeexplicitautogradnonfunctional"}) {
    const auto text = try_read_file(install().include / fmt::format("ATen/ops/{}_{}_dispatch.h", root, key));
    for (const std::string_view line : text ? lines_of(*text) : std::vector<std::string_view>()) {
      if (line.starts_with("TORCH_") && line.ends_with(");")) declarations.emplace_back(line);
    }
  }
  return declarations;
}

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

const std::optional<rules::Finding>& OperatorDrift::kernel_loss_of(const std::string& base) {
  const auto [known, added] = m_kernel_losses.try_emplace(base);
  if (!added) return known->second;
  // The index takes a parse of each release, so it is asked only where the headers declare fewer kernels than they did.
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
  if (!has_fewer("cpu") && !has_fewer("cuda")) return known->second;
  if (!m_diff) {
    const auto everything = [](std::string_view /*name*/) { return true; };
    m_diff = drift::diff(drift::side_of(m_from.release().indexed(), nullptr, {}),
                         drift::side_of(m_to.release().indexed(), nullptr, {}), {everything, everything});
  }
  for (const drift::OperatorChange& change : m_diff->changes) {
    for (const rules::Finding& finding : change.findings) {
      if (schema::base_name(change.name) == base && finding.change.is<rules::KernelsLost>()) known->second = finding;
    }
  }
  return known->second;
}

std::string operator_called_by(const api::Entity& entity) {
  const std::string& header = entity.at.file;
  const bool is_generated = header.starts_with("ATen/ops/") || header == api::factories_header ||
                            (entity.name.scope == "at::Tensor" && header == "ATen/core/TensorBody.h");
  if (!entity.is_callable() || !is_generated) return "";
  if (entity.name.scope.starts_with("at::_ops::"))
    return std::string(without_suffix(without_prefix(header, "ATen/ops/"), "_ops.h"));
  std::string_view base = entity.name.leaf;
  for (const std::string_view ending : {"_outf", "_out", "_symint"}) base = without_suffix(base, ending);
  return std::string(base);
}

}  // namespace tora::check
