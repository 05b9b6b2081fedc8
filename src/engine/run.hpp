#pragma once

#include <future>
#include <mutex>
#include <string>
#include <vector>

#include "file_kinds.hpp"
#include "tora/engine/commands.hpp"

namespace tora::engine {

/// Whether the value of `-o` is absent, "-" or a name such as /dev/stdout.
bool is_standard_output(const std::string& file);

/// One command's dealings with the world: the files that it has read, and what it has to say. Threads may share it.
class Run {
 public:
  TextFile read(FileKind kind, const Path& path);

  /// The file that the user named; else the built-in one if there is nothing at `usual_path`, not even a broken link.
  TextFile read_config(FileKind kind, const std::string& named, std::string_view usual_path);

  /// Takes note of the files that it was read from, and sees that its cache is saved before the run ends.
  void use(const Libtorch& libtorch);
  void add_input(const std::string& path);
  std::vector<std::string> inputs() const;

  void note(std::string text);
  void warn(std::string text);

  /// To the file, or to the result if that means standard output.
  void write(std::string text, const std::string& file = "");

  Result finish(bool failed = false);

 private:
  mutable std::mutex m_mutex;
  std::vector<std::string> m_inputs;
  std::vector<std::shared_future<std::string>> m_saving;
  Result m_result;
};

}  // namespace tora::engine
