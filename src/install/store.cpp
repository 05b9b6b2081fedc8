#include "tora/install/store.hpp"

#include <algorithm>

#include "tora/install/install.hpp"
#include "tora/support/cache.hpp"
#include "tora/support/json.hpp"
#include "tora/support/update.hpp"

namespace tora::install {
namespace {

constexpr const char* origin_file = "tora-origin.json";

/// What a link leads to, if that is Tora's to remove. A user may have linked a libtorch of their own.
Path own_contents_of(const Path& folder) {
  std::error_code no_link;
  const Path target = std::filesystem::read_symlink(folder, no_link);
  return !no_link && target.parent_path() == ".store" ? folder.parent_path() / target : Path();
}

Level level_of(const Path& folder, bool has_origin) {
  const std::optional<std::string> mark = try_read_file(folder / keep_mark);
  if (mark == "runtime" || own_contents_of(folder).string().ends_with("-runtime")) return Level::Runtime;
  return mark || !has_origin ? Level::Libraries : Level::Headers;
}

void remove_dangling_links() {
  for (const Path& folder : paths_in(store_home())) {
    const bool is_own = !own_contents_of(folder).empty() || folder.filename() == "default";
    if (std::error_code not_ours; is_own && !is_folder(folder)) std::filesystem::remove(folder, not_ours);
  }
}

/// Removes a release's contents. They are renamed first, so that what a kill leaves cannot pass for whole.
void discard(const Path& contents) {
  const Path gone = contents.string() + ".draft";
  std::filesystem::remove_all(gone);
  std::error_code absent;
  std::filesystem::rename(contents, gone, absent);
  std::filesystem::remove_all(gone);
}

}  // namespace

Path store_home() {
  const Path home = environment("TORA_LIBTORCH_HOME").value_or((user_cache_folder() / "libtorch").string());
  return (std::filesystem::absolute(home) / "").lexically_normal().parent_path();
}

Path contents_folder() { return store_home() / ".store"; }

std::optional<Origin> origin_of(const Path& torch) {
  const std::optional<std::string> text = try_read_file(torch / origin_file);
  if (!text) return std::nullopt;
  try {
    const ParsedJson saved = ParsedJson::parse(*text);
    return Origin{saved.at("file"),
                  saved.at("url"),
                  saved.at("sha256"),
                  saved.at("fingerprint"),
                  saved.at("version"),
                  saved.at("platform"),
                  saved.at("libraries").get<NameSet>(),
                  saved.value("named_index", false)};
  } catch (const Json::exception&) {
    throw environment_error({(torch / origin_file).string()}, "this record of a stored release is damaged",
                            "Run 'tora cache clear', and Tora fetches the release anew.");
  }
}

void save_origin(const Origin& origin, const Path& torch) {
  write_file(torch / origin_file, dump_json({{"format", 1},
                                             {"file", origin.file},
                                             {"url", origin.url},
                                             {"sha256", origin.sha256},
                                             {"fingerprint", origin.fingerprint},
                                             {"version", origin.version},
                                             {"platform", origin.platform},
                                             {"libraries", origin.libraries},
                                             {"named_index", origin.is_of_named_index}}));
}

std::optional<Stored> stored_at(const Path& folder) {
  const std::string name = folder.filename().string();
  std::optional<ReleaseName> named = ReleaseName::parse(name);
  // One whose usual name was taken has some digits after that.
  if (!named) named = ReleaseName::parse(split(name, "-").front());
  if (!named || named->kind != ReleaseName::Kind::Exact || !is_file(folder / "include" / landmark)) return std::nullopt;
  Stored stored{folder, named->asked, {}, origin_of(folder / torch_in_store)};
  Flavour& flavour = stored.flavour;
  if (const std::optional<Version> whole = Version::parse(identity_at(folder / "include").full_version))
    flavour.version.local = whole->local;
  flavour.device = device_of(flavour.version.local);
  if (flavour.device.empty()) flavour.device = is_file(folder / "include" / cuda_landmark) ? "cuda" : "cpu";
  if (stored.origin) flavour.platform = stored.origin->platform;
  if (flavour.platform.empty()) flavour.platform = this_platform();
  stored.is_own = !own_contents_of(folder).empty();
  stored.level = level_of(folder, stored.origin.has_value());
  stored.has_python = stored.origin ? stored.origin->file.ends_with(".whl") : is_folder(folder / torch_in_store);
  return stored;
}

std::vector<Stored> stored_releases() {
  std::vector<Stored> all;
  for (const Path& folder : paths_in(store_home())) {
    if (std::optional<Stored> stored = stored_at(folder)) all.push_back(std::move(*stored));
  }
  std::ranges::stable_sort(all, {}, [](const Stored& stored) { return stored.flavour.version; });
  return all;
}

Path usual_folder_for(const Flavour& flavour) {
  std::string build = flavour.platform;
  if (build == "windows-x86_64" || build == "macos-aarch64") build.resize(build.find('-'));
  return store_home() / (flavour.version.text() + "-" + (flavour.platform == this_platform() ? flavour.device : build));
}

void publish(const Path& folder, const Path& contents) {
  const Path before = own_contents_of(folder);
  const Path draft = contents.string() + ".link";
  std::filesystem::remove(draft);
  std::filesystem::create_directory_symlink(contents.lexically_relative(folder.parent_path()), draft);
  std::filesystem::rename(draft, folder);
  if (!before.empty() && before != contents) discard(before);
}

void set_level(const Path& folder, Level level) {
  replace_file(folder / keep_mark, level == Level::Runtime ? "runtime" : "libraries");
}

void remove_release(const Path& folder) {
  const Path contents = own_contents_of(folder);
  std::filesystem::remove(folder);
  if (!contents.empty()) discard(contents);
  remove_dangling_links();
}

std::vector<Path> release_folders() {
  std::vector<Path> folders = paths_in(store_home());
  std::erase_if(folders, [](const Path& folder) { return own_contents_of(folder).empty(); });
  return folders;
}

void remove_all_releases() {
  for (const Path& folder : release_folders()) std::filesystem::remove(folder);
  std::filesystem::remove_all(contents_folder());
  remove_dangling_links();
}

void trim_store() {
  trim_cache(contents_folder());
  remove_dangling_links();
}

}  // namespace tora::install
