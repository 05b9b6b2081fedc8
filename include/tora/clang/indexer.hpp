#pragma once

#include <string>
#include <vector>

#include "tora/api/release.hpp"
#include "tora/api/snapshot.hpp"
#include "tora/support/files.hpp"

namespace tora::clang {

enum class Reach : std::uint8_t {
  Operators,
  Kernels,      ///< Also the dispatch headers and the factories, which nodes have no use for.
  PublicApi,    ///< All of that, and then the main headers, such as torch/torch.h.
  EveryHeader,  ///< All of that, and then each other header that a user may include.
};

struct Request {
  Path include;
  std::vector<std::string> extra_arguments;
  Reach reach = Reach::Operators;
  std::vector<Path> package_folders;  ///< Those with the headers of CUDA, Python and their like.

  /// To be included in this order, by their paths within `include`.
  std::vector<std::string> headers() const;

  /// To be included after those, if CUDA's own headers can be found.
  std::vector<std::string> cuda_headers() const;

  std::vector<std::string> arguments() const;
};

/// A file that was read or a folder that was searched, and what it was then.
struct InputFile {
  std::string path;
  std::string stamp;  ///< Empty where it cannot be trusted. Only then is there a hash.
  std::string hash;
};

struct Parse {
  api::Index index;
  std::vector<InputFile> files;
};

/// Throws on any error from clang, since a broken parse would look like removed operators.
Parse index_operators(const Request& request);

struct ApiParse {
  std::shared_ptr<const api::Corpus> corpus;
  std::vector<InputFile> files;
};

/// Likewise, from `Reach::PublicApi` on. The one parse also gives what `Reach::Kernels` would.
std::pair<ApiParse, api::Index> index_api(const Request& request);

/// For a machine that has no headers of C or C++.
inline constexpr const char* get_standard_headers =
    "Install the standard headers, as with 'apt install g++' or 'dnf install gcc-c++'.";

std::string libclang_version();
Path libclang_path();

struct CacheEntry {
  api::Snapshot snapshot;        ///< Without what the libraries tell.
  std::vector<InputFile> files;  ///< What it was made from.
};

/// The cached index for one request. Nothing that goes wrong here may cost more than time.
class Cache {
 public:
  /// An empty `folder` means no cache.
  Cache(const Path& folder, const Request& request, const Path& schema_file);

  // Nothing unless every file that was read is as it was.
  std::optional<CacheEntry> find() const;
  std::optional<ApiParse> find_api() const;

  // These return a warning if they cannot, and else an empty string.
  std::string store(const CacheEntry& entry) const;
  std::string store(const ApiParse& parse) const;

 private:
  Path m_file;
};

}  // namespace tora::clang
