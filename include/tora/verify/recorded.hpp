#pragma once

#include <vector>

#include "tora/api/release.hpp"
#include "tora/schema/source.hpp"

// What the headers record of each operator: its schema, and where it runs.
namespace tora::verify {

inline constexpr std::string_view recorded_label = "headers";

/// An entry for a schema that the headers record. Its `variants` and other keys are read off the declarations.
schema::Entry recorded_entry(const api::RecordedOperator& recorded, const api::Index& index);

/// Every schema that the headers record, as `--source headers` selects them.
schema::Source recorded_source(const api::Index& index);

/// `source` with each `autogen:` variant that the headers have, after its parent.
schema::Source with_autogen(const schema::Source& source, const api::Index& index);

/// Where an operator runs on dense tensors, as far as the dispatch headers tell.
struct Devices {
  bool cpu = false;
  bool cuda = false;
};

/// The devices of each operator of `index`, in its order. `recorded` must be `recorded_source(index)`.
std::vector<Devices> devices_of(const api::Index& index, const schema::Source& recorded);

}  // namespace tora::verify
