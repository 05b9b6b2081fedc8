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
  std::string node;
  std::string device = "cpu";
  std::vector<std::string> inputs;

  CLI::App app("Lists, describes and runs the nodes of an extension that Tora generated.", "tora-host");
  app.require_subcommand(1)->fallthrough();
  app.add_option("--extension", extension, "The extension's library; default: the one built beside this program")
      ->option_text("FILE");
  app.add_option("--device", device, "Where tensors go: cpu (the default), cuda or cuda:N")->option_text("DEVICE");
  const CLI::App* list = app.add_subcommand("list", "One node a line: operation, ID, namespace and name");
  CLI::App* describe = app.add_subcommand("describe", "A node's text and ports");
  CLI::App* run = app.add_subcommand("run", "Run a node, and print its results as a JSON list");
  for (CLI::App* command : {describe, run})
    command->add_option("NODE", node, "An operation's name or a node's ID")->required()->option_text("NODE");
  run->add_option("--input", inputs, "A value for an input; nested arrays are tensors")
      ->option_text("ARGUMENT=JSON")
      ->allow_extra_args(false);
  run->footer("--device and --extension may also come after the command.");
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : 2;
  }

  const Registry registry = load_extension(extension.empty() ? default_extension() : std::filesystem::path(extension));
  if (list->parsed()) {
    std::fputs(list_nodes(registry).c_str(), stdout);
  } else {
    std::fputs((run->parsed() ? run_node(registry, node, inputs, device) : describe_node(registry, node)).c_str(),
               stdout);
  }
  return 0;
}

}  // namespace

int main(int argc, char** argv) {
  try {
    return run_host(argc, argv);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "tora-host: error: %s\n", error.what());
    return dynamic_cast<const tora::host::EnvironmentError*>(&error) != nullptr ? 3 : 2;
  }
}
