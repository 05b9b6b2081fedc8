// The builder's file has only variables, rules with a command each, and a line for each object.
#include "ninja.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <map>

#include "tora/project/command.hpp"
#include "tora/support/text.hpp"

namespace tora::project {
namespace {

using Variables = std::map<std::string, std::string, std::less<>>;

std::string expanded(std::string_view text, const Variables& variables) {
  static const RE2 piece(R"(([^$]*)\$(?:\{([\w.-]+)\}|([\w-]+)|(.)))", RE2::Latin1);
  std::string result;
  re2::StringPiece rest(text.data(), text.size());
  for (std::string plain, braced, bare, escaped; RE2::Consume(&rest, piece, &plain, &braced, &bare, &escaped);) {
    const auto found = variables.find(braced + bare);
    result += plain + (found != variables.end() ? found->second : escaped);
    if (result.size() > limits::mebibyte) return "";
  }
  return result.append(rest.data(), rest.size());
}

/// Where the user names no standard, the builder puts its own last, or for `load` right after -fPIC.
void mark_builders_standard(Variables& variables) {
  static const RE2 last(R"(-DTORCH_API_INCLUDE_EXTENSION_H.* -std=c\+\+\d+$)");
  static const RE2 of_load(R"(^-DTORCH_EXTENSION_NAME.* -fPIC -std=c\+\+\d+)");
  for (const auto& [name, own] : {std::pair("post_cflags", &last), {"cuda_post_cflags", &last}, {"cflags", &of_load}}) {
    std::string& flags = variables[name];
    if (split(flags, "-std=").size() == 2 && RE2::PartialMatch(flags, *own)) (flags += " ") += builders_standard_mark;
  }
}

}  // namespace

std::vector<ParsedJson> entries_in_ninja(const TextFile& file) {
  static const RE2 setting(R"((\s*)(\w+) = ?(.*))", RE2::Latin1);
  static const RE2 build(R"(build (?:\$.|[^$:])+: (\w*compile) (.+))", RE2::Latin1);
  Variables variables;
  Variables commands;
  std::string rule;
  std::vector<std::pair<std::string, std::string>> rules_and_sources;
  for (const std::string_view text : lines_of(file.text)) {
    const std::string line(text.substr(0, text.find_last_not_of(' ') + 1));
    std::string indentation;
    std::string name;
    std::string value;
    if (line.starts_with("rule ")) {
      rule = trim(without_prefix(line, "rule "));
    } else if (RE2::FullMatch(line, build, &name, &value)) {
      rules_and_sources.emplace_back(name, value);
    } else if (RE2::FullMatch(line, setting, &indentation, &name, &value)) {
      if (indentation.empty()) variables[name] = expanded(trim(value), variables);
      if (!indentation.empty() && name == "command") commands[rule] = value;
    }
  }
  if (!variables.contains("post_cflags")) return {};
  mark_builders_standard(variables);
  variables.insert({{"in", "source"}, {"out", "object"}});
  std::vector<ParsedJson> entries;
  entries.reserve(rules_and_sources.size());
  for (const auto& [its_rule, source] : rules_and_sources)
    entries.push_back(
        {{"directory", "."}, {"file", expanded(source, {})}, {"command", expanded(commands[its_rule], variables)}});
  return entries;
}

}  // namespace tora::project
