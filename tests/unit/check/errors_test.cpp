// What does not compile on the new release: where, and why.
#include "../helpers.hpp"

using namespace tora;

namespace {

/// The message and the remedy of the first finding on a source with this text.
std::string advice_on(const test::Upgrade& upgrade, const std::string& text) {
  upgrade.check_source(text);
  const Json finding = upgrade.check("mine.cpp").at("findings").at(0);
  return finding.at("message").get<std::string>() + " " + finding.at("remedy").get<std::string>();
}

}  // namespace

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

TEST_CASE("a lost name is removed, moved or only out of reach, and the advice says which") {
  const test::Upgrade upgrade(R"(#include <c10/far.h>
namespace std { struct text {}; template <class T> struct maybe {}; }
namespace c10 { using text = std::text; using std::maybe; struct Part {}; using Parts = Part*; void moves(int); }
namespace c10 { namespace inner { void wrapper(); } struct Base {}; }
#define CHECKED(x) x
namespace c10 { void hidden(); void twin(); namespace impl {
void twin();
} })",
                              R"(namespace std { struct text {}; template <class T> struct maybe {}; }
namespace torch {
void moves(int);
}
namespace c10 { namespace impl {
void twin();
} }
#ifndef STRICT
namespace c10 { void hidden(); }
#endif)");
  for (const char* release : {"old", "new"})
    upgrade.write(std::string(release) + "/include/c10/far.h", "#pragma once\nnamespace c10 { void far(); }");
  CHECK_HAS(advice_on(upgrade, "c10::text a();"), "c10::text was removed. Use std::text.");
  CHECK_HAS(advice_on(upgrade, "c10::maybe<int> a();"), "Use std::maybe.");
  CHECK_HAS(advice_on(upgrade, "c10::Parts a();"), "c10::Parts was removed. Tora knows no replacement.");
  CHECK_HAS(advice_on(upgrade, "void a() { c10::far(); }"), "Include <c10/far.h>.");
  CHECK_HAS(advice_on(upgrade, "void a() { c10::moves(1); }"), "c10::moves is now torch::moves.");
  CHECK_HAS(advice_on(upgrade, "void a() { c10::twin(); }"), "c10::twin was removed.");
  CHECK_HAS(advice_on(upgrade, "void a() { c10::inner::wrapper(); }"), "c10::inner::wrapper was removed.");
  CHECK_HAS(advice_on(upgrade, "struct A : c10::Base {};"), "c10::Base was removed.");
  CHECK_HAS(advice_on(upgrade, "int a = CHECKED(1);"), "CHECKED was removed.");
  CHECK_HAS(advice_on(upgrade, "template <class T> void a(T t) { c10::inner::wrapper(t); }"), "was removed.");
  CHECK(upgrade.check_source("void a() { c10::hidden(); }", {"-DSTRICT"}) == "breaks compile-error:2");
}

TEST_CASE("what only moved to another header is not called removed, and a namesake is no new home") {
  const test::Upgrade upgrade("namespace at { int far(); enum Mode { Mean }; }", "");
  upgrade.write("new/include/ATen/far.h",
                "namespace at {\n  int\n  other(), far();\n  int far();\n  enum Mode {\n    Mean\n  };\n}");
  CHECK_HAS(advice_on(upgrade, "int a = at::far();"), "Include <ATen/far.h>.");
  CHECK_HAS(advice_on(upgrade, "auto a = at::Mean;"), "Include <ATen/far.h>.");
  upgrade.write("old/include/ATen/cpu/utils.h", "void of_the_cpu();");
  upgrade.write("new/include/ATen/xpu/utils.h", "void of_the_xpu();");
  CHECK(upgrade.check_source("#include <ATen/cpu/utils.h>") == "breaks header-removed:2");
  upgrade.write("new/include/c10/utils.h", "// Moved.\nvoid of_the_cpu();");
  CHECK(upgrade.check_source("#include <ATen/cpu/utils.h>") == "breaks header-moved:2");
}

TEST_CASE("a changed declaration is named only where the error is about it") {
  const test::Upgrade upgrade(
      "struct A {}; void more(int); void other(int); void plain(int, int = 1); void tie(long); int same(int);\n"
      "struct C { C(int); int open; void member(); }; void dead(); const int n = 1;",
      "struct A {}; void more(int, int); void other(A); void plain(int, int); void tie(long); void tie(short);\n"
      "int same(long); struct C { C(A); private: int open; }; void dead() = delete; const int n = 2;");
  const auto rule_of = [&](const std::string& body) { return upgrade.check_source("void f(C& c) { " + body + " }"); };
  CHECK(rule_of("more(1);") == "breaks parameter-changed:2");
  CHECK(rule_of("other(\n1);") == "breaks parameter-changed:2");
  CHECK(rule_of("plain(1);") == "breaks default-removed:2");
  CHECK(rule_of("tie(1);") == "breaks parameter-changed:2");
  CHECK(rule_of("C made(1);") == "breaks parameter-changed:2");
  CHECK(rule_of("c.open = 1;") == "breaks access-reduced:2");
  CHECK(rule_of("c.member();") == "breaks entity-removed:2");
  CHECK(rule_of("dead();") == "breaks entity-removed:2");
  CHECK(rule_of("same(1); static_assert(n == 1);") == "breaks compile-error:2");
  CHECK_HAS(advice_on(upgrade, "static_assert(n == 1);"), "Tora does not know which change");
}

TEST_CASE("a class that no longer fits its base names the function") {
  const test::Upgrade upgrade("struct Base { virtual void run(int); };\ntemplate <class T> T* make() { return new T; }",
                              "struct Base { virtual void run(long); virtual void copy(int n) const = 0; };\n"
                              "template <class T> T* make() { return new T; }");
  CHECK_HAS(advice_on(upgrade, "struct Mine : Base {};\nMine mine;"), "override Base::copy(int32_t n) const");
  CHECK(upgrade.check_source("struct Mine : Base {};\nauto mine = make<Mine>();") == "breaks pure-virtual-added:3");
  CHECK(upgrade.check_source("struct Mine : Base {\nvoid run(int) override;\n};") == "breaks vtable-changed:3");
}

TEST_CASE("the upgrade is blamed only for what it changed, and what was not checked never holds") {
  const std::string both = "template <class T> void in(T t) { t.more(); }\n";
  const test::Upgrade upgrade(both + "void gone();", both);
  CHECK(upgrade.check_source("nonsense") == "unknown");
  CHECK(upgrade.check_source("void f() { in(1); }") == "unknown");
  CHECK(upgrade.check_source("#include <theirs.h>") == "unknown");
  CHECK(upgrade.check_source("#include \"old/include/ATen/CPUFunctions.h\"") == "unknown");
  upgrade.write("mine/theirs.h", "");
  CHECK(upgrade.check_source("#include <theirs.h>", {"-Imine"}) == "holds");

  CHECK(upgrade.check_source("int a = nonsense;\nvoid f() { gone(); }") == "breaks entity-removed:3");
  CHECK(upgrade.check("mine.cpp").at("unchecked").size() == 1);
  CHECK(upgrade.check_source("void f() { at::kept(1); }") == "breaks compile-error:2");
  CHECK(upgrade.check_source("void f() { at::never(); }") == "breaks compile-error:2");
  CHECK_FALSE(upgrade.check("mine.cpp").at("findings").at(0).contains("since"));

  upgrade.write("snapshot", test::api_snapshot(""));
  CHECK_HAS(upgrade.check("mine.cpp", {.from = "old", .to = {"snapshot"}}).at("unchecked").dump(),
            "a snapshot or a bare checkout has none");
}

TEST_CASE("the standard is to blame only where the headers that a file includes refuse it") {
  const test::Upgrade upgrade("void gone();",
                              "#if __cplusplus < 202002L\n#error C++20 or later\n#endif\n"
                              "#ifdef BAD\n#error Something else\n#endif");
  CHECK(upgrade.check_source("void f() { gone(); }", {"-std=c++17"}) == "breaks standard-refused:1 entity-removed:2");
  upgrade.write("mine.cpp", "#include <ATen/Functions.h>\nvoid f() { at::kept(); }");
  CHECK(test::summary_of(upgrade.check("mine.cpp", {.parser = {{"-std=c++17"}}})) == "holds");
  CHECK(upgrade.check_source("", {"-DBAD"}) == "breaks compile-error:1");
}

TEST_CASE("a baseline covers the errors that it was written for, wherever they move, and no other") {
  const test::Upgrade upgrade("enum { n = 1, m = 1 }; void old();",
                              "enum { n = 2, m = 2 }; [[deprecated]] void old();");
  const auto failing = [&](const std::string& text, const std::vector<std::string>& flags = {}) {
    upgrade.write("mine.cpp", "#include <ATen/ATen.h>\n" + text);
    const Json report =
        upgrade.check("mine.cpp", {.parser = {flags}, .gate = {.fail_on = {"breaks"}, .waivers = "w.yaml"}});
    return std::ranges::count_if(report.at("findings"), [](const Json& finding) {
      return finding.at("verdict") == "breaks" && finding.at("waived") == false;
    });
  };
  const std::string text = "static_assert(n == 1);\nvoid f() { old(); }\n";
  upgrade.check_source(text);
  upgrade.check("mine.cpp", {.gate = {.fail_on = {"breaks"}, .write_waivers = "w.yaml"}});
  CHECK(failing("\n\n" + text) == 0);
  CHECK(failing(text + "static_assert(m == 1);") == 1);
  CHECK(failing(text + "static_assert(n <= 1);") == 1);
  CHECK(failing(text, {"-Werror"}) == 1);

  upgrade.check("mine.cpp", {.parser = {{"-Werror"}}, .gate = {.fail_on = {"breaks"}, .write_waivers = "w.yaml"}});
  CHECK(failing(text, {"-Werror"}) == 0);
  CHECK(failing(text + "void later() { old(); }", {"-Werror"}) == 1);
  upgrade.write("w.yaml", "version: 1\nwaivers:\n- {operation: old, rule: warning-as-error, reason: All uses.}");
  CHECK(failing("void f() { old(); }\nvoid later() { old(); }", {"-Werror"}) == 0);
}
