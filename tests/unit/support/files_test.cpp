#include "../helpers.hpp"
#include "tora/support/json.hpp"
#include "tora/support/platform.hpp"
#include "tora/support/update.hpp"

using namespace tora;
using namespace std::string_literals;

TEST_CASE("a lock keeps no thread from another file") {
  const test::Folder folder;
  std::future<void> other;  // It ends after the lock does, so a failure cannot hang.
  const FileLock lock(folder / "one");
  other = std::async(std::launch::async, [&] { const FileLock second(folder / "two"); });
  CHECK((other.wait_for(std::chrono::minutes(1)) == std::future_status::ready));
}

TEST_CASE("text is decoded from each encoding, and saved the way it came") {
  const std::string text = "a\xC3\xA9\xF0\x9F\x94\xA5\r\n";
  for (const std::string& bytes :
       {text, "\xEF\xBB\xBF" + text, "\xFF\xFE\x61\0\xE9\0\x3D\xD8\x25\xDD\r\0\n\0"s,
        "\xFE\xFF\0\x61\0\xE9\xD8\x3D\xDD\x25\0\r\0\n"s, "\x61\0\xE9\0\x3D\xD8\x25\xDD\r\0\n\0"s}) {
    const TextFile file = decode_text("f", bytes);
    CHECK(file.text == text);
    CHECK(file.encode() == bytes);
    CHECK(file.newline() == "\r\n");
  }
}

TEST_CASE("what is not text is refused with its place") {
  CHECK_HAS(test::error_of([] { decode_text("f", "one\ncaf\xE9 two"); }), "f:2:4: error: this is not UTF-8");
  CHECK_HAS(test::error_of([] { decode_text("f", "\xFF\xFE\x3D\xD8\x61\0"s); }), "not UTF-8 or UTF-16");
  CHECK_HAS(test::error_of([] { decode_text("f", "a\0\n\0b\0\x25\xDD"s); }), "f:2:2: error");
  CHECK_HAS(test::error_of([] { decode_text("f", "a\0b"s); }), "f:1:2: error");
}

TEST_CASE("an error shows the line and a caret under the character") {
  const TextFile file{"a.yaml", "x: 1\n\xC3\xA9: oops\n"};
  CHECK(input_error(file.place(9), "bad", "mend it").render() ==
        "a.yaml:2:4: error: bad\n    2 | \xC3\xA9: oops\n      |    ^ mend it\n");
}

TEST_CASE("replacing a file follows a link, keeps its permissions and leaves nothing behind") {
  namespace fs = std::filesystem;
  const test::Folder folder;
  fs::permissions(folder.write("real", "old"), fs::perms::owner_all);
  fs::create_symlink("real", folder / "link");
  replace_file(folder / "link", "new");
  CHECK(read_file(folder / "real") == "new");
  CHECK(fs::is_symlink(folder / "link"));
  CHECK(fs::status(folder / "real").permissions() == fs::perms::owner_all);
  CHECK(std::distance(fs::directory_iterator(folder.path()), fs::directory_iterator()) == 2);
}

TEST_CASE("a read-only file stays, and the next turn clears up after a killed run") {
  namespace fs = std::filesystem;
  const test::Folder folder;
  fs::permissions(folder.write("kept", "old"), fs::perms::owner_read);
  folder.write(".kept.tora-draft", "half");
  folder.write(".kept.tora-lock", "");
  CHECK_HAS(test::error_of([&] { replace_file(folder / "kept", "new"); }),
            "kept: error: cannot write: the file is read-only");
  CHECK(read_file(folder / "kept") == "old");
  CHECK(std::distance(fs::directory_iterator(folder.path()), fs::directory_iterator()) == 1);
}

TEST_CASE("a link that leads nowhere is not an absent file") {
  const test::Folder folder;
  std::filesystem::create_symlink("gone/deep", folder / "link");
  folder.write("file", "");
  CHECK((is_absent(folder / "none") && is_absent(folder / "none/below") && is_absent(folder / "file/below")));
  CHECK_FALSE((is_absent(folder / "link") || is_absent(folder / "link/below")));
  CHECK(real_path(folder / "link") == real_path(folder.path()) / "gone/deep");
  CHECK_HAS(test::error_of([&] { read_file(folder / "link"); }), "gone/deep, which does not exist");
}

TEST_CASE("a lock makes threads take turns, and leaves no file") {
  const test::Folder folder;
  const Path count = folder.write("count", "");
  folder.write("lock", "left by a killed run");
  parallel_for(200, [&](std::size_t /*index*/) {
    const FileLock lock(folder / "lock");
    write_file(count, read_file(count) + "x");
  });
  CHECK(read_file(count).size() == 200);
  CHECK_FALSE(is_file(folder / "lock"));
}

TEST_CASE("JSON errors have a place, and nesting has a limit") {
  CHECK_HAS(test::error_of([] { parse_json({"f", "{\n\"a\": }"}, "mend"); }), "f:2:6: error: not valid JSON");
  CHECK_HAS(test::error_of([] { parse_json({"f", std::string(65, '[')}, "mend"); }), "limit of 64");
  CHECK(parse_json({"f", std::string(64, '[') + std::string(64, ']')}, "").is_array());
  CHECK(parse_json({"f", '"' + std::string(99, '[') + '"'}, "").is_string());
  CHECK(dump_json({{"a", 1}, {"b", {1, 2}}}) == "{\n \"a\": 1,\n \"b\": [\n  1,\n  2\n ]\n}\n");
}

TEST_CASE("a word is among a list only as a whole word") {
  CHECK((is_among("a", "a bc d") && is_among("bc", "a bc d") && is_among("d", "a bc d")));
  CHECK_FALSE((is_among("b", "a bc d") || is_among("a bc", "a bc d") || is_among("", "a bc d")));
}
