#include "tora/install/release_name.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include "tora/support/platform.hpp"
#include "tora/support/text.hpp"

namespace tora::install {

std::string device_of(std::string_view local) {
  if (local.starts_with("cu") && local.size() > 2 && is_digit(local[2])) return "cuda";
  if (local.starts_with("cpu")) return "cpu";
  return local.starts_with("rocm") || local.starts_with("xpu") ? std::string(local) : "";
}

bool is_candidates_address(std::string_view url) {
  return contains(url, "/whl/test/") || contains(url, "/libtorch/test/");
}

std::string cuda_for(const Flavour& flavour) {
  return environment("TORA_CUDA").value_or(std::string(flavour.version.text() == pinned_version ? pinned_cuda : ""));
}

bool Flavour::is_of_a_fork() const {
  return version.is_final() && !version.local.empty() && device_of(version.local).empty();
}

std::optional<ReleaseName> ReleaseName::parse(std::string_view word) {
  static const RE2 form(R"(([^-]+)(?:-(windows|macos|(?:linux|windows|macos)-(?:x86_64|aarch64)))?(?:-(cpu|cuda))?)");
  ReleaseName name;
  std::string release;
  if (!RE2::FullMatch(std::string(word), form, &release, &name.asked.platform, &name.asked.device)) return std::nullopt;
  const std::string word_of_kind(split(release, "+").front());
  if (word_of_kind == "latest" || word_of_kind == "nightly") {
    name.kind = word_of_kind == "latest" ? Kind::Latest : Kind::Nightly;
    release.replace(0, word_of_kind.size(), "0.0.0");
  }
  const std::optional<Version> version = Version::parse(release);
  if (!version || version->numbers.size() < 2 || version->numbers.size() > 3) return std::nullopt;
  if (version->numbers.size() == 2 && version->is_final()) name.kind = Kind::Minor;
  name.asked.version = *version;
  // The usual builds for Windows and macOS are for the CPU, and have no local part.
  if (version->local == "cpu") name.asked.device = std::exchange(name.asked.version.local, "");
  return name;
}

bool ReleaseName::admits(const Flavour& flavour) const {
  const Version& version = flavour.version;
  const bool has_version = kind == Kind::Exact     ? version == asked.version
                           : kind == Kind::Nightly ? version.dev.has_value()
                           : kind == Kind::Latest  ? version.is_final()
                                                   : version.is_final() && version.minor() == asked.version.minor();
  const bool has_platform =
      asked.platform.starts_with(flavour.platform) || flavour.platform.starts_with(asked.platform);
  const bool has_build = (asked.device.empty() || asked.device == flavour.device) &&
                         (asked.version.local.empty() || asked.version.local == version.local);
  return has_version && has_platform && (has_build || flavour.device.empty());
}

ReleaseName ReleaseName::at(Version version) const {
  version.local = asked.version.local;
  return {Kind::Exact, {std::move(version), asked.platform, asked.device}};
}

std::string ReleaseName::text() const {
  std::string text = kind == Kind::Latest ? "latest" : kind == Kind::Nightly ? "nightly" : asked.version.text();
  if (!asked.version.local.empty()) text += "+" + asked.version.local;
  for (const std::string& part : {asked.platform, asked.device}) text += part.empty() ? "" : "-" + part;
  return text;
}

std::optional<ReleaseRange> ReleaseRange::parse(std::string_view word) {
  static const RE2 form(R"((\d+\.\d+(?:\.\d+)?)\.\.(?:latest|(\d+\.\d+(?:\.\d+)?))?([-+].*)?)");
  std::string from;
  std::string to;
  std::string build;
  if (!RE2::FullMatch(std::string(word), form, &from, &to, &build)) return std::nullopt;
  const std::optional<ReleaseName> first = ReleaseName::parse(from + build);
  if (!first) return std::nullopt;
  return ReleaseRange{*first, to.empty() ? std::nullopt : ReleaseName::parse(to + build)};
}

}  // namespace tora::install
