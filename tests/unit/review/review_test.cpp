#include "tora/review/review.hpp"
#include "../helpers.hpp"
#include "tora/catalog/editor.hpp"
#include "tora/review/checkpoint.hpp"

using namespace tora;

namespace {

schema::Source review_source() {
  return test::source_of({"add.T(Tensor self) -> Tensor", "relu(Tensor self) -> Tensor",
                          "add_.T(Tensor(a!) self) -> Tensor(a!)", "add.out(*, Tensor(a!) out) -> Tensor(a!)",
                          "view(Tensor self) -> Tensor\nvariants: method", "_f() -> Tensor", "f_backward() -> Tensor",
                          "log() -> ()", "odd(Novel n) -> Tensor"});
}

TextFile review_catalog(const std::string& operations) {
  return test::file_of("version: 1\noperations:\n" + operations);
}

catalog::Catalog reviewed(const TextFile& file, review::Scope scope, const std::string& answers) {
  review::Review state = review::start(review_source(), file, scope, nullptr);
  review::open_batch(state, 100);
  review::apply(state, {"a.json", answers});
  return catalog::parse_catalog(review::conclude(state, file).catalog);
}

}  // namespace

TEST_CASE("each overload is judged alone, unless its group has a reason") {
  const catalog::Catalog result = reviewed(
      review_catalog(""), {},
      R"([{"namespace": "A", "ids": [0, 2, 3, 4, 5, 6]}, {"namespace": "B", "ids": [1], "reason": "Not here"}])");
  CHECK(join(result.entries, "\n",
             [](const auto& entry) {
               return fmt::format("{} {} {} {}", entry.first, entry.second.category, entry.second.enabled,
                                  entry.second.reason);
             }) ==
        "_f A false It is internal.\nadd.T A true \nadd.out A false It writes to an argument.\nadd_.T A false It works "
        "in place.\n"
        "f_backward A false It is a backward kernel.\nlog A false It returns nothing.\n"
        "odd A false It has no ports: unknown type 'Novel' at character 5 of the schema.\nrelu B false Not here\nview "
        "A false It is only a method.");
}

TEST_CASE("earlier decisions survive a review, and a sync's placeholder does not") {
  const TextFile file = review_catalog(fmt::format(
      "  add.T: {{namespace: Mine, displayName: Plus, enabled: false}}\n  relu: {{enabled: false, reason: {}}}\n",
      "New upstream; not reviewed yet."));
  const catalog::Catalog result =
      reviewed(file, {.all = true}, R"([{"namespace": "A", "ids": [0, 1, 2, 3, 4, 5, 6]}])");
  CHECK((*result.find("add.T") == catalog::Entry{false, "Mine", "Plus", "", "It was disabled before the review."}));
  CHECK((*result.find("relu") == catalog::Entry{true, "A"}));
}

TEST_CASE("a review takes the catalog's entries, unless it is asked for all") {
  const TextFile file = review_catalog("  add.T: {}\n  view: {}\n  unheard_of: {}\n");
  review::Review state = review::start(review_source(), file, {}, nullptr);
  review::open_batch(state, 100);
  CHECK(review::batch_text(state) == "0 add  (1 of 1 eligible)\n1 view  (1 of 1 eligible)\n");
  CHECK(review::start(review_source(), file, {.all = true}, nullptr).items.size() == 7);
}

TEST_CASE("labels mode takes enabled overloads, and changes only their text") {
  const TextFile file = review_catalog(
      "  add.T: {displayName: Plus, description: Done.}\n  relu: {namespace: A}\n  view: {enabled: false}\n");
  CHECK(review::start(review_source(), file, {review::Mode::Labels}, nullptr).items.size() == 2);
  const catalog::Catalog result =
      reviewed(file, {review::Mode::Labels, true},
               R"([{"ids": [0], "displayName": "ReLU", "description": "Clip \ud83d\udd25 at \u00e9."}])");
  CHECK((*result.find("relu") == catalog::Entry{true, "A", "ReLU", "Clip \xF0\x9F\x94\xA5 at \xC3\xA9."}));
  CHECK(result.entries.size() == 3);
}

TEST_CASE("a review of what has no labels keeps the one label that an entry has") {
  const TextFile file = review_catalog("  add.T: {displayName: Plus}\n  relu: {description: Mine.}\n");
  const test::Folder folder;
  const review::Checkpoint checkpoint(folder.path(), review::IfAbsent::Create);
  checkpoint.save(review::start(review_source(), file, {review::Mode::Labels, true}, nullptr));
  review::Review state = checkpoint.load();
  review::open_batch(state, 100);
  CHECK_HAS(review::batch_text(state), "keeps displayName: Plus\n");
  CHECK_HAS(test::error_of([&] { review::apply(state, {"a.json", R"([{"ids": [0, 1], "description": "D"}])"}); }),
            "'displayName' is missing");
  review::apply(state, {"a.json", R"([{"ids": [0], "description": "D"},
                                      {"ids": [1], "displayName": "N", "description": "D"}])"});
  const review::Outcome outcome = review::conclude(state, file);
  CHECK(outcome.catalog.text ==
        review_catalog("  add.T: {displayName: Plus, description: D}\n  relu: {description: Mine., displayName: N}\n")
            .text);
  CHECK(outcome.kept == 1);

  const std::string both = R"([{"ids": [0, 1], "displayName": "N", "description": "D"}])";
  CHECK(reviewed(file, {review::Mode::Labels, true}, both).find("add.T")->display_name == "Plus");
  CHECK(reviewed(file, {review::Mode::Labels}, both).find("add.T")->display_name == "N");
}

TEST_CASE("a review disables an entry that the user enabled only if it is told to") {
  const TextFile file = review_catalog("  view: {reason: We need it}\n");
  const std::string answers = R"([{"namespace": "A", "ids": [0]}])";
  for (const bool only_new : {false, true})
    CHECK((*reviewed(file, {.only_new = only_new}, answers).find("view") ==
           catalog::Entry{true, "A", "", "", "We need it"}));
  CHECK(reviewed(file, {.disables_enabled = true}, answers).find("view")->reason == "It is only a method.");
  CHECK(!reviewed(file, {}, R"([{"namespace": "A", "ids": [0], "reason": "No"}])").find("view")->enabled);
}

TEST_CASE("a namespace that the user wrote stays, even if it is the default one") {
  const TextFile file = review_catalog("  relu: {namespace: Misc}\n  add.T: {}\ndefaults: {namespace: Misc}\n");
  const catalog::Catalog result = reviewed(file, {}, R"([{"namespace": "A", "ids": [0, 1]}])");
  CHECK(result.category_of("relu") == "Misc");
  CHECK(result.category_of("add.T") == "A");
}

TEST_CASE("a new review loses neither answers nor the user's files") {
  const test::Folder folder;
  const review::Checkpoint checkpoint(folder.path(), review::IfAbsent::Create);
  const review::Review fresh = review::start(review_source(), review_catalog(""), {}, nullptr);
  for (const char* name : {"checkpoint.json", "summary.json", "operations.before.yaml"}) {
    folder.write(name, "{}");
    CHECK_HAS(test::error_of([&] { checkpoint.restart(fresh); }), "no review wrote it");
    CHECK(read_file(folder / name) == "{}");
    std::filesystem::remove(folder / name);
  }
  review::Review answered = fresh;
  answered.items[0].answer = review::Answer{"Mine"};
  for (const char* name : {"checkpoint.discarded-1.json", "checkpoint.discarded-2.json"}) {
    CHECK(!checkpoint.restart(answered));
    const std::string saved = read_file(folder / "checkpoint.json");
    CHECK((checkpoint.restart(fresh) == folder / name));
    CHECK(read_file(folder / name) == saved);
  }
}

TEST_CASE("answers must name each ID of the batch once") {
  review::Review state = review::start(review_source(), review_catalog(""), {}, nullptr);
  review::open_batch(state, 3);
  review::open_batch(state, 1);
  CHECK(review::batch_text(state) ==
        "0 add  (1 of 3 eligible)\n1 relu  (1 of 1 eligible)\n2 view  (0 of 1 eligible)\n");
  CHECK_HAS(test::error_of([&] { review::apply(state, {"a.json", R"([{"namespace": "A", "ids": [0, 0, 5]}])"}); }),
            "missing IDs: 1, 2; repeated IDs: 0; unknown IDs: 5");
  CHECK_HAS(test::error_of([&] { review::apply(state, {"a.json", R"([{"namespace": "A B", "ids": [0, 1, 2]}])"}); }),
            "a.json:1:16: error: [0].namespace");
  CHECK_HAS(test::error_of([&] { review::conclude(state, review_catalog("")); }), "not complete: 7 items left");
  CHECK(state.done() == 0);
}

TEST_CASE("a damaged or newer checkpoint gets a clear error") {
  const test::Folder folder;
  const review::Checkpoint checkpoint(folder.path(), review::IfAbsent::Create);
  checkpoint.save(review::start(review_source(), review_catalog(""), {}, nullptr));
  const std::string saved = read_file(folder / "checkpoint.json");
  const auto error = [&](std::string_view from, std::string_view to) {
    folder.write("checkpoint.json", replace_all(saved, from, to));
    return test::error_of([&] { checkpoint.load(); });
  };
  CHECK(error("none", "") == "no error");
  CHECK_HAS(error("\"format\": 1", "\"format\": 2"), "format 2 is newer");
  CHECK_HAS(error("\"pending\": []", "\"pending\": [99]"), "damaged");
  CHECK_HAS(error("overloads", "other"), "damaged");
}
