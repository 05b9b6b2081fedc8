// Each folder in tests/golden is a test by being there. It has a schema.yaml, and may have a catalog.yaml, a headers.h
// to verify against and an old.yaml to compare with. expected/ has the outputs to compare, by their file names.
// TORA_UPDATE_GOLDEN=1 writes them anew; create an empty one to add it.
#include "helpers.hpp"
#include "tora/drift/gate.hpp"
#include "tora/emit/c_selection.hpp"
#include "tora/emit/c_wrappers.hpp"
#include "tora/emit/nodes.hpp"
#include "tora/report/explain.hpp"
#include "tora/report/report.hpp"
#include "tora/support/platform.hpp"

using namespace tora;

namespace {

template <class Render>
void add_reports(emit::Files& files, const std::string& stem, Render render) {
  for (const report::Format format :
       {report::Format::Text, report::Format::Json, report::Format::Markdown, report::Format::JUnit}) {
    files.push_back({fmt::format("{}.{}", stem, report::format_names.at(static_cast<std::size_t>(format))),
                     render(report::Style{format})});
  }
}

emit::Files outputs_for(const Path& folder) {
  const auto input = [&](const std::string& name) { return TextFile{name, read_file(folder / name)}; };
  const schema::Source source = schema::parse_source(input("schema.yaml"));
  const bool has_catalog = is_file(folder / "catalog.yaml");
  const catalog::Catalog catalog = has_catalog ? catalog::parse_catalog(input("catalog.yaml")) : catalog::Catalog();
  const catalog::Selector selector(catalog, {.all = !has_catalog});
  const bool verified = is_file(folder / "headers.h");
  const api::Release release = verified ? test::release_of(input("headers.h").text) : api::Release();
  verify::Audit audit = verify::audit(source, verified ? &release : nullptr, selector);
  drift::mark_failures(drift::subjects_of(audit), {verify::Severity::Error});

  const emit::PortRules ports(test::file_of("version: 1"));
  emit::Files files = emit::emit_nodes(audit, ports, emit::Templates());
  add_reports(files, "audit", [&](const report::Style& style) { return report::render(audit, style); });
  emit::CPlan plan = emit::plan_c(source);
  files.push_back({"explain.text", join(audit.operations, "", [&](const verify::Operation& operation) {
                     return report::explain_operation(operation, verified ? &release : nullptr, ports, plan);
                   })});
  emit::reconcile(audit, plan, release.index.get(), selector);
  for (emit::File& file : emit::emit_c(audit, plan, 1, emit::Templates())) files.push_back(std::move(file));

  if (is_file(folder / "old.yaml")) {
    const std::vector sides{drift::side_of(schema::parse_source(input("old.yaml"))), drift::side_of(source)};
    const drift::Filter all = [](std::string_view /*name*/) { return true; };
    drift::Diff diff = drift::diff(sides[0], sides[1], all);
    drift::mark_failures(drift::subjects_of(diff), {verify::Severity::Error});
    add_reports(files, "diff", [&](const report::Style& style) { return report::render(diff, catalog, style); });
    add_reports(files, "history",
                [&](const report::Style& style) { return report::render(drift::history(sides, all), catalog, style); });
  }
  return files;
}

}  // namespace

TEST_CASE("outputs equal their golden files") {
  std::size_t compared = 0;
  for (const auto& folder : std::filesystem::directory_iterator(TORA_SOURCE_DIR "/tests/golden")) {
    const emit::Files files = outputs_for(folder.path());
    for (const auto& expected : std::filesystem::directory_iterator(folder.path() / "expected")) {
      INFO(expected.path());
      const std::string name(without_suffix(expected.path().filename().string(), ".golden"));
      const auto file =
          std::ranges::find(files, name, [](const emit::File& each) { return Path(each.path).filename().string(); });
      REQUIRE((file != files.end()));
      if (environment("TORA_UPDATE_GOLDEN")) write_file(expected.path(), file->text);
      CHECK(file->text == read_file(expected.path()));
      ++compared;
    }
  }
  CHECK(compared >= 10);
}

TEST_CASE("docs/rules.md has the table of rules") {
  INFO("Paste in the output of 'tora explain --rules'.");
  CHECK(contains(read_file(TORA_SOURCE_DIR "/docs/rules.md"), report::rules_table()));
}

TEST_CASE("templates are replaced file by file, and a bad one is named") {
  const test::Folder folder;
  folder.write("node.hpp.mustache", "{{operation}} <{{function}}>\r\n");
  const emit::Files files =
      emit::emit_nodes(test::audit_of(test::source_of({"f() -> ()"}), nullptr),
                       emit::PortRules(test::file_of("version: 1")), emit::Templates(folder.path()));
  CHECK(files[0].text == "\"f\" <at::f>\n");
  CHECK_HAS(files[1].text, "ForEachProcessor");
  folder.write("node.hpp.mustache", "{{#inputs}}");
  CHECK_HAS(test::error_of([&] { emit::Templates{folder.path()}; }),
            "node.hpp.mustache: error: not a valid Mustache template");
  std::filesystem::rename(folder / "node.hpp.mustache", folder / "nodes.hpp.mustache");
  CHECK_HAS(test::error_of([&] { emit::Templates{folder.path()}; }), "did you mean 'node.hpp.mustache'?");
}
