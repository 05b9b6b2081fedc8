#include <fmt/format.h>
#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_color_sinks.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <mutex>

#include "cli.hpp"
#include "tora/support/error.hpp"
#include "tora/support/text.hpp"
#include "tora/support/workers.hpp"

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

namespace {

/// CLI11's own message for a misspelt word does not say what was meant.
Error usage_error(CLI::App& app, const CLI::ParseError& error) {
  CLI::App* command = &app;
  std::string path = "tora";
  while (!command->get_subcommands().empty()) {
    command = command->get_subcommands().front();
    path += " " + command->get_name();
  }
  const std::string see_help = fmt::format("See '{} --help'.", path);
  const std::vector<std::string> extras = command->remaining();
  if (extras.empty()) return input_error({}, error.what(), see_help);

  std::vector<std::string> names;
  for (const CLI::App* subcommand : command->get_subcommands(nullptr)) names.push_back(subcommand->get_name());
  for (const CLI::Option* option : command->get_options()) {
    for (const std::string& name : option->get_lnames()) names.push_back("--" + name);
  }
  const std::vector<std::string_view> candidates(names.begin(), names.end());
  return input_error({}, fmt::format("'{}' does not take '{}'", path, extras.front()),
                     did_you_mean(split(extras.front(), "=").front(), candidates, see_help));
}

int dispatch(int argc, const char* const* argv) {
  CLI::App app("Tora finds and mends what a new libtorch breaks in your code, and generates verified bindings.",
               "tora");
  app.set_version_flag("--version", "tora " TORA_VERSION);
  app.require_subcommand(1);
  app.footer("Exit codes: 0 done; 1 findings or stale output; 2 bad usage or input; 3 the environment failed.");
  app.get_formatter()->column_width(34);
  Action chosen;
  add_commands(app, chosen);
  arrange_help(app);
  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& request) {
    return app.exit(request);
  } catch (const CLI::ParseError& error) {
    throw usage_error(app, error);
  }
  // Leaked on purpose: to free the releases that it holds takes a tenth of the run.
  static const engine::Result& result = *new engine::Result(chosen());
  print(result.output);
  for (const engine::Message& message : result.messages) say(message);
  if (result.failed) return 1;
  return result.incomplete ? static_cast<int>(Error::Kind::Environment) : 0;
}

[[noreturn]] void stop_exhausted(const char* reason) {
  static std::mutex first;
  first.lock();  // Other threads that run out wait here for the end.
  std::fprintf(stderr, "tora: error: out of memory (%s). Free some, or raise the limit.\n", reason);
  std::_Exit(static_cast<int>(Error::Kind::Environment));
}

int report_failure(const Error& error) {
  std::fputs(error.render().c_str(), stderr);
  return static_cast<int>(error.kind());
}

}  // namespace

}  // namespace tora::cli

int main(int argc, char** argv) {
  using namespace tora;
#ifdef SIGXFSZ
  std::signal(SIGXFSZ, SIG_IGN);  // A limit on file size should fail the write, not kill the run in mid-step.
#endif
  try {
    if (argc > 1 && argv[1] == worker_mark) engine::work_for_check({argv + 2, argv + argc});
#ifdef __GLIBC__
    mallopt(M_TOP_PAD, 8 << 20);  // A thread's heap would else grow by a system call for each page.
#endif
    on_exhaustion(cli::stop_exhausted);
    return cli::dispatch(argc, argv);
  } catch (const Error& error) {
    return cli::report_failure(error);
  } catch (const std::filesystem::filesystem_error& error) {
    return cli::report_failure(
        environment_error({error.path1().string()}, error.code().message(), "Check the path and its permissions."));
  } catch (const std::bad_alloc&) {
    cli::stop_exhausted("an allocation failed");
  } catch (const std::exception& error) {
    if (const auto* system = dynamic_cast<const std::system_error*>(&error);
        system != nullptr && system->code() == std::errc::resource_unavailable_try_again)
      cli::stop_exhausted("a thread did not start");
    return cli::report_failure(environment_error(
        {}, error.what(),
        "If the system is not short of anything, this is a fault in Tora. Report it with your command."));
  }
}
