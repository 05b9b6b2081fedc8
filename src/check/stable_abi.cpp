// Reads what is stable since when from a release's headers.
#include <re2/re2.h>

#include <algorithm>

#include "tora/check/stable.hpp"
#include "tora/clang/tokens.hpp"

namespace tora::check {
namespace {

constexpr std::array stable_folders{"torch/csrc/stable", "torch/headeronly", "torch/csrc/inductor/aoti_torch/c",
                                    "torch/csrc/inductor/aoti_torch/generated"};

/// Whether a header may not be included under a target version. A wheel starts each such header with this condition.
bool refuses_a_target(std::string_view text) { return text.starts_with("#if !defined(TORCH_STABLE_ONLY)"); }

/// The version that a directive asks of the target, if it asks one.
std::optional<Version> gate_in(std::string_view directive) {
  static const RE2 gate(R"(TORCH_FEATURE_VERSION\s*>=\s*TORCH_VERSION_(\d+)_(\d+))");
  Version version{{0, 0}};
  return RE2::PartialMatch({directive.data(), directive.size()}, gate, version.numbers.data(), &version.numbers[1])
             ? std::optional(version)
             : std::nullopt;
}

}  // namespace

StableAbi::StableAbi(install::Install install) : m_install(std::move(install)) {
  for (const char* folder : stable_folders) {
    for (const std::string& file : files_under(m_install.include / folder)) {
      const std::string text = try_read_file(file).value_or("");
      if (!refuses_a_target(text)) read(Path(file).lexically_relative(m_install.include).generic_string(), text);
    }
  }
  m_allows_pybind11 = !refuses_a_target(try_read_file(m_install.include / "pybind11/pybind11.h").value_or(""));
}

void StableAbi::read(const std::string& header, const std::string& text) {
  std::map<std::size_t, Version>& gates = m_headers[header] = {{0, earliest()}};
  if (header.starts_with("torch/headeronly/") && !contains(header, "/cuda/") &&
      !contains(text, "individually included"))
    m_alone.insert(header);
  std::vector<Version> open{earliest()};
  const std::vector<clang::Token> tokens = clang::tokens_of(text);
  std::size_t line = 1;
  for (auto token = tokens.begin(); token != tokens.end(); ++token) {
    const std::size_t previous = token == tokens.begin() ? 0 : std::prev(token)->offset;
    line += static_cast<std::size_t>(
        std::ranges::count(std::string_view(text).substr(previous, token->offset - previous), '\n'));
    const auto ahead = [&](std::ptrdiff_t steps) { return tokens.end() - token > steps ? token[steps].text : ""; };
    if (token->starts_line && token->text == "#") {
      const std::string_view word = ahead(1);
      if ((word.starts_with("el") || word == "endif") && open.size() > 1) open.pop_back();
      if (word.starts_with("if") || word.starts_with("el")) {
        const std::string_view directive =
            std::string_view(text).substr(token->offset, text.find('\n', token->offset) - token->offset);
        open.push_back(std::max(open.back(), gate_in(directive).value_or(open.back())));
      }
      gates[line] = open.back();
    }
    if (token->text == "using" && ahead(2) == "::" && ahead(4) == ";") m_borrowed.emplace(ahead(3));
    if (!is_identifier(token->text)) continue;
    Version& first = m_words.try_emplace(std::string(token->text), open.back()).first->second;
    first = std::min(first, open.back());
  }
}

bool StableAbi::allows(std::string_view header) const {
  return header.starts_with("pybind11/") ? m_allows_pybind11 : m_headers.contains(header);
}

Version StableAbi::since(const api::Location& place) const {
  return std::prev(m_headers.at(place.file).upper_bound(place.line))->second;
}

std::optional<Version> StableAbi::since(std::string_view word) const {
  const auto found = m_words.find(word);
  return found != m_words.end() ? std::optional(found->second) : std::nullopt;
}

const schema::Entries& StableAbi::operators() const {
  if (!m_operators) m_operators = listed_operators(m_install);
  return *m_operators;
}

const StableAbi& StableTarget::abi_of(const install::Install& release) {
  return m_abis.try_emplace(release.include, release).first->second;
}

const StableAbi& StableTarget::oldest_beside(const StableAbi& checked) {
  const std::optional<Version> version = Version::parse(checked.version());
  return version && version->minor() == m_version.minor() ? checked : oldest();
}

const StableAbi& StableTarget::oldest() {
  if (m_oldest == nullptr) m_oldest = &abi_of(m_open_oldest());
  return *m_oldest;
}

}  // namespace tora::check
