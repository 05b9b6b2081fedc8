// Each rule has a case that fires it and a near one that does not.
#include <map>

#include "../helpers.hpp"
#include "tora/drift/gate.hpp"
#include "tora/drift/history.hpp"
#include "tora/verify/recorded.hpp"

using namespace tora;

namespace {

const drift::Filter everything = [](std::string_view /*name*/) { return true; };

drift::Side header_side(const std::string& body) {
  const api::Release release = test::release_of(body);
  return drift::side_of("9.8.7", release, verify::recorded_source(*release.index), nullptr);
}

/// "rule(audience audience) ..." for every finding.
std::string summary_of(drift::Diff diff) {
  return join(drift::subjects_of(diff), " ", [](const drift::Subject& subject) {
    return fmt::format("{}({})", info(subject.finding->rule).id,
                       join(verify::audience::names(subject.finding->breaks), " "));
  });
}

std::string between(const drift::Side& before, const drift::Side& after) {
  return summary_of(drift::diff(before, after, everything));
}

std::string schemas(const std::string& before, const std::string& after) {
  return between(drift::side_of(test::source_of({"kept() -> ()", before})),
                 drift::side_of(test::source_of({"kept() -> ()", after})));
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

std::string altered(void (*alter)(drift::Side&)) {
  drift::Side before = header_side(plain_f);
  before.build.value().cxx11_abi = true;
  before.c_symbols["f"] = {{"atg_f", "void(int64_t)"}};
  drift::Side after = before;
  alter(after);
  return between(before, after);
}

std::string audited(const std::string& entry, const std::string& body, const std::string& operations = "f: {}",
                    const std::string& waiver = "") {
  const api::Release release = test::release_of(body);
  const catalog::Catalog catalog =
      catalog::parse_catalog(test::file_of("version: 1\noperations: {" + operations + "}"));
  const catalog::Selector selector(catalog, {});
  verify::Audit audit = verify::audit(test::source_of({entry}), &release, selector);
  verify::add_kernels(audit, *release.index, true);
  verify::add_coverage(audit, *release.index, selector);
  const auto waivers = drift::parse_waivers(test::file_of("version: 1\nwaivers: [" + waiver + "]"));
  for (verify::Remark& remark :
       drift::apply_waivers(waivers, drift::subjects_of(audit), std::chrono::year(2030) / 6 / 15))
    audit.remarks.push_back(remark);
  return join(audit.operations, "",
              [](const verify::Operation& operation) { return test::rules_in(operation.verdict.findings) + " "; }) +
         join(audit.remarks, " ", [](const verify::Remark& remark) { return info(remark.finding.rule).id; });
}

struct RuleCase {
  std::string fires;
  std::string quiet;
  std::string audiences;  ///< Whom it breaks, in a diff.
};

std::map<std::string_view, RuleCase> schema_cases() {
  return {
      {"operator-added",
       {between(drift::side_of(test::source_of({"a() -> ()"})),
                drift::side_of(test::source_of({"a() -> ()", "b() -> ()"}))),
        arguments("", "int a"), "()"}},
      {"operator-removed",
       {schemas("f() -> ()", "g() -> ()"), arguments("int a", ""), "(schema source binary graphs)"}},
      {"argument-added",
       {arguments("int a", "int a, int b=0"), arguments("int a=0", "int b=0, int a=0"), "(binary graphs)"}},
      {"required-argument-added",
       {arguments("int a", "int a, int b"), arguments("*, Tensor(a!) out", "*, int b=0, Tensor(a!) out"),
        "(schema source binary graphs)"}},
      {"argument-removed",
       {arguments("int a, int b", "int a"), arguments("int a, int b", "int a, int c"),
        "(schema source binary graphs)"}},
      {"argument-moved",
       {arguments("int a, int b", "int b, int a"), arguments("int a, int b", "int a, int c, int b"),
        "(schema source binary c graphs)"}},
      {"argument-renamed", {arguments("int a", "int b"), arguments("int a, int b", "int b, int a"), "(schema graphs)"}},
      {"argument-type-changed",
       {arguments("Tensor? a", "Tensor a"), arguments("Tensor a", "Tensor? a"), "(schema source binary graphs)"}},
      {"argument-type-widened",
       {arguments("Tensor a", "Tensor? a"), arguments("Scalar a", "int a"), "(binary graphs)"}},
      {"symint-changed", {arguments("int[] a", "SymInt[] a"), arguments("int a", "float a"), "(binary graphs)"}},
      {"list-length-changed",
       {arguments("int[2] a", "int[3] a"), arguments("int[2] a", "SymInt[2] a"), "(schema graphs)"}},
      {"alias-changed",
       {arguments("Tensor a", "Tensor(a) a"), arguments("Tensor(a) a", "Tensor(a) b"), "(schema graphs)"}},
      {"made-keyword-only", {arguments("int a", "*, int a"), arguments("*, int a", "int a"), "(schema)"}},
      {"made-positional", {arguments("*, int a", "int a"), arguments("int a", "*, int a"), "()"}},
      {"default-added", {arguments("int a", "int a=1"), arguments("int a=0", "int a=1"), "()"}},
      {"default-changed", {arguments("int a=0", "int a=1"), arguments("float a=1", "float a=1.0"), "(schema source)"}},
      {"default-removed", {arguments("int a=1", "int a"), arguments("int a", "int a=1"), "(schema source)"}},
      {"result-changed",
       {results("Tensor", "(Tensor, Tensor)"), results("Tensor a", "Tensor b"), "(schema source binary graphs)"}},
      {"result-narrowed", {results("Tensor?", "Tensor"), results("Tensor", "Tensor?"), "(source binary graphs)"}},
      {"result-moved",
       {results("(Tensor a, Tensor b)", "(Tensor b, Tensor a)"),
        results("(Tensor a, Tensor b)", "(Tensor a, Tensor c)"), "(schema source binary c graphs)"}},
      {"result-renamed", {results("Tensor a", "Tensor b"), results("Tensor a", "int a"), "(schema graphs)"}},
  };
}

std::map<std::string_view, RuleCase> header_cases() {
  const std::string f = "f(int a) -> ()";
  const std::string cuda_f = plain_f + "namespace cuda { void f(int64_t); }";
  const std::string only_struct = test::operator_struct(f, "void", "int64_t a");
  const std::string waiver = "{operation: f, rule: no-cuda-kernel, reason: r, expires: 2030-06-";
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
        between(header_side(only_struct), header_side(plain_f)), "(source)"}},
      {"deprecated",
       {between(header_side(plain_f), header_side(only_struct + "[[deprecated]] void f(int64_t a);")),
        audited(f, plain_f + "[[deprecated]] void f();"), "()"}},
      {"kernel-lost",
       {between(header_side(cuda_f), header_side(plain_f)),
        between(header_side(cuda_f), header_side(plain_f + "namespace compositeimplicitautograd { void f(int64_t); }")),
        "(schema"}},
      {"symbol-missing",
       {altered([](drift::Side& side) { side.operators[0].exported = false; }), altered([](drift::Side&) {}),
        "(source binary)"}},
      {"c-symbol-changed",
       {altered([](drift::Side& side) { side.c_symbols["f"][0].name = "atg_f_a"; }),
        altered([](drift::Side& side) { side.c_symbols["f"].push_back({"atg_f_ex", ""}); }), "(c)"}},
      {"abi-changed",
       {altered([](drift::Side& side) { side.build.value().cxx11_abi = false; }),
        altered([](drift::Side& side) { side.build.value().cxx11_abi.reset(); }), "(binary)"}},
      {"schema-invalid", {audited("f(Novel a) -> ()", plain_f), audited(f, plain_f)}},
      {"operation-not-in-source", {audited(f, plain_f, "g: {}"), audited(f, plain_f, "g: {enabled: false}")}},
      {"operator-missing", {audited("f.other(int a) -> ()", plain_f), audited("f(float a) -> ()", plain_f)}},
      {"call-ambiguous",
       {audited(f, plain_f + "void f(int64_t, int b=0);"), audited(f, plain_f + "void f(int64_t, int b);")}},
      {"no-cuda-kernel", {audited(f, plain_f), audited(f, cuda_f)}},
      {"not-in-source", {audited("g() -> ()", plain_f), audited("g() -> ()\nautogen: f", plain_f)}},
      {"not-in-catalog", {audited(f, plain_f, ""), audited(f, plain_f, "f: {enabled: false}")}},
      {"waiver-expired", {audited(f, plain_f, "f: {}", waiver + "14}"), audited(f, plain_f, "f: {}", waiver + "15}")}},
      {"waiver-unused", {audited(f, cuda_f, "f: {}", waiver + "15}"), audited(f, plain_f, "f: {}", waiver + "15}")}},
  };
}

}  // namespace

TEST_CASE("each rule fires where it should, and not on a near miss") {
  std::map<std::string_view, RuleCase> cases = schema_cases();
  cases.merge(header_cases());
  CHECK(cases.size() == verify::rules().size());
  for (const verify::RuleInfo& rule : verify::rules()) {
    const RuleCase& tried = cases.at(rule.id);
    INFO(rule.id);
    CHECK_HAS(" " + tried.fires, fmt::format(" {}{}", rule.id, tried.audiences));
    INFO(rule.id << " fired in " << tried.quiet);
    CHECK_FALSE(contains(" " + tried.quiet, fmt::format(" {}", rule.id)));
  }
}

TEST_CASE("one cause is one finding, and a release equals itself") {
  CHECK(arguments("int a", "SymInt a") == "symint-changed(binary graphs)");
  CHECK(arguments("*, Tensor(a!) out", "*, int b=0, Tensor(a!) out") == "argument-added(source binary graphs)");
  CHECK(between(header_side(plain_f), header_side("\n\n" + plain_f)).empty());
  CHECK(between(header_side(plain_f), drift::side_of(test::source_of({"f(int a) -> ()"}))).empty());
}

TEST_CASE("an out variant that only forwarded to a CUDA kernel has lost nothing") {
  const std::string family = plain_f +
                             test::operator_with_function("f.out(*, Tensor(a!) out) -> ()", "void", "Tensor& out") +
                             "namespace cuda { void f(int64_t); }";
  const drift::Side forwarding = header_side(family + "namespace compositeexplicitautograd { void f_outf(Tensor&); }");
  CHECK(between(forwarding, header_side(family + "namespace cuda { void f_outf(Tensor&); }")).empty());
  CHECK_HAS(between(forwarding, header_side(family + "namespace cpu { void f_outf(Tensor&); }")), "kernel-lost");
}

TEST_CASE("operators that go with a type share a cause, and the others get a replacement") {
  const drift::Diff diff = drift::diff(drift::side_of(test::source_of({"align_to(Dimname n) -> ()", "align_as() -> ()",
                                                                       "qr() -> ()", "linalg_qr() -> ()"})),
                                       drift::side_of(test::source_of({"linalg_qr() -> ()"})), everything);
  REQUIRE(diff.changes.size() == 3);
  CHECK_HAS(diff.changes[0].findings[0].cause, "named tensors");
  CHECK(diff.changes[1].findings[0].cause == diff.changes[0].findings[0].cause);
  CHECK(diff.changes[2].findings[0].cause.empty());
  CHECK_HAS(diff.changes[2].findings[0].message, "'linalg_qr'");
}

TEST_CASE("a history has each operation's state in each release") {
  std::vector<drift::Side> sides;
  for (const char* schema : {"g() -> ()", "f(int a) -> ()", "f(int a) -> ()", "f(SymInt a) -> ()", "g() -> ()"})
    sides.push_back(drift::side_of(test::source_of({schema})));
  const drift::History history = drift::history(sides, everything);
  CHECK(join(history.operations.at(0).moments, " ", [](const drift::Moment& moment) { return moment.state(); }) ==
        "absent added present changed removed");
}
