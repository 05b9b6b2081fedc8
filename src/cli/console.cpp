#include "console.hpp"

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_color_sinks.h>

#include <set>

#include "tora/schema/names.hpp"
#include "tora/support/error.hpp"
#include "tora/support/platform.hpp"
#include "tora/support/text.hpp"

namespace tora::cli {
namespace {

bool takes_colour(Stream stream) {
  return is_terminal(stream) && !environment("NO_COLOR") && environment("TERM") != "dumb";
}

void log(spdlog::level::level_enum level, const std::string& message) {
  static spdlog::logger logger = [] {
    const auto mode = takes_colour(Stream::Error) ? spdlog::color_mode::always : spdlog::color_mode::never;
    spdlog::logger made("tora", std::make_shared<spdlog::sinks::stderr_color_sink_mt>(mode));
    made.set_pattern("tora: %^%l%$: %v");
    return made;
  }();
  logger.log(level, spdlog::string_view_t(one_line(message)));
}

}  // namespace

void print(std::string_view text, const std::string& file) {
  if (!file.empty() && file != "-") {
    replace_file(file, text);
  } else if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
    throw environment_error({}, "cannot write to standard output", "Check the free space where it goes.");
  }
}

bool stdout_takes_colour() { return takes_colour(Stream::Output); }

void progress(const std::string& message) {
  if (is_terminal(Stream::Error)) note(message);
}

void note(const std::string& message) { log(spdlog::level::info, message); }

void warn(const std::string& message) { log(spdlog::level::warn, message); }

void warn_of_unknown_names(const std::string& file, const std::vector<std::string>& names,
                           const std::vector<std::string_view>& known) {
  constexpr std::size_t most_warnings = 20;
  const std::set<std::string_view> lookup(known.begin(), known.end());
  std::size_t unknown = 0;
  for (const std::string& name : names) {
    if (lookup.contains(name) || ++unknown > most_warnings) continue;
    const std::string nearest = schema::nearest_name(name, known);
    warn(fmt::format("{}: there is no operation '{}'{}", file, name,
                     nearest.empty() ? "" : "; did you mean '" + nearest + "'?"));
  }
  if (unknown > most_warnings) warn(fmt::format("{}: and {} more", file, with_commas(unknown - most_warnings)));
}

}  // namespace tora::cli
