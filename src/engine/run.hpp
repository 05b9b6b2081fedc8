#pragma once

#include <future>
#include <map>
#include <mutex>
#include <string>
#include <vector>

#include "file_kinds.hpp"
#include "tora/engine/commands.hpp"
#include "tora/support/text.hpp"

namespace tora::engine {

/// Whether the value of `-o` is absent, "-" or a name such as /dev/stdout.
bool is_standard_output(const std::string& file);

/// One command's dealings with the world: the files that it has read, and what it has to say. Threads may share it.
class Run {
 public:
  Run() = default;
  /// For a command with `-o`.
  explicit Run(const std::string& output) { add_outputs({output}, "-o"); }

  TextFile read(FileKind kind, const Path& path);

  /// The file that the user named; else the built-in one if there is nothing at `usual_path`, not even a broken link.
  TextFile read_config(FileKind kind, const std::string& named, std::string_view usual_path);

  /// Takes note of the files that it was read from, and sees that its cache is saved before the run ends.
  void use(const Libtorch& libtorch);
  /// Throws if an output is that file. `role` completes "which the run reads as…".
  void add_input(const std::string& path, const std::string& role);
  /// Announces files that the run will replace or remove, which it must do before it writes anything. Throws if one
  /// is an input or another output, by whatever name.
  void add_outputs(const std::vector<std::string>& paths, const std::string& option);
  std::vector<std::string> inputs() const;

  void note(std::string text);
  void warn(std::string text);

  /// Lines for a person to read, which may have users' text in them.
  void print(std::string_view lines) { write(plain_lines(lines)); }

  /// To the file, or to the result if that means standard output.
  void write(std::string text, const std::string& file = "");

  /// Moves the value into `Result::remains`, so that it is not freed when the command returns.
  template <class Value>
  const Value& keep(Value value) {
    const auto kept = std::make_shared<const Value>(std::move(value));
    const std::scoped_lock lock(m_mutex);
    m_result.remains.push_back(kept);
    return *kept;
  }

  Result finish(bool failed = false);

 private:
  struct Output {
    std::string option;
    std::optional<FileId> id;  ///< Nothing for a new file.
  };

  mutable std::mutex m_mutex;
  std::map<std::string, std::string> m_inputs;  ///< The role of each path.
  std::map<Path, Output> m_outputs;             ///< By their real paths.
  std::vector<std::shared_future<std::string>> m_saving;
  Result m_result;
};

}  // namespace tora::engine
