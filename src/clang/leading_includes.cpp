#include "leading_includes.hpp"

#include <algorithm>

#include "tora/install/install.hpp"

namespace tora::clang {
namespace {

/// Without the comments and blanks that it starts with.
std::string_view past_comments(std::string_view text) {
  for (text = trim(without_prefix(text, "\xEF\xBB\xBF")); text.starts_with("//") || text.starts_with("/*");
       text = trim(text)) {
    const std::string_view closer = text[1] == '/' ? "\n" : "*/";
    const std::size_t end = text.find(closer, 2);
    text = end == std::string_view::npos ? "" : text.substr(end + closer.size());
  }
  return text;
}

class IncludeScanner {
 public:
  explicit IncludeScanner(const SourceJob& job) : m_job(job) {}

  /// Returns whether the file has nothing but includes, so that the one around it can go on.
  bool scan(const Path& file) {
    if (!m_seen.insert(file.lexically_normal().string()).second) return true;
    const std::string text = try_read_file(file).value_or("x");
    std::string_view guard;
    std::size_t count = 0;
    for (std::string_view rest = past_comments(text); !rest.empty(); ++count) {
      const std::string_view line = rest.substr(0, rest.find('\n'));
      rest = past_comments(rest.substr(line.size()));
      const std::vector<std::string_view> words = words_in(split(line, "//").front());
      if (!line.starts_with('#') || words.empty() || contains(line, "/*")) return false;
      const bool is_own_header = file != m_job.file && words.size() == 2;
      if (count == 0 && is_own_header && words[0] == "ifndef" &&
          (words[1].ends_with("_H") || words[1].ends_with("_H_") || words[1].ends_with("_HPP")))
        guard = words[1];
      const bool is_guard = (words.size() == 2 && words[1] == guard && count < 2) ||
                            (words[0] == "endif" && !guard.empty()) ||
                            (words.size() == 2 && words[0] == "pragma" && words[1] == "once");
      if (!is_guard && (words[0] != "include" || !follow(file, line))) return false;
    }
    return true;
  }

  /// Up to the last of libtorch's.
  std::vector<std::string> take() {
    m_headers.resize(m_worth_sharing);
    return std::move(m_headers);
  }

 private:
  bool follow(const Path& from, std::string_view line) {
    const std::size_t open = line.find_first_of("<\"");
    if (open == std::string_view::npos) return false;
    const std::string name(line.substr(open + 1, line.find_first_of(">\"", open + 1) - open - 1));
    std::vector<Path> folders;
    if (line[open] == '"') folders.push_back(from.parent_path());
    for (const std::string& flag : m_job.flags) {
      if (flag.starts_with("-I")) folders.emplace_back(flag.substr(2));
    }
    for (const Path& folder : folders) {
      if (is_file(folder / name)) return scan(folder / name);
    }
    // The standard library's headers can be read in any order.
    if (is_identifier(name)) return true;
    const bool is_libtorchs = !install::header_name(name).empty();
    const bool is_shared = is_libtorchs
                               ? is_file(m_job.include / name) || is_file(m_job.include / install::front_end / name)
                               : name == "Python.h" || name.starts_with("pybind11/") || name.starts_with("cuda");
    if (is_shared && std::ranges::count(m_headers, name) == 0) m_headers.push_back(name);
    if (is_shared && is_libtorchs) m_worth_sharing = m_headers.size();
    return is_shared;
  }

  const SourceJob& m_job;
  NameSet m_seen;
  std::vector<std::string> m_headers;
  std::size_t m_worth_sharing = 0;
};

}  // namespace

std::vector<std::string> leading_includes(const SourceJob& job) {
  if (std::ranges::count(job.flags, "-include") != 0) return {};
  IncludeScanner scanner(job);
  scanner.scan(job.file);
  return scanner.take();
}

}  // namespace tora::clang
