#include "tora/support/yaml.hpp"

#include "../helpers.hpp"
#include "tora/support/yaml_editor.hpp"

using namespace tora;

namespace {

std::string yaml_error(const std::string& text) {
  return test::error_of([&] { yaml::parse(test::file_of(text)); });
}

}  // namespace

TEST_CASE("aliases and merges are expanded") {
  const yaml::Node root = yaml::parse(test::file_of("a: &base {x: 1, y: 2}\nb: *base\nc: {<<: *base, y: 3}\n"));
  CHECK(root.find("b")->find("x")->text == "1");
  CHECK(root.find("c")->find("x")->text == "1");
  CHECK(root.find("c")->find("y")->text == "3");
  CHECK(root.find("c")->pairs.size() == 2);
}

TEST_CASE("YAML past a limit is refused") {
  std::string bomb = "a0: &a0 [x, x]\n";
  for (int i = 1; i < 40; ++i) bomb += fmt::format("a{0}: &a{0} [*a{1}, *a{1}]\n", i, i - 1);
  CHECK_HAS(yaml_error(bomb), "aliases expand past the limit");
  CHECK_HAS(yaml_error("a: &a [*a]"), "refers to a value that contains it");
  CHECK_HAS(yaml_error(std::string(65, '[') + std::string(65, ']')), "limit of 64");
  CHECK_HAS(yaml_error(std::string(100'000, '[')), "limit of 64");
  CHECK(yaml_error(std::string(64, '[') + std::string(64, ']')) == "no error");
}

TEST_CASE("YAML that would be misread is refused") {
  CHECK_HAS(yaml_error("a: 1\n---\nb: 2\n"), "f.yaml:3:1: error: a second YAML document");
  CHECK(yaml_error("---\na: 1\n...\n---\n") == "no error");
  CHECK_HAS(yaml_error("a:\n\tb: 1\n"), "tabs");
  CHECK_HAS(yaml_error(", a"), "not valid YAML");
  CHECK_HAS(yaml_error("```yaml\na: 1\n```\n"), "Markdown fence");
  CHECK_HAS(yaml_error("a:\xC2\xA0x\nb: 1\n"), "line 1 has a no-break space");
  CHECK_HAS(yaml_error("a:\xC2\xA0x\n# Next\nb: 1\n"), "line 1 has a no-break space");
  CHECK_HAS(yaml_error("# First\na:x\n# Next\nb: 1\n"), ":2:1: error: not valid YAML: this is plain text");
}

TEST_CASE("any text survives being written as a scalar") {
  for (const std::string text : {"plain words", "a: b", "x #y", "true", "No", "null", "12", "- a", "a, b]", "\"\\",
                                 "two\nlines\t", " edge ", "\xC3\xA9", "a:", "*a", "A::B"}) {
    for (const std::string form : {"k: %\n", "{k: %}"}) {
      const TextFile file = test::file_of(replace_all(form, "%", yaml::scalar(text)));
      const yaml::Node root = yaml::parse(file);
      CHECK(yaml::Reader(file, root).required("k").string() == text);
    }
  }
  CHECK(yaml::scalar("PyTorch::Activation") == "PyTorch::Activation");
}

TEST_CASE("maps are appended to a list in the style that it has") {
  const auto appended = [](const std::string& text) {
    return yaml::append_maps(test::file_of(text), "l", {{{"a", "x"}, {"b", "y: z"}}}).text;
  };
  const std::string block = "- a: x\n    b: \"y: z\"";
  CHECK(appended("l:\n") == "l:\n  " + block + "\n");
  CHECK(appended("l: [] # none\nk: 1\n") == "l: # none\n  " + block + "\nk: 1\n");
  CHECK(appended("l:\n  - {a: w} # mine\nk: 1") == "l:\n  - {a: w} # mine\n  " + block + "\nk: 1");
  CHECK(appended("l: [{a: w},]\n") == "l: [{a: w}, {a: x, b: \"y: z\"},]\n");
  CHECK(appended(R"({"l": []})") == R"({"l": [{"a": "x", "b": "y: z"}]})");
  CHECK(appended(R"({"l": null})") == R"({"l": [{"a": "x", "b": "y: z"}]})");
}
