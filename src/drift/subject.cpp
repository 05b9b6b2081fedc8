// What a user's words name.
#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>

#include "tora/drift/trace.hpp"

namespace tora::drift {
namespace {

/// Without the quotes and the brackets that a message or a traceback closes after it.
std::string_view without_closing(std::string_view name) {
  while (!name.empty() && (contains("'\". ", name.substr(name.size() - 1)) ||
                           (name.back() == ')' && std::ranges::count(name, ')') > std::ranges::count(name, '('))))
    name.remove_suffix(1);
  return name;
}

/// The name in an error of GNU ld, gold, lld, glibc's or musl's loader, Apple's tools, or Microsoft's.
std::string name_in_error(std::string_view text) {
  static const std::array<RE2, 6> forms{
      RE2(R"re(undefined reference to (?:symbol )?(?:`|'|\xE2\x80\x98)([^'@\xE2]+))re", RE2::Latin1),
      RE2(R"re((?i)(?:undefined (?:hidden )?symbol:|undefined reference:|symbol not found:|in flat namespace) +\(?'?(\w[^\t]*))re",
          RE2::Latin1),
      RE2(R"re(^\s*"?([^"]+)"?, referenced from)re", RE2::Latin1),
      RE2(R"re((\w+): symbol not found\s*$)re", RE2::Latin1),
      RE2(R"re(unresolved external symbol (?:__imp_)?(\w+))re", RE2::Latin1),
      RE2(R"re(procedure entry point (\w+))re", RE2::Latin1)};
  for (const std::string_view line : lines_of(text)) {
    for (const RE2& form : forms) {
      if (std::string name; RE2::PartialMatch(std::string(line), form, &name))
        return std::string(without_closing(split(name, ", version ").front()));
    }
  }
  return "";
}

bool is_from_macos(const std::string& line) {
  static const RE2 marks(R"(\b__Z|Symbol not found|in flat namespace|, referenced from|\.dylib|^dyld|dlopen\(/)",
                         RE2::Latin1);
  return RE2::PartialMatch(line, marks);
}

std::optional<Subject> symbol_in(const std::string& line) {
  static const RE2 microsofts(R"((\?[\w?$@]*@@[\w?$@]*))", RE2::Latin1);
  static const RE2 itaniums(R"((?:^|[^\w/\\])_?(_Z\w+))", RE2::Latin1);
  Subject subject{Subject::Kind::Symbol, "", is_from_macos(line) ? "macos" : ""};
  if (RE2::PartialMatch(line, microsofts, &subject.name)) return Subject{subject.kind, subject.name, "windows"};
  const std::string named = name_in_error(line);
  if (RE2::PartialMatch(named.empty() ? line : named, itaniums, &subject.name)) return subject;
  if (named.empty()) return std::nullopt;
  if (contains(line, "unresolved external") || contains(line, "entry point")) subject.platform = "windows";
  const std::string first(split(named, " ").front());
  // macOS puts one more underscore in front.
  subject.name = is_identifier(first) && !contains(named, "::")
                     ? without_prefix(first, subject.platform == "macos" ? "_" : "")
                     : named;
  return subject;
}

/// `c10d` is also a namespace of C++, whose types start with a capital.
bool is_registered_name(std::string_view text) {
  const std::vector<std::string_view> parts = split(text, "::");
  return parts.size() == 2 && schema::is_pytorchs_namespace(parts[0]) &&
         (parts[0] != "c10d" || lower(parts[1].substr(0, 1)) == parts[1].substr(0, 1));
}

}  // namespace

std::string bare_name(std::string_view text) {
  const std::size_t sign = text.find("operator");
  std::string name;
  int depth = 0;
  for (const char c : text.substr(0, sign)) {
    if (c == '(' && depth == 0) return name;
    depth += c == '<' ? 1 : 0;
    if (depth == 0) name += c;
    depth -= c == '>' ? 1 : 0;
  }
  const std::string_view rest = sign == std::string_view::npos ? "" : text.substr(sign);
  return name.append(rest.starts_with("operator()") ? "operator()" : rest.substr(0, rest.find('(')));
}

Subject subject_of(std::string_view text) {
  if (std::optional<Subject> symbol = symbol_in(std::string(split(text, " referenced in function").front())))
    return std::move(*symbol);
  static const RE2 of_compiler(
      R"((\S+): No such file or directory|(?:'|\xE2\x80\x98)([^' ]+?)(?:'|\xE2\x80\x99) (?:file not found|was not declared)|)"
      R"(undeclared identifier '(\w+)|'aten' object has no attribute '(\w+))",
      RE2::Latin1);
  static const RE2 sentence(R"(^[^(<]*\s[^(<]*\s[^(<]*\s|WinError)", RE2::Latin1);
  std::array<std::string, 4> names;
  if (!contains(text, "shared object") &&
      RE2::PartialMatch(std::string(text), of_compiler, names.data(), &names[1], &names[2], &names[3]))
    return subject_of(join(names, ""));
  if (RE2::PartialMatch(std::string(trim(text)), sentence)) {
    throw input_error(
        {}, "this error names no symbol, header or operator of libtorch",
        "Paste the line that does. Or run 'tora check' on the library or its environment, which says what is missing.");
  }
  text = trim(split(text, "#include").back());
  while (!text.empty() && contains("`'\"<", text.substr(0, 1)))
    text = text.substr(1, text.size() - (is_word(text.back()) ? 1 : 2));
  if (contains(text, "/") && !contains(text, "operator/"))
    return {Subject::Kind::Header, std::string(split(text, "include/").back())};
  if (text.starts_with("atg_") || text.starts_with("f_") || contains(text.substr(0, 9), "-"))
    return {Subject::Kind::Binding, contains(text, "-") ? lower(text) : std::string(text)};
  if (const std::vector<std::string_view> parts = split(text, "."); parts.size() > 3 && text.starts_with("torch.ops."))
    return subject_of(
        fmt::format("{}::{}", parts[2], without_suffix(join(std::span(parts).subspan(3), "."), ".default")));
  text = without_prefix(text, "aten::");
  if (is_registered_name(text)) return {Subject::Kind::Operator, std::string(text)};
  const bool is_cpp =
      contains(text, "::") || contains(text, "torch_") || (!text.empty() && text[0] >= 'A' && text[0] <= 'Z');
  if (!is_cpp) return {Subject::Kind::Operator, std::string(text)};
  return {Subject::Kind::Declaration, bare_name(replace_all(without_prefix(text, "::"), "[abi:cxx11]", ""))};
}

}  // namespace tora::drift
