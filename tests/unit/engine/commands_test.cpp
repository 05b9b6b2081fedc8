// Whole commands on enough operators to keep every thread busy. The sanitizers' suites are for these above all.
#include "../helpers.hpp"

using namespace tora;

namespace {

constexpr int operator_count = 150;

/// An install with a packaged schema, in which `op0` takes `first_type`.
void write_install(const test::Folder& folder, const std::string& first_type, const std::string& first_cpp_type) {
  std::string body;
  std::vector<std::string> schemas;
  for (int i = 0; i < operator_count; ++i) {
    schemas.push_back(fmt::format("op{}({} a) -> Tensor", i, i == 0 ? first_type : "int"));
    body += test::operator_with_function(schemas.back(), "Tensor", (i == 0 ? first_cpp_type : "int64_t") + " a");
  }
  test::write_headers(folder, body);
  folder.write("site-packages/" + std::string(install::packaged_schema), test::schema_file(schemas));
}

}  // namespace

TEST_CASE("gen gives the same files from a parse and from the cache, for each target") {
  const test::Workplace here;
  write_install(here, "int", "int64_t");
  here.write("c.yaml", "version: 1\noperations: {op1: {}, op1000: {}}");
  for (const targets::Description* target : targets::descriptions()) {
    const std::string name(target->name);
    engine::GenOptions options{
        .selection = {{.libtorch = ".", .parser = {.cache_folder = name + "-cache"}}, {"c.yaml"}},
        .target = name,
        .out = name};
    options.selection.narrowing.criteria.all = true;
    CHECK_HAS(engine::gen(options).output, "selected  150: 150 verified");
    CHECK_FALSE(std::filesystem::is_empty(name + "-cache"));
    options.check = true;
    CHECK_FALSE(engine::gen(options).failed);
    options.selection.narrowing.criteria.all = false;
    const engine::Result narrowed = engine::gen(options);
    CHECK(narrowed.failed);
    CHECK_HAS(narrowed.output, "selected  2: 1 verified, 1 missing");
  }
}

TEST_CASE("releases are read side by side, even the same one twice") {
  const test::Folder before;
  const test::Folder after;
  write_install(before, "int", "int64_t");
  write_install(after, "float", "double");
  const engine::ComparisonOptions options{.parser = {.cache_folder = before / "cache"}};
  const std::string old_path = before.path().string();
  CHECK_FALSE(engine::diff({old_path, old_path, options}).failed);
  const engine::Result changed = engine::diff({old_path, after.path().string(), options});
  CHECK((changed.failed && changed.messages.empty()));
  CHECK_HAS(changed.output, "0 removed, 1 changed, 0 added");

  const std::string saved = (after / "s.json").string();
  engine::snapshot({{.libtorch = after.path().string(), .parser = options.parser}, saved});
  CHECK_HAS(engine::history({{old_path, after.path().string(), saved}, options}).output,
            "149 unchanged, 0 added, 1 changed");
}

TEST_CASE("a fault in the user's files is the one that is reported, and no parse starts") {
  const test::Workplace here;
  write_install(here, "int", "int64_t");
  here.write("bad.yaml", "[not: valid");
  for (const char* libtorch : {".", "nowhere"}) {
    const engine::InputOptions input{.libtorch = libtorch, .parser = {.cache_folder = "cache"}};
    CHECK_HAS(test::error_of([&] { engine::audit({{input, {"bad.yaml"}}}); }), "bad.yaml");
  }
  CHECK_FALSE(is_folder("cache"));
}
