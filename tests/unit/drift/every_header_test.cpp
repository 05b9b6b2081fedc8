#include "../helpers.hpp"
#include "tora/api/snapshot.hpp"

using namespace tora;

namespace {

using HeaderTexts = std::map<std::string, std::string>;

/// The snapshot of a release whose main header has this text, and that has these other headers.
std::string release_with(const std::string& main, const HeaderTexts& others) {
  const test::Folder folder;
  test::write_api(folder, main);
  for (const auto& [path, text] : others) folder.write("include/" + path, "#pragma once\n" + text + "\n");
  return api::write_snapshot({engine::with_public_api(test::load(folder), {.no_cache = true}).release()});
}

std::string changed_names(const Json& report) {
  return join(report.at("api_changes"), " ", [](const Json& change) { return change.at("name").get<std::string>(); });
}

std::string reason_to_omit(const Json& report, const std::string& header) {
  for (const Json& omission : report.at("omitted")) {
    if (std::ranges::count(omission.at("names"), Json(header)) != 0) return omission.at("what");
  }
  return "none";
}

Json first_finding(const std::string& before, const std::string& after) {
  return test::api_diff(before, after).at("api_changes").at(0).at("findings").at(0);
}

}  // namespace

TEST_CASE("a header that no other includes is compared") {
  CHECK(test::api_findings(release_with("", {{"c10/aside.h", "inline void g(int a = 1) {}"}}),
                           release_with("", {{"c10/aside.h", "inline void g(int a = 2) {}"}})) ==
        "default-changed(source)");
}

TEST_CASE("a header that cannot be read is named with the reason, and costs no other its comparison") {
  const auto release = [](const std::string& declaration) {
    return release_with("", {{"c10/broken.h", "no_such_type x;"},
                             {"c10/on_broken.h", "#include <c10/broken.h>\nnamespace a { " + declaration + " }"},
                             {"c10/hip.h", "#include <hip/no_such_file.h>\nnamespace b { " + declaration + " }"},
                             {"c10/kernel.cuh", "namespace c { " + declaration + " }"},
                             {"c10/impl/inner.h", "namespace d { " + declaration + " }"},
                             {"c10/sound.h", "namespace e { " + declaration + " }"}});
  };
  const Json report = test::api_diff(release("struct S {};"), release("struct S; "));
  CHECK(changed_names(report) == "e::S");
  CHECK_HAS(reason_to_omit(report, "c10/broken.h"), "do not compile");
  CHECK_HAS(reason_to_omit(report, "c10/on_broken.h"), "do not compile");
  CHECK_HAS(reason_to_omit(report, "c10/hip.h"), "need a package");
  CHECK_HAS(reason_to_omit(report, "c10/kernel.cuh"), "CUDA's compiler");
  CHECK_HAS(reason_to_omit(report, "c10/impl/inner.h"), "internal");
  CHECK(reason_to_omit(report, "c10/sound.h") == "none");
}

TEST_CASE("what only one release lets Tora read is neither removed nor added") {
  const std::string read = release_with("", {{"c10/aside.h", "struct S {};"}});
  const std::string unread = release_with("", {{"c10/aside.h", "#include <no_such_file.h>\nstruct S {};"}});
  for (const Json& report : {test::api_diff(read, unread), test::api_diff(unread, read)}) {
    CHECK(changed_names(report).empty());
    CHECK_HAS(reason_to_omit(report, "c10/aside.h"), "need a package");
  }
}

TEST_CASE("a name that was removed is told from one whose header is no longer included") {
  const std::string before = release_with("#include <c10/view.h>", {{"c10/view.h", "using view = double;"}});
  const Json left_behind = first_finding(before, release_with("", {{"c10/view.h", "using view = double;"}}));
  CHECK(left_behind.at("remedy") == "Include <c10/view.h>.");
  const Json removed = first_finding(before, release_with("", {{"c10/view.h", ""}}));
  CHECK_HAS(removed.at("message").get<std::string>(), "view is gone.");
  CHECK(removed.at("remedy") == "Use double.");
}

TEST_CASE("internal names are neither shown nor counted, and fail no run, unless they are asked for") {
  const test::Workplace here;
  here.write("old", test::api_snapshot("namespace c10::detail { inline void g() {} } inline void _h() {}",
                                       {"_ZN1n1hEv", "_ZN1n1kEv"}));
  here.write("new", test::api_snapshot("", {"_ZN1n1kEv"}));
  engine::DiffOptions options{"old", "new", {.report = {{report::Format::Json}}, .api = true}};
  const engine::Result usual = engine::diff(options);
  CHECK_FALSE(usual.failed);
  CHECK(changed_names(Json::parse(usual.output)).empty());
  CHECK(Json::parse(usual.output).at("counts").at("removed") == 0);
  CHECK_HAS(usual.output, "--include-internal");

  options.comparison.narrowing.criteria.internal = true;
  const engine::Result asked = engine::diff(options);
  CHECK(asked.failed);
  CHECK(changed_names(Json::parse(asked.output)) == "_h c10::detail::g _ZN1n1hEv");
}

TEST_CASE("a pattern that matches only names which are not compared does not pass unseen") {
  const test::Workplace here;
  const std::string main = "namespace c10::impl { inline void g() {} } class Open { void hidden(); };";
  here.write("old", release_with(main, {{"torch/csrc/dynamo/state.h", "struct ExtraState {};"},
                                        {"c10/aside.h", "struct Aside {};"}}));
  here.write("new",
             release_with("class Open {};", {{"torch/csrc/dynamo/state.h", ""}, {"c10/aside.h", "no_such_type x;"}}));
  for (const auto& [name, why] : std::map<std::string, std::string>{{"c10::impl::g", "internal"},
                                                                    {"ExtraState", "internal"},
                                                                    {"Open::hidden", "private"},
                                                                    {"Aside", "in c10/aside.h"}}) {
    engine::ComparisonOptions options{.api = true};
    options.narrowing.criteria.include = {"^" + name + "$"};
    options.narrowing.criteria.internal = why != "internal";
    const std::string fault = fmt::format("not compared, such as {}: it is {}", name, why);
    CHECK_HAS(test::error_of([&] { engine::diff({"old", "new", options}); }), fault);
    CHECK_HAS(engine::history({{"old", "new"}, options}).messages.back().text, fault);
  }
}

TEST_CASE("a pattern for a symbol that a header declares leads to its C++ name") {
  const test::Workplace here;
  here.write("old", test::api_snapshot("namespace n { void h(); }", {"_ZN1n1hEv", "_ZN1n1kEv"}));
  here.write("new", test::api_snapshot("", {"_ZN1n1kEv"}));
  engine::DiffOptions options{"old", "new", {.api = true}};
  options.comparison.narrowing.criteria.internal = true;
  options.comparison.narrowing.criteria.include = {"^_ZN1n1hEv$"};
  CHECK_HAS(test::error_of([&] { engine::diff(options); }), "Match n::h instead.");
}

TEST_CASE("a pattern hides no header that was not read") {
  const test::Workplace here;
  here.write("old", release_with("struct S {};\n#include <c10/once.h>", {{"c10/once.h", ""}}));
  here.write("new", release_with("struct S {};", {{"c10/once.h", "no_such_type x;"}}));
  engine::DiffOptions options{"old", "new", {.report = {{report::Format::Json}}, .api = true}};
  options.comparison.narrowing.criteria.include = {"^S$"};
  CHECK_HAS(reason_to_omit(Json::parse(engine::diff(options).output), "c10/once.h"), "do not compile");
}

TEST_CASE("each header is either compared or omitted for one reason") {
  const HeaderTexts kept{{"c10/aside.h", "struct S {};"}, {"c10/broken.h", "no_such_type x;"}, {"libcxx/__config", ""}};
  HeaderTexts with_more = kept;
  with_more.insert({{"c10/gone.h", "struct T {};"}, {"c10/impl/gone.h", ""}});
  const auto omitted_against = [&](const std::string& main) {
    const Json report = test::api_diff(release_with("", with_more), release_with(main, kept));
    std::multiset<std::string> headers;
    for (const Json& omission : report.at("omitted")) {
      if (contains(omission.at("what").get<std::string>(), "the declarations of"))
        headers.merge(omission.at("names").get<std::multiset<std::string>>());
    }
    return join(headers, " ");
  };
  CHECK(omitted_against("") == "c10/broken.h c10/impl/gone.h");
  CHECK(omitted_against("#include <libcxx/__config>") ==
        "c10/aside.h c10/broken.h c10/gone.h c10/impl/gone.h torch/headeronly/version.h");
}

TEST_CASE("a class that another library defines is the same whether or not its header is read") {
  const auto release = [](const std::string& further) {
    const test::Folder folder;
    test::write_api(folder, "namespace other { struct Thing; }");
    folder.write("include/other/thing.h", "namespace other { struct Thing { int n; }; }");
    folder.write("include/c10/aside.h", further);
    return api::write_snapshot({engine::with_public_api(test::load(folder), {.no_cache = true}).release()});
  };
  CHECK(test::api_findings(release(""), release("#include <other/thing.h>")).empty());
}

TEST_CASE("the release notes show a replacement before the names that have none") {
  const test::Workplace here;
  here.write("old", test::api_snapshot("inline void a() {} using z = double;"));
  here.write("new", test::api_snapshot(""));
  CHECK_HAS(engine::diff({"old", "new", {.api = true}}).output,
            "    z (use double)\n    a: Tora knows no replacement.\n");
}
