#include "options.hpp"

#include <fmt/core.h>

#include <charconv>

#include "console.hpp"
#include "tora/support/resources.hpp"
#include "tora/support/text.hpp"

namespace tora::cli {
namespace {

CLI::Option* add_repeatable(CLI::App& command, const std::string& name, std::vector<std::string>& target,
                            const std::string& kind, const std::string& help) {
  return command.add_option(name, target, help)->option_text(kind)->allow_extra_args(false);
}

drift::Threshold threshold_of(const std::vector<std::string>& levels) {
  using verify::Severity;
  drift::Threshold threshold;
  const auto reach = [&](Severity severity) {
    threshold.severity = std::min(threshold.severity.value_or(severity), severity);
  };
  for (const std::string& level : levels) {
    if (level == "any") reach(Severity::Note);
    if (level == "drifted") reach(Severity::Warning);
    if (level == "mismatch" || level == "breaking") reach(Severity::Error);
    for (verify::Audiences one = 1; one <= verify::audience::everyone; one <<= 1U) {
      if (verify::audience::names(one).front() == level) threshold.audiences |= one;
    }
  }
  return threshold;
}

}  // namespace

void refuse_output_over_input(const CLI::App& command) {
  const CLI::Option* output = command.get_option_no_throw("--output");
  if (output == nullptr || output->empty() || !is_file(output->results().back())) return;
  for (const CLI::Option* option : command.get_options()) {
    for (const std::string& value : option->results()) {
      if (option == output || !is_file(value) || !std::filesystem::equivalent(value, output->results().back()))
        continue;
      throw input_error({value},
                        fmt::format("-o would overwrite this file, which is also given as {}", option->get_name()),
                        "Choose another name for the output.");
    }
  }
}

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

CLI::Option* add_path(CLI::App& command, const std::string& name, std::string& target, const std::string& kind,
                      const std::string& help) {
  return command.add_option(name, target, help)->option_text(kind)->check([](const std::string& value) {
    return value.empty() ? "the path is empty" : "";
  });
}

CLI::Option* add_number(CLI::App& command, const std::string& name, std::size_t& target, std::size_t least,
                        std::size_t most, const std::string& help) {
  const auto read = [&target, name, least, most](const std::string& text) {
    const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), target);
    if (failure != std::errc() || end != text.data() + text.size() || target < least || target > most) {
      throw CLI::ValidationError(
          name, fmt::format("'{}' is not a whole number from {} to {}", text, least, with_commas(most)));
    }
  };
  return command.add_option_function<std::string>(name, read, help)->option_text("N");
}

void ParserOptions::add_to(CLI::App& command) {
  add_repeatable(command, "--clang-arg", clang_arguments, "ARG",
                 "An extra flag for the header parser, as in --clang-arg=-I/opt/include");
  command.add_flag("--no-cache", no_cache, "Neither read nor write the cached index (TORA_CACHE_DIR)");
}

void InputOptions::add_to(CLI::App& command) {
  add_path(command, "--libtorch", libtorch, "PATH", "An install or a snapshot; 'tora info' shows the default");
  add_path(command, "--source", source, "URL_OR_FILE",
           "A native_functions.yaml, or 'headers'; default: the libtorch's own");
  parser.add_to(command);
}

void NarrowingOptions::add_to(CLI::App& command, const std::string& allowlist_help) {
  add_path(command, "--allowlist", allowlist, "FILE", allowlist_help);
  add_repeatable(command, "--include", criteria.include, "REGEX", "Keep operations whose full or base name matches");
  add_repeatable(command, "--exclude", criteria.exclude, "REGEX",
                 "Drop operations that match; beats every other option");
  add_path(command, "--exclude-list", exclude_list, "FILE", "Drop these: one exact name a line, with # comments");
}

catalog::Catalog NarrowingOptions::read_catalog() const {
  return catalog::parse_catalog(read_config(allowlist, catalog::usual_path));
}

catalog::Criteria NarrowingOptions::read_criteria() const {
  catalog::Criteria result = criteria;
  if (!exclude_list.empty()) result.excluded_names = catalog::parse_exclude_list(read_text(exclude_list));
  return result;
}

void SelectionOptions::add_to(CLI::App& command) {
  input.add_to(command);
  command.add_flag_callback(
      "--verify-headers", [this] { verify_headers = true; }, "Check each schema against the headers (the default)");
  command.add_flag_callback(
             "--no-verify-headers", [this] { verify_headers = false; }, "Work from the schema alone")
      ->excludes("--verify-headers");
  command
      .add_flag("--require-cuda", require_cuda, "Fail on a CPU-only libtorch, and flag operations with no CUDA path")
      ->excludes("--no-verify-headers");
  narrowing.add_to(command, "The catalog; default: config/operations.yaml, else the built-in one");
  catalog::Criteria& criteria = narrowing.criteria;
  command.add_flag("--all", criteria.all, "Select every operation of the source, whatever the catalog enables");
  command.add_flag("--include-internal", criteria.internal,
                   "Also select disabled internal operations and backward kernels");
  command.add_flag("--include-inplace", criteria.in_place, "Also select disabled in-place operations");
  command.add_flag("--include-out", criteria.out, "Also select disabled out variants");
  command.add_flag("--include-methods", criteria.methods, "Also select disabled method-only operations");
}

void ReportOptions::add_to(CLI::App& command) {
  const std::vector<std::string> names(report::format_names.begin(), report::format_names.end());
  command.add_option("--format", format, "One of " + join(names, ", ") + "; default: text")
      ->check(CLI::IsMember(names))
      ->option_text("FORMAT");
  add_path(command, "-o,--output", output, "FILE", "Write the report here, not to standard output");
  command.add_flag("-v,--verbose", verbose, "In text, list what would be grouped or shortened");
}

report::Style ReportOptions::style() const {
  const auto index =
      format.empty() ? 0 : std::ranges::find(report::format_names, format) - report::format_names.begin();
  return {static_cast<report::Format>(index), output.empty() && stdout_takes_colour(), verbose};
}

void GateOptions::add_to(CLI::App& command, const std::vector<std::string>& levels, const std::string& default_level) {
  fail_on = {default_level};
  add_repeatable(command, "--fail-on", fail_on, "LEVEL",
                 fmt::format("Exit 1 on: {}; default: {}", join(levels, ", "), default_level))
      ->delimiter(',')
      ->check(CLI::IsMember(levels));
  add_path(command, "--waivers", waivers, "FILE", "Findings that should not fail, each with its reason");
  command
      .add_option("--write-waivers", write_waivers,
                  "Add a waiver for each of today's findings to FILE; default: that of --waivers")
      ->expected(0, 1)
      ->allow_extra_args(false)
      ->option_text("[FILE]");
}

bool GateOptions::fails(const std::vector<drift::Subject>& subjects, std::vector<verify::Remark>& remarks) const {
  std::string file = waivers;
  if (!write_waivers.empty()) {
    const bool named = !write_waivers[0].empty() && write_waivers[0] != "{}";
    if (named) file = write_waivers[0];
    if (file.empty()) throw input_error({}, "--write-waivers needs a file", "Name it there, or with --waivers.");
    if (is_file(file) && is_file(waivers) && !std::filesystem::equivalent(file, waivers)) {
      throw input_error({file}, "--waivers and --write-waivers name two files that both exist",
                        "Name one of them for both, or a new file.");
    }
    // A baseline in a new file starts from the waivers in force, so that their reasons carry over.
    const std::string& start = is_file(file) ? file : waivers;
    const std::string bytes =
        drift::with_baseline(is_file(start) ? read_text(start) : TextFile{file}, subjects).encode();
    const bool unchanged = try_read_file(file) == bytes;
    if (!unchanged) replace_file(file, bytes);
    note(unchanged ? file + " already has a waiver for each finding; expired ones are not renewed"
                   : "wrote the waivers to " + file);
  }
  std::vector<verify::Remark> on_waivers;
  if (!file.empty()) {
    const auto today = std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now());
    on_waivers = drift::apply_waivers(drift::parse_waivers(read_text(file)), subjects, today);
  }
  const bool failed = drift::mark_failures(subjects, threshold_of(fail_on));
  std::ranges::move(on_waivers, std::back_inserter(remarks));  // Last, since `subjects` may point into `remarks`.
  return failed;
}

}  // namespace tora::cli
