#include "tora/verify/lowering.hpp"

#include "../helpers.hpp"

using namespace tora;

TEST_CASE("a schema is lowered to the signature in its own order") {
  const auto lowered = [](const std::string& entry) {
    return to_string(verify::lower(*test::source_of({entry}).entries[0].op));
  };
  CHECK(
      lowered(
          "f(Tensor? a, Tensor?[] b, SymInt[2]? c, float[]? d, bool[3] e, Scalar[] g, str h) -> (Tensor[], SymInt)") ==
      "at::f(const optional<Tensor>& a, const List<optional<Tensor>>& b, OptionalArrayRef<int64_t> c, "
      "optional<ArrayRef<double>> d, "
      "array<bool, 3> e, ArrayRef<Scalar> g, string_view h) -> tuple<vector<Tensor>, SymInt>");
  CHECK(lowered("f.out(Tensor[] all, *, Tensor(a!) out) -> Tensor(a!)\nstructured: True") ==
        "at::f_outf(const IListRef<Tensor>& all, Tensor& out) -> Tensor&");
  CHECK(lowered("f_(Tensor c, Tensor(a!) self, ScalarType? t=long) -> Tensor(a!)\nvariants: "
                "method\nuse_const_ref_for_mutable_tensors: True") ==
        "at::Tensor::f_(const Tensor& c, optional<ScalarType> t = at::kLong) -> const Tensor&");
}

TEST_CASE("C++ defaults compare by value") {
  const auto same = [](const char* a, const char* b) {
    return verify::same_default({.default_text = a}, {.default_text = b});
  };
  CHECK((same("{}", "::std::nullopt") && same("{1, 1}", "1") && same("1e-05", "0.00001") && same("2.0", "2") &&
         same("1", "at::Reduction::Mean")));
  CHECK_FALSE((same("1", "2") || same("{0, 1}", "0") || same("{}", "0") || same("\"a b\"", "\"ab\"") ||
               same("at::kLong", "at::kFloat")));
}

TEST_CASE("any text becomes a string literal") {
  CHECK(verify::cpp_string("\"a\\\n?\?/\xC3\xA9"
                           "1") == R"("\"a\\\n?\?/\303\2511")");
}
