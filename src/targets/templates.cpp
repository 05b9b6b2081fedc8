#include "tora/targets/templates.hpp"

#include "renderer.hpp"
#include "tora/support/text.hpp"
#include "tora/support/text_file.hpp"

namespace tora::targets {
namespace {

bool is_template(const Path& file) {
  return file.extension() == ".mustache" && !file.filename().string().starts_with('.');
}

TextFile read_template(const Path& path) {
  TextFile file = read_text(path);
  file.text = file.with_unix_newlines();
  const Renderer checked(file);
  return file;
}

}  // namespace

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
    if (is_folder(entry.path()) && name != "extra" &&
        !nearest(lower(name), std::vector<std::string_view>{"extra"}).empty())
      throw input_error({entry.path().string()}, "Tora reads no folder of this name", "Rename it to extra.");
    if (!is_template(name)) continue;
    if (!m_files.contains(name)) {
      throw input_error(
          {entry.path().string()}, "no built-in template has this name",
          did_you_mean(name, names,
                       "Files of your own go in a folder extra within that of --templates. The built-in ones are " +
                           join(names, ", ") + "."));
    }
    m_files[name] = read_template(entry.path());
  }
  if (is_folder(folder / "extra")) read_extras(folder / "extra");
}

void Templates::read_extras(const Path& folder) {
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    if (!is_template(entry.path())) continue;
    const std::string path = entry.path().lexically_relative(folder).replace_extension().generic_string();
    if (!is_output_path(path))
      throw input_error({entry.path().string()}, "an output folder cannot have a file of this name",
                        "Rename the template: without ':', '\\', or a space at either end.");
    m_extras[path] = read_template(entry.path());
  }
}

}  // namespace tora::targets
