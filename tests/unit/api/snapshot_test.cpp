#include "tora/api/snapshot.hpp"

#include "../helpers.hpp"
#include "tora/support/json.hpp"

using namespace tora;

namespace {

api::Snapshot sample_snapshot() {
  api::Snapshot snapshot{
      test::release_of(test::operator_with_function("f(Tensor self, int n=2) -> Tensor", "Tensor",
                                                    "const Tensor& self, int64_t n=2") +
                       "[[deprecated]] void old(void (*)(int));\nnamespace cpu { Tensor f(const Tensor&, int64_t); }"),
      test::source_of({"f(Tensor self, int n=2) -> Tensor\nvariants: function, method\nautogen: f.out\ntags: core",
                       "g() -> ()", "bad("})};
  snapshot.release.build.platform = "linux-x86_64";
  snapshot.release.build.cxx11_abi = true;
  snapshot.release.unexported = {"f"};
  return snapshot;
}

}  // namespace

TEST_CASE("a snapshot reloads equal, also with other line ends or layout") {
  const api::Snapshot saved = sample_snapshot();
  const std::string text = api::write_snapshot(saved);
  for (const std::string& form : {text, replace_all(text, "\n", "\r\n"), Json::parse(text).dump(4)}) {
    const api::Snapshot loaded = api::read_snapshot({"s.json", form});
    CHECK((*loaded.release.index == *saved.release.index));
    CHECK((loaded.release.build == saved.release.build));
    CHECK((*loaded.source.value().entries[0].op == *saved.source.value().entries[0].op));
    CHECK(api::write_snapshot(loaded) == text);
  }
}

TEST_CASE("no damage to a snapshot goes unnoticed") {
  const std::string text = api::write_snapshot(sample_snapshot());
  const auto error = [](const std::string& form) {
    return test::error_of([&] { api::read_snapshot({"s.json", form}); });
  };
  CHECK_HAS(error(replace_all(text, "\"tora_snapshot\": 3", "\"tora_snapshot\": 4")), "format 4 is newer");
  std::mt19937 random(3);
  for (int round = 0; round < 300; ++round) {
    std::string damaged = text;
    const std::size_t at = random() % (text.size() - 2);
    if (round % 2 == 0) {
      damaged.resize(at);
    } else {
      damaged[at] = damaged[at] == '1' ? 'x' : '1';
    }
    INFO(damaged);
    REQUIRE(error(damaged).starts_with("s.json"));
  }
}
