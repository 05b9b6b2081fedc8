#include "tora/targets/output.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <set>

#include "tora/support/error.hpp"
#include "tora/support/platform.hpp"
#include "tora/support/text.hpp"
#include "tora/support/update.hpp"

namespace tora::targets {
namespace {

namespace fs = std::filesystem;
using PathSet = NameSet;

/// Lists the files that are Tora's to replace and delete.
constexpr const char* ledger_name = ".tora-files";
constexpr const char* staging_name = ".tora-staging";
constexpr const char* lock_name = ".tora-lock";
constexpr std::string_view ledger_prefix = "# Files that Tora wrote here, format ";

bool stays_inside(std::string_view path) {
  const auto leaves = [](std::string_view step) {
    return step.empty() || step == ".." || step.find_first_of("\\:") != std::string_view::npos;
  };
  return std::ranges::none_of(split(path, "/"), leaves);
}

PathSet read_ledger(const Path& folder) {
  const std::string text = try_read_file(folder / ledger_name).value_or("");
  if (!text.starts_with(ledger_prefix)) return {};
  const std::vector<std::string_view> lines = split(text, "\n");
  if (trim(lines[0].substr(ledger_prefix.size())) != "1") {
    throw input_error({(folder / ledger_name).string(), 1}, "a newer Tora wrote this folder",
                      "Upgrade Tora, or choose another --out.");
  }
  PathSet paths;
  for (const std::string_view line : std::span(lines).subspan(1)) {
    if (stays_inside(trim(line))) paths.emplace(trim(line));
  }
  return paths;
}

std::string ledger_text(const PathSet& paths) { return std::string(ledger_prefix) + "1\n" + join(paths, "\n") + "\n"; }

/// Changes to a folder that are taken back unless they are committed: new files wait in a staging folder within it, and
/// old ones move there. A `name` is within that staging folder, and a `path` within the folder itself.
class Transaction {
 public:
  explicit Transaction(const Path& folder) : m_folder(folder), m_staging(folder / staging_name) {
    make_folders(m_staging);
  }
  Transaction(const Transaction&) = delete;
  Transaction& operator=(const Transaction&) = delete;

  ~Transaction() {
    std::error_code ignored;
    for (auto move = m_moves.rbegin(); move != m_moves.rend(); ++move) fs::rename(move->second, move->first, ignored);
    fs::remove_all(m_staging, ignored);
  }

  Path staged(const std::string& name) const { return m_staging / name; }

  void install(const std::string& name, const std::string& path) {
    remove(path);
    move(staged(name), m_folder / path, path);
  }

  void remove(const std::string& path) {
    std::error_code absent;
    if (fs::exists(fs::symlink_status(m_folder / path, absent)))
      move(m_folder / path, staged("old-" + std::to_string(m_moves.size())), path);
  }

  /// In one step, as is its undoing, so that a kill never finds the folder without this file.
  void overwrite(const std::string& name, const std::string& path) {
    const std::optional<std::string> old = try_read_file(m_folder / path);
    if (!old) return move(staged(name), m_folder / path, path);
    const Path copy = staged("old-" + std::to_string(m_moves.size()));
    write_file(copy, *old);
    rename(staged(name), m_folder / path, path);
    m_moves.emplace_back(m_folder / path, copy);
  }

  void commit() { m_moves.clear(); }

 private:
  void rename(const Path& from, const Path& to, const std::string& path) const {
    std::error_code failure;
    fs::rename(from, to, failure);
    if (failure) {
      throw environment_error({(m_folder / path).string()}, "cannot replace: " + failure.message(),
                              "Check the free space and the permissions there, then run this again.");
    }
  }

  void move(Path from, Path to, const std::string& path) {
    rename(from, to, path);
    m_moves.emplace_back(std::move(from), std::move(to));
  }

  Path m_folder;
  Path m_staging;
  std::vector<std::pair<Path, Path>> m_moves;
};

struct Plan {
  PathSet owned;   ///< Before.
  PathSet wanted;  ///< After.
  std::vector<const File*> changed;
  std::vector<std::string> stale;

  Delta delta() const {
    Delta result{{}, stale};
    for (const File* file : changed) result.written.push_back(file->path);
    return result;
  }
};

Plan plan_output(const Path& folder, const Files& files) {
  Plan plan{read_ledger(folder)};
  std::vector<char> same(files.size());
  parallel_for(files.size(), [&](std::size_t i) {
    same[i] = static_cast<char>(try_read_file(folder / files[i].path) == files[i].text);
  });
  for (std::size_t i = 0; i < files.size(); ++i) {
    plan.wanted.insert(files[i].path);
    if (same[i] == 0) plan.changed.push_back(&files[i]);
  }
  for (const std::string& path : plan.owned) {
    if (!plan.wanted.contains(path) && is_file(folder / path)) plan.stale.push_back(path);
  }
  return plan;
}

/// The files that a run may replace or remove. Those at the top of the folder count even if they stay the same, since
/// another option could name one as its output.
std::vector<std::string> paths_at_stake(const Path& folder, const Plan& plan) {
  PathSet names(plan.stale.begin(), plan.stale.end());
  names.insert(ledger_name);
  for (const std::string& name : plan.wanted) {
    if (!contains(name, "/")) names.insert(name);
  }
  for (const File* file : plan.changed) {
    if (is_file(folder / file->path)) names.insert(file->path);
  }
  std::vector<std::string> paths;
  paths.reserve(names.size());
  for (const std::string& name : names) paths.push_back((folder / name).string());
  return paths;
}

void refuse_foreign_files(const Path& folder, const Plan& plan, ForeignFiles foreign) {
  for (const File* file : plan.changed) {
    const Path path = folder / file->path;
    std::error_code absent;
    const fs::file_status status = fs::symlink_status(path, absent);
    if (fs::is_directory(status))
      throw input_error({path.string()}, "a folder is in the way of this file", "Move it, or choose another --out.");
    if (fs::exists(status) && foreign == ForeignFiles::Refuse && !plan.owned.contains(file->path)) {
      throw input_error({path.string()}, "this file is in the way, and Tora has no record of writing it",
                        "Move it or choose another --out. If it is old generated output, pass --overwrite.");
    }
  }
}

/// Stages the changed files under `new/`, and returns the paths to move into place. A subfolder that does not exist
/// yet moves whole, which spares a first run thousands of renames.
std::set<std::string> stage_changes(const Transaction& transaction, const Path& folder, const Plan& plan) {
  std::map<std::string, bool> is_new;
  std::set<std::string> moves;
  for (const File* file : plan.changed) {
    const std::string parent = Path(file->path).parent_path().generic_string();
    const auto [subfolder, first] = is_new.try_emplace(parent);
    if (first) {
      std::error_code absent;
      subfolder->second = !contains(parent, "/") && !fs::exists(fs::symlink_status(folder / parent, absent));
      make_folders(transaction.staged("new/" + parent));
      if (!subfolder->second) make_folders(folder / parent);
    }
    moves.insert(subfolder->second ? parent : file->path);
  }
  parallel_for(plan.changed.size(), [&](std::size_t i) {
    write_file(transaction.staged("new/" + plan.changed[i]->path), plan.changed[i]->text);
  });
  return moves;
}

}  // namespace

bool is_output_path(std::string_view path) {
  return stays_inside(path) && trim(path) == path && std::ranges::none_of(path, is_control) &&
         !path.starts_with(".tora-");
}

Delta check_output(const Path& folder, const Files& files) {
  std::optional<FileLock> lock;
  if (is_file(folder / lock_name)) lock.emplace(folder / lock_name);  // Waits for a writer.
  return plan_output(folder, files).delta();
}

Delta write_output(const Path& folder, const Files& files, ForeignFiles foreign,
                   const std::function<void(const std::vector<std::string>&)>& approve) {
  if (is_file(folder))
    throw input_error({folder.string()}, "this is a file, not a folder", "Name a folder with --out.");
  make_folders(folder);
  const FileLock lock(folder / lock_name);
  std::error_code ignored;
  fs::remove_all(folder / staging_name, ignored);  // What a killed run left.

  const Plan plan = plan_output(folder, files);
  if (approve) approve(paths_at_stake(folder, plan));
  if (plan.changed.empty() && plan.owned == plan.wanted) return {};
  refuse_foreign_files(folder, plan, foreign);

  // The new files are all written before anything is touched.
  Transaction transaction(folder);
  PathSet both = plan.owned;
  both.insert(plan.wanted.begin(), plan.wanted.end());
  write_file(transaction.staged("ledger-during"), ledger_text(both));
  write_file(transaction.staged("ledger-after"), ledger_text(plan.wanted));
  const std::set<std::string> moves = stage_changes(transaction, folder, plan);

  // While files move, the ledger claims both the old and the new, so the run after a kill knows them all as its own.
  transaction.overwrite("ledger-during", ledger_name);
  for (const std::string& path : moves) transaction.install("new/" + path, path);
  for (const std::string& path : plan.stale) transaction.remove(path);
  transaction.overwrite("ledger-after", ledger_name);
  transaction.commit();
  return plan.delta();
}

}  // namespace tora::targets
