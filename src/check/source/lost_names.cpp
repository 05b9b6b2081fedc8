// Why a file no longer finds a name or a header.
#include <fmt/format.h>

#include <algorithm>

#include "comparison.hpp"

namespace tora::check {
namespace {

using How = rules::NameLost::How;

bool is_in_libtorch(std::string_view name) {
  const std::string_view root = split(name, "::").front();
  return root == "at" || root == "c10" || root == "c10d" || root == "torch" || root == "caffe2";
}

/// The names of libtorch's that a type is made of.
void add_parts(const api::Type& type, std::vector<api::Entity>& parts) {
  if (is_in_libtorch(type.name)) parts.push_back({api::QualifiedName::of(type.name), api::Entity::Kind::Class});
  for (const api::Type& argument : type.arguments) add_parts(argument, parts);
}

const api::Entity* declared_as(const api::QualifiedName& name, const std::vector<api::Entity>& found) {
  const auto it = std::ranges::find_if(
      found, [&](const api::Entity& each) { return each.name == name && !each.has(api::qualifier::incomplete); });
  return it != found.end() ? &*it : nullptr;
}

/// What an alias stood for, if the new release has all of that.
std::string meaning_of(const api::Entity& lost, const std::vector<api::Entity>& found) {
  if (lost.kind != api::Entity::Kind::Alias || lost.has(api::qualifier::generic)) return "";
  std::vector<api::Entity> parts;
  add_parts(lost.result, parts);
  const auto is_there = [&](const api::Entity& part) { return declared_as(part.name, found) != nullptr; };
  if (!std::ranges::all_of(parts, is_there)) return "";
  return replace_all(replace_all(to_string(lost.result), "std::basic_string<char>", "std::string"),
                     "std::basic_string_view<char>", "std::string_view");
}

/// Whether the type can replace its alias as text. A pointer cannot, since `const Alias` would change its meaning.
bool is_a_plain_type(std::string_view type) {
  return !type.empty() && (is_word(type.back()) || type.back() == '>') && !type.starts_with("const ") &&
         !type.ends_with("const");
}

/// Whether more than its name and its types say that a twin is the same thing. Values are not known here.
bool is_surely_it(const api::Entity& twin, const api::Entity& lost) {
  using enum api::Entity::Kind;
  const auto encloses = [](const api::Entity& outer, const api::Entity& inner) {
    return inner.name.scope.starts_with(outer.name.scope + "::");
  };
  const auto default_of = &api::Parameter::default_text;
  return (lost.kind == Function || lost.kind == Class || lost.kind == Alias) &&
         std::ranges::equal(twin.parameters, lost.parameters, {}, default_of, default_of) &&
         (Path(twin.at.file).filename() == Path(lost.at.file).filename() || encloses(twin, lost) ||
          encloses(lost, twin));
}

std::string forwarded_by(const api::Entity& lost, const api::Usage& before) {
  const auto is_it = [&](const api::Declaration& each) { return &each.entity == &lost; };
  const auto found = std::ranges::find_if(before.declarations, is_it);
  return found != before.declarations.end() ? found->forwards_to : "";
}

std::string text_of(const ReleaseFacts& release, const std::string& header) {
  const Path& include = release.install().include;
  return try_read_file(is_file(include / header) ? include / header : include / install::front_end / header)
      .value_or("");
}

/// Whether a header has most of another's lines of code, and so is that one in a new place.
bool has_most_of(std::string_view text, std::string_view other) {
  std::ptrdiff_t balance = 0;
  for (const std::string_view line : lines_of(other)) {
    if (contains(line, ";") || contains(line, "(")) balance += contains(text, trim(line)) ? 1 : -1;
  }
  return balance > 0 || text == other;
}

/// Where the function of an operator went, by PyTorch's own warning or else by the nearest name.
void add_successor(const api::Entity& lost, const ReleasePair& releases, rules::NameLost& loss, rules::Cause& cause) {
  // A namespace of wrappers may go, as torch::linalg did, and leave the operators that they called.
  const std::string flat = api::QualifiedName::of(lost.name.scope).leaf + "_" + lost.name.leaf;
  if (lost.is_callable() && lost.name.scope.starts_with("torch::") && !releases.to.overloads_of(flat).empty())
    loss.nearest = "at::" + flat + ".";
  const std::string base = operator_called_by(lost);
  if (cause || !releases.operators.is_gone(base)) return;
  cause = {rules::Cause::Kind::OperatorRemoved, base};
  const std::optional<api::Deprecations>& warnings = releases.from.release().known.deprecations;
  const std::string named = warnings && warnings->contains(base) ? warnings->at(base) : "";
  if (!named.empty() && !releases.to.overloads_of(named).empty()) loss.successor = "at::" + named;
  const schema::Loss* of_schema = releases.operators.loss_of(releases.from.overloads_of(base).front()->name);
  const std::string nearest(of_schema != nullptr ? schema::base_name(of_schema->nearest) : "");
  if (!nearest.empty() && (loss.successor.empty() || nearest == named))
    loss.nearest = trim(fmt::format("at::{}. {}", nearest, of_schema->difference));
}

}  // namespace

const api::Entity* lost_entity(const api::Diagnostic& error, const ParsePair& parses) {
  if (error.kind != api::DiagnosticKind::UnknownName && error.kind != api::DiagnosticKind::IncompleteType)
    return nullptr;
  const api::Entity* named = nullptr;
  for (const api::Use& use : uses_at(parses.before, {error.at.file, error.at.line})) {
    const api::Declaration& target = parses.before.target_of(use);
    const api::Entity& entity = target.entity;
    if (!target.is_libtorchs() || entity.has(api::qualifier::constructor)) continue;
    if (error.kind == api::DiagnosticKind::IncompleteType) {
      if (entity.name == error.name) named = &entity;
    } else if (use.at == error.at && entity.name.leaf == error.name.leaf) {
      // A using-declaration is what the line names, not what that leads to.
      if (named == nullptr || entity.has(api::qualifier::borrowed)) named = &entity;
    } else if (named != nullptr && named->kind == api::Entity::Kind::Namespace &&
               entity.name.scope == named->name.text()) {
      return &entity;
    }
  }
  return named;
}

std::vector<api::Entity> to_search_for(const api::Entity& lost) {
  std::vector<api::Entity> wanted;
  if (lost.kind == api::Entity::Kind::Alias) add_parts(lost.result, wanted);
  if (!lost.has(api::qualifier::member)) wanted.push_back({.name = lost.name, .kind = lost.kind, .at = {lost.at.file}});
  return wanted;
}

std::vector<api::Entity> to_search_for(const api::Diagnostic& error) {
  using enum api::Entity::Kind;
  const api::QualifiedName& name = error.name;
  if (error.kind != api::DiagnosticKind::UnknownName || !error.origin.file.empty()) return {};
  if (error.is_in_libtorchs_scope && error.types.empty()) return {{name, Function}, {name, Class}};
  const auto starts = [&](std::string_view start) { return name.leaf.starts_with(start); };
  if (name.scope.empty() && std::ranges::any_of(std::array{"AT_", "C10_", "TORCH_"}, starts)) return {{name, Macro}};
  return {};
}

std::string unread_home_of(const api::Diagnostic& error, const ParsePair& parses, const Whereabouts& whereabouts) {
  if (!whereabouts.found || to_search_for(error).empty()) return "";
  // at:: has all of c10::, and torch:: all of at::.
  for (const std::string_view root : {"", "at", "c10"}) {
    api::QualifiedName name = error.name;
    if (!root.empty() && !name.scope.empty()) name.scope.replace(0, split(name.scope, "::").front().size(), root);
    const api::Entity* found = declared_as(name, *whereabouts.found);
    if (found != nullptr) return parses.new_reading.has_read(found->at.file) ? "" : found->at.file;
  }
  return "";
}

const api::Entity* twin_of(const api::Entity& lost, const Whereabouts& whereabouts) {
  if (!whereabouts.found || lost.has(api::qualifier::member) || declared_as(lost.name, *whereabouts.found) != nullptr)
    return nullptr;
  const api::Entity* twin = nullptr;
  for (const api::Entity& each : *whereabouts.found) {
    const bool is_alike = each.name.leaf == lost.name.leaf && each.kind == lost.kind &&
                          !each.has(api::qualifier::incomplete) && equivalent(each.result, lost.result) &&
                          std::ranges::equal(each.parameters, lost.parameters, api::equivalent, &api::Parameter::type,
                                             &api::Parameter::type);
    if (!is_alike || declared_as(each.name, whereabouts.found_before) != nullptr) continue;
    if (twin != nullptr && twin->name != each.name) return nullptr;
    twin = &each;
  }
  return twin;
}

Explanation explain_loss(const api::Diagnostic& error, const api::Entity& lost, const ParsePair& parses,
                         const ReleasePair& releases, const Whereabouts& whereabouts) {
  const std::string name = lost.name.text();
  rules::Change change{.what = rules::DoesNotCompile{error.text}, .before = lost};
  if (!whereabouts.found) return {name, change};
  if (const api::Entity* still = declared_as(lost.name, *whereabouts.found)) {
    change.what = rules::NameLost{name, How::NotIncluded, still->at.file};
    change.before = "";
    if (parses.new_reading.has_read(still->at.file))
      change.what = rules::DoesNotCompile{.message = error.text, .declared_in = still->at.file};
  } else if (const api::Entity* twin = twin_of(lost, whereabouts)) {
    change.what =
        rules::NameLost{name, How::Moved, twin->name.text(), "", is_surely_it(*twin, lost) ? twin->name.text() : ""};
    change.after = *twin;
    change.at = twin->at;
  } else {
    // A member may be missed because the line now has an object of another class.
    const std::string_view owner = split(lost.name.scope, "::").back();
    const auto was_searched = [&](const api::Entity& base) { return base.name.leaf == owner; };
    const bool is_same_class = split(error.name.scope, "::").back() == owner || error.name.scope.empty() ||
                               std::ranges::any_of(error.members, was_searched, &api::Declaration::entity);
    if (lost.has(api::qualifier::member) && !is_same_class) return {name, change};
    rules::NameLost loss{name, How::Removed, meaning_of(lost, *whereabouts.found)};
    loss.synonym = is_a_plain_type(loss.successor) ? loss.successor : forwarded_by(lost, parses.before);
    change.cause = releases.operators.feature_of(lost);
    add_successor(lost, releases, loss, change.cause);
    change.what = std::move(loss);
  }
  return {name, change};
}

Explanation explain_lost_header(const std::string& header, const ReleasePair& releases) {
  std::vector<std::string> namesakes;
  std::ranges::copy_if(releases.to.headers(), std::back_inserter(namesakes), [&](const std::string& other) {
    return other.ends_with("/" + Path(header).filename().string()) && !releases.from.headers().contains(other) &&
           has_most_of(text_of(releases.to, other), text_of(releases.from, header));
  });
  const bool was_there = releases.from.headers().contains(header);
  rules::Change change{.what = rules::HeaderRemoved{was_there && namesakes.size() == 1 ? namesakes.front() : ""},
                       .cause = releases.operators.feature_of({.at = {header}})};
  const std::string_view base = without_suffix(without_prefix(header, "ATen/ops/"), ".h");
  if (!change.cause && releases.operators.is_gone(base)) {
    change.cause = releases.operators.feature_of({.name = {"at", std::string(base)}, .at = {header}});
    if (!change.cause) change.cause = {rules::Cause::Kind::OperatorRemoved, std::string(base)};
  }
  if (!change.cause && was_there && namesakes.size() != 1) change.cause = {rules::Cause::Kind::HeaderRemoved, header};
  return {header, change};
}

}  // namespace tora::check
