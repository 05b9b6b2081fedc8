#include "options.hpp"

#include "console.hpp"
#include "tora/support/resources.hpp"
#include "tora/support/text.hpp"

namespace tora::cli {

void ParserOptions::add_to(CLI::App& command) {
  progress = cli::progress;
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
  // A blank option text keeps CLI11 from listing the exclusions in the help.
  const auto verify = [this](bool on) { return [this, on] { verify_headers = on; }; };
  command.add_flag_callback("--verify-headers", verify(true), "Check each schema against the headers (the default)")
      ->option_text(" ");
  command.add_flag_callback("--no-verify-headers", verify(false), "Work from the schema alone")
      ->option_text(" ")
      ->excludes("--verify-headers");
  command
      .add_flag("--require-cuda", require_cuda, "Fail on a CPU-only libtorch, and flag operations with no CUDA path")
      ->option_text(" ")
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

}  // namespace tora::cli
