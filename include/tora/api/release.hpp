#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "tora/api/entity.hpp"
#include "tora/api/public_api.hpp"
#include "tora/api/runtime.hpp"

namespace tora::api {

/// The dense kernels that the dispatch headers declare for an operator.
struct Kernels {
  bool cpu = false;
  bool cuda = false;
  bool composite = false;  ///< Written in other operators, or for every back end.

  std::vector<std::string_view> names() const;
  std::string describe() const;  ///< `cpu, cuda`, or `none`

  bool operator==(const Kernels&) const = default;
};

/// A struct in `at::_ops`.
struct RecordedOperator {
  std::string schema;
  Entity call;      ///< The entry point that the public functions forward to.
  Kernels kernels;  ///< All false unless the index has kernels.

  std::string_view name() const { return std::string_view(schema).substr(0, schema.find('(')); }
  bool operator==(const RecordedOperator&) const = default;
};

inline constexpr std::string_view factories_header = "torch/csrc/autograd/generated/variable_factories.h";

/// All that Tora knows of a tree of headers. It holds no path outside that tree.
class Index {
 public:
  Index(std::vector<Entity> declarations, std::vector<RecordedOperator> operators, bool has_kernels,
        std::vector<Entity> factories = {});

  /// The functions in `at` and the public methods of a `Tensor`, by their unqualified names.
  const std::vector<Entity>& declarations() const { return m_declarations; }
  std::span<const Entity> declarations(std::string_view leaf) const;

  /// In the order of the headers.
  const std::vector<RecordedOperator>& operators() const { return m_operators; }
  const RecordedOperator* find_operator(std::string_view name) const;

  bool has_kernels() const { return m_has_kernels; }
  /// The functions that `torch` declares in place of those of `at`, and that run below autograd. They are read with the
  /// kernels, so there may be none.
  const std::vector<Entity>& factories() const { return m_factories; }
  bool operator==(const Index&) const = default;

 private:
  std::vector<Entity> m_declarations;
  std::vector<RecordedOperator> m_operators;
  std::vector<std::size_t> m_operators_by_name;
  bool m_has_kernels;
  std::vector<Entity> m_factories;
};

/// What identifies a libtorch in a manifest.
struct Build {
  std::string version;
  bool cuda = false;
  std::optional<bool> cxx11_abi;    ///< Known for libraries that use libstdc++.
  std::optional<int> cxx_standard;  ///< The oldest that the headers accept. The first snapshots do not say.
  /// `macos-aarch64`, or just `linux` from one of the first snapshots. Empty exactly if the symbols were not checked.
  std::string platform;
  std::string full_version;  ///< With its local part: `2.16.0+cu132`. These two are empty if the release does not say.
  std::string commit;

  /// Whether a binary for that platform is for this one too, as far as both are known.
  bool runs(std::string_view other) const { return platform.starts_with(other) || other.starts_with(platform); }

  bool has_origin() const { return !full_version.empty() || !commit.empty(); }

  /// `2.10.0 (CUDA, C++11 ABI)`, `2.10.0 (CPU, windows-x86_64), built as 2.10.0+cpu from commit 449b17684101`
  std::string describe() const;
  bool operator==(const Build&) const = default;
};

/// The operators that PyTorch warns of at run time, by base name, each with its replacement or an empty string.
using Deprecations = std::map<std::string, std::string, std::less<>>;

inline constexpr std::string_view deprecation_mark = " is deprecated";

/// From the strings of a library that have `deprecation_mark`.
Deprecations deprecations_in(const std::vector<std::string>& warnings);

/// One libtorch, from its install or from a snapshot.
struct Release {
  Build build;
  std::shared_ptr<const Index> index;
  NameSet unexported;                        ///< Operators whose symbol the libraries lack.
  std::optional<Deprecations> deprecations;  ///< Read with the kernels. The first snapshots have none.
  std::shared_ptr<const PublicApi> whole;    ///< Null unless a command asked for it.
  std::vector<std::string> symbols;          ///< One for each operator, as the libraries export it; or none at all.
  std::shared_ptr<const Runtime> runtime;    ///< Null unless a command asked for it. Snapshots have it from format 3.

  /// The symbol of an operator, which must be an element of `index`. Empty if the libraries lack it, or were not read.
  std::string symbol_of(const RecordedOperator& op) const;

  /// What to tell a user of a deprecated operator; nothing for any other.
  std::optional<std::string> deprecation_of(std::string_view base) const;
};

}  // namespace tora::api
