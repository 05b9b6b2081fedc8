#pragma once

#include <map>
#include <mutex>

#include "tora/install/install.hpp"
#include "tora/install/store.hpp"

namespace tora::install {

using Progress = std::function<void(const std::string&)>;

struct FetchOptions {
  bool is_offline = false;              ///< TORA_OFFLINE says so too.
  std::vector<std::string> index_urls;  ///< In place of those of pip's settings.
  std::vector<std::string> extra_index_urls;
  Progress progress;
};

/// What the user's input asks of a build, where a name leaves that open.
struct Wish {
  std::string platform;    ///< Empty for this machine's.
  std::string gpu;         ///< `cuda`, `rocm`, `xpu` or empty.
  std::string cuda_major;  ///< `12`, if it is known.
  bool python = false;     ///< It is to meet the build that pip installs, and not conda's.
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

  /// Each range among the words becomes the newest release of each of its minor versions, and a name such as `latest`
  /// the version that it stands for. Each stands once. A path that exists stays.
  std::vector<std::string> expanded(const std::vector<std::string>& words, const Wish& wish = {});

  /// A name becomes the folder of a stored release that has at least its headers. A path that exists stays.
  Location resolved(Location location, const Wish& wish = {});

  /// The stored release of this name, with all of `level`. It lacks a part of the wish if there is no such build.
  Stored get(ReleaseName name, const Wish& wish, Level level);

  /// `inspect`, for one that may have to fetch its libraries later.
  Install open(const Location& location);

  /// Throws if Tora is offline.
  PackageIndex& index();

 private:
  /// Those that the name admits, on the index or else, offline, in the store. The oldest is first.
  std::vector<Version> versions_of(const ReleaseName& name);
  Version newest_of(const ReleaseName& name);
  std::vector<Version> versions_in(const ReleaseRange& range, const Wish& wish);
  std::optional<Stored> fetch(const ReleaseName& name, const Wish& wish, Level level);
  Stored store(const ReleaseName& name, const Wheel& wheel, Level level);
  void complete(const Stored& stored, Level level);
  void summarise(const Path& torch, const std::string& library, Extent extent);

  /// The wheel that the release in this folder came from. Hold the folder's lock.
  std::shared_ptr<OpenWheel> reopen(const Path& torch, const std::string& need);

  [[noreturn]] void fail_to_find(const ReleaseName& name);

  std::mutex m_mutex;
  std::unique_ptr<PackageIndex> m_index;
  std::map<std::string, std::shared_ptr<OpenWheel>> m_open;  ///< By fingerprint.
};

/// That a build which was asked for is not to be had, though another is.
class OtherBuildOnly : public Error {
 public:
  explicit OtherBuildOnly(const Error& error) : Error(error) {}
};

}  // namespace tora::install
