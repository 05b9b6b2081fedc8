#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "tora/schema/schema.hpp"
#include "tora/support/yaml.hpp"

namespace tora::catalog {

/// The integer ports that stand for a list of fixed length, one for each element.
struct Split {
  std::vector<std::string> labels;
  Place place;  ///< Where the user asks for it.

  bool operator==(const Split& other) const { return labels == other.labels; }
};

/// Those of one operation, by the name of the argument.
using Splits = std::map<std::string, Split, std::less<>>;

/// `argument` is a member named after it, and `labels` are its ports' names. Throws for none, or for one given twice.
Split read_split(const yaml::Reader& argument, const std::vector<yaml::Reader>& labels);

bool fits(const Split& split, const schema::Type& type);

/// Why the first of them that the schema does not allow is wrong.
std::optional<Error> misfit_among(const Splits& splits, const schema::Schema& schema);

}  // namespace tora::catalog
