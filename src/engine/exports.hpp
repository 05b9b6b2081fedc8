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

/// How much of the main library to read. Each level includes those before it.
enum class Depth : std::uint8_t { Build, Operators, Warnings };

/// Nothing for an install without libraries.
std::optional<Exports> read_exports(const install::Install& install, Depth depth);

/// Joins an index with the exports. An entry point counts as exported if a symbol has its name and its parameter types.
api::Release release_of(const install::Install& install, std::shared_ptr<const api::Index> index,
                        const std::optional<Exports>& exports);

/// The part of the public API that takes no parse: the exports, and which of them are stable.
api::PublicApi listed_part(const install::Install& install);

/// What the libraries register and need, without the schemas that `index` has. Null for an install without libraries.
std::shared_ptr<const api::Runtime> runtime_of(const install::Install& install, const api::Index& index,
                                               RuntimeParts parts);

}  // namespace tora::engine
