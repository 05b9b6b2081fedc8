#include "compiled.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>

#include "endings.hpp"
#include "environment.hpp"
#include "tora/install/install.hpp"
#include "tora/support/archive.hpp"

namespace tora::project {
namespace {

bool is_named(const Path& file, const RE2& endings) {
  return RE2::PartialMatch(lower(file.filename().string()), endings);
}

bool is_named_as_binary(const Path& file) {
  static const RE2 endings(R"(\.(so(\.\d+)*|pyd|dll|dylib|lib|a|o)(\.(gz|xz|bz2|zst))?$)", RE2::Latin1);
  return is_named(file, endings);
}

/// Whether it is named as a library that others link to. A Python module such as torch.abi3.so is not.
bool is_named_as_library(const Path& file) {
  static const RE2 names(R"(^lib[^.]*(\.[0-9]+)*\.(so(\.[0-9]+)*|dylib|a)$|\.(dll|lib)$)", RE2::Latin1);
  return is_named(file, names);
}

bool is_named_as_zip(const Path& file) {
  static const RE2 endings(R"(\.(whl|egg|zip|jar|aar|apk|nupkg|pt2|pyz|pex)$)", RE2::Latin1);
  return is_named(file, endings);
}

bool is_named_as_tar(const Path& file) {
  static const RE2 endings(R"(\.(tar(\.(gz|xz|bz2|zst))?|tgz|txz|tbz2)$)", RE2::Latin1);
  return is_named(file, endings);
}

bool is_named_as_other_archive(const Path& file) {
  static const RE2 endings(R"(\.(conda|deb|rpm|7z|rar|msi|dmg)$)", RE2::Latin1);
  return is_named(file, endings);
}

bool is_named_as_libtorch(const Path& archive) {
  static const RE2 names(R"(^(torch-\d.*\.whl|libtorch-.*\.zip)$)", RE2::Latin1);
  return is_named(archive, names);
}

constexpr const char* unpack_it = "Unpack it and check the folder, or leave it out with --exclude.";

Unchecked false_binary(const std::string& name) {
  return {name, "It is named as a binary, and is none.",
          "If it stands for one, as a pointer of Git LFS does, fetch that. Otherwise leave it out with --exclude."};
}

Unchecked unreadable(const std::string& name, const Error& error) {
  return {name, fmt::format("It cannot be read: {}.", error.what()), error.remedy()};
}

void add_binary(binary::Binary binary, Origin origin, Project& project) {
  if (origin == Origin::Named || !is_copy_of_libtorch(binary)) return project.binaries.push_back(std::move(binary));
  project.ignored.push_back({binary.file, "It is a copy of libtorch, and the release takes its place."});
}

void add_too_large(const std::string& name, Project& project) {
  if (is_copy_of_libtorch({name})) return add_binary({name}, Origin::Found, project);
  project.unchecked.push_back({name,
                               fmt::format("It is over the limit of {} MiB for a binary in an archive.",
                                           limits::binary_size / limits::mebibyte),
                               unpack_it});
}

bool has_text(ArchiveEntry& entry, const RE2& text) {
  return entry.size() > limits::file_size || RE2::PartialMatch(entry.bytes(), text);
}

/// What an archive holds.
struct Members : Project {
  std::vector<std::string> for_libtorch;  ///< The source and the headers that include its own.
  bool has_source = false;                ///< Any at all, beside headers.
  bool compiles = false;                  ///< A Python file uses PyTorch's builder.
  std::optional<Package> package;
};

void add_member(const std::string& name, ArchiveEntry& entry, Members& members) {
  static const RE2 include(R"(#\s*include\s*[<"](torch|ATen|c10)/)", RE2::Latin1);
  static const RE2 builder(R"(torch\.utils(\.|\s+import\s+)cpp_extension)", RE2::Latin1);
  const Ending::Role role = ending_for(name).role;
  if (!entry.link().empty()) {
    members.ignored.push_back({name, "It is a link within an archive."});
  } else if (is_named_as_zip(name) || is_named_as_tar(name) || is_named_as_other_archive(name)) {
    members.unchecked.push_back({name, "It is an archive within an archive.", unpack_it});
  } else if (binary::is_binary(entry.start(telling_bytes))) {
    if (entry.size() > limits::binary_size) return add_too_large(name, members);
    const std::string bytes = entry.bytes();
    try {
      add_binary(binary::read_binary(name, bytes), Origin::Found, members);
    } catch (const Error& error) {
      members.unchecked.push_back(unreadable(name, error));
    }
  } else if (is_named_as_binary(name) && !Path(name).filename().string().starts_with("._")) {
    members.unchecked.push_back(false_binary(name));
  } else if (role != Ending::Role::NoSource && has_text(entry, include)) {
    members.has_source = members.has_source || role != Ending::Role::Header;
    members.for_libtorch.push_back(name);
  } else {
    if (name.ends_with(".dist-info/METADATA") && std::ranges::count(entry.name(), '/') == 1 &&
        entry.size() <= limits::file_size)
      members.package = package_of(entry.bytes());
    members.has_source = members.has_source || role == Ending::Role::Source;
    members.compiles = members.compiles || (ending_of(name) == ".py" && has_text(entry, builder));
    members.ignored.push_back({name, "It is neither a binary nor source to compile with libtorch."});
  }
}

/// Many wheels carry the source of their binaries, but some compile theirs when they are first imported.
void add_source(Members& members, bool is_wheel) {
  const bool is_built =
      is_wheel ? !members.binaries.empty() && !members.compiles : !members.binaries.empty() && !members.has_source;
  for (const std::string& name : members.for_libtorch) {
    if (!is_built) {
      members.unchecked.push_back(
          {name, "It is source for libtorch, which Tora does not parse within an archive.", unpack_it});
    } else {
      members.ignored.push_back({name, "It is source beside the binaries, and nothing there compiles any."});
    }
  }
}

/// The libraries that the loader finds from the binary's own folder.
std::vector<Path> companions_of(const binary::Binary& binary) {
  std::vector<Path> files;
  if (!is_file(binary.file)) return files;
  for (const binary::Linkage& part : binary.parts) {
    for (const std::string& library : part.libraries) {
      const auto place_in = [&](const std::string& folder) {
        return (Path(binary.file).parent_path() / folder / library).lexically_normal();
      };
      const auto folder = std::ranges::find_if(part.folders, is_file, place_in);
      if (folder != part.folders.end()) files.push_back(place_in(*folder));
    }
  }
  return files;
}

template <class Item>
void append(std::vector<Item>& items, std::vector<Item> more) {
  std::ranges::move(more, std::back_inserter(items));
}

void add_archive(const Path& file, bool is_tar, Origin origin, const IsExcluded& is_excluded, Project& project) {
  if (origin == Origin::Found && is_named_as_libtorch(file))
    return project.ignored.push_back({file.string(), "It is a libtorch."});
  Members members;
  (is_tar ? for_each_in_tar : for_each_in_zip)(file, [&](ArchiveEntry& entry) {
    const std::string name = fmt::format("{}/{}", file.string(), valid_utf8(without_prefix(entry.name(), "./")));
    if (!entry.is_folder() && !is_excluded(name)) add_member(name, entry, members);
  });
  add_source(members, ending_of(file) == ".whl");
  if (origin == Origin::Named && members.binaries.empty() && members.unchecked.empty()) {
    throw input_error({file.string()}, "this is an archive, and there is nothing to check in it: no binary of yours",
                      "Name a wheel that has compiled code, or the source of its extension.");
  }
  if (members.package && !members.binaries.empty()) {
    for (const binary::Binary& binary : members.binaries) members.package->binaries.insert(binary.file);
    for (const Unchecked& member : members.unchecked) members.package->binaries.insert(member.file);
    project.packages.push_back(std::move(*members.package));
  }
  append(project.binaries, std::move(members.binaries));
  append(project.unchecked, std::move(members.unchecked));
  append(project.ignored, std::move(members.ignored));
}

}  // namespace

bool add_if_compiled(const Path& file, std::string_view start, Origin origin, const IsExcluded& is_excluded,
                     Project& project) {
  // A folder's other zips, such as checkpoints and documents, hold no code.
  const bool is_a_zip = is_named_as_zip(file) || (origin == Origin::Named && is_zip(start));
  try {
    if (is_named_as_other_archive(file)) {
      project.unchecked.push_back({file.string(), "Tora does not open this kind of archive.", unpack_it});
    } else if (binary::is_binary(start)) {
      add_binary(binary::read_binary(file), origin, project);
    } else if (is_a_zip || is_named_as_tar(file)) {
      add_archive(file, !is_a_zip && !is_zip(start), origin, is_excluded, project);
    } else if (is_named_as_binary(file) && (contains(start, "INPUT") || contains(start, "GROUP"))) {
      project.ignored.push_back({file.string(), "It is a linker script, which only names other libraries."});
    } else if (is_named_as_binary(file)) {
      project.unchecked.push_back(false_binary(file.string()));
    } else {
      return false;
    }
  } catch (const Error& error) {
    if (origin == Origin::Named) throw;
    project.unchecked.push_back(unreadable(file.string(), error));
  }
  project.files.push_back(file);
  return true;
}

void add_companions(const IsExcluded& is_excluded, Project& project) {
  std::set<Path> seen;
  std::ranges::transform(project.files, std::inserter(seen, seen.end()), real_path);
  const auto needs_libtorch = [](const binary::Linkage& part) {
    return std::ranges::any_of(part.libraries, install::is_own_library, binary::library_name);
  };
  for (std::size_t i = 0; i < project.binaries.size(); ++i) {
    for (const Path& file : companions_of(project.binaries[i])) {
      if (!seen.insert(real_path(file)).second || is_copy_of_libtorch({file.string()}) || is_excluded(file)) continue;
      try {
        binary::Binary companion = binary::read_binary(file);
        if (std::ranges::none_of(companion.parts, needs_libtorch)) continue;
        project.files.push_back(file);
        add_binary(std::move(companion), Origin::Found, project);
      } catch (const Error& error) {
        project.unchecked.push_back(unreadable(file.string(), error));
      }
    }
  }
}

bool uses_libtorch(const binary::Linkage& code) {
  static const RE2 own(R"(^(_Z(T[VIS])?NK?(2at|3c10|4c10d|5torch|6caffe2)|aoti_torch_|torch_|THP)|@(at|c10|torch)@@)",
                       RE2::Latin1);
  return std::ranges::any_of(code.libraries, install::is_own_library, binary::library_name) ||
         std::ranges::any_of(code.imports,
                             [](const binary::Import& each) { return RE2::PartialMatch(each.symbol, own); });
}

bool is_copy_of_libtorch(const binary::Binary& binary) {
  const auto is_own = [](const std::string& file) {
    return is_named_as_library(file) && install::is_own_library(binary::library_name(file));
  };
  return is_own(binary.file) || std::ranges::any_of(binary.parts, is_own, &binary::Linkage::own_name);
}

}  // namespace tora::project
