#include "tora/verify/compare.hpp"

#include <algorithm>
#include <optional>

#include "tora/support/text.hpp"
#include "tora/verify/lowering.hpp"

namespace tora::verify {
namespace {

using api::Type;
using rules::Changes;
using rules::CppTypeChanged;

const std::string the_results(rules::the_results);

/// Which arguments of two lists are the same one.
struct Alignment {
  struct Match {
    std::size_t before;
    std::size_t after;
    bool moved = false;  ///< Out of order with another match.
  };

  std::vector<Match> matches;
  std::vector<std::size_t> removed;
  std::vector<std::size_t> added;
};

/// Matches by name. Two leftovers in the same position are one argument, renamed.
template <class Item>
Alignment align(const std::vector<Item>& before, const std::vector<Item>& after) {
  const auto index_in = [](const std::vector<Item>& items, const std::string& name) -> std::optional<std::size_t> {
    const auto found = std::ranges::find(items, name, &Item::name);
    if (name.empty() || found == items.end()) return std::nullopt;
    return static_cast<std::size_t>(found - items.begin());
  };
  Alignment alignment;
  for (std::size_t i = 0; i < before.size(); ++i) {
    if (const auto same_name = index_in(after, before[i].name)) {
      alignment.matches.push_back({i, *same_name});
    } else if (i < after.size() && !index_in(before, after[i].name)) {
      alignment.matches.push_back({i, i});
    } else {
      alignment.removed.push_back(i);
    }
  }
  for (std::size_t i = 0; i < after.size(); ++i) {
    if (std::ranges::find(alignment.matches, i, &Alignment::Match::after) == alignment.matches.end())
      alignment.added.push_back(i);
  }
  for (Alignment::Match& match : alignment.matches) {
    match.moved = std::ranges::any_of(alignment.matches, [&](const Alignment::Match& other) {
      return (other.before < match.before) != (other.after < match.after);
    });
  }
  return alignment;
}

/// What differs in the names and the order, alike for schemas and declarations.
template <class Item, class CanBeLeftOut>
Changes layout_changes(const std::vector<Item>& before, const std::vector<Item>& after, const Alignment& alignment,
                       CanBeLeftOut can_be_left_out) {
  Changes changes;
  std::vector<std::string> moved;
  for (const Alignment::Match& match : alignment.matches) {
    const std::string& old_name = before[match.before].name;
    const std::string& new_name = after[match.after].name;
    if (match.moved && match.before != match.after) moved.push_back(new_name);
    if (old_name != new_name && !old_name.empty() && !new_name.empty())
      changes.push_back({rules::ArgumentRenamed{old_name}, new_name});
  }
  if (!moved.empty()) changes.push_back({rules::ArgumentsMoved{moved}, moved.front()});
  for (const std::size_t i : alignment.removed)
    changes.push_back({rules::ArgumentRemoved{to_string(before[i])}, before[i].name});
  for (const std::size_t i : alignment.added)
    changes.push_back({rules::ArgumentAdded{to_string(after[i]), can_be_left_out(i)}, after[i].name});
  return changes;
}

void compare_types(const schema::Type& before, const schema::Type& after, const std::string& name, Changes& changes) {
  using enum rules::TypeChanged::How;
  if (before == after) return;
  const auto report = [&](rules::TypeChanged::How how) {
    changes.push_back({rules::TypeChanged{how, before, after}, name});
  };
  const bool widened = is_subtype(before, after);
  const bool narrowed = is_subtype(after, before);
  if (!(name == the_results ? narrowed : widened)) return report(Incompatibly);
  if (widened != narrowed) report(Compatibly);
  const bool of_truth = before.base == schema::BaseType::SymBool || after.base == schema::BaseType::SymBool;
  if (before.base != after.base && (widened == narrowed || of_truth)) report(Symbolic);
  if (before.list_size() != after.list_size()) report(ListLength);
  if (before.alias != after.alias) report(Alias);
}

/// A default as the dispatcher holds it. It converts an integer to the argument's type, such as a float or a list, only
/// if that type is not optional.
schema::Value as_dispatcher_reads(const schema::Default& value, const schema::Type& type) {
  const std::optional<std::int64_t> integer = parse_integer<std::int64_t>(value.text);
  return type.is_optional() && integer ? *integer : value.value;
}

void compare_arguments(const schema::Argument& before, const schema::Argument& after, Changes& changes) {
  compare_types(before.type, after.type, after.name, changes);
  if (before.keyword_only != after.keyword_only)
    changes.push_back({rules::KeywordChanged{after.keyword_only, before.is_out()}, after.name});
  const auto& was = before.default_value;
  const auto& is = after.default_value;
  const bool same = was && is ? was->value == is->value || was->text == is->text : !was && !is;
  if (!same) changes.push_back({rules::DefaultChanged{was ? was->text : "", is ? is->text : ""}, after.name});
  if (same && was && is && as_dispatcher_reads(*was, before.type) != as_dispatcher_reads(*is, after.type))
    changes.push_back({rules::DefaultRetyped{is->text}, after.name});
}

void compare_results(const schema::Schema& before, const schema::Schema& after, Changes& changes) {
  using enum rules::ResultsChanged::How;
  const auto report = [&](rules::ResultsChanged::How how) {
    changes.push_back({rules::ResultsChanged{how, results_to_string(before), results_to_string(after)}, the_results});
  };
  if (before.results.size() != after.results.size()) return report(Number);
  for (std::size_t i = 0; i < before.results.size(); ++i)
    compare_types(before.results[i].type, after.results[i].type, the_results, changes);
  if (std::ranges::equal(before.results, after.results, {}, &schema::Result::name, &schema::Result::name)) return;
  const auto displaced = [](const Alignment::Match& match) { return match.before != match.after; };
  report(std::ranges::any_of(align(before.results, after.results).matches, displaced) ? Order : Names);
}

enum class Position : std::uint8_t { Parameter, Result };

/// A normal form of `type`, in which the spellings that a binding can use alike are equal.
Type blurred(const Type& type, Position position) {
  if (type.kind != Type::Kind::Named) return type.decayed();
  Type plain{std::string(type.short_name())};
  if (plain.name == "TensorBase") plain.name = "Tensor";
  if (plain.name == "IListRef") plain.name = "ArrayRef";
  if (position == Position::Result && plain.name == "int8_t") plain.name = "int64_t";
  for (const Type& argument : type.arguments) plain.arguments.push_back(blurred(argument, position));
  if (type.reference == Type::Reference::Rvalue) plain.reference = type.reference;
  return plain;
}

bool accepts_more(const Type& before, const Type& after) {
  const std::string_view name = after.short_name();
  if (name == "OptionalArrayRef") return before.short_name() == "ArrayRef" && before.arguments == after.arguments;
  if (name == "optional") return after.arguments.size() == 1 && equivalent(before.decayed(), after.arguments[0]);
  return name == "Scalar" && (before.name == "int64_t" || before.name == "double");
}

CppTypeChanged cpp_type_change(const Type& before, const Type& after, Position position) {
  using enum CppTypeChanged::How;
  if (blurred(before, position) != blurred(after, position))
    return {position == Position::Parameter && accepts_more(before, after) ? Compatibly : Incompatibly, before, after};
  return {before.is_mutable_reference() || after.is_mutable_reference() ? Constness : Respelled, before, after};
}

void compare_cpp_results(const Type& before, const Type& after, Changes& changes) {
  if (equivalent(before, after)) return;
  CppTypeChanged of_result = cpp_type_change(before, after, Position::Result);
  // A result follows the constness of the argument that it refers to.
  for (rules::Change& change : changes) {
    auto* of_argument = std::get_if<CppTypeChanged>(&change.what);
    if (of_argument == nullptr || of_argument->how != CppTypeChanged::How::Constness ||
        of_result.how != of_argument->how)
      continue;
    of_argument->result_became_const = before.is_mutable_reference();
    return;
  }
  changes.push_back({std::move(of_result), the_results});
}

}  // namespace

Changes compare_schemas(const schema::Schema& before, const schema::Schema& after) {
  if (before == after) return {};
  const Alignment alignment = align(before.arguments, after.arguments);
  Changes changes = layout_changes(before.arguments, after.arguments, alignment, [&](std::size_t added) {
    const auto displaced = [&](const Alignment::Match& match) {
      return match.after > added && !after.arguments[match.after].is_out();
    };
    return after.arguments[added].default_value && std::ranges::none_of(alignment.matches, displaced);
  });
  for (const Alignment::Match& match : alignment.matches)
    compare_arguments(before.arguments[match.before], after.arguments[match.after], changes);
  compare_results(before, after, changes);
  return changes;
}

Changes compare_signatures(const api::Entity& before, const api::Entity& after) {
  const Alignment alignment = align(before.parameters, after.parameters);
  Changes changes = layout_changes(before.parameters, after.parameters, alignment, [&](std::size_t added) {
    return !after.parameters[added].default_text.empty() && added >= before.parameters.size();
  });
  for (const Alignment::Match& match : alignment.matches) {
    const api::Parameter& was = before.parameters[match.before];
    const api::Parameter& is = after.parameters[match.after];
    if (!equivalent(was.type, is.type))
      changes.push_back({cpp_type_change(was.type, is.type, Position::Parameter), is.name});
    if (!was.default_text.empty() && !is.default_text.empty() && !same_default(was, is))
      changes.push_back({rules::DefaultChanged{was.default_text, is.default_text}, is.name});
  }
  compare_cpp_results(before.result, after.result, changes);
  for (rules::Change& change : changes) change.in_cpp = true;
  return changes;
}

}  // namespace tora::verify
