#pragma once

#include "tora/check/stable.hpp"

namespace tora::fix {

/// What a call of one of ATen's functions or methods takes of the stable ABI.
struct OperatorCall {
  std::string base;              ///< Of its operator.
  std::optional<Version> since;  ///< The first ABI that has a wrapper for the call. Nothing if none has.
  std::string obstacle;          ///< Why the target has none, as a sentence. Empty if it has one.
};

/// Nothing if it is no operator's function, as those that are written by hand are not.
std::optional<OperatorCall> operator_call_of(const check::Departure& call, check::StableTarget& target);

/// The schemas of these names and base names that have wrappers under the target.
std::vector<const schema::Schema*> wrappable(const NameSet& names, const check::StableAbi& abi,
                                             check::StableTarget& target);

}  // namespace tora::fix
