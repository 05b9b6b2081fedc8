#include "console.hpp"

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_color_sinks.h>

#include "tora/support/error.hpp"
#include "tora/support/text.hpp"

namespace tora::cli {

bool takes_colour(Stream stream) {
  return is_terminal(stream) && !environment("NO_COLOR") && environment("TERM") != "dumb";
}

void print(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0)
    throw environment_error({}, "cannot write to standard output", "Check the free space where it goes.");
}

void say(const engine::Message& message) {
  static spdlog::logger logger = [] {
    const auto mode = takes_colour(Stream::Error) ? spdlog::color_mode::always : spdlog::color_mode::never;
    spdlog::logger made("tora", std::make_shared<spdlog::sinks::stderr_color_sink_mt>(mode));
    made.set_pattern("tora: %^%l%$: %v");
    return made;
  }();
  logger.log(message.level == engine::Message::Level::Note ? spdlog::level::info : spdlog::level::warn,
             spdlog::string_view_t(one_line(message.text)));
}

void progress(const std::string& text) {
  if (is_terminal(Stream::Error)) say({.text = text});
}

}  // namespace tora::cli
