#include "../helpers.hpp"
#include "tora/schema/names.hpp"

using namespace tora;

TEST_CASE("an entry's keys are read, and unknown ones ignored") {
  const schema::Source source =
      test::source_of({"f(Tensor self) -> Tensor\nvariants: method\ntags: [core, view]\nautogen: f.out, g\nnovel: {a: "
                       "[1]}\nstructured_delegate: f.out"});
  const schema::Traits& traits = source.entries.at(0).op->traits;
  CHECK((!traits.function && traits.method && traits.structured));
  CHECK((traits == schema::Traits{.function = false, .method = true, .structured = true, .autogen = traits.autogen}));
  CHECK(traits.autogen == std::vector<std::string>{"f.out", "g"});
}

TEST_CASE("a bad entry is invalid, with its line, and harms no other") {
  for (const std::string bad :
       {"- func: b(Nonsense x) -> ()", "- func: b(Tensor x: y: [) -> ()", "- func: a() -> ()", "- just text",
        "- func: [1]", "- {func: b() -> (), variants: method}", "- {func: b() -> (), structured: perhaps}"}) {
    INFO(bad);
    const schema::Source source =
        schema::parse_source(test::file_of("# head\n- func: a() -> ()\n\n" + bad + "\n- func: c() -> ()\n"));
    REQUIRE(source.entries.size() == 3);
    CHECK((source.entries[0].op && !source.entries[1].op && source.entries[2].op));
    CHECK(source.entries[1].line == 4);
    CHECK(source.entries[2].line == 5);
    CHECK_FALSE(source.entries[1].problem.empty());
  }
}

TEST_CASE("the nearest name is a sibling, a moved operator or a spelling") {
  const std::vector<std::string_view> names{"add.Tensor", "add.Scalar", "linalg_qr", "relu", "or"};
  CHECK(schema::nearest_name("add", names) == "add.Tensor");
  CHECK(schema::nearest_name("add.scalar", names) == "add.Scalar");
  CHECK(schema::nearest_name("qr", names) == "linalg_qr");
  CHECK(schema::nearest_name("rellu", names) == "relu");
  CHECK(schema::nearest_name("convolution", names).empty());
}
