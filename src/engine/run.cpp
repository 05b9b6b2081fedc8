#include "run.hpp"

#include <set>
#include "tora/support/text_file.hpp"
#include "tora/support/update.hpp"

namespace tora::engine {

namespace {

Error would_replace(const std::string& input, std::string_view role, std::string_view option) {
  return input_error({input}, fmt::format("{} would replace this file, which the run reads as {}", option, role),
                     "Choose another name for the output. Nothing was written.");
}

}  // namespace

bool is_standard_output(const std::string& file) { return file.empty() || file == "-" || descriptor_named(file) == 1; }

TextFile Run::read(FileKind kind, const Path& path) {
  add_input(path.string(), role_of(kind));
  return text_of(kind, path.string(), read_file(path));
}

TextFile Run::read_config(FileKind kind, const std::string& named, std::string_view usual_path) {
  if (!named.empty()) return read(kind, named);
  return is_absent(usual_path) ? resource(usual_path) : read(kind, usual_path);
}

void Run::use(const Libtorch& libtorch) {
  for (const std::string& file : libtorch.files) add_input(file, "a part of the libtorch");
  const std::scoped_lock lock(m_mutex);
  m_saving.insert(m_saving.end(), libtorch.saving.begin(), libtorch.saving.end());
}

void Run::add_input(const std::string& path, const std::string& role) {
  const std::scoped_lock lock(m_mutex);
  for (const auto& [real, output] : m_outputs) {
    if (output.id && output.id == id_of(path)) throw would_replace(path, role, output.option);
  }
  m_inputs.try_emplace(path, role);
}

void Run::add_outputs(const std::vector<std::string>& paths, const std::string& option) {
  const std::scoped_lock lock(m_mutex);
  std::set<FileId> replaced;
  for (const std::string& path : paths) {
    const std::optional<FileId> id = id_of(path);
    if (is_standard_output(path) || (id && !is_file(path))) continue;  // Writing to a device replaces nothing.
    const auto [first, added] = m_outputs.try_emplace(real_path(path), Output{option, id});
    if (!added && first->second.option != option) {
      throw input_error({path}, fmt::format("{} and {} would both write this file", first->second.option, option),
                        "Give each its own. Nothing was written.");
    }
    if (id) replaced.insert(*id);
  }
  if (replaced.empty()) return;
  for (const auto& [input, role] : m_inputs) {
    if (const std::optional<FileId> id = id_of(input); id && replaced.contains(*id))
      throw would_replace(input, role, option);
  }
}

std::vector<std::string> Run::inputs() const {
  const std::scoped_lock lock(m_mutex);
  std::vector<std::string> paths;
  paths.reserve(m_inputs.size());
  for (const auto& [path, role] : m_inputs) paths.push_back(path);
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
