// Each rule has a case that fires it and a near one that does not. All go through the engine, as a user's files would.
#include <map>

#include "../helpers.hpp"
#include "cases.hpp"

using namespace tora;

namespace {

const engine::ReportOptions as_json{{report::Format::Json}};

/// The text of a file that holds a release: a schema, or a snapshot.
using ReleaseFile = std::string;

ReleaseFile schema_side(const std::vector<std::string>& schemas) { return test::schema_file(schemas); }

ReleaseFile header_side(const std::string& body) { return api::write_snapshot({test::release_of(body)}); }

Json diff_of(const ReleaseFile& before, const ReleaseFile& after, const std::string& ports = "") {
  const test::Workplace here;
  here.write("old", before);
  here.write("new", after);
  here.write("ports.yaml", "version: 1\n" + ports);
  return Json::parse(engine::diff({"old", "new", {.ports = "ports.yaml", .report = as_json}}).output);
}

/// The findings of a JSON report, with its remarks last.
std::vector<Json> findings_in(const Json& report, const char* rows) {
  std::vector<Json> all;
  for (const Json& row : report.at(rows)) all.insert(all.end(), row.at("findings").begin(), row.at("findings").end());
  all.insert(all.end(), report.at("remarks").begin(), report.at("remarks").end());
  return all;
}

/// "rule(audience audience) ..." for every finding.
std::string between(const ReleaseFile& before, const ReleaseFile& after, const std::string& ports = "") {
  return join(findings_in(diff_of(before, after, ports), "changes"), " ", [](const Json& finding) {
    return fmt::format("{}({})", finding.at("rule").get<std::string>(),
                       join(finding.value("breaks", std::vector<std::string>()), " "));
  });
}

std::string schemas(const std::string& before, const std::string& after, const std::string& ports = "") {
  return between(schema_side({"kept() -> ()", before}), schema_side({"kept() -> ()", after}), ports);
}

std::string arguments(const std::string& before, const std::string& after) {
  return schemas("f(" + before + ") -> ()", "f(" + after + ") -> ()");
}
std::string results(const std::string& before, const std::string& after) {
  return schemas("f() -> " + before, "f() -> " + after);
}

const std::string plain_f = test::operator_with_function("f(int a) -> ()", "void", "int64_t a");

std::string declared(const std::string& schema, const std::string& before, const std::string& after) {
  return between(header_side(test::operator_with_function(schema, "void", before)),
                 header_side(test::operator_with_function(schema, "void", after)));
}

/// For what only the libraries can tell.
std::string altered(void (*alter)(api::Release&)) {
  api::Release before = test::release_of(plain_f);
  before.build.platform = "linux-x86_64";
  before.build.cxx11_abi = true;
  before.build.cxx_standard = 17;
  before.deprecations.emplace();
  api::Release after = before;
  alter(after);
  return between(api::write_snapshot({before}), api::write_snapshot({after}));
}

std::string audited(const std::string& entry, const std::string& body, const std::string& operations = "f: {}",
                    const std::string& waiver = "") {
  const test::Workplace here;
  test::write_headers(here, body);
  here.write("include/ATen/cuda/CUDAConfig.h", "");
  here.write("s.yaml", test::schema_file({entry}));
  here.write("c.yaml", "version: 1\noperations: {" + operations + "}");
  here.write("w.yaml", "version: 1\nwaivers: [" + waiver + "]");
  const engine::SelectionOptions selection{
      .input = {".", "s.yaml", {.no_cache = true}}, .narrowing = {"c.yaml"}, .require_cuda = true};
  const Json report = Json::parse(engine::audit({selection, {.waivers = "w.yaml"}, as_json}).output);
  return join(findings_in(report, "operations"), " ",
              [](const Json& finding) { return finding.at("rule").get<std::string>(); });
}

std::map<std::string_view, RuleCase> schema_cases() {
  return {
      {"operator-added",
       {between(schema_side({"a() -> ()"}), schema_side({"a() -> ()", "b() -> ()"})), arguments("", "int a"), "()"}},
      {"operator-removed",
       {schemas("f() -> ()", "g() -> ()"), arguments("int a", ""), "(schema source binary c graphs rust stable)"}},
      {"argument-added",
       {arguments("int a", "int a, int b=0"), arguments("int a=0", "int b=0, int a=0"), "(binary c graphs rust)"}},
      {"required-argument-added",
       {arguments("int a", "int a, int b"), arguments("*, Tensor(a!) out", "*, int b=0, Tensor(a!) out"),
        "(schema source binary c graphs rust stable)"}},
      {"argument-removed",
       {arguments("int a, int b", "int a"), arguments("int a, int b", "int a, int c"),
        "(schema source binary c graphs rust stable)"}},
      {"argument-moved",
       {arguments("int a, int b", "int b, int a"), arguments("int a, int b", "int a, int c, int b"),
        "(schema source binary c graphs rust stable)"}},
      {"argument-renamed", {arguments("int a", "int b"), arguments("int a, int b", "int b, int a"), "(schema graphs)"}},
      {"argument-type-changed",
       {arguments("Tensor? a", "Tensor a"), arguments("Tensor a", "Tensor? a"),
        "(schema source binary c graphs rust stable)"}},
      {"argument-type-widened",
       {arguments("Tensor a", "Tensor? a"), arguments("Scalar a", "int a"), "(binary graphs rust stable)"}},
      {"symint-changed", {arguments("int[] a", "SymInt[] a"), arguments("int a", "float a"), "(binary graphs)"}},
      {"list-length-changed",
       {arguments("int[2] a", "int[3] a"), arguments("int[2] a", "SymInt[2] a"), "(schema graphs)"}},
      {"alias-changed",
       {arguments("Tensor a", "Tensor(a) a"), arguments("Tensor(a) a", "Tensor(a) b"), "(schema graphs)"}},
      {"made-keyword-only", {arguments("int a", "*, int a"), arguments("*, int a", "int a"), "(schema graphs)"}},
      {"made-positional", {arguments("*, int a", "int a"), arguments("int a", "*, int a"), "(graphs)"}},
      {"default-added", {arguments("int a", "int a=1"), arguments("int a=0", "int a=1"), "()"}},
      {"default-changed", {arguments("int a=0", "int a=1"), arguments("float a=1", "float a=1.0"), "(schema source)"}},
      {"default-retyped", {arguments("float a=1", "Scalar a=1"), arguments("float a=1", "Scalar a=1.0"), "(schema)"}},
      {"default-removed", {arguments("int a=1", "int a"), arguments("int a", "int a=1"), "(schema source)"}},
      {"result-changed",
       {results("Tensor", "(Tensor, Tensor)"), results("Tensor a", "Tensor b"),
        "(schema source binary c graphs rust stable)"}},
      {"result-narrowed",
       {results("Tensor?", "Tensor"), results("Tensor", "Tensor?"), "(source binary graphs rust stable)"}},
      {"result-moved",
       {results("(Tensor a, Tensor b)", "(Tensor b, Tensor a)"),
        results("(Tensor a, Tensor b)", "(Tensor a, Tensor c)"), "(schema source binary c graphs rust stable)"}},
      {"result-renamed", {results("Tensor a", "Tensor b"), results("Tensor a", "int a"), "(schema graphs)"}},
  };
}

std::map<std::string_view, RuleCase> header_cases() {
  const std::string f = "f(int a) -> ()";
  const std::string cuda_f = plain_f + "namespace cuda { void f(int64_t); }";
  const std::string only_struct = test::operator_struct(f, "void", "int64_t a");
  const std::string waiver = "{operation: f, rule: no-cuda-kernel, reason: r, expires: ";
  return {
      {"cpp-type-changed",
       {declared("f(Tensor[] a) -> ()", "TensorList a", "const IListRef<Tensor>& a"),
        declared("f(Tensor[] a) -> ()", "TensorList a", "ArrayRef<Tensor> a"), "(binary)"}},
      {"constness-changed",
       {declared("f(Tensor(a!) a) -> ()", "const Tensor& a", "Tensor& a"),
        declared("f(Tensor(a!) a) -> ()", "Tensor& a", "Tensor& a"), "(source binary)"}},
      {"symbol-changed",
       {declared("f(int? a) -> ()", "c10::optional<int64_t> a", "std::optional<int64_t> a"),
        declared(f, "int64_t a", "long long a"), "(binary)"}},
      {"declaration-missing",
       {between(header_side(plain_f), header_side(only_struct)),
        between(header_side(only_struct), header_side(plain_f)), "(source c graphs rust stable)"}},
      {"deprecated",
       {between(header_side(plain_f), header_side(only_struct + "[[deprecated]] void f(int64_t a);")),
        audited(f, plain_f + "[[deprecated]] void f();"), "()"}},
      {"kernel-lost",
       {between(header_side(cuda_f), header_side(plain_f)),
        between(header_side(cuda_f), header_side(plain_f + "namespace compositeimplicitautograd { void f(int64_t); }")),
        "(schema source binary c graphs rust stable)"}},
      {"symbol-missing",
       {altered([](api::Release& release) { release.unexported = {"f"}; }), altered([](api::Release&) {}),
        "(source binary c graphs rust stable)"}},
      {"c-symbol-changed",
       {between(schema_side({"f.a(int a) -> ()"}), schema_side({"f.a(int a) -> ()", "f() -> ()"})),
        arguments("Scalar a", "Scalar b"), "(c)"}},
      {"binding-changed", {results("Tensor", "(Tensor)"), results("Tensor", "(Tensor a)"), "(graphs)"}},
      {"abi-changed",
       {altered([](api::Release& release) { release.build.cxx11_abi = false; }),
        altered([](api::Release& release) { release.build.cxx11_abi.reset(); }), "(binary)"}},
      {"standard-raised",
       {altered([](api::Release& release) { release.build.cxx_standard = 20; }),
        altered([](api::Release& release) { release.build.cxx_standard = 14; }), "()"}},
      {"schema-invalid", {audited("f(Novel a) -> ()", plain_f), audited(f, plain_f)}},
      {"operation-not-in-source", {audited(f, plain_f, "g: {}"), audited(f, plain_f, "f: {}, g: {enabled: false}")}},
      {"operator-missing", {audited("f.other(int a) -> ()", plain_f), audited("f(float a) -> ()", plain_f)}},
      {"outside-aten", {audited("mine::" + f, plain_f, "mine::f: {}"), audited("aten::" + f, plain_f)}},
      {"call-ambiguous",
       {audited(f, plain_f + "void f(int64_t, int b=0);"), audited(f, plain_f + "void f(int64_t, int b);")}},
      {"no-cuda-kernel", {audited(f, plain_f), audited(f, cuda_f)}},
      {"not-in-source", {audited("g() -> ()", plain_f), audited("g() -> ()\nautogen: f", plain_f)}},
      {"not-in-catalog", {audited(f, plain_f, "g: {}"), audited(f, plain_f, "f: {enabled: false}, g: {}")}},
      {"waiver-expired",
       {audited(f, plain_f, "f: {}", waiver + "2020-06-14}"), audited(f, plain_f, "f: {}", waiver + "2999-06-15}")}},
      {"waiver-unused",
       {audited(f, cuda_f, "f: {}", waiver + "2999-06-15}"), audited(f, plain_f, "f: {}", waiver + "2999-06-15}")}},
  };
}

std::map<std::string_view, RuleCase> api_cases() {
  using test::api_between;
  using test::api_findings;
  using test::api_snapshot;
  const auto member = [](const std::string& before, const std::string& after) {
    return api_between("struct S {" + before + "};", "struct S {" + after + "};");
  };
  const auto headers = [](const char* before, const char* after) {
    return api_findings(api_snapshot("", {}, {before}), api_snapshot("", {}, {after}));
  };
  const auto remarks = [](const std::string& before, const std::string& after) {
    return test::api_diff(before, after).at("remarks").empty() ? "" : "builds-differ";
  };
  const std::string exported = api_snapshot("void g();", {"_Z1gv", "x"});
  return {
      {"entity-added", {api_between("", "void g();"), member("", "private: void g();"), "()"}},
      {"entity-removed", {api_between("void g();", ""), member("private: void g();", ""), "(source binary)"}},
      {"entity-moved",
       {api_between("namespace a { struct S {}; }", "namespace b { struct S {}; }"),
        api_between("namespace a { struct S {}; }", "namespace b { struct S {}; } namespace a { using b::S; }"),
        "(source)"}},
      {"header-removed", {headers("c10/a.h", "c10/b.h"), headers("c10/a.h", "torch/a.h"), "(source)"}},
      {"header-moved", {headers("c10/a.h", "torch/a.h"), headers("c10/a.h", "c10/b.h"), "(source)"}},
      {"parameter-changed",
       {api_between("void g(int);", "void g(int, int);"), api_between("void g(int a);", "void g(int b) noexcept;"),
        "(source binary)"}},
      {"change-unjudged",
       {api_between("template <class T> void g(typename T::a);", "template <class T> void g(typename T::b);"),
        api_between("template <class T> void g(T);", "template <class U> void g(U);"), "()"}},
      {"qualifier-changed",
       {member("void g() const {}", "void g() {}"), member("void g() {}", "void g() noexcept {}"), "(source)"}},
      {"type-changed",
       {api_between("using T = int;", "using T = int*;"), api_between("using T = int;", "typedef signed T;"),
        "(source)"}},
      {"access-reduced",
       {member("void g();", "protected: void g();"), member("protected: void g();", "void g();"), "(source)"}},
      {"base-removed",
       {api_between("struct A {}; struct B : A {};", "struct A {}; struct B {};"),
        api_between("struct A {}; struct B : A {};", "struct A {}; struct M : A {}; struct B : M {};"), "(source)"}},
      {"pure-virtual-added",
       {member("virtual void g();", "virtual void g() = 0;"), member("virtual void g() = 0;", "virtual void g();"),
        "(source)"}},
      {"layout-changed",
       {member("private: int a;", "private: int a, b;"), member("private: int a;", "private: int b;"), "(binary)"}},
      {"vtable-changed",
       {member("virtual void a(); virtual void b();", "virtual void b(); virtual void a();"),
        member("void a(); virtual void b();", "virtual void b(); void a();"), "(binary)"}},
      {"enumerator-renumbered",
       {api_between("enum class E {a};", "enum class E {b, a};"),
        api_between("enum class E {a};", "enum class E {a, b};"), "(binary)"}},
      {"symbol-removed",
       {api_findings(exported, api_snapshot("void g();", {"x"})),
        api_findings(exported, api_snapshot("void g();", {"_Z1gv", "x", "y"})), "(source binary)"}},
      {"builds-differ", {remarks(exported, api_snapshot("void g();")), remarks(exported, exported)}},
  };
}

}  // namespace

TEST_CASE("each rule fires where it should, and not on a near miss") {
  std::map<std::string_view, RuleCase> cases = schema_cases();
  cases.merge(header_cases());
  cases.merge(api_cases());
  cases.merge(check_cases());
  CHECK(cases.size() == rules::all_rules().size());
  for (const rules::Rule& rule : rules::all_rules()) {
    const RuleCase& tried = cases.at(rule.id);
    INFO(rule.id);
    CHECK_HAS(" " + tried.fires, fmt::format(" {}{}", rule.id, tried.audiences));
    INFO(rule.id << " fired in " << tried.quiet);
    CHECK_FALSE(contains(" " + tried.quiet, fmt::format(" {}", rule.id)));
  }
}

TEST_CASE("one cause is one finding, and a release equals itself") {
  CHECK(arguments("int a", "SymInt a") == "symint-changed(binary graphs)");
  CHECK(arguments("*, Tensor(a!) out", "*, int b=0, Tensor(a!) out") ==
        "argument-added(source binary c graphs rust stable)");
  CHECK(between(header_side(plain_f), header_side("\n\n" + plain_f)).empty());
  CHECK(between(header_side(plain_f), schema_side({"f(int a) -> ()"})).empty());
}

TEST_CASE("a warning at run time deprecates an operator, unless it is about one way to call it") {
  CHECK(api::deprecations_in(
            {"torch.a is deprecated in favor of torch.linalg.b / torch.c and will be",
             "torch.fft.d is deprecated and will be removed in a future PyTorch release. Use torch.e instead.",
             "torch.f is deprecated.", "torch.g is deprecated on 0-D tensors", "h is deprecated."}) ==
        api::Deprecations{{"a", "linalg_b"}, {"fft_d", "e"}, {"f", ""}});
  CHECK(altered([](api::Release& release) { release.deprecations->emplace("f", "g"); }) == "deprecated()");
}

TEST_CASE("a schema that no target can bind is compared all the same") {
  CHECK(schemas("mine::f(int a) -> ()", "mine::f(str a) -> ()") == "argument-type-changed(schema source binary)");
  CHECK(arguments("str[] a", "int[][] a") == "argument-type-changed(schema source binary)");
  CHECK(arguments("int[] a", "int?[] a") == "argument-type-changed(schema source binary c graphs rust stable)");
  CHECK(arguments("bool[2] a=[True,False]", "bool[2] a=True") == "default-changed(schema source)");
  CHECK(arguments("__torch__.torch.classes.a.B a", "__torch__.torch.classes.a.C a") ==
        "argument-type-changed(schema source binary)");
}

TEST_CASE("an out variant that only forwarded to a CUDA kernel has lost nothing") {
  const std::string family = plain_f +
                             test::operator_with_function("f.out(*, Tensor(a!) out) -> ()", "void", "Tensor& out") +
                             "namespace cuda { void f(int64_t); }";
  const ReleaseFile forwarding = header_side(family + "namespace compositeexplicitautograd { void f_outf(Tensor&); }");
  CHECK(between(forwarding, header_side(family + "namespace cuda { void f_outf(Tensor&); }")).empty());
  CHECK_HAS(between(forwarding, header_side(family + "namespace cpu { void f_outf(Tensor&); }")), "kernel-lost");
}

TEST_CASE("operators that go with a type share a cause, and the others get a replacement") {
  const std::vector<Json> findings = findings_in(
      diff_of(schema_side({"align_to(Dimname n) -> ()", "align_as() -> ()", "qr() -> ()", "linalg_qr() -> ()"}),
              schema_side({"linalg_qr() -> ()"})),
      "changes");
  REQUIRE(findings.size() == 3);
  CHECK_HAS(findings[0].at("cause").get<std::string>(), "named tensors");
  CHECK(findings[1].at("cause") == findings[0].at("cause"));
  CHECK_FALSE(findings[2].contains("cause"));
  CHECK_HAS(findings[2].at("message").get<std::string>(), "'linalg_qr'");
}

TEST_CASE("saved graphs break exactly if an ID or a label does, under the user's ports") {
  const std::string before = "k(Tensor a, int b) -> ()";
  const std::string after = "k(Tensor a, *, int b) -> ()";
  CHECK(schemas(before, after) == "made-keyword-only(schema graphs)");
  CHECK_HAS(diff_of(schema_side({before}), schema_side({after})).dump(), "Its port 'B' is now 'B (kw_only)'");
  CHECK(schemas(before, after, "labels: {b: Bee}") == "made-keyword-only(schema graphs)");
  CHECK(schemas(before, after, "operations: {k: {inputs: {b: B}}}") == "made-keyword-only(schema)");
  // The file names a port that only one of the releases has.
  CHECK(schemas(before, "k(Tensor a, int c) -> ()", "operations: {k: {inputs: {b: B}}}") ==
        "argument-renamed(schema graphs)");
}

TEST_CASE("C callers break exactly if a parameter is elsewhere or takes less, whatever the prototype") {
  CHECK(arguments("ScalarType a", "Device a") == "argument-type-changed(schema source binary c graphs rust stable)");
  CHECK(arguments("Tensor a", "Tensor? a") == "argument-type-widened(binary graphs rust stable)");
  CHECK(arguments("Tensor a, Tensor(a!) b", "Tensor a, *, Tensor(a!) b") ==
        "made-keyword-only(schema c graphs rust stable)");
  CHECK(arguments("Scalar a", "Scalar a=1") == "default-added(c rust)");
  // There is no wrapper to break.
  CHECK(arguments("Stream s, int a, int b", "Stream s, int b, int a") == "argument-moved(schema source binary graphs)");
}

TEST_CASE("a history has each operation's state in each release") {
  const test::Folder folder;
  std::vector<std::string> releases;
  for (const char* schema : {"g() -> ()", "f(int a) -> ()", "f(int a) -> ()", "f(SymInt a) -> ()", "g() -> ()"})
    releases.push_back(folder.write(std::to_string(releases.size()), schema_side({schema})).string());
  const Json history = Json::parse(engine::history({releases, {.report = as_json}}).output);
  CHECK(join(history.at("operations").at(0).at("states").get<std::vector<std::string>>(), " ") ==
        "absent added present changed removed");
}
