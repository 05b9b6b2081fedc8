#include "fingerprints.hpp"

#include <fmt/format.h>

#include "tora/support/text_file.hpp"

namespace tora::check {

std::string Fingerprints::of(const api::Site& site, KeyBuilder key) {
  const auto [known, added] = m_lines.try_emplace(site.file);
  std::vector<std::string>& lines = known->second;
  if (added) {
    const std::string real = real_path(site.file).string();
    const bool is_edited = m_edited != nullptr && m_edited->contains(real);
    const std::string text =
        TextFile{.text = is_edited ? m_edited->at(real) : try_read_file(real).value_or("")}.with_unix_newlines();
    for (const std::string_view line : split(text, "\n")) std::erase_if(lines.emplace_back(line), is_space);
  }
  key.add("line", site.line - 1 < lines.size() ? lines[site.line - 1] : "");
  // A waiver's operation takes no sign of a pattern.
  return fmt::format("{}#{:.8}", join(words_in(Path(site.file).filename().string()), "."), key.digest());
}

}  // namespace tora::check
