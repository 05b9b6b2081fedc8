#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "tora/targets/target.hpp"
#include "tora/verify/recorded.hpp"

namespace tora::drift {

/// One operator as a release has it. From a schema file, the declarations are those that the schema implies.
struct Known {
  schema::Entry entry;
  std::optional<api::Entity> declaration;
  std::optional<api::Entity> nearest;  ///< Where there is no declaration.
  api::Entity call;
  std::string symbol;
  std::optional<api::Kernels> kernels;
  verify::Devices devices;
  bool exported = true;
  bool holds = false;  ///< Whether `gen` would emit code for it.
};

/// A release in the form in which two are compared.
struct Side {
  std::string label;
  std::optional<api::Build> build;  ///< Nothing for a schema file.
  std::vector<Known> operators;
  std::set<std::string, std::less<>> autogen;  ///< What a schema file of this release would not list.
  std::map<const targets::Description*, targets::Surface> surfaces;
};

/// `packaged` is the release's native_functions.yaml. Give it only where the other side is a schema file.
Side side_of(const api::Release& release, const schema::Source* packaged, const targets::Targets& targets);
Side side_of(const schema::Source& file, const targets::Targets& targets);

}  // namespace tora::drift
