#include "../helpers.hpp"
#include "tora/verify/recorded.hpp"

using namespace tora;

namespace {

const std::string usual_schema = "f(Tensor self, int a, int b=1) -> Tensor";
const std::string usual_struct =
    test::operator_struct(usual_schema, "Tensor", "const Tensor& self, int64_t a, int64_t b");

std::string verdict_on(const std::string& entry, const std::string& body, const std::string& methods = "") {
  const verify::Verdict verdict =
      verify::verify(*test::source_of({entry}).entries[0].op, test::release_of(body, methods));
  CHECK(verdict.declaration.has_value() ==
        (verdict.status == verify::Status::Verified || verdict.status == verify::Status::Drifted));
  return std::string(trim(fmt::format("{} {}", name_of(verdict.status), test::rules_in(verdict.findings))));
}

std::string verdict_on_function(const std::string& function) {
  return verdict_on(usual_schema, usual_struct + function);
}

}  // namespace

TEST_CASE("the declaration decides, though the recorded schema is the same") {
  CHECK(verdict_on_function("Tensor f(const Tensor& self, int64_t a, int64_t b=1); Tensor f(const Tensor& self);") ==
        "verified");
  CHECK(verdict_on_function("Tensor f(const Tensor& self, int64_t a, int64_t b=2);") == "drifted default-changed");
  CHECK(verdict_on_function("Tensor f(const Tensor& self, int64_t a=0, int64_t b=1);") == "drifted default-added");
  CHECK(verdict_on_function("Tensor f(const Tensor& self, int64_t c, int64_t b=1);") == "drifted argument-renamed");
  CHECK(verdict_on_function("Tensor f(const Tensor& self, int64_t b, int64_t a);") == "mismatch argument-moved");
  CHECK(verdict_on_function("Tensor f(const Tensor& self, double a, int64_t b=1);") ==
        "mismatch argument-type-changed");
  CHECK(verdict_on_function("Tensor f(Tensor& self, int64_t a, int64_t b=1);") == "mismatch constness-changed");
  CHECK(verdict_on_function("bool f(const Tensor& self, int64_t a, int64_t b=1);") == "mismatch result-changed");
  CHECK(verdict_on_function("// Tensor f(const Tensor& self, int64_t a, int64_t b=1);") ==
        "mismatch declaration-missing");
  CHECK(verdict_on_function("Tensor f(const Tensor& self, int64_t a, int64_t b=1); Tensor f(const Tensor&, int64_t, "
                            "int64_t, bool c=true);") == "mismatch call-ambiguous");
  CHECK(verdict_on_function("[[deprecated]] Tensor f(const Tensor& self, int64_t a, int64_t b=1);") ==
        "verified deprecated");
}

TEST_CASE("spellings that a binding can use alike are drift") {
  CHECK(verdict_on("f(int n) -> ()", test::operator_with_function("f(SymInt n) -> ()", "void", "SymInt n")) ==
        "drifted symint-changed");
  CHECK(verdict_on("f(Tensor[] t) -> ()",
                   test::operator_with_function("f(Tensor[] t) -> ()", "void", "const IListRef<Tensor>& t")) ==
        "drifted cpp-type-changed");
  const std::string out = "f.out(*, Tensor(a!) out) -> Tensor(a!)";
  CHECK(verdict_on(out, test::operator_with_function(out, "const Tensor&", "const Tensor& out")) ==
        "drifted constness-changed");
  CHECK(verdict_on("f(int? n) -> ()",
                   test::operator_with_function("f(int? n) -> ()", "void", "c10::optional<int64_t> n")) == "verified");
}

TEST_CASE("a sibling overload's function does not verify a schema") {
  const std::string headers = test::operator_with_function("f.a(float x) -> ()", "void", "double x") +
                              test::operator_with_function("f.b(int x) -> ()", "void", "int64_t x");
  CHECK(verdict_on("f.a(int x) -> ()", headers) == "mismatch argument-type-changed");
  CHECK(verdict_on("f.c(int x) -> ()", headers) == "missing operator-missing");
}

TEST_CASE("results that changed places are a mismatch, though the C++ is the same") {
  const std::string headers =
      test::operator_with_function("f() -> (Tensor values, Tensor indices)", "std::tuple<Tensor, Tensor>", "");
  CHECK(verdict_on("f() -> (Tensor indices, Tensor values)", headers) == "mismatch result-moved");
  CHECK(verdict_on("f() -> (Tensor sorted, Tensor indices)", headers) == "drifted result-renamed");
}

TEST_CASE("a method-only schema needs a method, on Tensor or its base") {
  CHECK(verdict_on(usual_schema + "\nvariants: method", usual_struct, "Tensor f(int64_t a, int64_t b=1) const;") ==
        "verified");
  CHECK(verdict_on(usual_schema, usual_struct, "Tensor f(int64_t a, int64_t b=1) const;") ==
        "mismatch declaration-missing");
  CHECK(verdict_on("dim(Tensor self) -> int\nvariants: method",
                   test::operator_struct("dim(Tensor self) -> int", "int64_t", "const Tensor& self")) == "verified");
}

TEST_CASE("a mismatch has both signatures, the place and the argument") {
  const api::Release release =
      test::release_of(test::operator_with_function("f(int a, bool? z=None) -> ()", "void",
                                                    "int64_t a, std::optional<bool> z=std::nullopt") +
                       "void f(double, double);");
  const rules::Findings findings = verify::verify({test::schema_of("f(int a) -> ()")}, release).findings;
  REQUIRE(test::rules_in(findings) == "argument-added");
  CHECK(rules::to_string(findings[0].change.before) == "at::f(int64_t a) -> void");
  CHECK(rules::to_string(findings[0].change.after) == "at::f(int64_t a, optional<bool> z = nullopt) -> void");
  CHECK(findings[0].change.at.text() == "ATen/ops/all.h:3");
  CHECK(findings[0].change.argument == "z");
  CHECK(findings[0].breaks.empty());
  CHECK(findings[0].remedy == "Use the schema of this libtorch (9.8.7).");
}

TEST_CASE("recorded schemas get their variants from the declarations, and follow their parents") {
  const api::Release release = test::release_of(
      test::operator_with_function("g.out(*, Tensor(a!) out) -> ()", "void", "const Tensor& out") + usual_struct,
      "Tensor f(int64_t a, int64_t b=1) const;");
  const schema::Source recorded = verify::recorded_source(*release.index);
  CHECK(recorded.entries[1].op->is_method_only());
  CHECK(test::audit_of(recorded, &release).count(verify::Status::Verified) == 2);
  const schema::Source extended = verify::with_autogen(
      test::source_of({"g() -> ()\nautogen: g.out, never.out, g.out", "h() -> ()"}), *release.index);
  CHECK(join(extended.names(), " ") == "g g.out h");
}
