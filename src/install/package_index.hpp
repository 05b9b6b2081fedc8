#pragma once

#include <map>
#include <mutex>

#include "tora/install/fetcher.hpp"
#include "tora/support/download.hpp"
#include "tora/support/package_metadata.hpp"

namespace tora::install {

struct Wheel {
  std::string file;
  Flavour flavour;
  std::string url;     ///< Or a path. It may hold a password.
  std::string sha256;  ///< Empty if the index does not say.
  std::string glibc;   ///< The oldest that it runs on, if it says.
  bool is_yanked = false;
};

/// The indexes of the options, or else those that pip is set to use. Threads may share it.
class PackageIndex {
 public:
  /// Throws if there is none.
  explicit PackageIndex(const FetchOptions& options);

  /// A project's wheels on all the indexes, the oldest version first. Throws if an index fails to answer, since
  /// another's wheel may be another build.
  const std::vector<Wheel>& wheels_of(const std::string& project);

  /// The addresses of the indexes, for messages: without any password.
  std::string name() const;

 private:
  std::vector<Wheel> ask_for(const std::string& project) const;

  std::vector<std::string> m_indexes;
  std::vector<std::string> m_flat;  ///< Folders and pages that have wheels of any project: pip's `find-links`.
  Route m_route;
  std::mutex m_mutex;
  std::map<std::string, std::vector<Wheel>> m_wheels;
};

/// pip's proxy, certificates and retries.
Route route_of_pip();

/// `url` as it may be printed or saved.
std::string shown_place(const std::string& url);

}  // namespace tora::install
