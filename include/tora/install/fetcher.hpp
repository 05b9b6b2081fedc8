#pragma once

#include <map>
#include <mutex>

#include "tora/install/install.hpp"
#include "tora/install/store.hpp"

namespace tora::install {

using Progress = std::function<void(const std::string&)>;

struct FetchOptions {
  bool is_offline = false;              ///< --offline. Ask `Fetcher::is_offline`, which also reads TORA_OFFLINE.
  std::vector<std::string> index_urls;  ///< --index-url, which replaces the indexes of pip's settings.
  std::vector<std::string> extra_index_urls;
  Progress progress;
};

/// What the user's input asks of a build, where a name leaves that open.
struct Wish {
  std::string platform;    ///< Empty for this machine's.
  std::string gpu;         ///< `cuda`, `rocm`, `xpu` or empty.
  std::string cuda_major;  ///< `12`, if it is known.
  bool python = false;     ///< Whether it must be the build that pip installs, and not conda's.
  std::string python_tag;  ///< `cp312-cp312`, if it matters: the internals of pybind11 differ with Python's version.

  bool operator==(const Wish&) const = default;
};

class PackageIndex;
class OpenWheel;
struct Wheel;

/// Finds releases by their names, and fetches what is missing. One serves a whole run, and threads may share it.
class Fetcher : public std::enable_shared_from_this<Fetcher> {
 public:
  Fetcher();
  Fetcher(const Fetcher&) = delete;
  Fetcher& operator=(const Fetcher&) = delete;
  ~Fetcher();

  FetchOptions options;

  bool is_offline() const;

  /// `words` with exact versions: a range becomes the newest release of each of its minor versions, and a name such as
  /// `latest` the version that it stands for. Repeats are dropped, and a path that exists stays as it is.
  std::vector<std::string> expanded(const std::vector<std::string>& words, const Wish& wish = {});

  /// A name becomes the folder of a stored release that has at least its headers. A path that exists stays.
  Location resolved(Location location, const Wish& wish = {});

  /// The stored release of this name, fetched up to `level`. If no build grants the wish, the nearest serves.
  Stored get(ReleaseName name, const Wish& wish, Level level);

  /// Like `inspect`, but the install can fetch summaries of the libraries that a stored release still lacks.
  Install open(const Location& location);

  /// Throws if Tora is offline.
  PackageIndex& index();

 private:
  /// The versions that the name admits, the oldest first: those on the index, or offline those in the store.
  std::vector<Version> versions_of(const ReleaseName& name);
  Version newest_of(const ReleaseName& name);
  std::vector<Version> versions_in(const ReleaseRange& range, const Wish& wish);
  std::optional<Stored> fetch(const ReleaseName& name, const Wish& wish, Level level);
  Stored store(const ReleaseName& name, const Wheel& wheel, Level level);
  void complete(const Stored& stored, Level level);
  void summarise(const Path& torch, const std::string& library, Extent extent);

  /// The wheel that the release in `torch` came from. Hold the folder's lock. `need` says what is wanted of it.
  std::shared_ptr<OpenWheel> reopen(const Path& torch, const std::string& need);

  [[noreturn]] void fail_to_find(const ReleaseName& name);

  std::mutex m_mutex;
  std::unique_ptr<PackageIndex> m_index;
  std::map<std::string, std::shared_ptr<OpenWheel>> m_open;  ///< By fingerprint.
};

/// The error that the index has the release, but not in the build that was asked for.
class OtherBuildOnly : public Error {
 public:
  explicit OtherBuildOnly(const Error& error) : Error(error) {}
};

}  // namespace tora::install
