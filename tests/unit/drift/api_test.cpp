#include "../helpers.hpp"

using namespace tora;
using test::api_between;

TEST_CASE("what a compiler would not notice is no change of the API") {
  for (const auto& [before, after] : std::vector<std::pair<const char*, const char*>>{
           {"using Int = int; void g(int a);", "using Int = signed; void g(const Int b) noexcept;"},
           {"namespace a { void g(); }", "namespace a { inline namespace v2 { void g(); } }"},
           {"struct S { S() = default; S(const S&) = default; ~S() = default; };", "struct S {};"},
           {"struct S { bool operator==(const S&) const; bool operator!=(const S&) const {return true;} };",
            "struct S { bool operator==(const S&) const; };"},
           {"#define A_H\n#define T(x) x\n#undef T", ""},
           {"#define M(a) a", "#define M(b, ...) b + 1"},
           {"template <class T> struct V {};", "template <class U, int N = 1> struct V {};"},
       }) {
    INFO(before);
    CHECK(api_between(before, after).empty());
  }
}

TEST_CASE("a name that moved and left a way to it breaks no source") {
  for (const auto& [before, after] : std::vector<std::pair<const char*, const char*>>{
           {"namespace a { struct S { S(int); int n; }; inline void g(S) {} }",
            "namespace b { struct T { T(int); int n; }; } namespace a { using S = b::T; inline void g(S) {} }"},
           {"namespace a { inline void g() {} }",
            "namespace b { inline void g() {} } namespace a { using namespace b; }"},
           {"namespace a { inline void g() {} }", "namespace b { inline void g() {} } namespace a = b;"},
           {"struct S { void g() {} };", "struct B { void g() {} }; struct S : B {};"},
           {"template <class T> struct S { S(T) {} };",
            "template <class T> struct B { B(T) {} }; template <class T> struct S : B<T> { using B<T>::B; };"},
           {"enum { x };", "enum E { x };"},
           {"struct S { bool operator<(S) const {return true;} };",
            "struct S {}; inline bool operator<(S, S) {return true;}"},
       }) {
    INFO(before);
    const std::string found = api_between(before, after);
    INFO(found);
    CHECK_FALSE(contains(found, "source"));
  }
}

TEST_CASE("old calls are put to the new overloads") {
  const std::string types =
      "struct A {}; struct B : A {}; struct Wide { Wide(int); }; struct Strict { explicit Strict(int); };\n";
  const auto calls = [&](const std::string& before, const std::string& after) {
    return api_between(types + "inline " + before + " {}", types + "inline " + after + " {}");
  };
  CHECK(calls("void g(int a)", "void g(int a, int b = 0)") == "parameter-changed()");
  CHECK(calls("void g(int a)", "void g(Wide a)") == "parameter-changed()");
  CHECK(calls("void g(int a)", "void g(Strict a)") == "parameter-changed(source)");
  CHECK(calls("void g(B* a)", "void g(const A* a)") == "parameter-changed()");
  CHECK(calls("void g(A* a)", "void g(B* a)") == "parameter-changed(source)");
  CHECK(calls("void g(const A& a)", "void g(A& a)") == "parameter-changed(source)");
  CHECK(calls("void g(A a)", "void g(A&& a)") == "parameter-changed(source)");
  CHECK(calls("void g(A&& a)", "void g(A a)") == "parameter-changed()");
  CHECK_HAS(calls("void g(int a)", "void g(long a) {} void g(double a)"), "parameter-changed(source)");
  CHECK(calls("void g(int a = 1)", "void g(int a = 2)") == "default-changed(source)");
  CHECK(calls("void g(int a = 1)", "void g(int a)") == "default-removed(source)");
  CHECK(calls("void g(int a, int b)", "void g(int b, int a)") == "argument-moved(source)");
  CHECK(api_between(types + "B g();", types + "A g();") == "result-changed(source binary)");
  CHECK(api_between(types + "A g();", types + "B g();") == "result-changed(binary)");
  CHECK(api_between("void g();", "void g() = delete;") == "entity-removed(source binary)");
  CHECK(api_between("#define M(a) a", "#define M(a, b) a") == "parameter-changed(source)");
  CHECK(api_between("struct S { S(int); };", "struct S { explicit S(int); };") == "qualifier-changed(source)");
  CHECK(api_between("using T = int;", "#ifndef C10_NODEPRECATED\nusing T = int;\n#endif") == "deprecated()");
}

TEST_CASE("a change has the cause that it follows from") {
  const auto causes = [](const std::string& before, const std::string& after) {
    NameSet all;
    const Json found = test::api_diff(test::api_snapshot(before), test::api_snapshot(after));
    for (const Json& change : found.at("api_changes"))
      all.insert(change.at("findings").at(0).at("cause").get<std::string>());
    return join(all, " ");
  };
  CHECK(causes("struct S { int a; struct In { void g(); }; }; void g(S);", "") == "S was removed.");
  const std::string holders = " struct Mid { In in; }; struct Out : Mid { In* elsewhere; };";
  CHECK(causes("class In { long a; };" + holders, "class In { long a, b; };" + holders) == "The layout of In changed.");
}

TEST_CASE("a symbol goes with the overload that it belongs to") {
  const Json found = test::api_diff(test::api_snapshot("namespace n { void g(int); void g(const char*); }",
                                                       {"_ZN1n1gEi", "_ZN1n1gEPKc", "_ZN1n1hEv"}),
                                    test::api_snapshot("namespace n { void g(int); }", {"_ZN1n1gEi"}))
                         .at("api_changes");
  REQUIRE(found.size() == 2);
  CHECK(found[0].at("old") == "n::g(const char*) -> void");
  CHECK(found[0].at("symbols") == Json::array({"_ZN1n1gEPKc"}));
  CHECK(found[1].at("old") == "n::h()");
}

TEST_CASE("the public API reloads equal, from a snapshot and from a cache that gen does not read") {
  const test::Folder folder;
  test::write_api(folder,
                  "template <class T> struct [[deprecated(\"x\")]] V : at::Dimname { T (*f)(const T&, int[2]); "
                  "};\nenum E { a = -1 };\n#define M(x) x");
  const engine::ParserOptions options{.cache_folder = folder / "cache"};
  const api::Release parsed = engine::with_public_api(test::load(folder, options), options).release();
  CHECK(files_under(folder / "cache").size() == 3);
  CHECK((*parsed.index == *test::load(folder, {.no_cache = true}, true).release().index));
  const engine::ParserOptions no_parse{.cache_folder = folder / "cache",
                                       .progress = [](const std::string& text) { FAIL(text); }};
  const api::Release cached = engine::with_public_api(test::load(folder, no_parse), no_parse).release();
  const std::string text = api::write_snapshot({parsed});
  CHECK((cached.whole->corpus->entities() == parsed.whole->corpus->entities()));
  CHECK((api::read_snapshot({"s", text}, true).release.whole->corpus->entities() == parsed.whole->corpus->entities()));
  CHECK(api::read_snapshot({"s", text}).release.whole == nullptr);
}

TEST_CASE("CUDA's part of the API is compared only where both were read that far") {
  const auto release = [](const std::string& guard, bool with_toolkit) {
    const test::Folder folder;
    test::write_api(folder, "");
    folder.write("include/ATen/cuda/CUDAConfig.h", "");
    folder.write("include/c10/cuda/CUDAGuard.h", guard);
    for (const std::string name :
         {"cuda_runtime_api.h", "crt/host_config.h", "nv/target", "cublas_v2.h", "cusparse.h", "cusolverDn.h"})
      folder.write((with_toolkit ? "targets/any/include/" : "elsewhere/") + name, "");
    return api::write_snapshot({engine::with_public_api(test::load(folder), {.no_cache = true}).release()});
  };
  CHECK(test::api_findings(release("struct Guard {};", true), release("", true)) == "entity-removed(source)");
  CHECK(test::api_findings(release("struct Guard {};", true), test::api_snapshot("")).empty());
}

TEST_CASE("the members of a class that became a standard one are not passed unseen") {
  const std::string standard = "namespace std { template <int N> struct bitset {}; }\n";
  const std::string before =
      "struct bits { int n; void unset() {} }; inline bool operator==(bits, bits) {return true;}";
  const Json found =
      test::api_diff(test::api_snapshot(before), test::api_snapshot(standard + "using bits = std::bitset<8>;"));
  NameSet unjudged;
  for (const Json& change : found.at("api_changes")) {
    if (change.at("findings").at(0).at("rule") == "change-unjudged")
      unjudged.insert(change.at("name").get<std::string>());
  }
  CHECK(join(unjudged, " ") == "bits::n bits::unset operator==");
}

TEST_CASE("an enumerator of an unsigned type has its own value") {
  const auto release = [](const std::string& value) {
    return test::api_snapshot("enum class E : unsigned char { a = " + value + " };");
  };
  CHECK_HAS(test::api_diff(release("2"), release("0xFF")).dump(), "from 2 to 255");
}

TEST_CASE("a duration fits a parameter with a finer unit, and not one with a coarser") {
  const auto taking = [](const std::string& duration) {
    return "namespace std { template <long, long> struct ratio;\n"
           "namespace chrono { template <class, class> struct duration {}; } }\n"
           "inline void g(std::chrono::duration<" +
           duration + "> a) {}";
  };
  const std::string seconds = taking("long, std::ratio<1, 1>");
  const std::string milliseconds = taking("long, std::ratio<1, 1000>");
  const std::string fractions = taking("double, std::ratio<1, 1>");
  CHECK(api_between(seconds, milliseconds) == "parameter-changed()");
  CHECK(api_between(milliseconds, fractions) == "parameter-changed()");
  CHECK(api_between(milliseconds, seconds) == "parameter-changed(source)");
  CHECK(api_between(fractions, seconds) == "parameter-changed(source)");
}
