#include "tora/schema/names.hpp"

#include "../helpers.hpp"

using namespace tora;

TEST_CASE("node IDs and class names are those that saved graphs have") {
  const auto check = [](std::string_view text, std::string_view id, std::string_view stem) {
    const schema::Schema parsed = test::schema_of(text);
    CHECK(schema::node_id(parsed).uuid() == id);
    CHECK(schema::class_name(parsed, schema::node_id(parsed)) ==
          std::string(stem) + "Processor_" + replace_all(id, "-", ""));
  };
  check("relu(Tensor self) -> Tensor", "1d317b01-ca4b-55a5-a636-b2d78f894afe", "Relu");
  check("add.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor", "3c332d2e-90ac-535d-9218-1e959e0608ba",
        "AddTensor");
  check("add_.Tensor(Tensor(a!) self, Tensor other, *, Scalar alpha=1) -> Tensor(a!)",
        "12f353d6-0452-51e8-8f1c-38d9720de131", "AddTensor");
  check("max.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor indices)",
        "ea5e601b-6e78-5269-9b26-0fafe38cb519", "MaxDim");
  check("chunk(Tensor(a -> *) self, int chunks, int dim=0) -> Tensor(a)[]", "5e6fc596-cd97-53b6-b514-5606708aa2c0",
        "Chunk");
  check("__and__.Scalar(Tensor self, Scalar other) -> Tensor", "38dd7de6-406f-5276-95a0-b736fc671d1c", "AndScalar");
  check("_foreach_add_.Scalar(Tensor(a!)[] self, Scalar scalar) -> ()", "d4074c58-512f-52ff-82b9-5fd26716e562",
        "ForeachAddScalar");
}

TEST_CASE("defaults and the star are no part of an ID") {
  CHECK(schema::canonical_signature(test::schema_of("f.g(Tensor(a) self, *, int[2]? n=None) -> (Tensor a, int)")) ==
        "f.g(Tensor(a) self,int[2]? n) -> (Tensor a, int)");
}
