#pragma once

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <functional>
#include <string>
#include <string_view>

#include "tora/engine/commands.hpp"
#include "tora/support/platform.hpp"

namespace tora::cli {

/// The work of the command that was chosen. It runs once the whole line is parsed.
using Action = std::function<engine::Result()>;

/// Adds every command with its flags. The one that is parsed sets `chosen`.
void add_commands(CLI::App& app, Action& chosen);

/// Sorts the options of `command` and of those below it into groups, and ends each one's help with an example.
void arrange_help(CLI::App& command);

/// An option that takes a path, and refuses an empty one: a script with an unset variable must not get the default.
CLI::Option* add_path(CLI::App& command, const std::string& name, std::string& target, const std::string& kind,
                      const std::string& help);

/// An option that takes a whole number in a range.
CLI::Option* add_number(CLI::App& command, const std::string& name, std::size_t& target, std::size_t least,
                        std::size_t most, const std::string& help);

/// An option that takes one value each time that it is given.
CLI::Option* add_repeatable(CLI::App& command, const std::string& name, std::vector<std::string>& target,
                            const std::string& kind, const std::string& help);

// The groups of options that several commands share.
void add_options(CLI::App& command, install::FetchOptions& options);
void add_options(CLI::App& command, engine::ParserOptions& options);
void add_options(CLI::App& command, engine::InputOptions& options);
void add_options(CLI::App& command, engine::NarrowingOptions& options, const std::string& allowlist_help);
void add_options(CLI::App& command, engine::SelectionOptions& options);
void add_options(CLI::App& command, engine::ReportOptions& options);
void add_options(CLI::App& command, engine::GateOptions& options, const std::vector<std::string>& levels);
void add_options(CLI::App& command, engine::ComparisonOptions& options);

bool takes_colour(Stream stream);

/// To standard output. Throws if that fails.
void print(std::string_view text);

// These go to standard error; progress only if that is a terminal.
void say(const engine::Message& message);
void progress(const std::string& text);

}  // namespace tora::cli
