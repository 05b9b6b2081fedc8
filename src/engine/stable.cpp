#include "stable.hpp"

#include <fmt/format.h>

namespace tora::engine {

check::StableTarget stable_target(const std::string& word, const Version& least, const ParserOptions& parser) {
  constexpr int most = 255;  // A target has a byte for each number.
  const std::optional<Version> named = Version::parse(word);
  if (!named || named->numbers.size() < 2 || named->minor().first > most || named->minor().second > most)
    throw input_error({}, fmt::format("--stable takes a version, and '{}' is none", word),
                      "Write it as in --stable 2.10.");
  const Version version = named->to_minor();
  if (version < least)
    throw input_error(
        {}, fmt::format("--stable {}: this command needs the stable ABI of {} or later", version.text(), least.text()),
        fmt::format("Name {} or a later one.", least.text()));
  return {version, [version, parser] {
            const std::optional<install::Install> oldest = open_libtorch({version.text(), "--stable"}, parser).install;
            if (!oldest)
              throw input_error(
                  {version.text()}, "this is a snapshot, and --stable needs that release's headers",
                  "Tora took this file for the release, since it has the version as its name. Rename it.");
            return *oldest;
          }};
}

bool has_headers_for(const check::StableTarget& target, const std::string& version) {
  const std::optional<Version> release = Version::parse(version);
  return !release || release->minor() >= target.version().minor();
}

void require_headers_for(const check::StableTarget& target, const std::string& version, std::string_view option) {
  if (has_headers_for(target, version)) return;
  throw input_error(
      {}, fmt::format("--stable {} is later than libtorch {}", target.version().text(), version),
      fmt::format("Name {} or a later release with {}, or lower --stable.", target.version().text(), option));
}

}  // namespace tora::engine
