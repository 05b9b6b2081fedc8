#pragma once

#include "tora/install/release_name.hpp"
#include "tora/support/files.hpp"
#include "tora/support/text.hpp"

// The releases that Tora has fetched. Each is a link such as `2.14.1-cpu` to its contents, which are a folder in
// `.store` beside it. The link is made last, so a release that exists is whole.
namespace tora::install {

/// How much of a release is stored. Each level includes the one before.
enum class Level : std::uint8_t {
  Headers,    ///< With the schema, and summaries of the libraries that some question has needed.
  Libraries,  ///< libtorch's own.
  Runtime,    ///< All that a program needs to link and run.
};

/// The wheel or the zip that a release came from, and where the rest of it is.
struct Origin {
  std::string file;
  std::string url;  ///< Without any password.
  std::string sha256;
  std::string fingerprint;
  std::string version;
  std::string platform;
  NameSet libraries;               ///< The names of their files.
  bool is_of_named_index = false;  ///< It came from --index-url, which may have another build than pip's index.
};

/// The saved origin of the release whose `include` is in `torch`. Nothing unless Tora fetched it from a wheel or a zip.
std::optional<Origin> origin_of(const Path& torch);
void save_origin(const Origin& origin, const Path& torch);

inline constexpr std::string_view torch_in_store = "site-packages/torch";

struct Stored {
  Path folder;
  Flavour flavour;  ///< By its contents, where they tell.
  Level level = Level::Headers;
  std::optional<Origin> origin;
  bool has_python = false;  ///< It came from a wheel, and so is what pip installs.
  bool is_own = false;      ///< Tora made it. A user may put a libtorch there too.

  bool is_of_named_index() const { return origin && origin->is_of_named_index; }
  bool is_candidate() const { return origin && is_candidates_address(origin->url); }
};

/// TORA_LIBTORCH_HOME, else a folder in the user's cache.
Path store_home();

/// The folder `.store`, which has the contents that the releases' links lead to.
Path contents_folder();

/// All whole releases in the store, the oldest version first.
std::vector<Stored> stored_releases();

/// The release at `folder`. Nothing unless a whole one is there.
std::optional<Stored> stored_at(const Path& folder);

/// Where a release of this flavour belongs, such as `2.14.1-cpu` or `2.14.1-windows`.
Path usual_folder_for(const Flavour& flavour);

/// Makes `folder` lead to `contents` in one step, and removes what it led to.
void publish(const Path& folder, const Path& contents);

/// Records that a release has its libraries or its runtime. It is then never evicted, since a build may name it.
void set_level(const Path& folder, Level level);

/// The links of the releases that Tora made, whole or not. A link that a user put there is not among them.
std::vector<Path> release_folders();

void remove_release(const Path& folder);

/// Removes each release that Tora made, and what killed fetches left.
void remove_all_releases();

/// Makes room as the cache does, among the releases that have only their headers.
void trim_store();

}  // namespace tora::install
