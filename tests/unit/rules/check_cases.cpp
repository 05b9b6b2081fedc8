#include "../helpers.hpp"
#include "cases.hpp"
#include "tora/check/binaries.hpp"

using namespace tora;

namespace {

/// On a binary with these imports, and a CPU build that exports `at::g()` and `torch_stable`.
std::string imported(const std::vector<std::string>& imports, binary::Linkage code = {}) {
  const api::PublicApi whole{.libraries = {{"torch_cpu", {"_ZN2at1gEv", "torch_stable"}}}, .stable = {"torch_stable"}};
  const api::Runtime runtime{
      .files = {"libtorch_cpu.so"}, .needs = {{"torch_python", {}}}, .pybind11 = {"__pybind11_internals_v12__"}};
  const drift::Side release{.build = api::Build{.cxx11_abi = true, .platform = "linux-x86_64"},
                            .whole = std::make_shared<const api::PublicApi>(whole),
                            .runtime = std::make_shared<const api::Runtime>(runtime)};
  code.platform = "linux-x86_64";
  for (const std::string& symbol : imports) code.imports.push_back({symbol});
  const check::Outcome outcome = check::judge_binary(
      check::dependents_of({{"mine.so", {code}}}, {&release}, nullptr).at(0), {nullptr, release, nullptr});
  return join(outcome.problems, " ", [](const check::Problem& problem) { return problem.finding.rule->id; });
}

/// With --stable 2.10, on a release whose stable headers have `Half`, and `later()` from 2.11 on.
std::string kept_stable(const std::string& text, bool fix = false) {
  const test::Upgrade upgrade("", "void inner();");
  upgrade.set_version("new", 2, 10);
  upgrade.write("new/include/torch/headeronly/Half.h",
                "#pragma once\nnamespace c10 { struct Half {}; }\nnamespace torch::headeronly { using c10::Half; }\n"
                "#define TORCH_VERSION_2_11_0 0x020b000000000000\n"
                "#ifdef TORCH_TARGET_VERSION\n#define TORCH_FEATURE_VERSION TORCH_TARGET_VERSION\n"
                "#else\n#define TORCH_FEATURE_VERSION TORCH_VERSION_2_11_0\n#endif\n"
                "#if TORCH_FEATURE_VERSION >= TORCH_VERSION_2_11_0\ninline void later() {}\n#endif\n");
  upgrade.write("use.cpp", text);
  return test::summary_of(upgrade.check("use.cpp", {.to = {"new"}, .fix = fix, .stable = "2.10"}));
}

}  // namespace

std::map<std::string_view, RuleCase> check_cases() {
  const std::string both =
      "void g(long); namespace torch { struct Library { template <class F> void impl(const char*, F) {} }; }\n";
  const test::Upgrade upgrade(
      both + "enum { n = 1 }; void old(); void h(double); struct B { virtual void v(); }; inline void body() {}",
      both +
          "#if __cplusplus < 202002L\n#error C++20 or later\n#endif\nvoid g(int); enum { n = 2 }; "
          "[[deprecated]] void old(); void h(int); struct B {}; void body();");
  upgrade.register_schemas("old", {"qr() -> ()", "k(int n) -> ()"});
  upgrade.register_schemas("new", {"k(int n, int m) -> ()"});
  for (const char* release : {"old", "new"})
    upgrade.export_from(release, {"_Z1gl", "_Z1gi", "_Z1hd", "_Z1hi", "_Z3oldv"});
  const auto in_f = [&](const std::string& body, const std::vector<std::string>& flags = {}) {
    return upgrade.check_source("void f(torch::Library& m) { " + body + " }", flags);
  };
  const auto as_junit = [&](const std::string& text) {
    upgrade.write("other.cpp", text);
    const std::string xml = engine::check({.inputs = {"other.cpp"},
                                           .from = "old",
                                           .to = {"new"},
                                           .parser = {.no_cache = true},
                                           .report = {{report::Format::JUnit}},
                                           .worker = TORA_PROGRAM})
                                .output;
    return contains(xml, "<failure type=\"unchecked\"") ? "unchecked" : "";
  };
  const auto going_back = [](const std::string& text) {
    const test::Upgrade back("void later(); void kept();", "void kept();");
    back.set_version("old", 99, 0);
    return back.check_source(text);
  };
  const std::string aten = "#include <ATen/Functions.h>\n";
  const std::string stable = "#include <torch/headeronly/Half.h>\n";
  return {
      {"unstable-use", {kept_stable(aten + "void f() { inner(); }"), kept_stable(stable + "c10::Half h;")}},
      {"stable-later", {kept_stable(stable + "void f() { later(); }"), kept_stable(stable)}},
      {"stable-spelling",
       {kept_stable(aten + stable + "c10::Half h;"), kept_stable(aten + stable + "torch::headeronly::Half h;")}},
      {"port-fails", {kept_stable(aten, true), kept_stable(stable, true)}},
      {"not-yet-added", {going_back("void f() { later(); }"), going_back("void f() { kept(); }")}},
      {"compile-error",
       {upgrade.check_source("static_assert(n == 1);"), upgrade.check_source("static_assert(n == 3);")}},
      {"standard-refused", {upgrade.check_source("int m = n;", {"-std=c++17"}), upgrade.check_source("int m = n;")}},
      {"overload-changed", {upgrade.check_source("void f() { g(1); }"), upgrade.check_source("void f() { g(1L); }")}},
      {"warning-as-error", {in_f("old();", {"-Werror"}), in_f("old();")}},
      {"warning-may-fail", {in_f("h(0.5);", {"-Werror=conversion"}), in_f("h(1);", {"-Werror=conversion"})}},
      {"argument-narrowed", {in_f("h(0.5);"), in_f("h(1);")}},
      {"override-changed", {in_f("struct C : B { void v() {} };"), in_f("struct C : B { void w() {} };")}},
      {"definition-missing", {in_f("body();"), in_f("h(1);")}},
      {"operator-mentioned", {in_f(R"("aten::qr";)"), in_f(R"("aten::k";)")}},
      {"kernel-mismatch",
       {in_f(R"(m.impl("aten::k", [](long) {});)"), in_f(R"(m.impl("aten::k", [](long, long) {});)")}},
      {"unchecked", {as_junit("nonsense"), as_junit("int sense;")}},
      {"import-unresolved", {imported({"_ZN2at1hEv"}), imported({"_ZN2at1gEv"})}},
      {"cuda-needed", {imported({"_ZN2at4cuda1gEv"}), imported({"_ZN2at1hEv"})}},
      {"library-missing",
       {imported({}, {.libraries = {"libtorch_xpu.so"}}), imported({}, {.libraries = {"libtorch_cpu.so"}})}},
      {"pybind11-differs",
       {imported({"torch_stable"}, {.names = {"__pybind11_internals_v11__"}}),
        imported({"torch_stable"}, {.names = {"__pybind11_internals_v12__"}})}},
      {"layouts-not-compared", {imported({"_ZN2at1gEv"}), imported({"torch_stable"})}},
      {"unstable-import", {imported({"_ZN2at1gEv"}), imported({"torch_stable"})}},
  };
}
