#include "tora/support/version.hpp"

#include "../helpers.hpp"

using namespace tora;

TEST_CASE("versions are in the order of Python's packages, and print as they were read") {
  std::optional<Version> before;
  for (const char* text : {"2.9.1", "2.10.0.dev20260101", "2.10.0.dev20260102+cpu", "2.10.0a0+git1a2b",
                           "2.10.0rc1.dev1", "2.10.0rc1", "2.10.0rc10", "2.10.0+cu130", "2.10.0.post1", "2.10.1"}) {
    const Version version = Version::parse(text).value();
    CHECK(version.whole_text() == text);
    CHECK((before < version));
    before = version;
  }
  CHECK((Version::parse("2.10") == Version::parse("2.10.0+cpu")));
  for (const char* text : {"", "2.", "v2", "2.10+", "2.10+a/b", "2.10.0-cpu", "99999999999"})
    CHECK_FALSE(Version::parse(text).has_value());
}

TEST_CASE("a specifier admits what pip takes it to") {
  const auto admitted = [](const char* specifier) {
    std::vector<std::string> all{"2.8.0", "2.9.0", "2.9.1+cpu", "2.10.0.dev1", "2.10.0", "3.0"};
    std::erase_if(all, [&](const std::string& text) { return !Version::parse(text).value().satisfies(specifier); });
    return join(all, " ");
  };
  CHECK(admitted("==2.9") == "2.9.0");
  CHECK(admitted("== 2.9.*") == "2.9.0 2.9.1+cpu");
  CHECK(admitted(">2.8, <2.10") == "2.9.0 2.9.1+cpu");
  CHECK(admitted("~=2.9.1") == "2.9.1+cpu");
  CHECK(admitted("~=2.9,!=2.9.*") == "2.10.0.dev1 2.10.0");
  CHECK(admitted("<=2.8") == "2.8.0");
  CHECK(admitted("newest").empty());
}
