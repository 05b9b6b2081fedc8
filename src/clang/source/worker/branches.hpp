#pragma once

#include <clang/Basic/LangOptions.h>

#include <string>
#include <string_view>
#include <vector>

namespace tora::clang {

/// An `#if`, `#elif` or `#else` in a text, with code under it.
struct WrittenBranch {
  unsigned directive = 0;   ///< The offset of its `#`.
  unsigned first_code = 0;  ///< That of the first token under it that is code, or that includes or defines something.
  std::size_t depth = 0;    ///< How many others it is within.
  std::string condition;    ///< With those of the branches before it, negated.
  std::vector<std::string> words;  ///< Those of the condition that may be macros.
  unsigned chain_begin = 0;        ///< The offsets of the `#if` and the `#endif` that it belongs to.
  unsigned chain_end = 0;
};

/// In the order of their directives. The text must be followed by a zero byte.
std::vector<WrittenBranch> branches_in(std::string_view text, const ::clang::LangOptions& language);

}  // namespace tora::clang
