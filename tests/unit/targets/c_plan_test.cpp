#include "targets/c/plan.hpp"

#include "../helpers.hpp"

using namespace tora;

namespace {

std::string c_symbols_of(const std::vector<std::string>& schemas) {
  const schema::Source source = test::source_of(schemas);
  const targets::c::Plan plan = targets::c::plan_for(source);
  return join(source.entries, " ", [&](const schema::Entry& entry) {
    return join(plan.operations.at(entry.name).wrappers, "+",
                [](const targets::c::Wrapper& wrapper) { return wrapper.symbol; });
  });
}

std::string c_declarations_of(const std::string& schema) {
  const targets::c::Planned planned = targets::c::plan_for(test::source_of({schema})).operations.begin()->second;
  return planned.problem +
         join(planned.wrappers, "; ", [](const targets::c::Wrapper& wrapper) { return wrapper.declaration(); });
}

}  // namespace

TEST_CASE("C symbols follow tch-rs's rules") {
  CHECK(c_symbols_of({"f.Only() -> ()"}) == "atg_f");
  CHECK(c_symbols_of({"f.A() -> ()", "f(int a, int b) -> ()"}) == "atg_f_a atg_f");
  CHECK(c_symbols_of({"f.out(*, Tensor(a!) o) -> ()", "f.Long(int a, int b, int c) -> ()",
                      "f.Short(int a, int b) -> ()", "f.Tie(int a, int b) -> ()"}) ==
        "atg_f_out atg_f_long atg_f atg_f_tie");
  CHECK(c_symbols_of({"f_.A() -> ()", "f_.B() -> ()"}) == "atg_f_ atg_f_b_");
  CHECK(c_symbols_of({"scatter.src() -> ()", "scatter.reduce(int a) -> ()", "scatter_reduce.two() -> ()"}) ==
        "atg_scatter atg_scatter_reduce atg__scatter_reduce");
}

TEST_CASE("Tora's own symbols never displace one of tch-rs's") {
  CHECK(c_symbols_of({"f(Dimname d) -> ()", "f.int(int d) -> ()"}) == "atg_f_v2 atg_f");
  CHECK(c_symbols_of({"f(Scalar s=1) -> ()", "f_ex() -> ()"}) == "atg_f+atg_f_ex_v2 atg_f_ex");
}

TEST_CASE("C prototypes follow the table of types") {
  CHECK(c_declarations_of("f.out(int? n, str s, Scalar scalar, Scalar alpha=1, *, Tensor(a!) out) -> Tensor(a!)") ==
        "void atg_f(tensor* out__, tensor out, int64_t n_v, uint8_t n_null, char* s_ptr, int s_len, scalar scalar_); "
        "void atg_f_ex(tensor* out__, tensor out, int64_t n_v, uint8_t n_null, char* s_ptr, int s_len, scalar scalar_, "
        "scalar alpha)");
  CHECK(c_declarations_of("f(*, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? "
                          "pin_memory=None) -> Tensor[]") ==
        "tensor* atg_f(int options_kind, int options_device); tensor* atg_f_ex(int dtype, int8_t layout, int device, "
        "int pin_memory)");
  CHECK(c_declarations_of("f() -> (Tensor, SymInt, Tensor[])") ==
        "void atg_f(tensor* out__, int64_t* out_1__, tensor** out_2__)");
  CHECK(c_declarations_of("f(Stream s) -> ()") == "C has no form for the argument 'Stream s'");
}

TEST_CASE("the plan tells tch-rs's wrappers from Tora's additions") {
  const auto in_tch = [](const std::string& schema) {
    return join(targets::c::plan_for(test::source_of({schema})).operations.begin()->second.wrappers, " ",
                [](const targets::c::Wrapper& wrapper) { return wrapper.in_tch ? "yes" : "no"; });
  };
  CHECK(in_tch("f(Scalar s=1) -> ()") == "yes no");
  CHECK(in_tch("f(Dimname d) -> ()") == "no");
  for (const std::string name : {"_foreach_new", "new_forward", "normal.any", "arange.out", "clone"})
    CHECK(in_tch(name + "() -> ()") == "no");
  for (const std::string name : {"forward_new", "normal_", "arange.start", "clone.out"})
    CHECK(in_tch(name + "() -> ()") == "yes");
}
