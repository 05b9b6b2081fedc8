#pragma once

#include <string>
#include <string_view>

namespace tora::report {

/// GitHub refuses a comment of over 65,536 characters. The rest is for saying what was cut.
inline constexpr std::size_t most_markdown = 60'000;

/// Text that no renderer takes for markup, a link or a mention.
std::string escaped(std::string_view text);

/// Each of `lines` ends in a line feed. None can close the block.
std::string code_block(std::string_view language, const std::string& lines);

}  // namespace tora::report
