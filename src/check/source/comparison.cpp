#include "comparison.hpp"

#include <algorithm>

namespace tora::check {

ParsePair::ParsePair(const Pass& parsed, const Parses& parses)
    : pass(parsed),
      source(parsed.source),
      old_reading(parses.before.reading),
      new_reading(parses.after.reading),
      before(*old_reading.usage()),
      after(*new_reading.usage()),
      old_with_bodies(parses.old_with_bodies ? parses.old_with_bodies->usage() : nullptr) {}

std::span<const api::Use> uses_at(const api::Usage& usage, const api::Site& site) {
  const api::Site end =
      site.column == 0 ? api::Site{site.file, site.line + 1} : api::Site{site.file, site.line, site.column + 1};
  return {std::ranges::lower_bound(usage.uses, site, {}, &api::Use::at),
          std::ranges::lower_bound(usage.uses, end, {}, &api::Use::at)};
}

const api::Use* ParsePair::earlier(const api::Use& use) const {
  const api::Declaration& is = after.target_of(use);
  // One place has several uses within a macro or a template. Their arguments tell them apart.
  const auto likeness = [&](const api::Use& other) {
    const api::Declaration& was = before.target_of(other);
    return std::tuple(other.arguments == use.arguments, was.signature == is.signature,
                      was.entity.name == is.entity.name, was.entity.parameters == is.entity.parameters,
                      was.values == is.values);
  };
  const api::Use* best = nullptr;
  for (const api::Use& other : uses_at(before, use.at)) {
    const bool is_alike = other.kind == use.kind && before.target_of(other).entity.name.leaf == is.entity.name.leaf;
    if (is_alike && (best == nullptr || likeness(other) > likeness(*best))) best = &other;
  }
  return best;
}

}  // namespace tora::check
