#include "tora/project/project.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "compiled.hpp"
#include "endings.hpp"
#include "tora/install/install.hpp"

namespace tora::project {
namespace {

using Role = Ending::Role;

constexpr const char* database_name = "compile_commands.json";

/// Why nothing in a folder can matter, or an empty string.
std::string_view reason_to_skip(const Path& folder) {
  const std::string name = folder.filename().string();
  // libtool, auditwheel and delocate put libraries into these two.
  if (name.starts_with('.') && name != ".libs" && name != ".dylibs")
    return "A hidden folder is a tool's. Name it to check it.";
  if (name == "CMakeFiles") return "It holds CMake's own files.";
  if (is_file(folder / "pyvenv.cfg") || is_folder(folder / "conda-meta"))
    return "It is an environment of installed packages. Name it to check it.";
  // A prefix may have the user's own libraries beside libtorch's.
  if (is_file(folder / install::landmark) ||
      (is_file(folder / "include" / install::landmark) && install::is_libtorchs_alone(folder / "include")))
    return "It is a libtorch.";
  return "";
}

Error nothing_to_check(const Path& path) {
  return input_error({path.string()}, "there is nothing to check here: no C++ or CUDA source, and no library",
                     "Name a compile_commands.json, source files, a binary, a wheel or a list of operators.");
}

/// A member of an archive has no path of its own.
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
    add_companions([&](const Path& path) { return is_excluded(path); }, m_project);
    return std::move(m_project);
  }

  void read(const Path& path) {
    const std::size_t before = m_found;
    if (const Path database = database_of(path); !database.empty()) {
      read_built_folder(path, database);
    } else if (is_folder(path)) {
      read_folder(path, nullptr);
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
    const auto holds_it = [&](const Path& outer) { return std::ranges::mismatch(outer, real).in1 == outer.end(); };
    if (std::ranges::none_of(m_excluded, holds_it)) return false;
    ignore(path, "--exclude names it.");
    return true;
  }

  void add_other_dialect(const Path& file) {
    give_up(file, fmt::format("Tora does not parse {}.", ending_for(file).dialect),
            "Compile it against the release yourself, and leave it out with --exclude.");
  }

  /// Returns its commands.
  std::vector<Command> read_database(const Path& file) {
    m_project.files.push_back(file);
    std::vector<Command> commands = parse_database(decode_text(file.string(), read_file(file, limits::database_size)));
    for (const Command& command : commands) {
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
    return commands;
  }

  /// That of the folder itself, or else of a build folder in it. Empty if there is none.
  Path database_of(const Path& folder) {
    if (is_file(folder / database_name)) return folder / database_name;
    for (const Path& inner : subfolders(folder)) {
      if (is_build_folder(inner) && is_file(inner / database_name) && !is_excluded(inner)) return inner / database_name;
    }
    return {};
  }

  void read_built_folder(const Path& folder, const Path& database) {
    const std::vector<Command> commands = read_database(database);
    m_seen.insert(real_path(database));
    if (is_build_folder(folder)) return ignore(folder, "Beside the database, it holds what the build wrote.");
    read_folder(folder, &commands);
  }

  /// With the flags of the nearest command for its language, if there is one.
  static Command command_like(const std::vector<Command>& commands, const Path& file, Language language) {
    const Command assumed = assumed_command(file, language);
    const auto nearness = [&](const Command& other) {
      const Path folder = other.file.parent_path();
      return std::pair(other.language == language,
                       std::distance(folder.begin(), std::ranges::mismatch(folder, assumed.file).in1));
    };
    const auto nearest = std::ranges::max_element(commands, {}, nearness);
    Command command = nearest != commands.end() && nearest->language == language ? *nearest : assumed;
    command.file = assumed.file;
    return command;
  }

  static bool is_build_folder(const Path& folder) {
    return (is_file(folder / "CMakeCache.txt") && !is_file(folder / "CMakeLists.txt")) ||
           is_folder(folder / "meson-private");
  }

  /// `database` is null unless the named folder has one.
  void read_folder(const Path& folder, const std::vector<Command>* database) {
    m_seen.insert(real_path(folder));
    std::error_code failure;
    std::set<Path> entries;
    for (std::filesystem::directory_iterator it(folder, failure), end; !failure && it != end; it.increment(failure))
      entries.insert(it->path());
    if (failure) give_up(folder, fmt::format("It cannot be read: {}.", failure.message()), "Check its permissions.");
    for (const Path& entry : entries) read_entry(entry.lexically_normal(), database);
  }

  void read_entry(const Path& path, const std::vector<Command>* database) {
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
      read_found_file(path, database);
    } else if (const std::string_view reason = reason_to_skip(path); !reason.empty()) {
      ignore(path, reason);
    } else if (database != nullptr && is_build_folder(path)) {
      ignore(path, "It holds what the build wrote.");
    } else {
      read_folder(path, database);
    }
  }

  void read_found_file(const Path& file, const std::vector<Command>* database) {
    const Ending ending = ending_for(file);
    if (file.filename().string().starts_with("._")) return ignore(file, "It holds what macOS knows of another file.");
    if (ending.role == Role::OtherDialect) return add_other_dialect(file);
    if (file.filename() == database_name)
      return ignore(file, "Only a folder's own database is read, or its build's. Name this one to use it.");
    if (ending.role == Role::Source && database == nullptr)
      return add(m_project.sources, assumed_command(file, ending.language));
    if (ending.role != Role::NoSource)
      return add(m_project.unlisted, database != nullptr ? command_like(*database, file, ending.language)
                                                         : assumed_command(file, ending.language));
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
      add(m_project.sources, assumed_command(file, ending.language));
    } else if (file.filename() == database_name || (ending_of(file) == ".json" && contains(start, "\"directory\""))) {
      read_database(file);
    } else {
      add(m_project.lists, file);
    }
  }

  std::vector<Path> m_excluded;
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
