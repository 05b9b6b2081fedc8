// A project as people have it: without flags, with code that the preprocessor skips, or with no release that works.
#include "../helpers.hpp"
#include "tora/clang/flags.hpp"

using namespace tora;

namespace {

class Extension : public test::Upgrade {
 public:
  Extension() : Upgrade("void gone(); void kept();", "void kept();") {}

  void source(const std::string& file, const std::string& text) const {
    write("p/" + file, "#include <ATen/ATen.h>\n" + text);
  }
  std::string summary() const { return test::summary_of(check("p")); }
};

/// "line condition; ..."
std::string inactive_in(const Json& report) {
  return join(report.at("inactive"), "; ", [](const Json& region) {
    return fmt::format("{} {}", region.at("line").dump(), region.at("condition").get<std::string>());
  });
}

std::string ninja_with(const std::string& last_flags) {
  return "ninja_required_version = 1.3\ncxx = c++\n\ncflags = -DON '-I/a b'\npost_cflags = " + last_flags +
         "\nldflags =\n\nrule compile\n  command = $cxx -MMD -MF $out.d $cflags -c $in -o $out $post_cflags\n"
         "  deps = gcc\n\nbuild a$ b.o: compile ../../a$ b.cpp  \n";
}

}  // namespace

TEST_CASE("without a database, a project's own include folders are found and printed") {
  const Extension project;
  project.source("include/pkg/ops.h", "#include \"detail.h\"\nvoid f() { gone(); }");
  project.write("p/src/common/detail.h", "#include <Matrix/Dense>");
  project.write("p/third_party/matrix/Matrix/Dense", "");
  project.write("p/src/bind.cpp", "#include <pkg/ops.h>");
  const Json report = project.check("p");
  CHECK(test::summary_of(report) == "breaks entity-removed:3");
  CHECK(report.at("unchecked").empty());
  CHECK(join(report["configuration"]["assumed_flags"].get<std::vector<std::string>>(), " ") ==
        "-DTORCH_EXTENSION_NAME=extension -Ip/include -Ip/src/common -Ip/third_party/matrix -std=c++20");
}

TEST_CASE("each part of a project gets its own header of a name, and no found folder hides a standard one") {
  const Extension project;
  for (const std::string part : {"a", "b"}) {
    project.write("p/" + part + "/include/config.h", "#define PART '" + part + "'");
    project.source(part + "/src/x.cpp", "#include <config.h>\n#include <limits.h>\nstatic_assert(PART == '" + part +
                                            "');\nint n = INT_MAX;");
  }
  project.write("p/a/include/limits.h", "");
  CHECK(project.summary() == "holds");
}

TEST_CASE("a copy of a header that libtorch has lost does not answer for the release") {
  const Extension project;
  project.write("old/include/ATen/Lost.h", "");
  project.write("p/copies/ATen/Lost.h", "");
  project.source("a.cpp", "#include <ATen/Lost.h>");
  CHECK(project.summary() == "breaks header-removed:2");
}

TEST_CASE("each missing header is named once, with the files that it leaves unchecked") {
  const Extension project;
  project.source("a.cpp", "#include <one.h>\n#include <two.h>");
  project.source("b.cpp", "#include <two.h>");
  CHECK(join(project.check("p").at("unchecked"), " ", [](const Json& each) {
          return each.at("file").get<std::string>() + each.at("reason").get<std::string>().substr(10, 8);
        }) == "p/a.cpp 'one.h' p/a.cpp 'two.h' p/b.cpp 'two.h'");
}

TEST_CASE("another project's copy is left out only where it has no word of libtorch") {
  const Extension project;
  project.source("a.cpp", "");
  project.write("p/third_party/x/test.cpp", "#include <gtest/none.h>");
  CHECK(project.summary() == "holds");
  project.source("common.h", "");
  project.write("p/third_party/x/binding.cpp", "#include \"../../common.h\"\nvoid f() { gone(); }");
  CHECK(project.summary() == "breaks entity-removed:2");
}

TEST_CASE("a region is inactive if every parse skipped it") {
  const Extension project;
  const auto inactive = [&](const std::string& text) {
    project.source("a.cpp", text);
    return inactive_in(project.check("p"));
  };
  CHECK(inactive("#ifdef A\nint a;\n#endif") == "2 defined(A)");
  CHECK(inactive("#ifndef A\nint a;\n#else\nint b;\n#endif") == "4 defined(A)");
  CHECK(inactive("#if A // why\nint a;\n#elif B || \\\n C\nint b;\n#else\nint c;\n#endif") == "2 A; 4 !A && (B || C)");
  CHECK(inactive("#if 1\nint a;\n#elif B\nint b;\n#else\nint c;\n#endif") == "4 !1 && B; 6 !1 && !B");
  CHECK(inactive("#if 0\n#if B\nint b;\n#endif\ndon't\n#endif") == "2 0");
  CHECK(inactive("#if 1\n#if B\nint b;\n#endif\n#endif") == "3 B");
  CHECK(inactive("#if A\n// nothing\n#error no\n#endif\n/*\n#if B\n*/").empty());
  CHECK(inactive("#if A\r\n#include <a.h>\r\n#endif\r\n") == "2 A");

  project.write("new/include/ATen/New.h", "");
  CHECK(inactive("#if __has_include(<ATen/New.h>)\nint a;\n#else\nint b;\n#endif").empty());
  project.write("p/twice.h", "#ifndef GUARD\n#define GUARD\n#ifdef A\nint a;\n#endif\n#endif");
  CHECK(inactive("#include \"twice.h\"\n#include \"twice.h\"") == "3 defined(A)");
  project.source("b.cpp", "#define A\n#include \"twice.h\"");
  CHECK(inactive("#include \"twice.h\"").empty());
}

TEST_CASE("a header's regions are known though it is precompiled, and again after it has changed") {
  const Extension project;
  for (const char* file : {"a.cpp", "b.cpp"}) project.write(std::string("p/") + file, "#include \"common.h\"");
  for (const std::string macro : {"A", "A", "B"}) {
    project.write("p/common.h", "#pragma once\n#if " + macro + "\n#define X\n#endif\nint f();\n#include <ATen/ATen.h>");
    CHECK(inactive_in(project.check("p")) == "2 " + macro);
  }
}

TEST_CASE("beside a build script, code under a macro of the project's own is unchecked until the flags are known") {
  const Extension project;
  const auto under = [&](const std::string& condition) {
    project.source("a.cpp", "#define SWITCH 0\n#define NEWER (__cplusplus > 209900)\n#if " + condition +
                                "\nvoid f() { gone(); }\n#endif");
    return project.summary();
  };
  CHECK(under("WITH_CUDA") == "holds");
  for (const char* script : {"CMakeLists.txt", "setup.py"}) {
    project.write(std::string("p/") + script, "");
    for (const char* own :
         {"SWITCH", "_WITH_CUDA", "_OPENMP", "__AVX2__", "!defined(__linux__) || MINE > 2", "defined(WITH_CUDA)"})
      CHECK(under(own) == "unknown");
    CHECK_HAS(
        project.check("p")["unchecked"][0]["remedy"].get<std::string>(),
        script[0] == 's' ? ": tora capture p" : ": cmake -S p -B p/build/tora -DCMAKE_EXPORT_COMPILE_COMMANDS=ON");
    for (const char* other : {"0", "false", "defined(_WIN32)", "USE_ROCM", "NEWER", "__has_include(<no/such.h>)"})
      CHECK(under(other) == "holds");
  }
  under("WITH_CUDA");
  CHECK(test::summary_of(project.check("p", {.parser = {{"-DWITH_CUDA"}}})) == "breaks entity-removed:5");
  project.write("p/compile_commands.json", R"([{"directory": ".", "file": "a.cpp", "command": "c++ -c a.cpp"}])");
  CHECK(project.summary() == "holds");
}

TEST_CASE("a build script is heeded wherever it lies") {
  const Extension project;
  const std::string hidden = "#ifdef WITH_CUDA\nvoid f() { gone(); }\n#endif";
  const auto remedy = [&](const std::string& input) {
    return project.check(input).at("unchecked").at(0).at("remedy").get<std::string>();
  };
  SECTION("above the named folder") {
    project.source("csrc/a.cpp", hidden);
    project.write("p/setup.py", "");
    CHECK_HAS(remedy("p/csrc"), "tora capture p");
    project.write("p/compile_commands.json", R"([{"directory": ".", "file": "csrc/a.cpp", "command": "c++ -DWITH_CUDA"},
                                                 {"directory": ".", "file": "none.cpp", "command": "c++"}])");
    CHECK(test::summary_of(project.check("p/csrc")) == "breaks entity-removed:3");
    CHECK(project.check("p/csrc").at("unchecked").empty());
  }
  SECTION("beside the source's folder") {
    project.source("csrc/a.h", hidden);
    project.write("p/python/setup.py", "");
    CHECK_HAS(remedy("p"), "tora capture p/python");
    project.write("p/python/b.cpp", "#include \"../csrc/a.h\"");
    CHECK_HAS(remedy("p/python"), "tora capture p/python");
  }
  SECTION("below a database, or beside one that has no command like it") {
    project.write("p/compile_commands.json", "[]");
    project.source("ops/extern/a.cpp", hidden);
    project.write(GENERATE("p/setup.py", "p/ops/setup.py"), "");
    CHECK_HAS(remedy("p"), "tora capture p");
  }
  SECTION("beside a build.ninja for another extension") {
    project.source("a b.cpp", "");
    project.source("other.cpp", hidden);
    project.write("p/setup.py", "");
    project.write("p/build/temp.linux/build.ninja", ninja_with(""));
    CHECK_HAS(remedy("p"), "tora capture p");
  }
}

TEST_CASE("an error is not libtorch's if a macro or a header that Tora lacks may mend it") {
  const Extension project;
  project.write("p/setup.py", "");
  const std::string use = "void f() { CHECK(1); }";
  project.source("a.cpp", "#define CHECK AT_CHECK\n" + use);
  CHECK(project.summary() == "breaks entity-removed:3");
  project.source("a.cpp", "#ifdef NEW\n#define CHECK(x)\n#else\n#define CHECK AT_CHECK\n#endif\n" + use);
  CHECK(project.summary() == "unknown");
  project.source("a.cpp", "#include <compat.h>\nvoid f() { AT_CHECK(1); }");
  CHECK(project.summary() == "unknown");
  project.source("a.cpp", "#include <ATen/hip/HIPContext.h>");
  CHECK(project.summary() == "unknown");
  project.write("p/compat/THC/THC.h", "#define AT_CHECK(x)");
  project.source("a.cpp", "#include <THC/THC.h>\nvoid f() { AT_CHECK(1); }");
  CHECK(project.summary() == "holds");
}

TEST_CASE("a header that a file only asks about is looked for too") {
  const Extension project;
  project.write("p/include/mine/x.h", "");
  project.source("a.cpp", "#if __has_include(<mine/x.h>)\nvoid f() { gone(); }\n#endif");
  CHECK(project.summary() == "breaks entity-removed:3");
}

TEST_CASE("another file's include folder does not change what a file reads") {
  const Extension project;
  project.write("p/z/outer.h", "#include <util.h>");
  project.write("p/z/util.h", "#define OF_Z");
  project.write("p/b/util.h", "");
  project.write("p/b/other.h", "");
  project.source("a.cpp", "#include <outer.h>\n#ifdef OF_Z\nvoid f() { gone(); }\n#endif");
  project.source("c.cpp", "#include <other.h>");
  CHECK(project.summary() == "breaks entity-removed:4");
}

TEST_CASE("a database is found in the usual build folders, and beside an inner setup.py") {
  const std::string folder = GENERATE("build", "build/release", "out/build/x64", "_skbuild/linux/cmake-build", "ops");
  const Extension project;
  project.source("ops/a.cpp", "#if ON\nvoid f() { gone(); }\n#endif");
  project.write("p/ops/setup.py", "");
  const Json entry{
      {"directory", (project.path() / "p/ops").string()}, {"file", "a.cpp"}, {"command", "c++ -DON a.cpp"}};
  project.write("p/" + folder + "/compile_commands.json", Json::array({entry}).dump());
  if (contains(folder, "/")) project.write("p/" + folder + "/CMakeCache.txt", "");
  CHECK(project.summary() == "breaks entity-removed:3");
}

TEST_CASE("the build.ninja of PyTorch's builder gives the flags, and its standard follows the release") {
  const Extension project;
  project.write("old/share/cmake/Torch/TorchConfig.cmake", "CXX_STANDARD 17");
  project.write("new/share/cmake/Torch/TorchConfig.cmake", "CXX_STANDARD 20");
  project.write("p/setup.py", "");
  project.write("p/build/lib.linux/copy.cpp", "nonsense");
  project.source("a b.cpp", "#if ON && __cplusplus > 201703\nvoid f() { gone(); }\n#endif");
  project.write("p/build/temp.linux/build.ninja", ninja_with("-DTORCH_API_INCLUDE_EXTENSION_H -std=c++17"));
  const Json report = project.check("p");
  CHECK(test::summary_of(report) == "breaks compile-error:3");
  CHECK(report.at("unchecked").empty());
  project.write("p/build/temp.linux/build.ninja", ninja_with("-std=c++17 -DTORCH_API_INCLUDE_EXTENSION_H"));
  CHECK(project.summary() == "holds");
  CHECK(project::parse_ninja({"build.ninja", "rule compile\n  command = cc $in\nbuild a.o: compile a.c\n"}).empty());
}

TEST_CASE("nvcc's architectures are read in each spelling") {
  const Json entry{{"directory", "."},
                   {"file", "a.cu"},
                   {"command",
                    "nvcc -gencode arch=compute_80,code=sm_80 -gencode=arch=compute_90a,code=sm_90a -arch=sm_120 "
                    "--generate-code=arch=compute_80,code=[compute_80,sm_80] -arch native a.cu"}};
  CHECK(join(project::parse_database({"c.json", Json::array({entry}).dump()}).at(0).architectures, " ") ==
        "80 90a 120");
}

TEST_CASE("with no release that works, libtorch's errors break and the project's own are unchecked") {
  const std::string header =
      "namespace at { struct Thing { int dim() const; }; void add(Thing); "
      "template <class T> void hold(T x) { x.dim(); } }\n#define AT_TAKE(x) at::Thing taken = x";
  const test::Upgrade releases(header, header);
  releases.set_version("new", 2, 16);
  releases.write("new/include/ATen/Apart.h", "namespace at { void apart(); }\n#define C10_APART 1");
  const auto alone = [&](const std::string& text) {
    releases.write("a.cpp", "#include <ATen/ATen.h>\n" + text);
    return releases.check("a.cpp", {.to = {"new"}});
  };
  const auto in_f = [&](const std::string& body) { return alone("void f(at::Thing t) { " + body + " }"); };
  // The guess is the new release itself.
  const test::Variable guess("LIBTORCH", "new");

  CHECK(test::summary_of(in_f("")) == "holds");
  CHECK_HAS(in_f("").at("limits").dump(), "Without --from");
  for (const char* body : {"at::none();", "t.none();", "at::add(1, 2);", "at::hold(1);", "AT_TAKE(1);"})
    CHECK(test::summary_of(in_f(body)) == "breaks compile-error:2");
  for (const char* body : {"mine();", "int n = \"\";", "THREADS + 1;", "TORCH_MINE(1);", "return }"}) {
    CHECK(test::summary_of(in_f(body)) == "unknown");
    CHECK_HAS(in_f(body)["unchecked"][0].dump(), "an error that libtorch does not cause: a.cpp:2");
  }
  for (const char* body : {"at::apart();", "C10_APART;"})
    CHECK(in_f(body)["findings"][0]["remedy"] == "Include <ATen/Apart.h>.");

  const Json old = alone(
      "#include <THC/THC.h>\nextern THCState* state;\nvoid f() {\nAT_CHECK(1);\nTHCudaBlas_Sgemm(state);\nmine();\n}");
  CHECK(test::summary_of(old) == "breaks entity-removed:5 header-removed:2 entity-removed:3 entity-removed:6");
  CHECK(old["findings"][0]["message"] == "AT_CHECK was removed in 1.5.");
  CHECK(old["findings"][0]["remedy"] == "Use TORCH_CHECK.");
  CHECK_FALSE(old["findings"][0].contains("since"));
  CHECK_HAS(old["unchecked"][0].dump(), "a.cpp:7");
}

TEST_CASE("a file need not compile on an old release that Tora only guessed") {
  const test::Upgrade releases("", "void later();");
  releases.set_version("new", 99, 0);
  releases.write("a.cpp", "#include <ATen/ATen.h>\nvoid f() { later(); }");
  CHECK(test::summary_of(releases.check("a.cpp")) == "unknown");
  const test::Variable guess("LIBTORCH", "old");
  const Json report = releases.check("a.cpp", {.to = {"new"}});
  CHECK(test::summary_of(report) == "holds");
  CHECK_HAS(report.at("limits").dump(), "Some files do not compile on");
}

TEST_CASE("going back, a name, a header and an operator were added, and are not gone") {
  const test::Upgrade releases("void later();", "");
  releases.set_version("old", 99, 0);
  releases.write("old/include/ATen/Later.h", "");
  releases.register_schemas("old", {"k() -> ()", "fresh() -> ()"});
  releases.register_schemas("new", {"k() -> ()"});
  releases.write("a.cpp", "#include <ATen/ATen.h>\n#include <ATen/Later.h>\nvoid f() { later(); \"aten::fresh\"; }");
  const Json report = releases.check("a.cpp");
  CHECK(test::summary_of(report) == "breaks not-yet-added:2 not-yet-added:3 not-yet-added:3");
  CHECK(report["findings"][1]["message"] == "later was added in a later release: 99.0.0 has it.");
  CHECK(report["findings"][2]["verdict"] == "at-risk");
  for (const char* word : {"gone", "removed", "since"}) CHECK_FALSE(contains(report.at("findings").dump(), word));
}

TEST_CASE("a template that copies an object to its base is no other overload") {
  const std::string derived = "struct Ref : Base { using Base::Base; }; ";
  const test::Upgrade releases(
      "struct Base { Base(int); }; " + derived + "void take(const Ref&);",
      "struct Base { Base(int); template <class C, int = sizeof(&C::n)> Base(const C& c); int n; }; " + derived +
          "void take(Base);");
  CHECK(releases.check_source("void f() { take(Ref(1)); }") == "holds");
}
