#pragma once

#include <unordered_map>

#include "tora/engine/libtorch.hpp"

// What an install's libraries add to the model of its release.
namespace tora::engine {

struct Exports {
  struct EntryPoint {
    std::string symbol;
    std::vector<api::Type> parameters;
  };

  std::string platform;
  std::optional<bool> cxx11_abi;
  std::unordered_multimap<std::string, EntryPoint> entry_points;  ///< By their structs in `at::_ops`.
  std::optional<api::Deprecations> deprecations;
};

/// How much of the main library to read. Each takes in the one before.
enum class Depth : std::uint8_t { Build, Operators, Warnings };

/// Nothing for an install without libraries.
std::optional<Exports> read_exports(const install::Install& install, Depth depth);

/// An entry point counts as exported if a symbol has its name and its parameters' types.
api::Release release_of(const install::Install& install, std::shared_ptr<const api::Index> index,
                        const std::optional<Exports>& exports);

/// All but the corpus and the headers.
api::PublicApi listed_part(const install::Install& install);

/// Null for an install without libraries. `index` has the operators that it need not hold.
std::shared_ptr<const api::Runtime> runtime_of(const install::Install& install, const api::Index& index,
                                               RuntimeParts parts);

}  // namespace tora::engine
