#pragma once

#include "tora/api/release.hpp"
#include "tora/schema/source.hpp"

// The schemas that the headers record, as a source.
namespace tora::verify {

inline constexpr std::string_view recorded_label = "headers";

/// A recorded schema has no `variants` or other keys, so they are read off its declarations.
schema::Entry recorded_entry(const api::RecordedOperator& recorded, const api::Index& index);

/// The source `headers`.
schema::Source recorded_source(const api::Index& index);

/// `source` with each `autogen:` variant that the headers have, after its parent.
schema::Source with_autogen(const schema::Source& source, const api::Index& index);

}  // namespace tora::verify
