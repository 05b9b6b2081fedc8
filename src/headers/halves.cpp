#include <algorithm>
#include <future>
#include <set>
#include <thread>
#include <unordered_map>

#include "parse.hpp"
#include "tora/support/text.hpp"

// The structs of at::_ops stand in headers of their own, which ATen/Operators.h lists, and only function bodies refer
// to them. So one core parses that list, while another parses ATen/Functions.h with those headers hidden.
namespace tora::headers {
namespace {

constexpr const char* operators_header = "ATen/Operators.h";

std::string path_of(const Request& request, std::string_view header) {
  return (request.include / header).generic_string();
}

/// What follows each `#` in a header, up to the end of its line.
std::vector<std::string_view> directives_in(std::string_view text) {
  std::vector<std::string_view> directives = split(text, "#");
  directives.erase(directives.begin());
  for (std::string_view& rest : directives) rest = trim(rest.substr(0, rest.find('\n')));
  return directives;
}

/// None if the list sets a macro before one of them, which one parse would never see.
std::vector<std::string> listed_headers(const Request& request) {
  const std::string text = try_read_file(request.include / operators_header).value_or("");
  std::vector<std::string> paths;
  bool sets_macro = false;
  for (const std::string_view directive : directives_in(text)) {
    sets_macro = sets_macro || directive.starts_with("define") || directive.starts_with("undef");
    const std::string_view name = without_suffix(without_prefix(directive, "include <"), ">");
    if (!name.starts_with("ATen/ops/")) continue;
    if (sets_macro) return {};
    paths.push_back(path_of(request, name));
  }
  return paths;
}

/// Whether a header sets no macro and tests none, apart from the guard around all of it that wheels and conda add.
bool is_plain(const std::string& path) {
  const std::string text = try_read_file(path).value_or("#");
  std::vector<std::string_view> others;
  for (const std::string_view directive : directives_in(text)) {
    if (!directive.starts_with("include ") && directive != "pragma once")
      others.push_back(directive.substr(0, directive.find(' ')));
  }
  return others.empty() || join(others, " ") == "if else error endif";
}

/// Whether hiding those headers kept nothing from the first half but the operators that the second half has.
bool halves_fit(const Request& request, const std::set<std::string>& hidden, const Parsed& functions,
                const Parsed& operators) {
  // What the hidden headers include must have been read before the first of them, so that it adds nothing.
  std::set<std::string> expected{path_of(request, operators_header)};
  bool early = true;
  for (const HeaderFile& file : functions.files) {
    const bool is_hidden = hidden.contains(file.path);
    early = early && !is_hidden;
    if (early || is_hidden) expected.insert(file.path);
  }
  std::set<std::string> second;
  for (const HeaderFile& file : operators.files) second.insert(file.path);
  return std::ranges::includes(expected, second) && std::ranges::includes(second, hidden) &&
         functions.operators.empty() &&
         std::ranges::none_of(operators.declaring_more, [&](const std::string& path) { return hidden.contains(path); });
}

Parsed joined(const Request& request, const std::set<std::string>& hidden, Parsed functions, Parsed operators) {
  std::unordered_map<std::string, std::size_t> ranks;
  for (const HeaderFile& file : functions.files) ranks.emplace(file.path, ranks.size());
  std::vector<std::vector<RecordedOperator>> by_file(ranks.size());
  for (RecordedOperator& op : operators.operators)
    by_file[ranks.at(path_of(request, op.call.file))].push_back(std::move(op));
  for (std::vector<RecordedOperator>& ops : by_file) std::ranges::move(ops, std::back_inserter(functions.operators));

  // A file that both halves read counts twice if it changed in between, so that the cache never trusts it.
  for (HeaderFile& file : operators.files) {
    const auto rank = ranks.find(file.path);
    if (hidden.contains(file.path)) {
      functions.files[rank->second] = std::move(file);
    } else if (rank == ranks.end() || functions.files[rank->second] != file) {
      functions.files.push_back(std::move(file));
    }
  }
  return functions;
}

}  // namespace

std::optional<Parsed> parse_in_halves(const Request& request) {
  // A kernel is matched to its operator within one AST, and a flag can do anything.
  if (request.kernels || request.has_extra_arguments || std::thread::hardware_concurrency() < 2) return std::nullopt;
  const std::vector<std::string> listed = listed_headers(request);
  if (listed.empty()) return std::nullopt;
  try {
    auto second_half = std::async(std::launch::async, [&]() -> std::optional<Parsed> {
      if (!std::ranges::all_of(listed, is_plain)) return std::nullopt;
      return parse({request.include, {operators_header}, request.arguments});
    });
    Parsed functions = parse(request, listed);
    std::optional<Parsed> operators = second_half.get();
    const std::set<std::string> hidden(listed.begin(), listed.end());
    if (!operators || !halves_fit(request, hidden, functions, *operators)) return std::nullopt;
    return joined(request, hidden, std::move(functions), std::move(*operators));
  } catch (const std::exception&) {
    return std::nullopt;
  }
}

}  // namespace tora::headers
