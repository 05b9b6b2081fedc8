#include "tora/project/project.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "assumptions.hpp"
#include "captured.hpp"
#include "compiled.hpp"
#include "endings.hpp"
#include "environment.hpp"
#include "tora/project/folders.hpp"

namespace tora::project {
namespace {

using Role = Ending::Role;

constexpr const char* database_name = "compile_commands.json";

Error nothing_to_check(const Path& path) {
  return input_error(
      {path.string()}, "there is nothing to check here: no C++ or CUDA source, and no library",
      is_file(path / "setup.py")
          ? "If its setup.py builds source from elsewhere, run: tora capture " + shell_quoted(path.string())
          : "Name a compile_commands.json, source files, a binary, a wheel or a list of operators.");
}

/// Whether a path goes through a file, as that of a member of an archive does.
bool is_within_a_file(const Path& path) {
  for (Path outer = path.parent_path(); outer.has_relative_path(); outer = outer.parent_path()) {
    if (is_file(outer)) return true;
  }
  return false;
}

/// The file that a command writes, or an empty path.
Path output_of(const Command& command) {
  const auto flag = std::ranges::find(command.words, "-o");
  return std::distance(flag, command.words.end()) > 1 ? real_path(command.folder / *std::next(flag)) : Path();
}

Path whole_folder(const Path& path) { return (std::filesystem::absolute(path) / "").lexically_normal().parent_path(); }

/// The innermost folder that has a database and all its sources.
Path root_of(const Path& database, const std::vector<Command>& commands) {
  Path root = whole_folder(database).parent_path();
  for (const Command& command : commands) {
    while (!is_under(command.file, root) && original_of(command).empty() && root.has_relative_path())
      root = root.parent_path();
  }
  return root;
}

/// Whether it is the folder `build` that setuptools wrote beside a setup.py.
bool is_of_setuptools(const Path& folder) {
  return folder.filename() == "build" && is_file(folder.parent_path() / "setup.py") &&
         !subfolders(folder, "temp.").empty();
}

/// What holds for the files of a folder.
struct Surroundings {
  Provenance provenance;
  const std::vector<Command>* database = nullptr;  ///< Null unless the folder has one, or one around it.
};

class ProjectReader {
 public:
  explicit ProjectReader(const std::vector<std::string>& excluded) {
    for (const std::string& path : excluded) {
      if (is_absent(path) && !is_within_a_file(path))
        throw input_error({path}, "--exclude names nothing that exists", "Name a file or a folder.");
      m_excluded.push_back(real_path(path));
    }
  }

  Project take() {
    assume_anew(m_project, m_uncaptured);
    for (const Path& file : take_unrelated_copies(m_project))
      ignore(file, "It is another project's, and leads to no word of libtorch. It is read where yours include it.");
    add_companions([&](const Path& path) { return is_excluded(path); }, m_project);
    m_project.own_files.excluded = m_excluded;
    return std::move(m_project);
  }

  void read(const Path& path) {
    const std::size_t before = m_found;
    m_project.own_files.named.push_back(real_path(path));
    if (is_folder(path) && is_environment(path))
      return add_environment(path, [&](const Path& each) { return is_excluded(each); }, m_project);
    if (is_folder(path)) {
      read_named_folder(path);
    } else if (is_excluded(path)) {
      return;
    } else {
      read_named_file(path);
    }
    if (m_found == before) throw nothing_to_check(path);
  }

 private:
  void ignore(const Path& path, std::string_view reason) {
    m_project.ignored.push_back({path.string(), std::string(reason)});
  }

  void give_up(const Path& path, std::string reason, std::string remedy) {
    ++m_found;
    m_project.unchecked.push_back({path.string(), std::move(reason), std::move(remedy)});
  }

  template <class Item>
  void add(std::vector<Item>& items, Item item) {
    ++m_found;
    items.push_back(std::move(item));
  }

  bool is_excluded(const Path& path) {
    if (m_excluded.empty()) return false;
    const Path real = real_path(path);
    if (std::ranges::none_of(m_excluded, std::bind_front(is_under, real))) return false;
    ignore(path, "--exclude names it.");
    return true;
  }

  void add_other_dialect(const Path& file) {
    give_up(file, fmt::format("Tora does not parse {}.", ending_for(file).dialect),
            "Compile it against the release yourself, and leave it out with --exclude.");
  }

  std::vector<Command> load_database(const Path& file) {
    m_project.files.push_back(file);
    m_seen.insert(real_path(file));
    const TextFile text = decode_text(file.string(), read_file(file, limits::database_size));
    return ending_of(file) == ".ninja" ? parse_ninja(text) : parse_database(text);
  }

  /// Adds a folder's database to the project and to `all`: its commands for the files `within` a folder, if that is not
  /// empty. Returns whether the database is in use.
  bool add_if_current(const Path& database, const Path& within, std::vector<Command>& all) {
    if (is_excluded(database)) return false;
    std::vector<Command> commands = load_database(database);
    if (const std::string reason = why_outdated(database, commands); !reason.empty()) {
      m_project.limits.insert(fmt::format("{} is not used, since {}; run 'tora capture' again",
                                          database.lexically_normal().string(), reason));
      return false;
    }
    std::erase_if(commands, [&](const Command& command) { return !is_under(command.file, within); });
    add_commands(database, commands);
    std::ranges::move(commands, std::back_inserter(all));
    return true;
  }

  void read_named_database(const Path& database) {
    std::vector<Command> commands = load_database(database);
    if (const std::string reason = why_outdated(database, commands); !reason.empty())
      give_up(database, fmt::format("It is out of date, since {}.", reason), "Run 'tora capture' again.");
    add_commands(database, commands);
    own_sources_of(commands);
  }

  /// Lets --fix edit the sources of a database, where the user has named that or its build folder.
  void own_sources_of(const std::vector<Command>& commands) {
    for (const Command& command : commands) {
      const Path& root = command.provenance.root;
      const bool is_a_project = is_under(real_path(root), real_path(".")) || !build_script_in(root, {}).empty();
      const Path own = real_path(is_a_project ? root : command.file);
      if (std::ranges::count(m_project.own_files.named, own) == 0) m_project.own_files.named.push_back(own);
    }
  }

  void add_commands(const Path& database, std::vector<Command>& commands) {
    const Path root = root_of(database, commands);
    for (Command& command : commands) {
      if (const Path original = original_of(command); !original.empty()) m_seen.insert(original);
      command.provenance.root = root;
      m_outputs.insert(output_of(command));
      if (is_excluded(command.file)) continue;
      m_seen.insert(real_path(command.file));
      const Role role = ending_for(command.file).role;
      const auto names_a_language = [](const std::string& word) {
        return word.starts_with("-x") || word == "/TP" || word == "-TP";
      };
      if (role == Role::OtherDialect) {
        add_other_dialect(command.file);
      } else if (role == Role::NoSource && std::ranges::none_of(command.words, names_a_language)) {
        ignore(command.file, "It is not compiled as C, C++ or CUDA.");
      } else {
        add(m_project.sources, command);
      }
    }
  }

  /// Reads a folder that the user named. It may be a part of a project, and then has that one's flags and headers.
  void read_named_folder(const Path& path) {
    const Path folder = whole_folder(path);
    const bool is_whole = is_file(folder / "setup.py") || is_build_folder(folder) || !databases_of(folder).empty();
    const Path outer = is_whole ? Path() : project_around(folder);
    if (outer.empty()) return read_project_folder(path, {{.root = folder, .is_searched = true}});
    std::vector<Command> commands;
    for (const Path& database : databases_of(outer)) add_if_current(database, folder, commands);
    const Provenance provenance{.root = outer, .is_searched = true, .build_script = build_script_in(outer, {})};
    read_folder(path, {provenance, commands.empty() ? nullptr : &commands});
  }

  /// Reads the top folder of a project: one that the user named, or that has a setup.py of its own.
  void read_project_folder(const Path& folder, Surroundings around) {
    std::vector<Command> commands;
    around.database = nullptr;
    for (const Path& database : databases_of(folder)) {
      if (add_if_current(database, {}, commands)) around.database = &commands;
    }
    if (around.database == nullptr && is_file(folder / "setup.py")) m_uncaptured.push_back(folder / "setup.py");
    if (around.database != nullptr && is_build_folder(folder)) {
      own_sources_of(commands);
      return ignore(folder, "Beside the database, it holds what the build wrote.");
    }
    read_folder(folder, std::move(around));
  }

  void read_folder(const Path& folder, Surroundings around) {
    around.provenance.build_script = build_script_in(folder, around.provenance.build_script);
    m_seen.insert(real_path(folder));
    std::error_code failure;
    std::set<Path> entries;
    for (std::filesystem::directory_iterator it(folder, failure), end; !failure && it != end; it.increment(failure))
      entries.insert(it->path());
    if (failure) give_up(folder, fmt::format("It cannot be read: {}.", failure.message()), "Check its permissions.");
    for (const Path& entry : entries) read_entry(entry.lexically_normal(), around);
  }

  void read_entry(const Path& path, const Surroundings& around) {
    if (is_excluded(path)) return;
    if (!is_file(path) && !is_folder(path)) {
      if (std::error_code failure; std::filesystem::exists(path, failure))
        return ignore(path, "It is no regular file.");
      if (path.filename().string().starts_with('.')) return ignore(path, "A hidden file is a tool's.");
      return give_up(path, "It is a link to nothing.", "Mend the link, or leave it out with --exclude.");
    }
    if (m_seen.contains(real_path(path))) {
      ++m_found;
      if (std::filesystem::is_symlink(path)) ignore(path, "It is a link to what is covered under another name.");
    } else if (is_file(path)) {
      m_seen.insert(real_path(path));
      read_found_file(path, around);
    } else if (const std::string_view reason = reason_to_skip(path); !reason.empty()) {
      ignore(path, reason);
    } else if (around.database != nullptr && (is_build_folder(path) || is_of_setuptools(path))) {
      ignore(path, "It holds what the build wrote.");
    } else if (is_file(path / "setup.py") && !is_of_another_project(path / "setup.py", around.provenance.root)) {
      read_project_folder(path, around);
    } else {
      read_folder(path, around);
    }
  }

  void read_found_file(const Path& file, const Surroundings& around) {
    const Ending ending = ending_for(file);
    if (file.filename().string().starts_with("._")) return ignore(file, "It holds what macOS knows of another file.");
    if (ending.role == Role::OtherDialect) return add_other_dialect(file);
    if (file.filename() == database_name)
      return ignore(file, "Only a folder's own database is read, or its build's. Name this one to use it.");
    if (ending.role != Role::NoSource && around.database != nullptr)
      return add(m_project.unlisted, command_like(*around.database, file, ending.language, around.provenance));
    if (ending.role != Role::NoSource) {
      return add(ending.role == Role::Source ? m_project.sources : m_project.unlisted,
                 assumed_command(file, ending.language, around.provenance));
    }
    if (m_outputs.contains(real_path(file)))
      return ignore(file, "A command of the database makes it anew. Name it to check it.");
    const std::string start = read_start(file, telling_bytes);
    if (start.empty() && !try_read_file(file)) return give_up(file, "It cannot be read.", "Check its permissions.");
    if (read_compiled(file, start, Origin::Found)) return;
    if (contains(start, "\"tora_graph\"") && ending_of(file) == ".json") return add(m_project.lists, file);
    ignore(file, "It is neither C++ nor a binary. If it is a list of operators, name it to check it.");
  }

  bool read_compiled(const Path& file, std::string_view start, Origin origin) {
    const auto items = [&] { return m_project.binaries.size() + m_project.unchecked.size(); };
    const std::size_t before = items();
    const bool is_compiled =
        add_if_compiled(file, start, origin, [&](const Path& path) { return is_excluded(path); }, m_project);
    m_found += items() - before;
    return is_compiled;
  }

  void read_named_file(const Path& file) {
    // Only a list may come through a pipe. Its reader also says why a path is no file.
    if (!is_file(file)) return add(m_project.lists, file);
    const std::string start = read_start(file, telling_bytes);
    const Ending ending = ending_for(file);
    if (read_compiled(file, start, Origin::Named)) return;
    if (ending.role == Role::OtherDialect) {
      add_other_dialect(file);
    } else if (ending.role != Role::NoSource) {
      const Path here = whole_folder(".");
      const Path folder = whole_folder(file).parent_path();
      add(m_project.sources, assumed_command(file, ending.language, {.root = is_under(folder, here) ? here : folder}));
    } else if (file.filename() == database_name || ending_of(file) == ".ninja" ||
               (ending_of(file) == ".json" && contains(start, "\"directory\""))) {
      read_named_database(file);
    } else {
      add(m_project.lists, file);
    }
  }

  std::vector<Path> m_excluded;
  std::vector<Path> m_uncaptured;  ///< Each setup.py without a database.
  std::set<Path> m_seen;
  std::set<Path> m_outputs;
  std::size_t m_found = 0;
  Project m_project;
};

}  // namespace

Project read_project(const std::vector<std::string>& paths, const std::vector<std::string>& excluded) {
  ProjectReader reader(excluded);
  for (const std::string& path : paths) reader.read(path);
  Project project = reader.take();
  if (project.sources.empty() && project.unlisted.empty() && project.binaries.empty() && project.lists.empty() &&
      project.unchecked.empty())
    throw nothing_to_check(paths.front());
  return project;
}

}  // namespace tora::project
