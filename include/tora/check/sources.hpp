#pragma once

#include "tora/check/check.hpp"

namespace tora::check {

/// How one of the user's files is compiled, in the words that matter to a parse.
struct Compilation {
  Path file;
  std::vector<std::string> flags;  ///< With absolute paths, and without the standard and libtorch's folders.
  int standard = 20;
  bool has_extensions = false;  ///< `gnu++17`
  bool is_cuda = false;
  Path libtorch;  ///< The include folder that the flags name, if any.

  /// With a standard of at least `oldest`.
  std::vector<std::string> flags_for(std::optional<int> oldest) const;

  bool operator==(const Compilation&) const = default;
};

bool is_source(const Path& file);

/// `words` are a compiler's, GCC's or nvcc's too, as run in `folder`. Nothing is run.
Compilation compilation_of(const Path& file, const std::vector<std::string>& words, const Path& folder,
                           int usual_standard);

/// For a file that no database lists: as C++20, and as PyTorch's own builders compile CUDA, unless `words` differ.
Compilation loose_compilation(const Path& file, const std::vector<std::string>& words);

/// The C++ and CUDA files of a compile_commands.json.
std::vector<Compilation> parse_database(const TextFile& file);

/// Joins what the compiler saw of a file on both releases with the changes between them.
class SourceJudge {
 public:
  /// It needs a diff of the whole API.
  explicit SourceJudge(const Upgrade& upgrade);

  void judge(const Compilation& compilation, const api::Usage& before, const api::Usage& after, Outcome& outcome) const;

 private:
  using Explanation = std::pair<const drift::ApiChange*, const rules::Finding*>;

  std::vector<const drift::ApiChange*> changes_of(const api::Use& use) const;
  std::optional<Explanation> explain(const api::CompileError& error, const std::vector<const api::Use*>& nearby) const;
  void judge_errors(const api::Usage& before, const api::Usage& after, Outcome& outcome) const;
  void judge_old_use(const api::Use& use, Outcome& outcome) const;
  void judge_new_use(const api::Use& use, const api::Use* earlier, Outcome& outcome) const;

  Upgrade m_upgrade;
  std::multimap<std::string, const drift::ApiChange*, std::less<>> m_by_name;
  std::multimap<std::string, const drift::ApiChange*, std::less<>> m_by_leaf;
  std::map<std::string, const drift::ApiChange*> m_renumbered;          ///< By enumeration, its first enumerator.
  std::map<std::string, const rules::Finding*, std::less<>> m_kernels;  ///< By base name, a loss.
  std::map<std::string, std::string, std::less<>> m_warnings;           ///< By base name, at run time.
};

}  // namespace tora::check
