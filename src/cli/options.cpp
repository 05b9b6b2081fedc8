#include "cli.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "tora/support/text.hpp"

namespace tora::cli {

CLI::Option* add_path(CLI::App& command, const std::string& name, std::string& target, const std::string& kind,
                      const std::string& help) {
  return command.add_option(name, target, help)->option_text(kind)->check([](const std::string& value) {
    return value.empty() ? "the value is empty" : "";
  });
}

CLI::Option* add_number(CLI::App& command, const std::string& name, std::size_t& target, std::size_t least,
                        std::size_t most, const std::string& help) {
  const auto read = [&target, name, least, most](const std::string& text) {
    const std::optional<std::size_t> number = parse_integer<std::size_t>(text);
    if (!number || *number < least || *number > most) {
      throw CLI::ValidationError(
          name, fmt::format("'{}' is not a whole number from {} to {}", text, least, with_commas(most)));
    }
    target = *number;
  };
  return command.add_option_function<std::string>(name, read, help)->option_text("N");
}

CLI::Option* add_repeatable(CLI::App& command, const std::string& name, std::vector<std::string>& target,
                            const std::string& kind, const std::string& help) {
  return command.add_option(name, target, help)->option_text(kind)->allow_extra_args(false);
}

void add_options(CLI::App& command, install::FetchOptions& options) {
  // Also where no one watches, since a log should show what took the time.
  options.progress = [](const std::string& text) { say({.text = text}); };
  command.add_flag("--offline", options.is_offline, "Fetch nothing, and refuse what is not stored (TORA_OFFLINE=1)");
  add_repeatable(command, "--index-url", options.index_urls, "URL",
                 "The package index to fetch from; default: that of pip");
  add_repeatable(command, "--extra-index-url", options.extra_index_urls, "URL",
                 "One more, such as PyTorch's of nightlies");
}

void add_options(CLI::App& command, engine::ParserOptions& options) {
  options.progress = progress;
  add_options(command, options.fetcher->options);
  add_repeatable(command, "--clang-arg", options.clang_arguments, "ARG",
                 "An extra flag for the header parser, as in --clang-arg=-I/opt/include");
  command.add_flag("--no-cache", options.no_cache, "Neither read nor write the cached index (TORA_CACHE_DIR)");
}

void add_options(CLI::App& command, engine::InputOptions& options) {
  add_path(command, "--libtorch", options.libtorch, "RELEASE",
           "A version, a zip, a wheel, an install or a snapshot; 'tora info' shows the default");
  add_path(command, "--source", options.source, "URL_OR_FILE",
           "A native_functions.yaml, or 'headers'; default: the libtorch's own");
  add_options(command, options.parser);
}

void add_options(CLI::App& command, engine::NarrowingOptions& options, const std::string& allowlist_help) {
  add_path(command, "--allowlist,--catalog", options.allowlist, "FILE", allowlist_help);
  add_repeatable(command, "--include", options.criteria.include, "REGEX",
                 "Keep operations whose full or base name matches");
  add_repeatable(command, "--exclude", options.criteria.exclude, "REGEX",
                 "Drop operations that match; beats every other option");
  add_path(command, "--exclude-list", options.exclude_list, "FILE",
           "Drop these: one exact name a line, with # comments");
}

void add_options(CLI::App& command, engine::SelectionOptions& options) {
  add_options(command, options.input);
  // A blank option text keeps CLI11 from listing the exclusions in the help.
  const auto verify = [&options](bool on) { return [&options, on] { options.verify_headers = on; }; };
  command.add_flag_callback("--verify-headers", verify(true), "Check each schema against the headers (the default)")
      ->option_text(" ");
  command.add_flag_callback("--no-verify-headers", verify(false), "Work from the schema alone")
      ->option_text(" ")
      ->excludes("--verify-headers");
  command
      .add_flag("--require-cuda", options.require_cuda,
                "Fail on a CPU-only libtorch, and flag operations with no CUDA path")
      ->option_text(" ")
      ->excludes("--no-verify-headers");
  add_options(command, options.narrowing, "The catalog; default: config/operations.yaml, else the built-in one");
  catalog::Criteria& criteria = options.narrowing.criteria;
  CLI::Option* all =
      command.add_flag("--all", criteria.all, "Select every operation of the source, whatever the catalog enables")
          ->option_text(" ");
  add_repeatable(command, "--graph", options.graphs, "FILE",
                 "Select exactly the operations of this saved graph; may be repeated")
      ->excludes(all);
  add_repeatable(command, "--add", options.added, "NAME,...", "Also select these operations, or the nodes of these IDs")
      ->delimiter(',');
  command.add_flag("--include-internal", criteria.internal,
                   "Also select disabled internal operations and backward kernels");
  command.add_flag("--include-inplace", criteria.in_place, "Also select disabled in-place operations");
  command.add_flag("--include-out", criteria.out, "Also select disabled out variants");
  command.add_flag("--include-methods", criteria.methods, "Also select disabled method-only operations");
}

void add_options(CLI::App& command, engine::ReportOptions& options) {
  const std::vector<std::string> names(report::format_names.begin(), report::format_names.end());
  const auto set_format = [&options, names](const std::string& name) {
    options.style.format = static_cast<report::Format>(std::ranges::find(names, name) - names.begin());
  };
  options.style.colour = takes_colour(Stream::Output);
  command.add_option_function<std::string>("--format", set_format, "One of " + join(names, ", ") + "; default: text")
      ->check(CLI::IsMember(names))
      ->option_text("FORMAT");
  add_path(command, "-o,--output", options.output, "FILE", "Write the report here, not to standard output");
  command.add_flag("-v,--verbose", options.style.verbose, "In text, list what would be grouped or shortened");
}

void add_options(CLI::App& command, engine::GateOptions& options, const std::vector<std::string>& levels) {
  add_repeatable(command, "--fail-on", options.fail_on, "LEVEL",
                 fmt::format("Exit 1 on: {}; default: {}", join(levels, ", "), join(options.fail_on, ",")))
      ->delimiter(',')
      ->check(CLI::IsMember(levels));
  add_path(command, "--waivers", options.waivers, "FILE", "Findings that should not fail, each with its reason");
  add_repeatable(command, "--waive", options.waive, "CAUSE",
                 "Accept the findings whose cause has these words, as in --waive 'named tensors'");
  // CLI11 has "{}" for an option that is given without a value.
  const auto set_file = [&options](const std::vector<std::string>& values) {
    options.write_waivers = values.empty() || values[0] == "{}" ? "" : values[0];
  };
  command
      .add_option_function<std::vector<std::string>>(
          "--write-waivers", set_file, "Add a waiver for each of today's findings to FILE; default: that of --waivers")
      ->expected(0, 1)
      ->allow_extra_args(false)
      ->option_text("[FILE]");
}

void add_options(CLI::App& command, engine::ComparisonOptions& options) {
  command.add_flag("--api", options.api,
                   "Compare the whole public API and the exported symbols, not only the operators");
  command.add_flag("--include-internal", options.narrowing.criteria.internal,
                   "With --api, also compare internal names, and symbols that no header declares");
  add_options(command, options.narrowing, "Keep only the operations that this catalog enables");
  add_path(command, "--ports", options.ports, "FILE", "The port labels that saved graphs have, as for gen");
  add_options(command, options.parser);
  add_options(command, options.report);
  const rules::Audiences audiences = drift::all_audiences();
  add_repeatable(command, "--audience", options.report.style.audiences, "NAME",
                 "Show only what breaks: " + join(audiences, ", "))
      ->delimiter(',')
      ->check(CLI::IsMember(std::vector<std::string>(audiences.begin(), audiences.end())));
}

}  // namespace tora::cli
