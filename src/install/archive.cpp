#include "tora/install/archive.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "tora/support/archive.hpp"
#include "tora/support/cache.hpp"
#include "tora/support/hash.hpp"
#include "tora/support/update.hpp"

namespace tora::install {
namespace {

constexpr std::string_view packed_landmark = "include/ATen/Functions.h";

std::string normal_name(const ArchiveEntry& entry) {
  return Path(replace_all(entry.name(), "\\", "/")).lexically_normal().generic_string();
}

/// What stands before `include/`: "libtorch/" in PyTorch's zip, and "torch/" in a wheel.
std::string root_in(const Path& archive) {
  std::optional<std::string> root;
  for_each_in_zip(archive, [&](const ArchiveEntry& entry) {
    const std::string name = normal_name(entry);
    if (leads_outside(name) ||
        (!entry.link().empty() && leads_outside((Path(name).parent_path() / entry.link()).generic_string()))) {
      throw input_error({archive.string()}, fmt::format("the entry '{}' leads outside the archive", entry.name()),
                        "PyTorch's archives have no such entry. Download this one again; nothing was unpacked.");
    }
    const std::string_view before = without_suffix(name, packed_landmark);
    if (("/" + name).ends_with(fmt::format("/{}", packed_landmark)) && (!root || before.size() < root->size()))
      root = before;
  });
  if (root) return *root;
  throw input_error({archive.string()}, fmt::format("this archive holds no libtorch: it has no {}", packed_landmark),
                    "Name PyTorch's libtorch zip, or a wheel of the package torch.");
}

/// Where an entry goes within the unpacked folder. Empty if Tora does not need it.
std::string place_of(const ArchiveEntry& entry, std::string_view root) {
  const std::string name = normal_name(entry);
  if (("/" + name).ends_with(fmt::format("/{}", packaged_schema)))
    return fmt::format("site-packages/{}", packaged_schema);
  if (!name.starts_with(root) || name.ends_with('/')) return "";
  const std::string path = name.substr(root.size());
  const bool is_description = path == cmake_config || std::ranges::count(version_files, path) != 0;
  return path.starts_with("include/") || is_description || (path.size() < 64 && is_own_library_at(path)) ? path : "";
}

void check_needed_entries(const Path& archive, std::string_view root) {
  std::uint64_t total = 0;
  for_each_in_zip(archive, [&](const ArchiveEntry& entry) {
    if (place_of(entry, root).empty()) return;
    if (!entry.link().empty()) {
      throw input_error({archive.string()},
                        fmt::format("the entry '{}' is a link, and Tora unpacks none", entry.name()),
                        "Unzip the archive, and name the folder.");
    }
    if (entry.size() > limits::unpacked_size - total) {
      throw input_error({archive.string()},
                        fmt::format("its headers and libraries are over the limit of {} MiB",
                                    limits::unpacked_size / limits::mebibyte),
                        "Unzip the archive, and name the folder.");
    }
    total += entry.size();
  });
}

void extract(const Path& archive, const Path& folder, const std::function<void()>& announce) {
  const std::string root = root_in(archive);
  check_needed_entries(archive, root);
  announce();
  make_whole_folder(folder, [&](const Path& draft) {
    for_each_in_zip(archive, [&](ArchiveEntry& entry) {
      const std::string place = place_of(entry, root);
      if (place.empty()) return;
      make_folders((draft / place).parent_path());
      entry.save_as(draft / place);
    });
  });
}

}  // namespace

bool is_archive(const Path& file) {
  return is_file(file) && (file.extension() == ".zip" || file.extension() == ".whl" || is_zip(read_start(file, 4)));
}

Install unpack(const Path& archive, const Path& cache, const std::function<void()>& announce) {
  const auto archives = std::make_shared<const CacheFolder>(cache, "archives");
  KeyBuilder key;
  // The first part changes with what is unpacked.
  key.add("contents", "all of libtorch's libraries, and its version")
      .add(real_path(archive).string(), stamp_of(archive).value_or(FileStamp{}).identity)
      .add("time", std::to_string(std::filesystem::last_write_time(archive).time_since_epoch().count()));
  const Path folder = archives->path() / cache_entry_name("libtorch", key.digest());
  {
    const FileLock turn(archives->path() / "lock");
    if (!is_file(folder / packed_landmark)) {
      extract(archive, folder, announce);
      trim_cache(cache);
    }
    mark_as_used(folder);
  }
  Install install = inspect({folder, "an archive"});
  install.named = {archive};
  install.unpacked_in = archives;
  return install;
}

}  // namespace tora::install
