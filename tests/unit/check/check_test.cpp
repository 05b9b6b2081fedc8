#include "../helpers.hpp"
#include "tora/check/sources.hpp"

using namespace tora;

TEST_CASE("each error of the new release is on the user's own line, with its cause") {
  const test::Upgrade upgrade("void gone(); int result(); template <class T> void in(T t) {}\n#define CALL() gone()",
                              "int* result(); template <class T> void in(T t) { t.more(); }\n#define CALL() gone()");
  upgrade.write("old/include/c10/lost.h", "");
  CHECK(upgrade.check_source("void f() { gone(); }\nint n = result();") == "breaks entity-removed:2 result-changed:3");
  CHECK(upgrade.check_source("void f() {\n  CALL();\n}") == "breaks entity-removed:3");
  CHECK(upgrade.check_source("void f() {\n  in(1);\n}") == "breaks compile-error:3");
  CHECK(upgrade.check_source("#include <c10/lost.h>\nvoid f() { gone(); }") ==
        "breaks header-removed:2 entity-removed:3");
  CHECK(upgrade.check_source("auto n = result();\ntypedef int module;\nmodule mine();") == "holds");

  std::string many;
  for (int i = 0; i < 30; ++i) many += fmt::format("void f{}() {{ gone(); }}\n", i);
  CHECK(split(upgrade.check_source(many), "entity-removed").size() == 31);
}

TEST_CASE("what was not checked never holds") {
  const test::Upgrade upgrade("template <class T> void in(T t) { t.more(); }",
                              "template <class T> void in(T t) { t.more(); }");
  CHECK(upgrade.check_source("nonsense") == "unknown");
  CHECK(upgrade.check_source("void f() { in(1); }") == "unknown");
  CHECK(upgrade.check_source("#include <theirs.h>") == "unknown");
  upgrade.write("mine/theirs.h", "");
  CHECK(upgrade.check_source("#include <theirs.h>", {"-Imine"}) == "holds");
  upgrade.write("snapshot", test::api_snapshot(""));
  CHECK_HAS(upgrade.check("mine.cpp", {.from = "old", .to = {"snapshot"}}).at("unchecked").dump(),
            "a snapshot has none");
}

TEST_CASE("what no compiler says is at risk") {
  const test::Upgrade upgrade(
      "void d(int a, int b = 1); void m(int a, int b); enum class E { x }; struct C { C(int a = 1); }; void old();",
      "void d(int a, int b = 2); void m(int b, int a); enum class E { y, x }; struct C { C(int a = 2); }; "
      "[[deprecated]] void old();");
  CHECK(upgrade.check_source("void f() {\nd(0);\nd(0, 1);\n}") == "at-risk default-changed:3");
  CHECK(upgrade.check_source("C one;\nC two(1);") == "at-risk default-changed:2");
  CHECK(upgrade.check_source("void f() { m(0, 1); }") == "at-risk argument-moved:2");
  CHECK(upgrade.check_source("E a = E::x;\nE b = static_cast<E>(0);\nint c = int(a);") ==
        "at-risk enumerator-renumbered:3 enumerator-renumbered:4");
  CHECK(upgrade.check_source("void f() { old(); }") == "holds deprecated:2");
}

TEST_CASE("a loose CUDA file has the macros that PyTorch's builders give it, and the user's flags come last") {
  const std::vector<std::string> flags = check::loose_compilation("a.cu", {"-U__CUDA_NO_HALF_OPERATORS__"}).flags;
  CHECK(flags.front() == "-D__CUDA_NO_HALF_OPERATORS__");
  CHECK(flags.back() == "-U__CUDA_NO_HALF_OPERATORS__");
  CHECK(check::loose_compilation("a.cpp", {}).flags.empty());
}

TEST_CASE("files share a parse of their first headers, which hides nothing and goes stale with any of them") {
  const test::Upgrade upgrade("#include <c10/part.h>", "");
  for (const char* release : {"old", "new"})
    upgrade.write(std::string(release) + "/include/c10/part.h", "#pragma once\nvoid part();");
  upgrade.write("src/common.h", "#pragma once\n// Ours.\n#include <ATen/ATen.h>\n");
  upgrade.write("src/a.cpp", "#include \"common.h\"\nvoid a() { part(); }");
  upgrade.write("src/b.cpp", "#include <ATen/ATen.h>\n#include <c10/part.h>\nvoid b() { part(); }");
  upgrade.write("src/c.cpp", "#include <ATen/ATen.h>\n");
  CHECK(test::summary_of(upgrade.check("src")) == "breaks entity-removed:2");
  CHECK(test::summary_of(upgrade.check("src", {.parser = {.progress = [](const std::string& text) { FAIL(text); }}})) ==
        "breaks entity-removed:2");
  upgrade.write("src/common.h", "#pragma once\n#include <ATen/ATen.h>\n#include <c10/part.h>\n");
  CHECK(test::summary_of(upgrade.check("src")) == "holds");
  upgrade.write("new/include/c10/part.h", "");
  CHECK(test::summary_of(upgrade.check("src")) == "breaks entity-removed:2 entity-removed:3");
}

TEST_CASE("the case of a file's ending hides nothing from a check") {
  const test::Upgrade upgrade("void gone();", "");
  upgrade.write("src/a.cpp", "");
  upgrade.write("src/B.CPP", "#include <ATen/ATen.h>\nvoid b() { gone(); }");
  CHECK(test::summary_of(upgrade.check("src")) == "breaks entity-removed:2");
  upgrade.write("DB.JSON", R"([{"directory": "src", "file": "B.CPP", "command": "c++ -c B.CPP"}])");
  CHECK(test::summary_of(upgrade.check("DB.JSON")) == "breaks entity-removed:2");
}

TEST_CASE("a compile database is read as its many writers write it") {
  const test::Upgrade here("", "");
  here.write("build/flags.rsp", "-DFROM_FILE '-I../with space'");
  const Json entries = Json::array(
      {{{"directory", "."},
        {"file", "../a.cpp"},
        {"command",
         R"(ccache g++ -DS=\"x\" @flags.rsp -isystem ../old/include -fplugin=p.so -o a.o -std=gnu++1z -c ../a.cpp)"}},
       {{"directory", "."},
        {"file", "k.cu"},
        {"arguments",
         {"nvcc", "-Xcompiler", "-DH,-fPIC", "-gencode", "arch=compute_80", "--std", "c++20", "-isystem=.."}}},
       {{"directory", "."}, {"file", "plain.c"}, {"command", "cc plain.c"}}});
  const std::vector<check::Compilation> found = check::parse_database({"build/compile_commands.json", entries.dump()});
  const std::string root = std::filesystem::current_path().string();
  REQUIRE(found.size() == 2);
  CHECK(found[0].file == root + "/a.cpp");
  CHECK(found[0].libtorch == root + "/old/include");
  CHECK(join(found[0].flags_for(14), " ") == "-DS=\"x\" -DFROM_FILE -I" + root + "/with space -std=gnu++17");
  CHECK(found[1].is_cuda);
  CHECK(join(found[1].flags_for({}), " ") == "-DH -isystem" + root + " -std=c++20");
  here.write("build/flags.rsp", "@flags.rsp");
  CHECK_HAS(test::error_of([&] { check::parse_database({"build/c.json", entries.dump()}); }), "response files");
  CHECK_HAS(test::error_of([] { check::parse_database({"c.json", "[{\"file\": 1}]"}); }), "entry 1 needs");
}
