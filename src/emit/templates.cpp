#include "tora/emit/templates.hpp"

#include "renderer.hpp"
#include "tora/support/resources.hpp"
#include "tora/support/text.hpp"

namespace tora::emit {

Templates::Templates(const Path& folder) {
  constexpr std::string_view prefix = "templates/";
  std::vector<std::string_view> names;
  for (const Resource& built_in : resources()) {
    if (!built_in.path.starts_with(prefix) || !built_in.path.ends_with(".mustache")) continue;
    m_files.emplace(names.emplace_back(built_in.path.substr(prefix.size())), resource(built_in.path));
  }
  if (folder.empty()) return;
  if (!is_folder(folder))
    throw input_error({folder.string()}, "no such folder", "--templates takes a folder of .mustache files.");
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    const std::string name = entry.path().filename().string();
    if (!name.ends_with(".mustache") || name.starts_with('.')) continue;
    if (!m_files.contains(name)) {
      throw input_error({entry.path().string()}, "no built-in template has this name",
                        did_you_mean(name, names, "They are " + join(names, ", ") + "."));
    }
    TextFile file = read_text(entry.path());
    file.text = file.with_unix_newlines();
    const Renderer checked(file);
    m_files[name] = std::move(file);
  }
}

}  // namespace tora::emit
