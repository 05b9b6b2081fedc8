#include "pip_settings.hpp"

#include <algorithm>

#include "tora/support/platform.hpp"
#include "tora/support/text.hpp"
#include "tora/support/text_file.hpp"

namespace tora::install {
namespace {

/// The environment that Tora is installed in, and then the one that is active.
std::vector<Path> python_prefixes() {
  std::vector<Path> prefixes{executable_path().parent_path().parent_path()};
  for (const char* variable : {"VIRTUAL_ENV", "CONDA_PREFIX"}) {
    if (const auto prefix = environment(variable); prefix && prefixes.size() == 1) prefixes.emplace_back(*prefix);
  }
  return prefixes;
}

/// A later one overrides an earlier.
std::vector<Path> files_of_pip() {
  const Path named = environment("PIP_CONFIG_FILE").value_or("");
  if (named == "/dev/null") return {};
  std::vector<Path> files;
  const std::string shared = environment("XDG_CONFIG_DIRS").value_or("/etc/xdg");
  for (const std::string_view folder : split(shared, ":")) files.push_back(Path(folder) / "pip/pip.conf");
  files.insert(files.end(), {"/etc/pip.conf", "/Library/Application Support/pip/pip.conf"});
  if (const auto home = environment("HOME"); home && !is_file(named)) {
    files.insert(files.end(), {Path(*home) / ".pip/pip.conf", Path(*home) / "Library/Application Support/pip/pip.conf",
                               Path(environment("XDG_CONFIG_HOME").value_or(*home + "/.config")) / "pip/pip.conf"});
  }
  for (const Path& prefix : python_prefixes()) files.push_back(prefix / "pip.conf");
  files.push_back(named);
  return files;
}

}  // namespace

PipSettings::PipSettings() {
  for (const Path& file : files_of_pip()) {
    if (is_file(file)) read(file);
  }
}

void PipSettings::read(const Path& file) {
  // An error shows no line, since that may hold a password.
  const auto fault = [&](std::size_t line, const std::string& message) {
    return input_error({file.string(), line}, message, "Mend pip's settings, or set PIP_CONFIG_FILE=/dev/null.");
  };
  std::string text;
  try {
    text = read_text(file).with_unix_newlines();
  } catch (const Error& error) {
    throw fault(error.place().line, error.what());
  }
  std::string section;
  std::string* value = nullptr;
  std::size_t depth = 0;
  std::size_t number = 0;
  for (const std::string_view whole : split(text, "\n")) {
    ++number;
    const std::string_view line = trim(whole);
    if (line.empty() || line.starts_with('#') || line.starts_with(';')) continue;
    const std::size_t indentation = whole.find_first_not_of(" \t");
    if (value != nullptr && indentation > depth) {
      value->append(" ").append(line);
    } else if (line.starts_with('[') && contains(line, "]")) {
      section = line.substr(1, line.rfind(']') - 1);
      value = nullptr;
    } else if (const std::size_t sign = line.find_first_of("=:"); sign != std::string_view::npos && !section.empty()) {
      const std::string name = replace_all(lower(without_prefix(trim(line.substr(0, sign)), "--")), "_", "-");
      value = &(m_values[section + "." + name] = trim(line.substr(sign + 1)));
      depth = indentation;
    } else {
      throw fault(number, "this line is neither a section such as [global] nor a setting within one");
    }
  }
}

std::string PipSettings::text(const std::string& name) const {
  std::string variable = "PIP_" + name;
  for (char& c : variable) c = c == '-' ? '_' : static_cast<char>(std::toupper(c));
  if (const std::optional<std::string> value = environment(variable.c_str())) return std::string(trim(*value));
  for (const char* section : {"download.", "install.", "global."}) {
    const auto found = m_values.find(section + name);
    if (found != m_values.end() && !trim(found->second).empty()) return std::string(trim(found->second));
  }
  return "";
}

std::vector<std::string> PipSettings::list(const std::string& name) const {
  std::string words = text(name);
  std::ranges::replace_if(words, is_space, '\n');
  const std::vector<std::string_view> lines = lines_of(words);
  return {lines.begin(), lines.end()};
}

bool PipSettings::is_on(const std::string& name) const { return is_among(lower(text(name)), "1 y yes t true on"); }

}  // namespace tora::install
