#include "environment.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>

#include "endings.hpp"
#include "tora/install/install.hpp"
#include "tora/project/folders.hpp"
#include "tora/support/download.hpp"
#include "tora/support/json.hpp"
#include "tora/support/package_metadata.hpp"

namespace tora::project {
namespace {

bool is_named_as_shared_library(const std::string& file) {
  static const RE2 endings(R"((?i)\.(so(\.\d+)*|pyd|dll|dylib)$)", RE2::Latin1);
  return RE2::PartialMatch(file, endings);
}

/// The first field of a line of RECORD, which is CSV.
std::string path_in_record(std::string_view line) {
  if (!line.starts_with('"')) return std::string(split(line, ",").front());
  return replace_all(split(line.substr(1), "\",").front(), "\"\"", "\"");
}

ParsedJson json_in(const Path& file) { return ParsedJson::parse(try_read_file(file).value_or(""), nullptr, false); }

/// Whether an environment has source that was not installed, as after `python -m venv .` in a project's own folder.
bool has_own_source(const Path& environment) {
  static const RE2 installed(R"(^(share|include/(site|python[^/]*))/|/site-packages/)", RE2::Latin1);
  return std::ranges::any_of(files_under(environment), [&](const std::string& file) {
    return ending_for(file).role == Ending::Role::Source &&
           !RE2::PartialMatch(Path(file).lexically_relative(environment).generic_string(), installed);
  });
}

class EnvironmentReader {
 public:
  EnvironmentReader(const IsExcluded& is_excluded, Project& project) : m_is_excluded(is_excluded), m_project(project) {}

  void read(const Path& root) {
    const bool is_prefix = is_file(root / "pyvenv.cfg") || is_folder(root / "conda-meta");
    for (const Path& packages : is_prefix ? install::package_folders(root) : std::vector{root}) {
      for (const Path& about : subfolders(packages)) {
        if (about.extension() == ".dist-info") read_installed(about);
      }
      m_folders.push_back(packages);
      read_links_in(packages);
    }
    for (const std::string& record : files_under(root / "conda-meta")) read_of_conda(record, root);
    for (const Path& folder : m_linked) note_all_in(folder, package_named(folder.filename().string()));
    // What no record lists, such as an egg or a file that was copied there.
    for (const Path& packages : m_folders) {
      for (const std::string& file : files_under(packages)) {
        const std::string top = Path(file).lexically_relative(packages).begin()->string();
        if (is_named_as_shared_library(file)) note(file, package_named(top));
      }
    }
    add_users();
    if (m_project.binaries.empty() && m_project.unchecked.empty()) {
      throw input_error({root.string()},
                        "there is nothing to check here: no installed package has a library that uses libtorch",
                        "Install the packages first, or name another environment.");
    }
    m_project.limits.insert(
        "In an environment, source that a package compiles when it runs is not checked; name its folder to check it");
  }

 private:
  struct Library {
    Path file;
    std::size_t package = 0;
    std::vector<std::string> needs;
    bool is_wanted = false;
  };

  void give_up(const Path& path, std::string reason, std::string remedy) {
    if (!m_is_excluded(path)) m_project.unchecked.push_back({path.string(), std::move(reason), std::move(remedy)});
  }

  std::size_t package_named(const std::string& name) {
    const auto known = std::ranges::find(m_packages, name, &Package::name);
    if (known != m_packages.end()) return static_cast<std::size_t>(known - m_packages.begin());
    m_packages.push_back({name});
    return m_packages.size() - 1;
  }

  void read_installed(const Path& about) {
    Package package = package_of(try_read_file(about / "METADATA").value_or(""));
    if (package.name.empty()) package.name = about.stem().string();
    const std::size_t index = m_packages.size();
    m_packages.push_back(std::move(package));
    const std::string record = try_read_file(about / "RECORD").value_or("");
    for (const std::string_view line : lines_of(record)) note(about.parent_path() / path_in_record(line), index);
    // An editable install leaves its libraries in the project's own folder.
    const ParsedJson origin = json_in(about / "direct_url.json");
    if (!origin.contains("/dir_info/editable"_json_pointer) || origin["dir_info"]["editable"] != true) return;
    if (const auto url = origin.find("url"); url != origin.end() && url->is_string())
      note_all_in(unescaped(without_prefix(url->get<std::string>(), "file://")), index);
  }

  /// `setup.py develop` leaves only the path of a project.
  void read_links_in(const Path& packages) {
    for (const Path& file : paths_in(packages)) {
      if (file.extension() != ".egg-link" && file.extension() != ".pth") continue;
      const std::string text = try_read_file(file).value_or("");
      for (const std::string_view line : lines_of(text)) {
        const Path folder = real_path(packages / trim(line));
        if (is_folder(folder) && !is_under(folder, real_path(packages))) m_linked.push_back(folder);
      }
    }
  }

  void note_all_in(const Path& folder, std::size_t package) {
    std::error_code failure;
    const std::filesystem::directory_iterator opened(folder, failure);
    if (failure && !is_absent(folder))
      give_up(folder, fmt::format("It cannot be read: {}.", failure.message()), "Check its permissions.");
    for (const Path& path : paths_in(folder)) {
      const bool is_of_setuptools = path.filename() == "build" && !subfolders(path, "temp.").empty();
      if (std::error_code gone; !is_folder(path)) {
        note(path, package);
      } else if (!std::filesystem::is_symlink(path, gone) && reason_to_skip(path).empty() && !is_of_setuptools) {
        note_all_in(path, package);
      }
    }
  }

  void read_of_conda(const Path& file, const Path& root) {
    if (file.extension() != ".json") return;
    const ParsedJson record = json_in(file);
    if (record.is_discarded())
      return give_up(file, "It is damaged, so its package's libraries are unknown.", "Install that package again.");
    if (!record.contains("files") || !record.contains("name") || !record["name"].is_string()) return;
    const std::size_t index = package_named(record["name"]);
    if (record.contains("version") && record["version"].is_string()) m_packages[index].version = record["version"];
    for (const ParsedJson& path : record["files"]) {
      if (path.is_string()) note(root / path.get<std::string>(), index);
    }
  }

  void note(const Path& path, std::size_t package) {
    const Path file = path.lexically_normal();
    if (!is_named_as_shared_library(file.string()) || !is_file(file)) return;
    const auto [known, is_new] = m_by_path.try_emplace(real_path(file), m_libraries.size());
    m_by_name.emplace(lower(file.filename().string()), known->second);
    if (is_new) m_libraries.push_back({file, package});
  }

  bool is_of_torch(const Library& library) const {
    return is_among(lower(m_packages[library.package].name), "torch pytorch libtorch");
  }

  void add_users() {
    std::vector<std::size_t> open;
    for (Library& library : m_libraries) {
      if (is_of_torch(library)) continue;
      try {
        const binary::Linkage code = binary::imports_of(library.file);
        library.needs = code.libraries;
        library.is_wanted = uses_libtorch(code);
      } catch (const Error&) {
        library.is_wanted = true;  // So that the fault is reported when it is added.
      }
      if (library.is_wanted) open.push_back(static_cast<std::size_t>(&library - m_libraries.data()));
    }
    // A library of the same package may give what another imports.
    for (std::size_t i = 0; i < open.size(); ++i) {
      for (const std::string& name : m_libraries[open[i]].needs) {
        for (auto [each, end] = m_by_name.equal_range(lower(name)); each != end; ++each) {
          Library& needed = m_libraries[each->second];
          if (needed.package == m_libraries[open[i]].package && !std::exchange(needed.is_wanted, true))
            open.push_back(each->second);
        }
      }
    }
    for (const Library& library : m_libraries) add(library);
    std::ranges::copy_if(m_packages, std::back_inserter(m_project.packages),
                         [](const Package& package) { return !package.binaries.empty(); });
  }

  void add(const Library& library) {
    if (!library.is_wanted) {
      m_project.ignored.push_back(
          {library.file.string(), is_of_torch(library) ? "It is a part of torch." : "It does not use libtorch."});
      return;
    }
    const auto items = [&] { return m_project.binaries.size() + m_project.unchecked.size(); };
    const std::size_t before = items();
    if (!m_is_excluded(library.file))
      add_if_compiled(library.file, read_start(library.file, telling_bytes), Origin::Found, m_is_excluded, m_project);
    if (items() != before) m_packages[library.package].binaries.insert(library.file.string());
  }

  const IsExcluded& m_is_excluded;
  Project& m_project;
  std::vector<Path> m_folders;
  std::vector<Path> m_linked;
  std::vector<Package> m_packages;
  std::vector<Library> m_libraries;
  std::map<Path, std::size_t> m_by_path;
  std::multimap<std::string, std::size_t> m_by_name;
};

}  // namespace

Package package_of(std::string_view metadata) {
  const PackageMetadata about = parse_metadata(metadata);
  Package package{valid_utf8(about.name), valid_utf8(about.version)};
  // All lines with one marker hold together, and with those that have none.
  std::map<std::string, std::vector<std::string>> by_marker;
  for (const Requirement& each : about.requirements) {
    if (each.project == "torch" && !contains(each.marker, "extra"))
      by_marker[each.marker].push_back(valid_utf8(each.specifier));
  }
  for (auto [marker, clauses] : by_marker) {
    if (marker.empty() && by_marker.size() > 1) continue;
    if (!marker.empty() && by_marker.contains(""))
      clauses.insert(clauses.end(), by_marker.at("").begin(), by_marker.at("").end());
    std::erase(clauses, "");
    package.torch_specifiers.push_back(join(clauses, ","));
  }
  return package;
}

bool is_environment(const Path& folder) {
  const Path name = real_path(folder).filename();
  const auto is_about_torch = [](const Path& about) { return about.extension() == ".dist-info"; };
  if (is_file(folder / "pyvenv.cfg") && has_own_source(folder)) return false;
  return is_file(folder / "pyvenv.cfg") || is_folder(folder / "conda-meta") || name == "site-packages" ||
         name == "dist-packages" || std::ranges::any_of(subfolders(folder, "torch-"), is_about_torch);
}

void add_environment(const Path& folder, const IsExcluded& is_excluded, Project& project) {
  project.environments.push_back(folder);
  EnvironmentReader(is_excluded, project).read(folder);
}

}  // namespace tora::project
