#pragma once

#include <map>
#include <string>
#include <vector>

namespace tora::clang {

/// What libclang does not tell of a header, and its text does.
class HeaderText {
 public:
  explicit HeaderText(std::string text);

  /// Whether a macro that is defined on this line is undefined further down.
  bool undefines(const std::string& macro, std::size_t line) const;

  /// Whether C10_NODEPRECATED leaves this line out, which is PyTorch's way to deprecate an alias.
  bool is_deprecated(std::size_t line) const;

  /// Whether the declarator that ends here has a body. libclang does not say so of one that it skipped.
  bool has_body_after(std::size_t offset) const;

 private:
  std::string m_text;
  std::map<std::string, std::size_t> m_last_undef;
  std::vector<std::pair<std::size_t, std::size_t>> m_deprecated;
};

}  // namespace tora::clang
