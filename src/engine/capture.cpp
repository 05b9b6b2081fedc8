#include <fmt/format.h>

#include "run.hpp"
#include "tora/check/history.hpp"
#include "tora/support/cache.hpp"
#include "tora/support/update.hpp"

namespace tora::engine {

Result capture(const CaptureOptions& options) {
  capture::Request request = options.request;
  request.removed_headers = check::headers_removed_by(request.torch_version);
  const Path folder = request.folder;
  const std::string output =
      options.output.empty() ? (folder / "compile_commands.json").lexically_normal().string() : options.output;
  if (std::error_code none; options.output.empty() && std::filesystem::is_symlink(output, none))
    throw input_error({output}, "this is a link, perhaps to a build's own database",
                      "Remove it, or name the output with -o.");
  Run run(output);
  run.add_input((folder / "setup.py").string(), "the script");
  capture::Capture found = capture::run_setup(request, default_cache_folder());
  run.write(within_size_limit(output, json_text(found.commands, 2) + "\n", limits::database_size), output);
  for (std::string& note : found.notes) run.note(std::move(note));
  for (std::string& warning : found.warnings) run.warn(std::move(warning));
  if (!is_standard_output(output)) {
    run.print(fmt::format("wrote {} to {}, as for torch {} {} CUDA\n", count_of(found.commands.size(), "command"),
                          output, request.torch_version, request.is_without_cuda ? "without" : "with"));
  }
  return run.finish();
}

}  // namespace tora::engine
