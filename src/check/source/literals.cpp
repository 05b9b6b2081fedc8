// The operators that a file names in strings, which no compiler looks at.
#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>

#include "../operators.hpp"
#include "comparison.hpp"
#include "tora/verify/lowering.hpp"

namespace tora::check {
namespace {

using Role = api::Literal::Role;

/// Whether a string is known to name one of PyTorch's operators, or only looks like such a name.
enum class Certainty : std::uint8_t { Sure, Guess };

/// A type as the dispatcher sees it, which takes several C++ types for one.
std::string as_dispatched(const api::Type& type) {
  constexpr auto alike =
      std::to_array<std::pair<std::string_view, std::string_view>>({{"SymInt", "int64_t"},
                                                                    {"basic_string<char>", "string_view"},
                                                                    {"OptionalTensorRef", "optional<Tensor>"},
                                                                    {"IListRef<", "List<"},
                                                                    {"vector<", "List<"},
                                                                    {"ArrayRef<", "List<"},
                                                                    {"const ", ""},
                                                                    {"&", ""}});
  if (type.short_name() == "OptionalArrayRef") return "optional<List<" + as_dispatched(type.arguments.at(0)) + ">>";
  std::string text = to_short_string(type);
  for (const auto& [spelled, seen] : alike) text = replace_all(text, spelled, seen);
  return text;
}

/// The result, then the arguments.
std::vector<std::string> dispatched_types(std::span<const api::Type> types) {
  std::vector<std::string> all;
  for (const api::Type& type : types) {
    if (type.short_name() != "DispatchKeySet") all.push_back(as_dispatched(type));
  }
  return all;
}

std::vector<std::string> dispatched_types(const schema::Operator& op) {
  const api::Entity call = verify::lower_call(op);
  std::vector<api::Type> types{call.result};
  for (const api::Parameter& parameter : call.parameters) types.push_back(parameter.type);
  return dispatched_types(types);
}

class LiteralJudge {
 public:
  LiteralJudge(const api::Literal& literal, const ReleasePair& releases, Outcome& outcome)
      : m_literal(literal), m_releases(releases), m_outcome(outcome) {}

  void judge_name() {
    const api::QualifiedName name = api::QualifiedName::of(m_literal.text);
    // A kernel's namespace is not known outside a block of TORCH_LIBRARY_IMPL.
    const Certainty certainty =
        m_literal.role != Role::Text && !name.scope.empty() ? Certainty::Sure : Certainty::Guess;
    if (name.scope.empty() || name.scope == "aten") return knows_aten() ? judge_in_aten(name.leaf, certainty) : void();
    if (!schema::is_pytorchs_namespace(name.scope)) return;
    if (!m_releases.from.install().library || !m_releases.to.install().library) {
      const ReleaseFacts& lacking = m_releases.to.install().library ? m_releases.from : m_releases.to;
      m_outcome.unchecked.push_back({m_literal.at.file,
                                     fmt::format("It names {}, which only a release's libraries know, and {} has none.",
                                                 m_literal.text, lacking.label()),
                                     "Name that release by its version, or by a folder that has its lib/ too."});
      return;
    }
    const auto [was, is] = registered_as(m_literal.text, m_releases.from.registered(), m_releases.to.registered());
    if (was != nullptr && is == nullptr) add_removed(m_literal.text, {}, *was, certainty);
    if (was == nullptr && is == nullptr && certainty == Certainty::Sure)
      m_outcome.limits.insert(
          "The libraries show no schema of some operators outside ATen, so those are not checked to exist");
  }

  void judge_script() {
    if (!knows_aten()) return;
    // torch.linalg.qr is the operator linalg_qr.
    static const RE2 call(
        R"((\baten::|\baten\.|\btorch\.(?:nn\.functional\.)?|\.)((?:linalg\.|fft\.|special\.)?\w+)(?:\.\w+)??\s*[(\[])",
        RE2::Latin1);
    re2::StringPiece rest(m_literal.text.data(), split(m_literal.text, "#").front().size());
    for (std::string before, base; RE2::FindAndConsume(&rest, call, &before, &base);) {
      base = replace_all(base, ".", "_");
      if (m_releases.operators.is_gone(base)) add_gone(base, before != "." ? Certainty::Sure : Certainty::Guess);
    }
  }

 private:
  bool knows_aten() {
    if (!m_releases.from.operators().empty() && !m_releases.to.operators().empty()) return true;
    const ReleaseFacts& lacking = m_releases.to.operators().empty() ? m_releases.to : m_releases.from;
    m_outcome.unchecked.push_back(
        {m_literal.at.file,
         fmt::format("It names operators in strings, and {} lacks ATen/RegistrationDeclarations.h, which lists them.",
                     lacking.label()),
         "Name that release by its version, or install it again."});
    return false;
  }

  void judge_in_aten(const std::string& name, Certainty certainty) {
    if (const schema::Loss* loss = m_releases.operators.loss_of(name)) {
      // A string without an overload may stand for them all, as a symbol does.
      if (m_literal.role != Role::Text || contains(name, ".") || m_releases.operators.is_gone(name))
        add_removed(name, *loss, m_releases.from.operators().at(name), certainty);
    } else if (m_literal.role == Role::Text && m_releases.operators.is_gone(name)) {
      add_gone(name, Certainty::Guess);
    } else if (m_literal.kernel) {
      judge_kernel(name, certainty);
    }
    if (certainty == Certainty::Sure && m_releases.baseline != Baseline::Named && is_nowhere(name))
      m_outcome.add(name, {rules::OperatorRemoved{}}, m_literal.at, rules::Effect::Fails).is_old = true;
  }

  /// Without its library, a release may have an operator that its headers do not list.
  bool is_nowhere(const std::string& name) {
    ReleaseFacts& to = m_releases.to;
    return !m_releases.from.operators().contains(name) && !to.operators().contains(name) && to.install().library &&
           registered_as("aten::" + name, to.registered(), to.registered()).is == nullptr;
  }

  void judge_kernel(const std::string& name, Certainty certainty) {
    const auto was = m_releases.from.operators().find(name);
    const auto is = m_releases.to.operators().find(name);
    if (was == m_releases.from.operators().end() || is == m_releases.to.operators().end() || !was->second.op ||
        !is->second.op)
      return;
    const std::vector<std::string> old_types = dispatched_types(*was->second.op);
    const std::vector<std::string> new_types = dispatched_types(*is->second.op);
    const std::vector<std::string> own = dispatched_types(m_literal.kernel->arguments);
    if (old_types == new_types || own == new_types || (certainty == Certainty::Guess && own != old_types)) return;
    m_outcome.add(name, {.what = rules::KernelMisfit{}, .before = was->second, .after = is->second}, m_literal.at,
                  rules::Effect::Fails);
  }

  void add_gone(const std::string& base, Certainty certainty) {
    const schema::Entry& first = *m_releases.from.overloads_of(base).front();
    const schema::Loss* loss = m_releases.operators.loss_of(first.name);
    add_removed(base, loss != nullptr ? *loss : schema::Loss(), first, certainty);
  }

  void add_removed(const std::string& name, const schema::Loss& loss, const rules::Form& schema, Certainty certainty) {
    const bool is_sure = certainty == Certainty::Sure;
    rules::Change change{.what = rules::OperatorMentioned{}, .before = schema};
    if (is_sure) change.what = rules::OperatorRemoved{.loss = loss};
    m_outcome.add(name, change, m_literal.at, is_sure ? rules::Effect::Fails : rules::Effect::Runs);
  }

  const api::Literal& m_literal;
  const ReleasePair& m_releases;
  Outcome& m_outcome;
};

}  // namespace

void judge_literals(const ParsePair& parses, const ReleasePair& releases, Outcome& outcome) {
  for (const api::Literal& literal : parses.after.literals) {
    LiteralJudge judge(literal, releases, outcome);
    literal.role == Role::Script ? judge.judge_script() : judge.judge_name();
  }
}

}  // namespace tora::check
