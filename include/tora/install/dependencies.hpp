#pragma once

#include "tora/install/fetcher.hpp"

// The headers of other packages that code on libtorch needs: Python's, pybind11's and CUDA's. Each is found on this
// machine, or else taken from its wheel on the package index, and nothing of that wheel but its headers.
namespace tora::install {

/// The package that has a header, and those that it needs. None if Tora supplies no such header.
NameSet packages_for(std::string_view header);

/// The packages without which no CUDA file parses.
NameSet packages_for_cuda();

/// The packages that the headers of a release include, as far as Tora supplies them.
NameSet packages_behind(const Install& install);

/// What some source needs.
struct Needs {
  NameSet packages;
  std::vector<Path> toolkit;      ///< The folders of CUDA's headers that its commands name, if any.
  std::vector<int> nvcc_version;  ///< The version of nvcc in its commands, if it is known.
};

/// Why a package is not to be had.
struct Shortfall {
  std::string reason;
  std::string remedy;
};

/// The include folders that supply a release's packages, and the packages that could not be supplied.
struct Supplies {
  std::vector<Path> cuda_folders;
  std::vector<Path> other_folders;
  std::map<std::string, Shortfall, std::less<>> lacking;  ///< By package.

  /// Why one of `packages` is lacking, or null if none is.
  const Shortfall* shortfall_in(const NameSet& packages) const;
};

class Dependencies {
 public:
  /// `cache` is empty for none.
  Dependencies(Path cache, std::shared_ptr<Fetcher> fetcher);
  Dependencies(const Dependencies&) = delete;
  Dependencies& operator=(const Dependencies&) = delete;
  ~Dependencies();

  /// Each package in the version that fits the release, or the toolkit that is at hand.
  Supplies supply(const Install& install, const Needs& needs);

  /// A folder for `Torch_DIR` with which a project configures, though the release lacks its runtime or a CUDA toolkit.
  Path cmake_package_for(const Install& install);

 private:
  class Session;
  std::unique_ptr<Session> m_session;
};

}  // namespace tora::install
