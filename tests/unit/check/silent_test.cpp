// What compiles on both releases, and does something else.
#include "../helpers.hpp"

using namespace tora;

TEST_CASE("what no compiler says is at risk") {
  const test::Upgrade upgrade(
      "void d(int a, int b = 1); void m(int a, int b); enum class E { x }; struct C { C(int a = 1); }; void old();\n"
      "void n(double scale); void s(int a, int b = 0); constexpr int k = 1; void v(int a = k); void w(int a = 1);\n"
      "struct NormOptions { NormOptions(int n); private: double eps = 1e-5; };",
      "void d(int a, int b = 2); void m(int b, int a); enum class E { y, x }; struct C { C(int a = 2); };\n"
      "[[deprecated]] void old(); void n(long scale); void s(int a, bool c = false, int b = 0);\n"
      "constexpr int k = 2; void v(int a = k); void w(int a = k - 1);\n"
      "struct NormOptions { NormOptions(int n); private: double eps = 1e-6; };");
  CHECK(upgrade.check_source("void f() {\nd(0);\nd(0, 1);\n}") == "at-risk default-changed:3");
  CHECK(upgrade.check_source("C one;\nC two(1);") == "at-risk default-changed:2");
  CHECK(upgrade.check_source("void f() {\nv();\nw();\n}") == "at-risk default-changed:3");
  CHECK(upgrade.check_source("NormOptions options(1);") == "at-risk default-changed:2");
  CHECK(upgrade.check_source("void f() { m(0, 1); }") == "at-risk argument-moved:2");
  CHECK(upgrade.check_source("void f() {\ns(0);\ns(0, 1);\n}") == "at-risk argument-moved:4");
  CHECK(upgrade.check_source("void f() {\nn(1);\nn(0.5);\n}") == "at-risk argument-narrowed:4");
  CHECK(upgrade.check_source("E a = E::x;\nE b = static_cast<E>(0);\nint c = int(a);") ==
        "at-risk enumerator-renumbered:3 enumerator-renumbered:4");
  CHECK(upgrade.check_source("void f() { old(); }") == "holds deprecated:2");
}

TEST_CASE("a member that a braced list leaves out relies on its default") {
  const test::Upgrade upgrade("struct S { int a = 1, b = 1; };", "struct S { int a = 1, b = 2; };");
  CHECK(upgrade.check_source("S one{};\nS two{0, 0};\nS three{.a = 0};") ==
        "at-risk default-changed:2 default-changed:4");
}

TEST_CASE("a constructor is judged also where a template calls it for the user") {
  const std::string makers = R"(namespace std {
template <class T, class... A> T* make_unique(A&&... a) { return new T(a...); }
template <class T> struct list { template <class... A> void emplace_back(A&&... a) { T made(a...); } };
})";
  const test::Upgrade upgrade(makers + "struct G { G(int a, int b = 1); };",
                              makers + "struct G { G(int a, int b = 2); };");
  CHECK(upgrade.check_source("auto one = std::make_unique<G>(1);\nauto two = std::make_unique<G>(1, 1);") ==
        "at-risk default-changed:2");
  CHECK(upgrade.check_source("void f(std::list<G>& all) { all.emplace_back(1); }") == "at-risk default-changed:2");
}

TEST_CASE("an enumeration that is only compared depends on no number") {
  const test::Upgrade upgrade("enum E { x, y };", "enum E { y, x };");
  CHECK(upgrade.check_source("bool f(E e) { switch (e) { case x: return e == y; default: return false; } }") ==
        "holds");
  CHECK(upgrade.check_source("int n = x;") == "at-risk enumerator-renumbered:2");
}

TEST_CASE("a silent change is found in any header, and in each instance of the user's templates") {
  const test::Upgrade upgrade("", "");
  const std::string each = "template <class F> void each(F f) { f(1); }\nnamespace at { struct T {}; }\n";
  upgrade.write("old/include/torch/csrc/rare.h", each + "void g(double); void d(long, int b = 1); void d(at::T);");
  upgrade.write(
      "new/include/torch/csrc/rare.h",
      each + "void g(double); void g(int); void d(long, int b = 2); void d(at::T); namespace at { void mine(T); }");
  const auto check = [&](const std::string& text) {
    return upgrade.check_source("#include <torch/csrc/rare.h>\n" + text);
  };
  CHECK(check("template <class T> void f(T t) { g(t); }\nvoid h() { f(1.0); }") == "holds");
  CHECK(check("template <class T> void f(T t) { g(t); }\nvoid h() { f(1.0); f(1); }") == "at-risk overload-changed:3");
  CHECK(check("template <class T> struct S { void f(T t) { d(t); } };\ntemplate struct S<long>;") ==
        "at-risk default-changed:3");
  CHECK(check("void h() {\neach([](auto n) { g(n); });\n}") == "at-risk overload-changed:4");
  CHECK(check("#define TWICE(x) g(x), g(2.0)\nvoid h() { TWICE(1); }") == "at-risk overload-changed:4");
  CHECK(check("template <class T> void mine(T) {}\nvoid h() { mine(at::T()); }") == "at-risk overload-changed:4");
}

TEST_CASE("a method that no longer overrides, or now does, is at risk") {
  const test::Upgrade upgrade("struct Base { virtual void lost(); virtual void other(int); virtual void kept(); };",
                              "struct Base { virtual void other(long); virtual void kept(); virtual void fresh(); };");
  CHECK(upgrade.check_source("struct Mine : Base {\nvoid lost();\nvoid other(int);\nvoid kept();\nvoid own();\n};") ==
        "at-risk override-changed:3 override-changed:4");
  CHECK(upgrade.check_source("struct Mine : Base {\nvoid fresh();\n};") == "at-risk override-changed:3");
  CHECK(upgrade.check_source("template <class T> struct Mine : T {\nvoid lost();\n};\nMine<Base> mine;") ==
        "at-risk override-changed:3");
}

TEST_CASE("a call that compiles and does not link breaks") {
  const test::Upgrade upgrade(
      "namespace at { void lost(); void stays(); inline void out() {} inline void via() { lost(); } struct S { void "
      "m(); }; }",
      "namespace at { void lost(); void stays(); void out(); inline void via() { lost(); } struct S { void m(); }; }");
  upgrade.write("old/include/ATen/body.h", "void at::S::m() {}");
  upgrade.write("new/include/ATen/body.h", "inline void at::S::m() {}");
  CHECK(upgrade.check_source("void f() { at::lost(); }") == "holds");
  CHECK_HAS(upgrade.check("mine.cpp").at("limits").dump(), "not checked to link");

  upgrade.export_from("old", {"_ZN2at4lostEv", "_ZN2at5staysEv"});
  upgrade.export_from("new", {"_ZN2at5staysEv"});
  CHECK(upgrade.check_source("void f() {\nat::lost();\nat::stays();\nat::out();\n}") ==
        "breaks symbol-removed:3 definition-missing:5");
  CHECK(upgrade.check_source("void f() { at::via(); }") == "breaks symbol-removed:2");
  CHECK(upgrade.check_source("using T = decltype(at::lost());") == "holds");
  CHECK(upgrade.check_source("inline void unused() { at::lost(); }") == "at-risk symbol-removed:2");
  upgrade.write("src/a.cpp", "#include <ATen/ATen.h>\nvoid f(at::S s) { s.m(); }");
  upgrade.write("src/b.cpp", "#include <ATen/ATen.h>\n#include <ATen/body.h>");
  const Json report = upgrade.check("src");
  CHECK(test::summary_of(report) == "breaks definition-missing:2");
  CHECK_HAS(report.at("findings").at(0).at("remedy").get<std::string>(), "<ATen/body.h>");
}

TEST_CASE("an operator that a string names is looked up in both releases") {
  const std::string api = R"(namespace c10 { struct Dispatcher { void findSchemaOrThrow(const char*, const char*); }; }
namespace torch { struct Library { template <class F> void impl(const char*, F); }; namespace jit { void compile(const char*); } }
#define TORCH_LIBRARY_IMPL(ns, k, m) void TORCH_LIBRARY_IMPL_init_##ns##_##k##_1(torch::Library& m))";
  const test::Upgrade upgrade(api, api);
  upgrade.register_schemas("old", {"qr(Tensor self) -> ()", "linalg_lu() -> ()", "add.a(int n) -> ()",
                                   "add.b(int n) -> ()", "grow(int n) -> ()"});
  upgrade.register_schemas("new", {"add.a(SymInt n) -> ()", "grow(int n, bool b=False) -> ()"});
  const auto in_function = [&](const std::string& body) {
    return upgrade.check_source("void f(c10::Dispatcher& d, torch::Library& m) { " + body + " }");
  };
  CHECK(in_function(R"(d.findSchemaOrThrow("aten::qr", "");)") == "breaks operator-removed:2");
  CHECK(in_function(R"(const char* name = "aten::add"; d.findSchemaOrThrow(name, "b");)") ==
        "breaks operator-removed:2");
  CHECK(in_function(R"(d.findSchemaOrThrow("aten::add", "a"); d.findSchemaOrThrow("mine::qr", "");)") == "holds");
  CHECK(in_function(R"(const char* names[] = {"aten::qr", "aten::add"};)") == "at-risk operator-mentioned:2");
  CHECK(in_function(R"(const char* message = "aten::qr is slow";)") == "holds");
  CHECK(in_function("torch::jit::compile(R\"(\ndef f(x):\n  # torch.qr(x)\n  return torch.qr(x)\n)\");") ==
        "breaks operator-removed:5");

  CHECK(in_function(R"x(torch::jit::compile("torch.linalg.lu(x)");)x") == "breaks operator-removed:2");

  const auto registered = [&](const std::string& space, const std::string& body) {
    return upgrade.check_source("void one(long); void two(long, bool);\nTORCH_LIBRARY_IMPL(" + space + ", CPU, m) { " +
                                body + " }");
  };
  CHECK(registered("aten", R"(m.impl("add.b", one);)") == "breaks operator-removed:3");
  CHECK(registered("aten", R"(const char* all[] = {"grow", "qr"}; for (auto name : all) m.impl(name, one);)") ==
        "at-risk operator-mentioned:3");
  CHECK(registered("mine", R"(m.impl("add.b", one);)") == "holds");
  CHECK(registered("aten", R"(m.impl("add.a", &one); m.impl("grow", two);)") == "holds");
  CHECK(registered("aten", R"(m.impl("grow", &one);)") == "breaks kernel-mismatch:3");
  CHECK(registered("aten", R"(m.impl("grow", [](long) {});)") == "breaks kernel-mismatch:3");
}

TEST_CASE("a call that passes a renamed argument of an operator is at risk, unless only the name is known to differ") {
  const test::Upgrade upgrade("", "");
  const auto declare = [&](const std::string& release, const std::string& seed, const std::string& from) {
    upgrade.write(
        release + "/include/ATen/ops/all.h",
        fmt::format("namespace at {{ inline void draw(int {}) {{}} inline void can_cast(int {}) {{}} }}", seed, from));
    upgrade.register_schemas(release,
                             {fmt::format("draw(int {}) -> ()", seed), fmt::format("can_cast(int {}) -> ()", from)});
  };
  declare("old", "seed", "from");
  declare("new", "state", "from_");
  CHECK(upgrade.check_source("void f() { at::draw(1);\nat::can_cast(1); }") == "at-risk argument-renamed:2");
  std::filesystem::remove("new/include/ATen/RegistrationDeclarations.h");
  CHECK(upgrade.check_source("void f() { at::draw(1); }") == "at-risk argument-renamed:2");
}

TEST_CASE("where the kernels cannot be compared, every file that calls the operator is unchecked") {
  const test::Upgrade upgrade("", "");
  for (const std::string release : {"old", "new"})
    upgrade.write(release + "/include/ATen/ops/draw.h", "namespace at { inline void draw() {} }");
  upgrade.write("old/include/ATen/ops/draw_cpu_dispatch.h", "TORCH_API void draw();\n");
  upgrade.write("new/include/ATen/Functions.h", "#error This release cannot be indexed.\n");
  for (const std::string file : {"mine/a.cpp", "mine/b.cpp"})
    upgrade.write(file, "#include <ATen/ops/draw.h>\nvoid f() { at::draw(); at::draw(); }");
  const Json unchecked = upgrade.check("mine").at("unchecked");
  CHECK(join(unchecked, " ", [](const Json& part) { return part.at("file").get<std::string>(); }) ==
        "mine/a.cpp mine/b.cpp");
  CHECK_HAS(unchecked.dump(), "The kernels of its operators were not compared");
}
