// Neither the cache nor a header that files share changes an answer.
#include "../helpers.hpp"

using namespace tora;

namespace {

/// Two files that start alike.
class Twins : public test::Upgrade {
 public:
  using Upgrade::Upgrade;

  std::string summary(const std::string& first, const std::string& second,
                      const std::vector<std::string>& flags = {}) const {
    write("src/a.cpp", first);
    write("src/b.cpp", second);
    return test::summary_of(check("src", {.parser = {flags}}));
  }

  void write_both(const std::string& header, const std::string& text) const {
    for (const char* release : {"old", "new"})
      write(fmt::format("{}/include/{}", release, header), "#pragma once\n" + text);
  }

  std::ptrdiff_t precompiled() const {
    return std::ranges::count_if(files_under(path() / ".cache"),
                                 [](const std::string& file) { return file.ends_with(".pch"); });
  }
};

const std::string aten = "#include <ATen/ATen.h>\n";
const engine::CheckOptions without_a_parse{
    .parser = {.progress = [](const std::string& text) { throw std::runtime_error(text); }}};

}  // namespace

TEST_CASE("files share their first headers past standard headers, macros and their own headers") {
  const Twins twins("void gone();", "");
  twins.write("src/common.h", "#ifndef COMMON_H\n#define COMMON_H\n#include \"ATen/ATen.h\"\nvoid ours();\n#endif");
  CHECK(twins.summary("#include <stddef.h>\n#define TAG 1\n" + aten + "void a() { gone(); }",
                      "#include \"common.h\"\nvoid b() { gone(); }") == "breaks entity-removed:4 entity-removed:2");
  CHECK(twins.precompiled() == 2);
  CHECK(test::summary_of(twins.check("src", without_a_parse)) == "breaks entity-removed:4 entity-removed:2");
  CHECK(twins.summary(aten, "#include \"common.h\"\nvoid b() { gone(); }") == "breaks entity-removed:2");
  CHECK(twins.precompiled() == 2);
}

TEST_CASE("a shared header hides no missing include, and no header that needs another before it") {
  const Twins twins("#include <c10/part.h>", "");
  twins.write_both("c10/part.h", "struct Part {};\n" + std::string(200'000, ' '));
  const std::string part = "#include <c10/part.h>\n";
  CHECK(twins.summary(aten + part + "Part a;", aten + "Part b;") == "breaks entity-removed:2");
  twins.write("src/c.cpp", aten + part);
  CHECK(twins.summary(aten + part + "Part a;", aten + "Part b;\n" + part) == "breaks compile-error:2");
  twins.write("old/include/c10/whole.h", "#pragma once\n" + part + "Part whole();");
  twins.write("new/include/c10/whole.h", "#pragma once\nPart whole();");
  CHECK(twins.summary(aten + part, aten + "#include <c10/whole.h>\n" + part) == "breaks compile-error:2");
}

TEST_CASE("what stands before a shared header still counts") {
  const Twins twins("void gone(); struct Level { int low; };\n#define OF_ATEN",
                    "#ifndef STRICT\nvoid gone();\n#endif\nstruct Level { int low, high; };\n#define OF_ATEN");
  const std::string use = aten + "void f() { gone(); }";
  twins.write("src/c.cpp", use);
  CHECK(twins.summary("#define STRICT\n" + use, use) == "breaks compile-error:3");
  CHECK(twins.summary("#ifndef STRICT\n#define STRICT\n#define OURS\n#endif\n" + use + "\nOURS",
                      "#define STRICT\n" + aten) == "breaks compile-error:6");
  CHECK(twins.summary("#undef STRICT\n" + use, aten, {"-DSTRICT"}) == "breaks compile-error:2");
  CHECK(twins.summary("#ifdef OF_ATEN\n#error too early\n#endif\n" + aten, aten) == "holds");
  twins.write("theirs/theirs.h", "#pragma once\nint theirs();\n#define high 1");
  CHECK(twins.summary("#include <theirs.h>\n" + aten, aten, {"-isystem", "theirs"}) == "breaks compile-error:2");
}

TEST_CASE("a standard header keeps its place where a later header depends on it") {
  const std::string text = "#include <limits.h>\n" + aten + "void f() { gone(INT_MAX); }";
  for (const char* header :
       {"#ifndef INT_MAX\nvoid gone(int);\n#endif", "#undef INT_MAX\nvoid gone(int);", "void gone(int CHAR_BIT);"}) {
    const Twins twins("void gone(int);", header);
    CHECK(twins.summary(text, text).starts_with("breaks"));
  }
  const Twins twins("", "#include <limits.h>\n#ifndef INT_MAX\n#endif");
  twins.write("src/own.h", "#pragma once\n#ifdef INT_MAX\nvoid own();\n#endif\nvoid other();");
  CHECK(twins.summary("#include <limits.h>\n" + aten, aten) == "holds");
  CHECK(twins.precompiled() == 2);
  const std::string with_own = "#include <limits.h>\n#include \"own.h\"\n" + aten + "void f() { own(); }";
  CHECK(twins.summary(with_own, with_own) == "holds");
}

TEST_CASE("a header shares the one that it starts with, and no later one") {
  const Twins twins("struct A {};", "struct A {};");
  twins.write_both("torch/script.h", aten);
  CHECK(twins.summary("#include <torch/script.h>", aten) == "holds");
  CHECK(twins.precompiled() == 2);
  twins.write_both("torch/extension.h", "#include <torch/library.h>\n" + aten);
  twins.write("old/include/torch/library.h", "");
  twins.write("new/include/torch/library.h", "A a();");
  CHECK(twins.summary("#include <torch/extension.h>", "#include <torch/script.h>\n") == "breaks compile-error:1");
}

TEST_CASE("a macro whose name a header pastes together still counts") {
  const Twins twins("void gone();", "#define JOIN(a, b) a##b\n#if !JOIN(NO_, LEGACY)\nvoid gone();\n#endif");
  const std::string use = aten + "void f() { gone(); }";
  CHECK(twins.summary(use, aten) == "holds");
  CHECK(twins.summary(use, aten, {"-DNO_LEGACY"}) == "breaks compile-error:2");
}

TEST_CASE("the user's own header is judged though it is precompiled") {
  const Twins twins("struct B { virtual void f(int); };", "struct B { virtual void f(long); };");
  twins.write("src/own.h", "#pragma once\ntemplate <class T> struct D : T { void f(int) {} };");
  const std::string text = "#include \"own.h\"\n" + aten + "D<B> d;";
  CHECK(twins.summary(text, text) == "at-risk override-changed:2");
  CHECK(twins.precompiled() == 2);
}

TEST_CASE("the user's macros hold in the user's files, and Clang's in the headers, with or without sharing") {
  const std::string header = "#ifndef __clang__\n#error not for Clang\n#endif";
  const Twins twins("void gone();\n" + header, header);
  twins.write_both("c10/later.h", header);
  const std::string text = aten + "#ifndef __clang__\nvoid f() { gone(); }\n#endif\n#include <c10/later.h>";
  twins.write("db/compile_commands.json", R"([{"directory": "../src", "file": "a.cpp", "command": "g++ -c a.cpp"},
                                              {"directory": "../src", "file": "b.cpp", "command": "g++ -DB -c b.cpp"}])");
  twins.write("src/a.cpp", text);
  twins.write("src/b.cpp", text);
  CHECK(test::summary_of(twins.check("db")) == "breaks entity-removed:3 entity-removed:3");
  CHECK(twins.precompiled() == 2);
}

TEST_CASE("a cached result goes stale with any file that was read, or looked for in vain") {
  const Twins twins("void gone();\n#if __has_include(<extra.h>)\nvoid extra();\n#endif", "");
  twins.write("include/config.h", "");
  const std::string text =
      aten + "#include \"config.h\"\n#if __has_include(\"option.h\")\nvoid o() { gone(); }\n#endif";
  const auto again = [&] { return test::summary_of(twins.check("src/a.cpp", {.parser = {{"-Ifirst", "-Iinclude"}}})); };
  CHECK(twins.summary(text, text, {"-Ifirst", "-Iinclude"}) == "holds");
  const std::string breaking = "void c() { gone(); }";
  for (const char* file : {"src/config.h", "first/config.h", "include/config.h"}) {
    twins.write(file, breaking);
    CHECK(again() == "breaks entity-removed:1");
    twins.write(file, "");
    CHECK(again() == "holds");
    if (file != std::string("include/config.h")) std::filesystem::remove(file);
  }
  twins.write("include/option.h", "");
  CHECK(again() == "breaks entity-removed:4");
  twins.write("new/include/ATen/ATen.h", "#pragma once\nvoid gone();");
  CHECK(again() == "holds");
}

TEST_CASE("the headers of a single file are precompiled once it has changed") {
  const std::string heavy(2 * limits::mebibyte, ' ');
  const Twins twins("void gone();" + heavy, heavy);
  CHECK(twins.check_source("") == "holds");
  CHECK(twins.precompiled() == 0);
  CHECK(twins.check_source("void f() { gone(); }") == "breaks entity-removed:2");
  CHECK(twins.precompiled() == 2);
}

TEST_CASE("a damaged cache costs only time") {
  const Twins twins("void gone();", "");
  const std::string text = aten + "void f() { gone(); }";
  const std::string right = twins.summary(text, text);
  for (const std::string& file : files_under(".cache")) write_file(file, read_start(file, 100));
  CHECK(twins.summary(text, text) == right);
}
