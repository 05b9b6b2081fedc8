#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <cstdio>

#include "commands.hpp"
#include "loader.hpp"

namespace {

int run_host(int argc, const char* const* argv) {
  using namespace tora::host;
  std::string extension;
  RunOptions options;

  CLI::App app("Lists, describes and runs the nodes of an extension that Tora generated.", "tora-host");
  app.require_subcommand(1)->fallthrough();
  app.add_option("--extension", extension, "The extension's library; default: the one built beside this program")
      ->option_text("FILE");
  app.add_option("--device", options.device, "Where tensors go: cpu (the default), cuda or cuda:N")
      ->option_text("DEVICE");
  const CLI::App* list = app.add_subcommand("list", "One node a line: operation, ID, namespace and name");
  CLI::App* describe = app.add_subcommand("describe", "A node's text and ports");
  CLI::App* run = app.add_subcommand("run", "Run a node or a graph, and print its results as JSON");
  describe->add_option("NODE", options.subject, "An operation's name or a node's ID")->required()->option_text("NODE");
  run->add_option("NODE", options.subject, "An operation's name, a node's ID or a graph file")
      ->required()
      ->option_text("NODE|GRAPH");
  run->add_option("--input", options.inputs,
                  "JSON, in which nested arrays are tensors; or @FILE, in JSON or safetensors; or @FILE:NAME")
      ->option_text("NAME=VALUE")
      ->allow_extra_args(false);
  run->add_option("-o,--output", options.output, "Save the tensors among the results, and print only their names")
      ->option_text("FILE.safetensors");
  run->footer("--device and --extension may also come after the command.");
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : 2;
  }

  const Registry registry = load_extension(extension.empty() ? default_extension() : std::filesystem::path(extension));
  const std::string text = list->parsed()  ? list_nodes(registry)
                           : run->parsed() ? tora::host::run(registry, options)
                                           : describe_node(registry, options.subject);
  if (std::fputs(text.c_str(), stdout) == EOF || std::fflush(stdout) != 0)
    throw EnvironmentError("cannot write to standard output\n  Check the free space where it goes.");
  return 0;
}

}  // namespace

int main(int argc, char** argv) {
  try {
    return run_host(argc, argv);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "tora-host: error: %s\n", tora::host::for_a_terminal(error.what()).c_str());
    return dynamic_cast<const tora::host::EnvironmentError*>(&error) != nullptr ? 3 : 2;
  }
}
