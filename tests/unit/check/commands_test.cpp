// A file is parsed as the user's build compiles it, and each word of its command is accounted for.
#include "../helpers.hpp"
#include "tora/clang/flags.hpp"

using namespace tora;

namespace {

/// A source that breaks exactly where `condition` holds.
class Build : public test::Upgrade {
 public:
  Build() : Upgrade("void gone(); void old(); int size();", "[[deprecated]] void old(); long size();") {}

  Json report(const std::string& command, const std::string& text, engine::CheckOptions options = {}) const {
    write("a.cpp", "#include <ATen/ATen.h>\n" + text);
    write("db/compile_commands.json",
          Json::array({{{"directory", ".."}, {"file", "a.cpp"}, {"command", command}}}).dump());
    return check("db", std::move(options));
  }

  bool sees(const std::string& condition, const std::string& command) const {
    const std::string summary =
        test::summary_of(report(command, "#if " + condition + "\nvoid f() { gone(); }\n#endif"));
    INFO(command << ": " << summary);
    CHECK(summary != "unknown");
    return summary == "breaks entity-removed:3";
  }
};

clang::Flags flags_of(const std::string& file, const std::string& command) {
  const Json entries = Json::array({{{"directory", "."}, {"file", file}, {"command", command}}});
  return clang::read_flags(project::parse_database({"c.json", entries.dump()}).at(0), {});
}

}  // namespace

TEST_CASE("a macro or a forced include counts in every spelling") {
  const Build build;
  build.write("forced.h", "#define X 1");
  build.write("flags.rsp", "-DX");
  for (const char* flags :
       {"-DX", "-D X=1", "-Wp,-DX", "-Wp,-D,X", "-Xpreprocessor -DX", "--define-macro=X", "-Xclang -DX",
        "-include forced.h", "--include=forced.h", "-imacros forced.h", "-Wp,-include,forced.h",
        "-Xclang -include -Xclang forced.h", "@flags.rsp", "@gone.o.modmap -DX"})
    CHECK(build.sees("X", fmt::format("ccache g++ {} -c a.cpp", flags)));
  for (const char* flags : {"/DX", "/D X#1", "-DX", "/FIforced.h", "/FI forced.h", "@flags.rsp", "/clang:-DX"})
    CHECK(build.sees("X", fmt::format(R"("C:\Program Files\cl.exe" /nologo /EHsc /std:c++17 {} /c a.cpp)", flags)));
  for (const char* flags :
       {"-Xcompiler -DX,-fPIC", "--compiler-options=-DX", "--define-macro Y,X", "--pre-include forced.h"})
    CHECK(build.sees("X", fmt::format("nvcc -gencode arch=compute_80,code=sm_80 {} -c a.cpp", flags)));
  CHECK_FALSE(build.sees("X", "g++ -DX -UX -c a.cpp"));
}

TEST_CASE("the predefined macros are those of the user's compiler and flags") {
  const Build build;
  CHECK(build.sees("__GNUC__ == 9 && !defined(__clang__) && __cplusplus == 201402L", "/opt/none/g++-9 -c a.cpp"));
  CHECK(build.sees("__clang_major__ == 12", "/opt/none/clang++-12 -c a.cpp"));
  CHECK(build.sees("_MSC_VER == 1938 && _WIN32 && !defined(__GNUC__) && _MSVC_LANG == 202002L",
                   R"(C:\VS\MSVC\14.38.33130\bin\cl.exe /std:c++20 /c a.cpp)"));
  CHECK(build.sees("__NVCC__ && __CUDACC_RELAXED_CONSTEXPR__", "nvcc --expt-relaxed-constexpr -c a.cpp"));
  CHECK(build.sees("_OPENMP == 201511 && __OPTIMIZE__ && __has_include(<omp.h>)", "g++ -fopenmp -O2 -c a.cpp"));
  CHECK_FALSE(build.sees("_OPENMP || __OPTIMIZE__", "g++ -c a.cpp"));
  CHECK(build.sees("__cplusplus == 202002L", "nvcc -Xcompiler -std=c++20 -c a.cpp"));
  CHECK(build.sees("__cplusplus == 202002L", "g++ -std=c++14 --std c++2a -c a.cpp"));
  // The C library has another text for GCC, which Clang does not parse.
  CHECK(test::summary_of(build.report("g++ -c a.cpp", "#include <stdio.h>")) == "holds");
}

TEST_CASE("a new warning breaks exactly where the flags make it an error") {
  const Build build;
  const auto under = [&](const std::string& command) {
    return test::summary_of(build.report(command, "void f() { old(); int n = 0; n = n; }"));
  };
  CHECK(under("g++ -Wall -c a.cpp") == "holds deprecated:2");
  CHECK(under("g++ -Wall -Werror -c a.cpp") == "breaks warning-as-error:2");
  CHECK(under("g++ -Werror=deprecated-declarations -c a.cpp") == "breaks warning-as-error:2");
  CHECK(under("g++ -Wall -Werror -Wno-error=deprecated-declarations -c a.cpp") == "holds deprecated:2");
  CHECK(under("nvcc -Werror deprecated-declarations -c a.cpp") == "breaks warning-as-error:2");
  CHECK(under("cl /W3 /WX /std:c++17 /c a.cpp") == "breaks warning-as-error:2");
}

TEST_CASE("a warning that the user's compiler may not share is a risk") {
  const Build build;
  const auto summary = [&](const char* command, const char* text) {
    return test::summary_of(build.report(command, text));
  };
  CHECK(summary("g++ -Werror=conversion -c a.cpp", "int n = size();") == "at-risk warning-may-fail:2");
  CHECK(summary("clang++ -Werror=conversion -c a.cpp", "int n = size();") == "breaks warning-as-error:2");
  CHECK(summary("g++ -c a.cpp", "int n{size()};") == "holds");
  CHECK(summary("g++ -Werror -c a.cpp", "int n{size()};") == "breaks warning-as-error:2");
}

TEST_CASE("a flag that is not understood leaves the file unchecked, and none writes a file") {
  const Build build;
  for (const char* command : {"g++ -fmine -c a.cpp", "g++ @later.rsp -c a.cpp", "mine -c a.cpp", "cl /mine /c a.cpp"}) {
    CHECK(test::summary_of(build.report(command, "")) == "unknown");
    CHECK(test::summary_of(build.report(command, "void f() { gone(); }")) == "breaks entity-removed:2");
    CHECK(test::summary_of(build.report(command, "", {.ignored_flags = {"-fmine", "@later.rsp", "mine", "/mine"}})) ==
          "holds");
  }
  CHECK(test::summary_of(build.report("g++ -march=mine -c a.cpp", "")) == "unknown");
  const Json report = build.report(
      "g++ -MD -MF out/a.d -Wp,-MD,out/b.d -save-temps -ftime-trace -MJ out/j -fplugin=p.so "
      "-Xclang -load -Xclang p.so -fno-gnu-unique -o out/a.o -c a.cpp",
      "");
  CHECK(test::summary_of(report) == "holds");
  CHECK_HAS(report.at("ignored").dump(), "-fplugin is for a plug-in");
  CHECK(is_absent("out"));
}

TEST_CASE("the old release never answers for the new one") {
  const Build build;
  build.write("old/include/c10/lost.h", "");
  build.write("old/include/theirs.h", "");
  make_folders("links");
  std::filesystem::create_directory_symlink("../old/include/c10", "links/c10");
  for (const char* flags : {"-Iold/include", "-idirafter old/include", "-Wp,-Iold/include", "-Ilinks"})
    CHECK(test::summary_of(build.report(fmt::format("g++ {} -c a.cpp", flags), "#include <c10/lost.h>")) ==
          "breaks header-removed:2");
  CHECK(test::summary_of(build.report("g++ -Iold/include/c10 -c a.cpp", "#include <lost.h>")) ==
        "breaks header-removed:2");
  CHECK(test::summary_of(build.report("env CPATH=old/include g++ -c a.cpp", "#include <c10/lost.h>")) ==
        "breaks header-removed:2");
  CHECK(test::summary_of(build.report("g++ -include old/include/c10/lost.h -c a.cpp", "")) ==
        "breaks header-removed:1");
  std::filesystem::create_symlink("old/include/c10/lost.h", "my_link.h");
  CHECK(test::summary_of(build.report("g++ -c a.cpp", "#include \"my_link.h\"")) == "unknown");
  // Another package in the same prefix is still found.
  CHECK(test::summary_of(build.report("g++ -Iold/include -c a.cpp", "#include <theirs.h>")) == "holds");
}

TEST_CASE("a compile database is read as its many writers write it") {
  const test::Upgrade here("", "");
  const std::string root = std::filesystem::current_path().string();
  here.write("flags.rsp", "-DFROM_FILE '-Iwith space'");
  const clang::Flags plain =
      flags_of("a.cpp", R"(g++ -DS=\"x\" @flags.rsp -isystem old/include -std=gnu++1z -c a.cpp)");
  CHECK(plain.file == root + "/a.cpp");
  CHECK(plain.libtorch == root + "/old/include");
  CHECK(join(plain.macros, " ") == "-DS=\"x\" -DFROM_FILE");
  CHECK(plain.search.at(0).path == root + "/with space");
  CHECK(plain.with_standard(20).standard == "gnu++20");
  const clang::Flags cuda = flags_of("k.cpp", "nvcc -x cu --std c++20 -isystem=. -Xptxas -v -c k.cpp");
  CHECK((cuda.language == project::Language::Cuda && cuda.standard_year() == 20 && cuda.search.at(0).path == root));
  for (const project::SetAside& word : cuda.set_aside) CHECK(word.why < project::SetAside::Why::UnknownFlag);
  CHECK(flags_of("sub\\w.cpp", R"(cl /Iinc\dir /c sub\w.cpp)").search.at(0).path == root + "/inc/dir");

  here.write("flags.rsp", "@flags.rsp");
  CHECK_HAS(test::error_of([] { flags_of("a.cpp", "g++ @flags.rsp"); }), "response files");
  CHECK_HAS(test::error_of([] { project::parse_database({"c.json", "[{\"file\": 1}]"}); }), "entry 1 needs");
}

TEST_CASE("a loose CUDA file has the macros that PyTorch's builders give it, and the user's flags come last") {
  const test::Workplace place;
  const auto macros = [&](const std::string& file) {
    place.write(file, "");
    return clang::read_flags(project::read_project({file}, {}).sources.at(0), {{"-U__CUDA_NO_HALF_OPERATORS__"}})
        .macros;
  };
  CHECK(macros("a.cu").at(1) == "-D__CUDA_NO_HALF_OPERATORS__");
  CHECK(macros("a.cu").back() == "-U__CUDA_NO_HALF_OPERATORS__");
  CHECK(macros("a.cpp").size() == 2);
}
