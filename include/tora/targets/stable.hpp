#pragma once

#include <optional>
#include <span>

#include "tora/schema/source.hpp"
#include "tora/support/version.hpp"
#include "tora/targets/templates.hpp"

// The wrappers for PyTorch's stable ABI, as `gen` and a port both write them.
namespace tora::targets::stable {

inline constexpr std::string_view header_name = "stable_ops.h";
inline constexpr std::string_view wrappers_namespace = "stable_ops";

/// The first ABI that can pass lists and strings to the dispatcher, and so the oldest that the wrappers are for.
Version first_abi();

/// The value of TORCH_TARGET_VERSION for an ABI: `0x020a000000000000`.
std::string target_number(const Version& abi);

/// The oldest release that the code must run on.
struct Floor {
  Version abi;
  const schema::Entries* operators = nullptr;  ///< Null if the schemas to wrap are from that very release.
};

/// The first ABI that can pass a value of this type. Nothing if none can.
std::optional<Version> first_abi_for(const schema::Type& type);

/// Why a schema gets no wrapper, or an empty string.
std::string objection_to(const schema::Schema& schema, const Floor& floor);

/// What the header of a port has beside the operators.
struct Helpers {
  NameSet includes;
  bool cuda = false;
};

/// The text of the header. None of the schemas may have an objection.
std::string header_for(std::span<const schema::Schema* const> schemas, const Version& abi, const Templates& templates,
                       const Helpers* helpers = nullptr);

/// What an earlier header has, so that a new one can keep that.
struct Contents {
  NameSet operators;
  Helpers helpers;
};

/// Nothing unless `header_for` wrote the text.
std::optional<Contents> contents_of(std::string_view header);

}  // namespace tora::targets::stable
