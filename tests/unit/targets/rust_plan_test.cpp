#include "targets/rust/plan.hpp"

#include "../helpers.hpp"

using namespace tora;

namespace {

/// `text_of` each function, with a plus before a twin's.
template <class Projection>
std::string rust_functions(const std::vector<std::string>& schemas, Projection text_of) {
  const schema::Source source = test::source_of(schemas);
  const targets::c::Plan wrappers = targets::c::plan_for(source);
  const targets::rust::Plan plan = targets::rust::plan_for(wrappers, source);
  return join(source.entries, " ", [&](const schema::Entry& entry) {
    return join(wrappers.operations.at(entry.name).wrappers, " + ", [&](const targets::c::Wrapper& wrapper) {
      const targets::rust::Function& function = plan.at(&wrapper);
      return function.problem.empty() ? text_of(function) : function.problem;
    });
  });
}

std::string rust_names(const std::vector<std::string>& schemas) {
  return rust_functions(
      schemas, [](const targets::rust::Function& function) { return function.name + "/" + function.panicking_name; });
}

std::string rust_signatures(const std::string& schema) {
  return rust_functions({schema}, [](const targets::rust::Function& function) {
    return fmt::format("{}({}) -> {}", function.generics, function.parameter_list(), function.result);
  });
}

}  // namespace

TEST_CASE("Rust names follow tch-rs's rules") {
  CHECK(rust_names({"relu() -> ()", "_nnz() -> ()", "t() -> ()", "add() -> ()", "nll_loss() -> ()"}) ==
        "f_relu/relu f_internal_nnz/internal_nnz f_tr/tr f_add/g_add f_nll_loss/g_nll_loss");
  CHECK(rust_names({"__and__.Scalar(Tensor self) -> ()", "__and__.Tensor(Tensor self) -> ()"}) ==
        "f_internal_and_/internal_and_ f_internal_and_tensor_/internal_and_tensor_");
  CHECK(rust_names({"match() -> ()"}) == "f_match/g_match");
}

TEST_CASE("an addition displaces no name of tch-rs") {
  CHECK(rust_names({"copy() -> ()", "copy_() -> ()"}) == "f_copy/g_copy f_copy_v2_/copy_v2_");
  CHECK(rust_names({"a_(Scalar s=1) -> ()", "a_ex_() -> ()"}) == "f_a_/a_ + f_a_ex_v2_/a_ex_v2_ f_a_ex_/a_ex_");
  CHECK(rust_names({"a(Dimname d) -> ()", "f_a() -> ()"}) == "f_a_v2/a_v2 f_f_a/f_a");
}

TEST_CASE("the receiver is the tensor self or input") {
  CHECK(rust_signatures("f.out(Tensor a, Tensor self, *, Tensor(a!) out) -> Tensor(a!)") ==
        "(&self, out: &Tensor, a: &Tensor) -> Tensor");
  CHECK(rust_signatures("f_(Tensor(a!) input, int reduction) -> ()") ==
        "(&mut self, reduction: crate::Reduction) -> ()");
  CHECK(rust_signatures("f(Scalar self, Tensor? input) -> bool") ==
        "<T: Borrow<Tensor>, S: Into<Scalar>>(self_scalar: S, input: Option<T>) -> bool");
}

TEST_CASE("only Tora's own forms can say None for a scalar, a truth value or a text") {
  CHECK(rust_signatures("f(Scalar? a, bool? b, str? c, Scalar d=1) -> ()") ==
        "<S: Into<Scalar>>(a: S, b: bool, c: &str) -> () + "
        "<S: Into<Scalar>>(a: Option<S>, b: impl Into<Option<bool>>, c: Option<&str>, d: S) -> ()");
}

TEST_CASE("no argument's name is a Rust keyword, or that of another variable") {
  CHECK(rust_signatures("f(int type, int A, int a, int type_, int out__, Tensor[] self) -> ()") ==
        "<T: Borrow<Tensor>>(type_: i64, a: i64, a2: i64, type_2: i64, out_: i64, self_: &[T]) -> ()");
}

TEST_CASE("what tch-rs's types cannot express has a reason") {
  CHECK(rust_signatures("f(*, MemoryFormat? m=None) -> (Tensor, Tensor)") ==
        "() -> (Tensor, Tensor) + tch-rs has no type for the argument 'MemoryFormat? m=None'");
  CHECK(rust_signatures("f() -> QScheme") == "tch-rs has no type for the result 'QScheme'");
  CHECK(rust_signatures("f(bool[3] m) -> (Tensor?, Tensor[], SymInt, Scalar, ScalarType)") ==
        "(m: [bool; 3]) -> (Option<Tensor>, Vec<Tensor>, i64, Scalar, Kind)");
}
