#pragma once

#include "../draft.hpp"
#include "tora/fix/port.hpp"
#include "tora/targets/stable.hpp"

namespace tora::fix {

/// What a port does with the departures on one release.
struct PortPlan {
  check::Outcome outcome;                          ///< A problem for each place.
  std::map<std::string, std::vector<Edit>> edits;  ///< By file, and in order.
  std::size_t places = 0;                          ///< Those that have edits.
  Path header;
  NameSet wrappers;
  targets::stable::Helpers helpers;
};

PortPlan plan_port(const check::Check& found, const std::string& release, Originals& originals, const PortMeans& means);

}  // namespace tora::fix
