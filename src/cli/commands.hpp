#pragma once

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <functional>

namespace tora::cli {

inline constexpr int exit_done = 0;
inline constexpr int exit_findings = 1;

/// The work of the command that was chosen. It runs once the whole line is parsed, and returns the exit code.
using Action = std::function<int()>;

/// Throws if `--output` names a file that another of the command's options reads.
void refuse_output_over_input(const CLI::App& command);

/// Adds a command with its options in an `Options`, and has it set `chosen` to `run` on them.
template <class Options>
std::pair<CLI::App&, Options&> add_command(CLI::App& parent, const std::string& name, const std::string& summary,
                                           Action& chosen, int (*run)(const Options&)) {
  const auto options = std::make_shared<Options>();
  CLI::App* command = parent.add_subcommand(name, summary);
  command->callback([&chosen, command, options, run] {
    refuse_output_over_input(*command);
    chosen = [options, run] { return run(*options); };
  });
  return {*command, *options};
}

/// An option that takes a path, and refuses an empty one: a script with an unset variable must not get the default.
CLI::Option* add_path(CLI::App& command, const std::string& name, std::string& target, const std::string& kind,
                      const std::string& help);

/// An option that takes a whole number in a range.
CLI::Option* add_number(CLI::App& command, const std::string& name, std::size_t& target, std::size_t least,
                        std::size_t most, const std::string& help);

/// An option that takes one value each time that it is given.
CLI::Option* add_repeatable(CLI::App& command, const std::string& name, std::vector<std::string>& target,
                            const std::string& kind, const std::string& help);

void add_gen(CLI::App& app, Action& chosen);
void add_audit(CLI::App& app, Action& chosen);
void add_diff(CLI::App& app, Action& chosen);
void add_history(CLI::App& app, Action& chosen);
void add_explain(CLI::App& app, Action& chosen);
void add_snapshot(CLI::App& app, Action& chosen);
void add_info(CLI::App& app, Action& chosen);
void add_catalog(CLI::App& app, Action& chosen);
void add_review(CLI::App& app, Action& chosen);

}  // namespace tora::cli
