#pragma once

#include "tora/binary/imports.hpp"
#include "tora/check/check.hpp"
#include "tora/install/fetcher.hpp"

namespace tora::check {

/// What one piece of the user's code takes from libtorch.
struct Dependent {
  /// With only the imports that are libtorch's or may be, and the exports that pass its classes.
  binary::Linkage linkage;
  /// Those of the imports that another library may give, if the release does not.
  NameSet doubtful;
  /// The files that it needs and that are not among the inputs, through the inputs that it needs too.
  NameSet outside;
  /// The other imports that no library of its own can give, so that they come from its host or through libtorch's.
  NameSet indirect;
  bool opens_symbols = false;  ///< It imports `dlsym` or the like.
};

struct DependentBinary {
  Input input;
  std::vector<Dependent> parts;
  std::vector<binary::UnreadPart> unread;
};

/// Whether it names one of ATen's operators, so that to judge it takes the index of a release.
bool names_aten(const binary::Binary& binary);

/// The platform of a release for it. Empty if it does not use libtorch, or PyTorch has no builds for it.
std::string platform_for(const binary::Binary& binary);

/// Whether a symbol or a C++ name looks like one that only a CUDA build has.
bool is_of_cuda(std::string_view name);

/// The kind of GPU build that it needs: `cuda`, `rocm` or `xpu`. Empty if it needs none.
std::string gpu_of(const binary::Binary& binary);

bool uses_pybind11(const binary::Binary& binary);

/// Whether it may name an operator in one of PyTorch's namespaces, so that to judge it takes a release's schemas.
bool names_operators(const binary::Binary& binary);

/// The build that fits all of them. They are for one platform.
install::Wish wish_of(const std::vector<binary::Binary>& binaries);

/// What each binary takes from libtorch. `releases` are all that are known, and `from` is the old one among them, or
/// null.
std::vector<DependentBinary> dependents_of(const std::vector<binary::Binary>& binaries,
                                           const std::vector<const drift::Side*>& releases, const drift::Side* from);

/// `upgrade.to` needs its symbols and its runtime; with a diff, its whole API; for `names_aten`, its operators.
Outcome judge_binary(const DependentBinary& binary, const Upgrade& upgrade);

/// That outcome with what `--stable` adds.
Outcome with_stability(Outcome outcome, const DependentBinary& binary, const StableAbi& abi, StableTarget& target);

}  // namespace tora::check
