#include "../helpers.hpp"

using namespace tora;

namespace {

schema::Value default_of(const std::string& argument) {
  return test::schema_of("f(" + argument + ") -> ()").arguments[0].default_value.value().value;
}

std::string parse_failure(std::string_view text) {
  const auto parsed = schema::parse_schema(text);
  const auto* failure = std::get_if<schema::ParseFailure>(&parsed);
  return failure == nullptr ? "parsed" : fmt::format("{}: {}", failure->column, failure->message);
}

std::string random_schema(std::mt19937& random) {
  const auto pick = [&](const std::vector<std::string>& choices) { return choices[random() % choices.size()]; };
  std::vector<std::string> items;
  for (unsigned i = 0, count = random() % 6, star = random() % 8; i < count; ++i) {
    if (i == star) items.emplace_back("*");
    items.push_back(replace_all(pick({"Tensor %",           "Tensor(a!) %",
                                      "Tensor(a -> *) %",   "Tensor? %=None",
                                      "Tensor?[] %",        "Tensor(b!)[] %",
                                      "int[2] %=1",         "SymInt[]? %",
                                      "int[] %=[-2,-1]",    "float %=1e-05",
                                      "str %='a, b)'",      R"(str? %="\"")",
                                      "bool[3] %",          "Scalar %=0.5",
                                      "ScalarType? %=long", "int %=Mean",
                                      "Generator? %=None",  R"(str[] %=["a]", 'b,'])",
                                      "int[][] %=[[1],[]]", "int?[] %=[None, 1]",
                                      "DimVector %",        "bool[2] %=[True,False]",
                                      "float[]? %=[0.5]",   "__torch__.torch.classes.a.B %"}),
                                "%", fmt::format("a{}", i)));
  }
  return fmt::format(
      "{}({}) -> {}", pick({"f", "_f_.out", "__and__.Scalar", "mine::f.x"}), join(items, ", "),
      pick({"()", "Tensor", "Tensor(a)[]", "Tensor out", "(Tensor(a!) x, SymInt y)", "(Tensor, Tensor[])"}));
}

}  // namespace

TEST_CASE("a schema is parsed into its parts") {
  const schema::Schema parsed =
      test::schema_of("max.dim_max(Tensor?[] self, int[2]? dim, *, Tensor(a!) max) -> (Tensor(a!) values, int)");
  CHECK(parsed.name() == "max.dim_max");
  CHECK((parsed.arguments[0].type.is_list() && !parsed.arguments[0].type.is_optional() &&
         parsed.arguments[0].type.inner().is_optional()));
  CHECK((parsed.arguments[1].type.is_optional() && parsed.arguments[1].type.list_size() == 2 &&
         !parsed.arguments[1].keyword_only));
  CHECK(parsed.arguments[2].is_out());
  CHECK(parsed.results[0].name == "values");
  CHECK(parsed.results[1].type.is(schema::BaseType::Int));
}

TEST_CASE("defaults are values") {
  using Integers = std::vector<std::int64_t>;
  CHECK((default_of("int[3] x=2") == schema::Value(Integers{2, 2, 2})));
  CHECK((default_of("int[2] x=[]") == schema::Value(Integers{})));
  CHECK((default_of("float[2] x=1") == default_of("float[] x=[1.0, 1]")));
  CHECK((default_of("bool[2] x=[True,False]") != default_of("bool[2] x=True")));
  CHECK((default_of("float x=2") == schema::Value(2.0)));
  CHECK((default_of("Scalar x=2") == schema::Value(std::int64_t{2})));
  CHECK((default_of("int x=Mean") == schema::Value(std::int64_t{1})));
  CHECK((default_of(R"(str x='"\'\\')") == schema::Value(std::string("\"'\\"))));
  CHECK((default_of("Tensor? x=None") == schema::Value()));
}

TEST_CASE("a bad schema fails with its column") {
  CHECK(parse_failure("f(Tensor self -> Tensor") == "15: expected ')'");
  CHECK(parse_failure("f(Quaternion q) -> ()") == "3: unknown type 'Quaternion'");
  CHECK(parse_failure("f(int(a) q) -> ()") == "3: unknown type 'int(a)'");
  CHECK(parse_failure("f(bool[] q=[1]) -> ()") == "12: '[1]' is not a default of type bool[]");
  CHECK(parse_failure("f(int[] q=[1,]) -> ()") == "11: '[1,]' is not a default of type int[]");
  CHECK(parse_failure("a::b::f() -> ()") == "5: expected '('");
  CHECK(parse_failure("f(int a, int a) -> ()") == "10: the name 'a' is used twice");
  CHECK(parse_failure("f(int a=1;evil()) -> ()") == "9: '1;evil(' is not a default of type int");
  CHECK(parse_failure("f(int a=None) -> ()") == "9: 'None' is not a default of type int");
  CHECK(parse_failure("f() -> Tensor, Tensor") == "14: unexpected text after the results");
}

TEST_CASE("operations are classed by their schema") {
  CHECK(test::schema_of("__iand__(Tensor(a!) self) -> Tensor(a!)").family() == "__and__");
  CHECK(test::schema_of("add_(Tensor(a!) self) -> Tensor(a!)").is_in_place());
  CHECK_FALSE(test::schema_of("__invert__(Tensor self) -> Tensor").is_in_place());
  CHECK(test::schema_of("batch_norm_backward_elemt() -> ()").is_internal());
  CHECK_FALSE(test::schema_of("backwards() -> ()").is_internal());
}

TEST_CASE("printing a parsed schema gives its text back") {
  std::mt19937 random(1);
  for (int i = 0; i < 500; ++i) {
    const std::string text = random_schema(random);
    REQUIRE(to_string(test::schema_of(text)) == text);
  }
}

TEST_CASE("a schema with a namespace may have the dispatcher's types, and prints as it was") {
  for (const char* text :
       {"x::f(Any a, Dict(str, Any)? b=None, Tensor[](a!) c) -> Tensor[](a!)", "x::f(str s, ...) -> ...",
        "x::f(Future(t) a, (str, tVal)[] b, t(c -> *) d) -> ((int, int))", "prim::f(int a, int a=None) -> ()"})
    CHECK(to_string(test::schema_of(text)) == text);
  for (const char* text : {"f(Any a) -> ()", "x::f(Tensr a) -> ()", "x::f(Dict a) -> ()", "aten::f(int a=None) -> ()",
                           "x::f(int a, int a) -> ()", "x::f(int k=1.5x) -> ()"})
    CHECK(std::holds_alternative<schema::ParseFailure>(schema::parse_schema(text)));
}
