#include <algorithm>

#include "../helpers.hpp"
#include "tora/support/download.hpp"
#include "tora/support/hash.hpp"
#include "tora/support/platform.hpp"

using namespace tora;

TEST_CASE("names are title-cased by runs of letters and digits") {
  CHECK(title_case("add.Tensor") == "Add Tensor");
  CHECK(title_case("__max_pool2d_") == "Max Pool2d");
  CHECK(title_case("sum.dim_IntList", "") == "SumDimIntList");
}

TEST_CASE("counts read as English") {
  CHECK(count_of(1, "node") == "1 node");
  CHECK(count_of(1234567, "node") == "1,234,567 nodes");
}

TEST_CASE("only a near word is suggested") {
  const std::vector<std::string_view> words{"namespace", "displayName"};
  CHECK(nearest("displayname", words) == "displayName");
  CHECK(nearest("namspace", words) == "namespace");
  CHECK(nearest("colour", words).empty());
}

TEST_CASE("a printed URL has no secret") {
  CHECK(public_url("https://me:secret@example.test/a@b/f.yaml?token=1") == "https://example.test/a@b/f.yaml");
  CHECK(public_url("http://me:123/secret@example.test/a") == "http://example.test/a");
  CHECK(public_url("http://example.test/a@b") == "http://example.test/a@b");
}

TEST_CASE("cache keys tell apart fields that would run together") {
  CHECK(KeyBuilder().add("a", "bc").add("a", "d").digest() != KeyBuilder().add("a", "b").add("a", "cd").digest());
  CHECK(sha256_hex("abc").starts_with("ba7816bf8f01cfea"));
}

TEST_CASE("parallel work reports the failure of the lowest index") {
  std::vector<int> done(1000);
  parallel_for(done.size(), [&](std::size_t i) { ++done[i]; });
  CHECK(std::ranges::count(done, 1) == 1000);
  CHECK_HAS(test::error_of(
                [] { parallel_for(100, [](std::size_t i) { throw input_error({}, fmt::format("at {}.", i), ""); }); }),
            "at 0.");
}
