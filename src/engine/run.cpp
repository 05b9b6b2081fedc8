#include "run.hpp"

#include "tora/support/text_file.hpp"
#include "tora/support/update.hpp"

namespace tora::engine {

bool is_standard_output(const std::string& file) { return file.empty() || file == "-" || descriptor_named(file) == 1; }

TextFile Run::read(FileKind kind, const Path& path) {
  add_input(path.string());
  return text_of(kind, path.string(), read_file(path));
}

TextFile Run::read_config(FileKind kind, const std::string& named, std::string_view usual_path) {
  if (!named.empty()) return read(kind, named);
  return is_absent(usual_path) ? resource(usual_path) : read(kind, usual_path);
}

void Run::use(const Libtorch& libtorch) {
  const std::scoped_lock lock(m_mutex);
  m_inputs.insert(m_inputs.end(), libtorch.files.begin(), libtorch.files.end());
  if (libtorch.saving.valid()) m_saving.push_back(libtorch.saving);
}

void Run::add_input(const std::string& path) {
  const std::scoped_lock lock(m_mutex);
  m_inputs.push_back(path);
}

std::vector<std::string> Run::inputs() const {
  const std::scoped_lock lock(m_mutex);
  std::vector<std::string> paths = m_inputs;
  std::ranges::sort(paths);  // Threads add them in any order.
  paths.erase(std::unique(paths.begin(), paths.end()), paths.end());
  return paths;
}

void Run::note(std::string text) {
  const std::scoped_lock lock(m_mutex);
  m_result.messages.push_back({Message::Level::Note, std::move(text)});
}

void Run::warn(std::string text) {
  const std::scoped_lock lock(m_mutex);
  m_result.messages.push_back({Message::Level::Warning, std::move(text)});
}

void Run::write(std::string text, const std::string& file) {
  if (!is_standard_output(file)) return replace_file(file, text);
  const std::scoped_lock lock(m_mutex);
  m_result.output = m_result.output.empty() ? std::move(text) : m_result.output + text;
}

Result Run::finish(bool failed) {
  for (const std::shared_future<std::string>& saving : m_saving) {
    if (!saving.get().empty()) warn(saving.get());
  }
  m_result.failed = failed;
  return std::move(m_result);
}

}  // namespace tora::engine
