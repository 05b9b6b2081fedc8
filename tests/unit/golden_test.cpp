// Each folder in tests/golden is a test by being there. It has a schema.yaml, and may have a catalog.yaml, a headers.h
// to verify against and an old.yaml to compare with. expected/ has the outputs to compare, by their file names.
// TORA_UPDATE_GOLDEN=1 writes them anew; create an empty one to add it.
#include <map>

#include "helpers.hpp"
#include "tora/support/platform.hpp"

using namespace tora;

namespace {

using Outputs = std::map<std::string, std::string>;

/// What the commands give for a copy of the folder.
Outputs outputs_for(const Path& inputs) {
  const test::Workplace here;
  std::filesystem::copy(inputs, ".");
  here.write("ports.yaml", "version: 1");
  engine::SelectionOptions selection{.input = {".", "schema.yaml", {.no_cache = true}},
                                     .verify_headers = is_file("headers.h")};
  if (selection.verify_headers) test::write_headers(here, read_file("headers.h"));
  selection.narrowing.allowlist = is_file("catalog.yaml") ? "catalog.yaml" : "";
  selection.narrowing.criteria.all = !is_file("catalog.yaml");

  Outputs outputs;
  for (const char* target : {"nodes", "c", "rust"}) {
    engine::gen({.selection = selection, .target = target, .out = target, .ports = "ports.yaml"});
    for (const auto& file : std::filesystem::recursive_directory_iterator(target)) {
      if (file.is_regular_file()) outputs.try_emplace(file.path().filename().string(), read_file(file.path()));
    }
  }
  const Json manifest = Json::parse(outputs.at("manifest.json"));
  for (const Json& operation : manifest.at("operations"))
    outputs["explain.text"] += engine::explain({operation.at("name"), selection, "ports.yaml"}).output;
  for (std::size_t i = 0; i < report::format_names.size(); ++i) {
    const std::string format(report::format_names.at(i));
    const engine::ReportOptions report{{static_cast<report::Format>(i)}};
    outputs["audit." + format] = engine::audit({.selection = selection, .report = report}).output;
    if (!is_file("old.yaml")) continue;
    outputs["diff." + format] = engine::diff({"old.yaml", "schema.yaml", {.report = report}}).output;
    outputs["history." + format] = engine::history({{"old.yaml", "schema.yaml"}, {.report = report}}).output;
  }
  return outputs;
}

}  // namespace

TEST_CASE("outputs equal their golden files") {
  std::size_t compared = 0;
  for (const auto& folder : std::filesystem::directory_iterator(TORA_SOURCE_DIR "/tests/golden")) {
    const Outputs outputs = outputs_for(folder.path());
    for (const auto& expected : std::filesystem::directory_iterator(folder.path() / "expected")) {
      INFO(expected.path());
      const std::string name(without_suffix(expected.path().filename().string(), ".golden"));
      REQUIRE(outputs.contains(name));
      if (environment("TORA_UPDATE_GOLDEN")) write_file(expected.path(), outputs.at(name));
      CHECK(outputs.at(name) == read_file(expected.path()));
      ++compared;
    }
  }
  CHECK(compared >= 10);
}
