#include "../helpers.hpp"

using namespace tora;

TEST_CASE("C++ types are trees that compare across releases") {
  using api::read_type;
  CHECK(to_string(read_type("const std::vector<long, std::allocator<long>> &")) == "const std::vector<int64_t>&");
  CHECK(to_short_string(read_type("std::array<bool, 3>")) == "array<bool, 3>");
  CHECK(equivalent(read_type("c10::optional<c10::basic_string_view<char>>"),
                   read_type("std::optional<std::basic_string_view<char>>")));
  CHECK_FALSE(equivalent(read_type("at::Tensor &"), read_type("const at::Tensor &")));
  CHECK_FALSE(equivalent(read_type("at::Tensor"), read_type("other::Tensor")));
  CHECK(to_string(read_type("void (*)(int, int)")) == "void(*)(int32_t, int32_t)");
  CHECK(read_type("int at::Tensor::*)").name == "int at::Tensor::*)");
  CHECK(read_type("int" + std::string(100'000, '*')).kind == api::Type::Kind::Named);
}
