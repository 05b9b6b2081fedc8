// Every file of a folder ends as checked, unchecked or ignored.
#include "../helpers.hpp"
#include "tora/check/check.hpp"

using namespace tora;

namespace {

const std::string broken = "#include <ATen/ATen.h>\ninline void b() { gone(); }";

std::string files_in(const Json& items) {
  NameSet files;
  for (const Json& item : items) files.insert(item.at("file").get<std::string>());
  return join(files, " ");
}

}  // namespace

TEST_CASE("a folder's headers are checked, within a source or alone") {
  const test::Upgrade upgrade("void gone();", "");
  upgrade.write("src/a.cpp", "struct Mine {};\n#include \"part.inl\"");
  upgrade.write("src/part.inl", "Mine mine;");
  upgrade.write("src/api.hpp", "#pragma once\nstruct Theirs {};\n#include \"api.ipp\"");
  upgrade.write("src/api.ipp", "inline Theirs theirs;");
  CHECK(test::summary_of(upgrade.check("src")) == "holds");
  upgrade.write("src/alone.h", broken);
  CHECK(test::summary_of(upgrade.check("src")) == "breaks entity-removed:2");
  upgrade.write("src/alone.h", "Mine other;");
  CHECK(files_in(upgrade.check("src").at("unchecked")) == "src/alone.h");
}

TEST_CASE("what a folder holds besides is listed, with a reason") {
  const test::Upgrade upgrade("void gone();", "");
  for (const char* name : {"a.cpp", "b.c", "k.hip", "config.h.in", "README.md", ".git/x.cpp", "venv/pyvenv.cfg"})
    upgrade.write(std::string("src/") + name, "");
  std::filesystem::create_symlink("nowhere.cpp", "src/dangling.cpp");
  std::filesystem::create_directory_symlink(".", "src/loop");
  Json report = upgrade.check("src");
  CHECK(test::summary_of(report) == "unknown");
  CHECK(report.at("inputs").size() == 2);
  CHECK(files_in(report.at("unchecked")) == "src/config.h.in src/dangling.cpp src/k.hip");
  CHECK(files_in(report.at("ignored")) == "src/.git src/README.md src/loop src/venv");
  CHECK(test::summary_of(upgrade.check("src", {.excluded = {"src/k.hip", "src/config.h.in", "src/dangling.cpp"}})) ==
        "holds");

  upgrade.write("elsewhere/B.CPP", broken);
  std::filesystem::create_directory_symlink("../elsewhere", "src/link");
  CHECK(test::summary_of(upgrade.check("src")) == "breaks entity-removed:2");
}

TEST_CASE("a database among the source does not hide what it lacks") {
  const test::Upgrade upgrade("void gone();", "");
  upgrade.write("src/a.cpp", "");
  upgrade.write("src/compile_commands.json", R"([{"directory": ".", "file": "a.cpp", "command": "c++ -DX -c a.cpp"}])");
  upgrade.write("src/new.cpp", "#if X\n" + broken + "\n#endif");
  CHECK(test::summary_of(upgrade.check("src")) == "breaks entity-removed:3");
  CHECK(test::summary_of(upgrade.check("src/compile_commands.json")) == "holds");
  upgrade.write("src/compile_commands.json", "[]");
  upgrade.write("src/new.cpp", broken);
  CHECK(test::summary_of(upgrade.check("src")) == "breaks entity-removed:2");
  upgrade.write("DB.JSON", R"([{"directory": "src", "file": "later.cpp", "command": "c++ -c later.cpp"}])");
  CHECK(files_in(upgrade.check("DB.JSON").at("unchecked")) == "src/later.cpp");
}

TEST_CASE("a project's folder takes the database of its build") {
  const test::Upgrade upgrade("void gone();", "");
  upgrade.write("src/a.cpp", "#if X\n" + broken + "\n#endif");
  upgrade.write("src/out/CMakeCache.txt", "");
  upgrade.write("src/out/compile_commands.json",
                R"([{"directory": ".", "file": "../a.cpp", "command": "c++ -DX -c ../a.cpp"}])");
  CHECK(test::summary_of(upgrade.check("src")) == "breaks entity-removed:3");
}

TEST_CASE("an input that no judge looked at cannot hold") {
  check::Check found{.releases = {"1"}, .inputs = {{"a.cpp", "source"}}};
  CHECK(found.verdict_on("1") == check::Verdict::Unknown);
  CHECK(in_order(found).outcome.unchecked.size() == 1);
  found.record("1", found.inputs.data(), {});
  CHECK(found.verdict_on("1") == check::Verdict::Holds);
}

TEST_CASE("a file that crashes clang or takes too much is unchecked, and the others are checked") {
  const test::Upgrade upgrade("void gone();", "");
  upgrade.write("src/b.cpp", broken);
  const auto reason_for = [&](const std::string& text, const engine::CheckOptions& options) {
    upgrade.write("src/a.cpp", text);
    const Json report = upgrade.check("src", options);
    CHECK(test::summary_of(report) == "breaks entity-removed:2");
    return report.at("unchecked").at(0).at("reason").get<std::string>();
  };
  CHECK_HAS(reason_for("#pragma clang __debug parser_crash", {}), "crashed");
  REQUIRE(command_output("mkfifo pipe.h"));
  CHECK_HAS(reason_for("#include \"../pipe.h\"", {}), "pipe.h");
  // Each of these doubles the one before.
  std::string growing = "#define M0 0,\n";
  for (int i = 1; i <= 40; ++i) growing += fmt::format("#define M{} M{} M{}\n", i, i - 1, i - 1);
  growing += "int n[] = {M40};";
  CHECK_HAS(reason_for(growing, {.parse_seconds = 3, .parse_mebibytes = 1U << 20U}), "took over 3 s");
  CHECK_HAS(reason_for("int n[] = {[99999999] = 1};", {.parse_mebibytes = 400}), "took over 400 MiB");
}
