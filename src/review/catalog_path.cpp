#include "catalog_path.hpp"

#include "tora/support/hash.hpp"
#include "tora/support/text.hpp"

namespace tora::review {
namespace {

/// `file` with the links on the way to it resolved. It may be a link itself, and that stays: a copy of the project has
/// its own.
Path in_real_folder(const Path& file) {
  const Path absolute = std::filesystem::absolute(file);
  return real_path(absolute.parent_path()) / absolute.filename();
}

bool lies_in(const Path& path, const Path& folder) {
  const Path way = path.lexically_relative(folder);
  return !way.empty() && *way.begin() != "..";
}

/// The first checkpoints have only an absolute path. If the project has been copied or moved since, the end of that
/// path leads to a catalog from one of the folders around the checkpoint.
Path relocated(const Path& stored, const Path& work, std::string_view name, const std::string& hash) {
  for (Path old_root = stored.root_path(); const Path& step : stored.relative_path()) {
    for (Path root = work; !lies_in(stored, root) && root.has_relative_path(); root = root.parent_path()) {
      const Path local = root / stored.lexically_relative(old_root);
      const bool was_copied = is_file(old_root / work.lexically_relative(root) / name);
      const std::optional<std::string> bytes = try_read_file(local);
      if (was_copied || (bytes && (is_absent(stored) || sha256_hex(*bytes) == hash))) return local;
    }
    old_root /= step;
  }
  return stored;
}

}  // namespace

Json catalog_keys(const Path& catalog, const Path& work) {
  const Path file = in_real_folder(catalog);
  const Path here = real_path(".");
  return {{"catalog", (lies_in(file, here) ? file.lexically_relative(here) : file).generic_string()},
          {"catalog_from_work", file.lexically_relative(real_path(work)).generic_string()}};
}

Path find_catalog(const ParsedJson& checkpoint, const Path& work, std::string_view name) {
  const Path named = checkpoint.at("catalog").get<std::string>();
  const Path folder = real_path(work / name).parent_path();
  if (!checkpoint.contains("catalog_from_work")) {
    return named.is_absolute() ? relocated(in_real_folder(named), folder, name, checkpoint.at("catalog_sha256"))
                               : in_real_folder(named);
  }
  Path beside = (folder / checkpoint.at("catalog_from_work").get<std::string>()).lexically_normal();
  if (named.is_absolute()) return is_absent(beside) ? named : beside;
  // A work folder outside the project does not travel with it. Then the current folder tells which project is meant.
  const Path project = without_suffix(beside.generic_string(), "/" + named.generic_string());
  return lies_in(folder, project) || is_absent(named) ? beside : in_real_folder(named);
}

}  // namespace tora::review
