#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "tora/api/release.hpp"
#include "tora/schema/source.hpp"
#include "tora/verify/kernels.hpp"

namespace tora::drift {

struct CSymbol {
  std::string name;
  std::string prototype;  ///< Types only: `void(tensor*, tensor)`.

  bool operator==(const CSymbol&) const = default;
};

/// The wrappers of each operator, the main one first.
using CSymbols = std::map<std::string, std::vector<CSymbol>, std::less<>>;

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
};

/// A release in the form in which two are compared.
struct Side {
  std::string label;
  std::optional<api::Build> build;  ///< Nothing for a schema file.
  std::vector<Known> operators;
  std::set<std::string, std::less<>> autogen;  ///< What a schema file of this release would not list.
  CSymbols c_symbols;
};

/// `recorded` is the release's source `headers`; `packaged` is its native_functions.yaml, if that is at hand.
Side side_of(std::string label, const api::Release& release, const schema::Source& recorded,
             const schema::Source* packaged);
Side side_of(const schema::Source& file);

}  // namespace tora::drift
