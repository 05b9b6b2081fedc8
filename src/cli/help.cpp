// What `--help` has beyond each option's own line: the groups, and an example.
#include <algorithm>
#include <map>

#include "cli.hpp"
#include "tora/support/text.hpp"

namespace tora::cli {
namespace {

/// An option has the same purpose in every command.
constexpr auto groups = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"Releases", "--libtorch --source --from --to --since"},
    {"What to cover",
     "--api --allowlist --catalog --include --exclude --exclude-list --all --graph --add --include-internal "
     "--include-inplace "
     "--include-out --include-methods --max --only-new --mode"},
    {"Mending", "--fix --diff --recipes"},
    {"The stable ABI", "--stable --stable-header"},
    {"Verifying", "--verify-headers --no-verify-headers --require-cuda"},
    {"Generated code", "--target --out --shards --templates --ports --depfile --overwrite"},
    {"Output", "--format --output --verbose --audience --rules"},
    {"What fails the run", "--fail-on --waivers --waive --write-waivers --check --allow-unchecked"},
    {"Parsing", "--clang-arg --ignore-flag --no-cache --jobs --parse-time --parse-memory"},
    {"Fetching", "--offline --index-url --extra-index-url --runtime"},
    {"The script", "--cpu --torch --timeout"},
    {"The review", "--work --size --id --answers --disable-ineligible"},
    {"Ports", "--rename"},
});

std::string example_of(const std::string& command) {
  static const std::map<std::string, std::string> examples{
      {"tora", "diff 2.10.0 2.14.1"},
      {"gen", "gen --libtorch 2.10.0 --allowlist operations.yaml --out generated"},
      {"audit", "audit --libtorch 2.14.1 --allowlist operations.yaml"},
      {"diff", "diff 2.10.0 2.14.1 --audience source"},
      {"check", "check ops.cpp --from 2.10.0 --to 2.14.1"},
      {"capture", "capture ."},
      {"migrate", "migrate graph.json --from 2.8.0 --to 2.10.0"},
      {"history", "history 2.10.0 2.13.0 2.14.1 --allowlist operations.yaml"},
      {"explain", "explain cholesky 2.10.0 2.14.1"},
      {"snapshot", "snapshot --libtorch 2.10.0 -o libtorch-2.10.0.json.gz"},
      {"info", "info --libtorch 2.14.1"},
      {"get", "get 2.14.1"},
      {"cache", "cache list"},
      {"list", "cache list"},
      {"clear", "cache clear 2.14.1"},
      {"catalog", "catalog sync --catalog operations.yaml --libtorch 2.14.1 --check"},
      {"sync", "catalog sync --catalog operations.yaml --libtorch 2.14.1 --since 2.10.0"},
      {"ports", "ports import generated -o ports.yaml"},
      {"import", "ports import generated -o ports.yaml"},
      {"review", "review init --catalog operations.yaml"},
      {"init", "review init --catalog operations.yaml --mode labels"},
      {"next", "review next --size 20"},
      {"inspect", "review inspect --id 0 --libtorch 2.14.1"},
      {"apply", "review apply --answers answers.json"},
      {"revisit", "review revisit --id 0"},
      {"status", "review status"},
      {"finish", "review finish"},
  };
  return "Example:\n  tora " + examples.at(command);
}

}  // namespace

void arrange_help(CLI::App& command) {
  for (CLI::Option* option : command.get_options()) {
    for (const auto& [group, names] : groups) {
      if (std::ranges::count(split(names, " "), option->get_name()) != 0) option->group(std::string(group));
    }
  }
  const std::string remark(trim(command.get_footer()));
  command.footer((remark.empty() ? "" : remark + "\n\n") + example_of(command.get_name()));
  for (CLI::App* subcommand : command.get_subcommands(nullptr)) arrange_help(*subcommand);
}

}  // namespace tora::cli
