#include <fmt/format.h>

#include "run.hpp"
#include "tora/targets/foreign_ports.hpp"

namespace tora::engine {

Result ports_import(const ImportOptions& options) {
  Run run(options.output);
  const targets::ForeignNodes foreign = targets::read_foreign_nodes(options.path);
  for (const std::string& file : foreign.files) run.add_input(file, "the output of the TypeScript generator");
  const targets::PortsFile ports = targets::ports_file_for(foreign);
  for (const std::string& warning : ports.warnings) run.warn(warning);
  if (!is_standard_output(options.output) && is_file(options.output)) {
    if (const std::string old = read_file(options.output); !old.empty() && old != ports.text)
      throw input_error({options.output}, "this file exists, and the import would replace what is in it",
                        "Name a new file with -o, or remove this one first.");
  }
  run.write(ports.text, options.output);
  if (!is_standard_output(options.output))
    run.print(fmt::format("{} keeps the labels of {} in {}. Pass it to gen, diff, check and migrate as --ports.\n",
                          options.output, count_of(ports.kept, "port"), count_of(foreign.nodes.size(), "node")));
  return run.finish();
}

}  // namespace tora::engine
