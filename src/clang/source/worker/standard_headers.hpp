#pragma once

#include <clang/Basic/FileEntry.h>

#include <map>
#include <set>

#include "tora/support/text.hpp"

namespace tora::clang {

/// The macros of the standard headers that a file includes before libtorch. If libtorch's headers are precompiled
/// without those, such a macro is missing until they include its header themselves.
class StandardHeaders {
 public:
  using File = const ::clang::FileEntry*;

  bool has_any() const { return !m_homes.empty(); }

  void note_macro(std::string name, File home) { m_homes.emplace(std::move(name), home); }

  /// Also for an #include that a guard skips.
  void note_include(File includer, File included, bool is_in_a_step) {
    is_in_a_step ? reach(included) : void(m_includes.emplace(includer, included));
  }

  /// Whether only the file's own order has defined the macro by now.
  bool came_early(std::string_view macro) const {
    const auto found = m_homes.find(macro);
    return found != m_homes.end() && !m_reached.contains(found->second);
  }

  /// Those of them that other code could take for names of its own.
  std::vector<std::string> early_words() const {
    std::vector<std::string> words;
    for (const auto& [macro, home] : m_homes) {
      if (!macro.starts_with('_') && !m_reached.contains(home)) words.push_back(macro);
    }
    return words;
  }

 private:
  void reach(File file) {
    if (!m_reached.insert(file).second) return;
    for (auto [next, end] = m_includes.equal_range(file); next != end; ++next) reach(next->second);
  }

  std::map<std::string, File, std::less<>> m_homes;
  std::multimap<File, File> m_includes;
  std::set<File> m_reached;
};

}  // namespace tora::clang
