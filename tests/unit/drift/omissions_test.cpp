#include "../helpers.hpp"
#include "tora/api/snapshot.hpp"

using namespace tora;

namespace {

/// The names of the omission whose phrase has these words, or "none".
std::string omitted_for(const Json& report, std::string_view words) {
  for (const Json& omission : report.value("omitted", Json::array())) {
    if (contains(omission.at("what").get<std::string>(), words))
      return join(omission.at("names").get<std::vector<std::string>>(), " ");
  }
  return "none";
}

}  // namespace

TEST_CASE("a diff of the API names what it did not compare") {
  const auto release = [](const std::string& in_a, const std::string& in_b) {
    const test::Folder folder;
    test::write_api(folder, "#include <c10/a.h>\n#include <c10/b.h>");
    folder.write("include/c10/a.h", in_a);
    folder.write("include/c10/b.h", in_b);
    return api::write_snapshot({engine::with_public_api(test::load(folder), {.no_cache = true}).release()});
  };
  const std::string before = release("struct Moves { int n; }; struct Stays {};", "inline void g(int a) {}");
  const Json report = test::api_diff(
      before, release("struct Stays {};", "struct Moves { int n; }; inline void g(int a, int b = 0) {}"));
  CHECK(omitted_for(report, "moved to another header") == "Moves");
  CHECK(omitted_for(report, "the address") == "g");
  CHECK(omitted_for(report, "bodies").empty());
  CHECK(omitted_for(test::api_diff(before, before), "moved to another header") == "none");
}

TEST_CASE("explain says no more of a name than the headers that it read show") {
  const test::Workplace here;
  here.write("release", test::api_snapshot("", {}, {"c10/aside.h"}));
  CHECK_HAS(test::error_of([] { engine::explain({.name = "c10::Aside", .releases = {"release"}}); }),
            "'c10::Aside' is not in the public headers of libtorch");
}

TEST_CASE("a diff of schema files names the variants that it did not compare") {
  const test::Workplace here;
  here.write("old.yaml", test::schema_file({"f(Tensor self) -> Tensor\nautogen: f.out"}));
  here.write("new.yaml", test::schema_file({"f(Tensor self) -> Tensor"}));
  CHECK_HAS(engine::diff({"old.yaml", "new.yaml"}).output, "omitted   the 'autogen:' variants");
  const auto report = [](const std::string& old_file) {
    return Json::parse(engine::diff({old_file, "new.yaml", {.report = {{report::Format::Json}}}}).output);
  };
  CHECK(omitted_for(report("old.yaml"), "autogen") == "f.out");
  CHECK(omitted_for(report("new.yaml"), "autogen") == "none");
}
