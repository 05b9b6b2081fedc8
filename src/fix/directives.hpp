#pragma once

#include "source_text.hpp"

// Edits that write or remove directives of the preprocessor.
namespace tora::fix {

enum class Delimiters : std::uint8_t { Angles, Quotes };

/// An #include that holds wherever the code at `offset` is compiled. Nothing if the file has one.
std::optional<Edit> include_for(const std::string& header, Delimiters delimiters, std::size_t offset,
                                const SourceText& source);

/// For the #include whose header is named at `offset`. It goes if `successor` is empty, or the file has that already.
std::optional<Edit> replace_include(std::size_t offset, const std::string& successor, const SourceText& source);

/// Whether the #include at `earlier` holds wherever the code at `offset` is compiled.
bool is_in_force(std::size_t earlier, std::size_t offset, const SourceText& source);

/// The text from the directive at `offset` to the end of its branch.
std::string_view branch_at(std::size_t offset, const SourceText& source);

/// The lines that a guard around these edits must have twice. Nothing if a directive is in the way.
std::optional<Edit> lines_to_guard(std::span<const Edit> edits, const SourceText& source);

/// Puts those lines with the edits under `#if`, and as they were under `#else`.
Edit guarded(Edit lines, std::vector<Edit> edits, const std::string& condition, const SourceText& source);

}  // namespace tora::fix
