#pragma once

#include "tora/api/public_api.hpp"

// Whether code that was written for one release compiles on another: a model of C++'s conversions and overloads.
namespace tora::drift {

/// From best to worst.
enum class Fit : std::uint8_t { Exact, Standard, UserDefined, Unknown, None };

class Calls {
 public:
  Calls(const api::Corpus& before, const api::Corpus& after) : m_before(before), m_after(after) {}

  /// Whether a type of the old release is this one of the new, perhaps by way of an alias that a move left behind.
  bool same(const api::Type& old_type, const api::Type& new_type) const;
  bool same_parameters(const api::Entity& was, const api::Entity& is) const;

  /// How an argument for an old parameter fits a new one.
  Fit passes(const api::Type& old_parameter, const api::Type& new_parameter) const;

  /// How a new result fits where an old one was taken.
  Fit yields(const api::Type& new_result, const api::Type& old_result) const;

  struct Resolution {
    const api::Entity* chosen = nullptr;
    Fit worst = Fit::None;
    bool is_ambiguous = false;
  };

  /// Where a call of `was` with its first `count` arguments goes now.
  Resolution resolve(const api::Entity& was, std::size_t count, const api::Entities& overloads) const;

  /// In the new release.
  bool derives_from(const api::Type& type, const api::Type& base, std::size_t depth = 0) const;

  /// In the new release's names.
  api::Type translated(const api::Type& old_type) const;

 private:
  Fit converts(const api::Type& from, const api::Type& to, bool by_user) const;
  Fit converts_values(const api::Type& from, const api::Type& to, bool by_user) const;
  bool converts_as_standard(const api::Type& from, const api::Type& to) const;
  Fit converts_by_user(const api::Type& from, const api::Type& to) const;
  std::vector<Fit> fits(const api::Entity& was, std::size_t count, const api::Entity& is) const;

  const api::Corpus& m_before;
  const api::Corpus& m_after;
};

}  // namespace tora::drift
