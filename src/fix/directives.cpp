#include "directives.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "patterns.hpp"

namespace tora::fix {
namespace {

/// The header that an #include names, with its brackets or quotes. Empty for any other line.
std::string_view header_of(TokenRange line, const SourceText& source) {
  if (!source.is_directive(line) || source.word(line.first + 1) != "include" || line.end < line.first + 3) return {};
  const std::string_view name = source.text_of({line.first + 2, line.end});
  return name.starts_with('<') || name.starts_with('"') ? name : "";
}

/// The #includes before `offset` and outside all braces, but for those in a branch that ends before that.
std::vector<TokenRange> includes_in_force(std::size_t offset, const SourceText& source) {
  std::vector<TokenRange> includes;
  std::vector<std::size_t> counts;  // Of `includes`, at the start of each open branch.
  int depth = 0;
  for (TokenRange line; line.end < source.tokens().size();) {
    line = source.line_of(line.end);
    if (source.tokens()[line.end - 1].end() > offset) break;
    for (std::size_t i = line.first; i < line.end && !source.is_directive(line); ++i)
      depth += nesting_of(source.word(i));
    const std::string_view directive = source.is_directive(line) ? source.word(line.first + 1) : "";
    if (directive.starts_with("if")) counts.push_back(includes.size());
    if ((directive.starts_with("el") || directive == "endif") && !counts.empty()) includes.resize(counts.back());
    if (directive == "endif" && !counts.empty()) counts.pop_back();
    if (depth == 0 && !header_of(line, source).empty()) includes.push_back(line);
  }
  return includes;
}

bool has_include_of(std::string_view header, std::span<const TokenRange> includes, const SourceText& source) {
  return std::ranges::any_of(includes, [&](TokenRange line) {
    const std::string_view name = header_of(line, source);
    return name.substr(1, name.size() - 2) == header;
  });
}

/// The first line that is neither `#pragma once` nor the start of an include guard.
TokenRange first_line_of_content(const SourceText& source) {
  const TokenRange first = source.line_of(0);
  const bool has_guard = source.word(1) == "ifndef" && source.word(4) == "define" && source.word(2) == source.word(5) &&
                         source.word(source.tokens().size() - 1) == "endif";
  if (!source.is_directive(first) || (!has_guard && source.word(2) != "once")) return first;
  return source.line_of(has_guard ? source.line_of(first.end).end : first.end);
}

/// Widens the lines to the whole call of any macro that they are in, since a directive may not stand among its
/// arguments.
TokenRange with_macros_around(TokenRange lines, const SourceText& source) {
  std::vector<std::size_t> open;
  for (std::size_t i = 0; i < source.tokens().size(); ++i) {
    if (source.word(i) == "(") open.push_back(i);
    if (source.word(i) != ")" || open.empty()) continue;
    const std::size_t name = open.back() - 1;
    open.pop_back();
    if (is_named_as_a_macro(source.word(name)) && name < lines.end && i >= lines.first &&
        (name < lines.first || i >= lines.end))
      return with_macros_around(
          {std::min(lines.first, source.line_of(name).first), std::max(lines.end, source.line_of(i).end)}, source);
  }
  return lines;
}

}  // namespace

std::optional<Edit> include_for(const std::string& header, Delimiters delimiters, std::size_t offset,
                                const SourceText& source) {
  const std::vector<TokenRange> includes = includes_in_force(offset, source);
  if (source.tokens().empty() || has_include_of(header, includes, source)) return std::nullopt;
  std::size_t place = source.whole_lines(includes.empty() ? first_line_of_content(source) : includes.back()).offset;
  const std::string_view newline = source.newline_at(place);
  if (!includes.empty()) {
    const std::size_t end = source.whole_lines(includes.back()).end();
    place = end + source.newline_at(end).size();
  }
  const std::string name = delimiters == Delimiters::Quotes ? '"' + header + '"' : '<' + header + '>';
  return Edit{source.file(), place, 0, fmt::format("#include {}{}", name, newline)};
}

std::optional<Edit> replace_include(std::size_t offset, const std::string& successor, const SourceText& source) {
  const std::optional<std::size_t> token = source.token_at(offset);
  if (!token) return std::nullopt;
  const TokenRange line = source.line_of(*token);
  const std::string_view name = header_of(line, source);
  if (name.empty()) return std::nullopt;
  if (!successor.empty() && !has_include_of(successor, includes_in_force(offset, source), source))
    return Edit{source.file(), source.tokens()[line.first + 2].offset + 1, name.size() - 2, successor};
  const Edit whole = source.whole_lines(line);
  const std::string_view directive = source.text_of(line);
  if (trim(whole.text) == directive) {
    const std::size_t end = std::min(whole.end() + source.newline_at(whole.end()).size(), source.text().size());
    return Edit{source.file(), whole.offset, end - whole.offset};
  }
  const std::size_t start = source.tokens()[line.first].offset;
  return Edit{source.file(), start,
              std::min(source.text().find_first_not_of(" \t", start + directive.size()), whole.end()) - start};
}

bool is_in_force(std::size_t earlier, std::size_t offset, const SourceText& source) {
  const std::size_t token = source.first_token_from(earlier);
  return std::ranges::any_of(includes_in_force(offset, source),
                             [&](TokenRange line) { return line.first <= token && token < line.end; });
}

std::string_view branch_at(std::size_t offset, const SourceText& source) {
  const TokenRange start = source.line_of(source.first_token_from(offset));
  TokenRange line = start;
  for (int depth = 0; line.end < source.tokens().size();) {
    line = source.line_of(line.end);
    const std::string_view directive = source.is_directive(line) ? source.word(line.first + 1) : "";
    if (depth == 0 && (directive.starts_with("el") || directive == "endif")) break;
    depth += directive.starts_with("if") ? 1 : directive == "endif" ? -1 : 0;
  }
  return source.text_of({start.first, line.end});
}

std::optional<Edit> lines_to_guard(std::span<const Edit> edits, const SourceText& source) {
  const std::size_t after = source.first_token_from(edits.front().offset);
  const bool is_within_a_token = after != 0 && source.tokens()[after - 1].end() >= edits.front().offset;
  const std::size_t first = is_within_a_token ? after - 1 : after;
  const std::size_t last = std::max(first + 1, source.first_token_from(edits.back().end())) - 1;
  TokenRange lines{source.line_of(first).first, source.line_of(last).end};
  if (!source.is_directive(lines)) lines = with_macros_around(lines, source);
  for (TokenRange line = source.line_of(lines.first); line.end < lines.end;) {
    line = source.line_of(line.end);
    if (source.is_directive(line) || source.is_directive(lines)) return std::nullopt;
  }
  return source.whole_lines(lines);
}

Edit guarded(Edit lines, std::vector<Edit> edits, const std::string& condition, const SourceText& source) {
  for (Edit& edit : edits) {
    edit.length = std::min(edit.end(), lines.end()) - edit.offset;
    edit.offset -= lines.offset;
  }
  const std::string now = with_edits(lines.text, edits);
  std::vector<std::string> parts{"#if " + condition, now, "#else", lines.text, "#endif"};
  if (now.empty()) parts = {"#if !(" + condition + ")", lines.text, "#endif"};
  lines.text = join(parts, source.newline_at(lines.offset));
  return lines;
}

}  // namespace tora::fix
