#include "translation.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>

#include "calls.hpp"
#include "equivalents.hpp"
#include "tora/targets/stable.hpp"

namespace tora::fix {
namespace {

using targets::stable::wrappers_namespace;

bool is_an_operator(const api::Entity& entity) { return !is_identifier(entity.name.leaf); }

std::string_view kind_for_report(const api::Entity& entity) {
  using enum api::Entity::Kind;
  if (is_an_operator(entity)) return "operator";
  if (entity.is_type() || entity.kind == Alias) return "type";
  return entity.kind == Variable || entity.kind == Enumerator ? "constant" : kind_of(entity);
}

std::vector<std::string> parameter_types_of(const api::Entity& function) {
  std::vector<std::string> types;
  types.reserve(function.parameters.size());
  for (const api::Parameter& parameter : function.parameters) types.emplace_back(parameter.type.short_name());
  return types;
}

class Translator {
 public:
  Translator(const check::Departure& departure, const SourceText& source, std::span<const Edit> later,
             check::StableTarget& target)
      : m_departure(departure),
        m_entity(departure.target.entity),
        m_source(source),
        m_later(later),
        m_target(target),
        m_offset(source.offset_of(departure.at)),
        m_result{{m_entity.name.text(), kind_for_report(m_entity)}} {}

  Translation translate() {
    if (m_departure.kind == check::Departure::Kind::Binding) {
      m_result.use = {"pybind11", "binding"};
    } else if (m_departure.kind == check::Departure::Kind::Spelling) {
      respell(m_entity.name.text());
    } else if (is_an_operator(m_entity)) {
      translate_operator();
    } else if (!try_recipes(m_table.recipes_for(m_entity.name.text())) && !translate_call()) {
      respell(m_entity.has(api::qualifier::borrowed) ? m_entity.result.name : m_departure.target.forwards_to);
    }
    rules::UnstableUse& use = m_result.use;
    if (!use.is_portable && use.advice.empty())
      use.advice = m_table.advice_on(fmt::format("{}({})", use.name, join(parameter_types_of(m_entity), ", ")));
    if (!use.is_portable && use.advice.empty() && !use.equivalent.empty())
      use.advice = "--fix cannot rewrite it in the form that it has here, so write the equivalent yourself.";
    return std::move(m_result);
  }

 private:
  /// Returns whether the target has it.
  bool set_equivalent(std::string name, const std::optional<Version>& since) {
    if (!since) return false;
    m_result.use.equivalent = std::move(name);
    m_result.use.since = since->text();
    const Version needed = std::max(*since, targets::stable::first_abi());
    if (needed > m_target.version())
      m_result.use.advice = fmt::format("--fix can port it with --stable {}.", needed.text());
    return needed <= m_target.version();
  }

  /// The headers say since when a name of theirs is stable, and whether they have it.
  bool set_equivalent_by(const Recipe& recipe) {
    const std::string written = name_written_by(recipe);
    if (written.empty()) return true;
    const api::QualifiedName name = api::QualifiedName::of(written);
    if (name.scope == wrappers_namespace) m_result.wrapper = name.leaf;
    if (written.starts_with(wrappers_namespace)) return set_equivalent(written, targets::stable::first_abi());
    return set_equivalent(written,
                          name.scope == "std" ? check::StableAbi::earliest() : m_departure.abi->since(name.leaf));
  }

  bool apply(Recipe recipe) {
    const std::optional<std::size_t> leaf = m_source.token_at(m_offset);
    const std::string unless = std::exchange(recipe.unless, "");
    if (!leaf || m_source.word(*leaf) != m_entity.name.leaf ||
        (!unless.empty() && RE2::PartialMatch(join(m_departure.use.arguments, ", "), RE2(unless))))
      return false;
    Rewriting rewriting = rewrite_by(recipe, {*leaf, first_token()}, m_source, m_later);
    if (rewriting.misfit || (contains(recipe.text, "($self, ") && depends_on_order(*leaf))) return false;
    if (name_written_by(recipe).empty()) set_equivalent("the code without it", check::StableAbi::earliest());
    m_result.edits = std::move(rewriting.edits);
    m_result.tokens_after =
        static_cast<std::size_t>(std::ranges::find_if(recipe.pattern, is_placeholder) - recipe.pattern.begin());
    if (recipe.pattern.empty() || recipe.pattern.front() != "(") m_result.tokens_after = 0;
    return m_result.use.is_portable = true;
  }

  /// Whether to turn this method call into a function call could change the order of effects, which the advice then
  /// says. An object is evaluated before the arguments of its method, but a function's arguments are in any order.
  bool depends_on_order(std::size_t name) {
    const std::size_t open = m_source.word(name) == "[" ? name : name + 1;
    std::size_t end = open + 1;
    for (int depth = 1; depth != 0 && end < m_source.tokens().size(); ++end) depth += nesting_of(m_source.word(end));
    const std::string_view object = m_source.text_of({first_token().value_or(name - 1), name});
    const std::string_view arguments = m_source.text_of({open, end}).substr(1);
    const auto has_call = [](std::string_view code) { return code.find_first_of("([") != std::string_view::npos; };
    const bool counts = contains(object, "++") || contains(object, "--");
    const bool depends = has_call(object) && (m_table.may_have_an_effect(arguments) || counts ||
                                              (has_call(arguments) && m_table.may_have_an_effect(object)));
    if (depends)
      m_result.use.advice =
          "As a function, it may evaluate its object after its arguments. Put the object into a variable first.";
    return depends;
  }

  /// Where the object of a method starts, or the left operand.
  std::optional<std::size_t> first_token() const {
    const std::size_t bytes = m_departure.use.object_bytes;
    return bytes != 0 && bytes <= m_offset ? m_source.token_at(m_offset - bytes) : std::nullopt;
  }

  bool try_recipes(const std::vector<Recipe>& recipes) {
    return std::ranges::any_of(recipes,
                               [&](const Recipe& recipe) { return set_equivalent_by(recipe) && apply(recipe); });
  }

  /// For a name that stands for one of the standard library's, or for one that is header-only.
  void respell(const std::string& meaning) {
    const std::string promised = m_table.header_only_name(meaning);
    const std::vector<std::string_view> parts = split(meaning, "::");
    if (!promised.empty() && m_departure.abi->borrows(parts[1])) {
      try_recipes({recipe_for("", promised)});
    } else if (meaning.starts_with("std::") || m_table.is_header_only_name(meaning)) {
      try_recipes({recipe_for("", meaning)});
    }
  }

  /// Returns whether it is the function of an operator.
  bool translate_call() {
    if (!m_entity.is_callable() || !m_table.has_operators(m_entity.name.scope)) return false;
    const std::optional<OperatorCall> call = operator_call_of(m_departure, m_target);
    if (!call) return false;
    const std::string wrapper = fmt::format("{}::{}", wrappers_namespace, m_entity.name.leaf);
    const bool is_at_hand = set_equivalent(wrapper, call->since);
    if (!call->obstacle.empty()) m_result.use.advice = call->obstacle;
    if (!is_at_hand || !call->obstacle.empty()) return true;
    m_result.wrapper = call->base;
    if (!m_entity.is_method()) {
      apply(recipe_for("", wrapper));
    } else if (!apply(recipe_for("f()", wrapper + "($self)"))) {
      apply(recipe_for("f($rest...)", wrapper + "($self, $rest)"));
    }
    return true;
  }

  void translate_operator() {
    std::vector<std::string> operands = parameter_types_of(m_entity);
    if (m_entity.is_method()) operands.insert(operands.begin(), api::QualifiedName::of(m_entity.name.scope).leaf);
    m_result.use.name = fmt::format("{}({})", m_entity.name.leaf, join(operands, ", "));
    if (!m_table.advice_on(m_result.use.name).empty() && !m_table.call_for(m_result.use.name)) return;
    if (std::ranges::all_of(operands, [&](const std::string& type) { return m_table.is_plain_operand(type); })) {
      m_result.use.is_portable = set_equivalent("the same operator", targets::stable::first_abi());
    } else if (const std::optional<std::string> call = m_table.call_for(m_result.use.name)) {
      m_result.wrapper = split(*call, "(").front();
      if (set_equivalent(fmt::format("{}::{}", wrappers_namespace, m_result.wrapper), targets::stable::first_abi()))
        rewrite_operator(fmt::format("{}::{}", wrappers_namespace, *call));
    }
  }

  /// The operands stay, and the parts of the call go around them.
  void rewrite_operator(const std::string& call) {
    const std::optional<std::size_t> symbol = m_source.token_at(m_offset);
    const std::optional<std::size_t> last = m_source.token_at(m_offset + m_departure.use.operand_bytes);
    const std::optional<std::size_t> first = contains(call, "$left") ? first_token() : symbol;
    if (!symbol || !first || last <= symbol || m_source.word(*symbol) == "operator" ||
        m_source.has_comment_within({std::max(*first, *symbol - 1), *symbol + 2}))
      return;
    if (m_source.word(*symbol) == "[" && depends_on_order(*symbol)) return;
    const std::vector<clang::Token>& tokens = m_source.tokens();
    const auto add = [&](std::size_t start, std::size_t end, std::string_view text) {
      m_result.edits.push_back({m_source.file(), start, end - start, std::string(text)});
    };
    const std::vector<std::string_view> around_right = split(call, "$right");
    const std::vector<std::string_view> around_left = split(around_right.front(), "$left");
    if (first != symbol) add(tokens[*first].offset, tokens[*first].offset, around_left.front());
    add(first != symbol ? tokens[*symbol - 1].end() : m_offset, tokens[*symbol + 1].offset, around_left.back());
    const clang::Token& end = tokens[last.value_or(0)];
    add(m_source.word(*symbol) == "[" ? end.offset : end.end(), end.end(), around_right.back());
    m_result.use.is_portable = true;
  }

  const Equivalents& m_table = Equivalents::built_in();
  const check::Departure& m_departure;
  const api::Entity& m_entity;
  const SourceText& m_source;
  std::span<const Edit> m_later;
  check::StableTarget& m_target;
  std::size_t m_offset;
  Translation m_result;
};

}  // namespace

Translation translate(const check::Departure& departure, const SourceText& source, std::span<const Edit> later,
                      check::StableTarget& target) {
  return Translator(departure, source, later, target).translate();
}

}  // namespace tora::fix
