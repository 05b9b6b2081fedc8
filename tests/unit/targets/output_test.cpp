#include "tora/targets/output.hpp"

#include "../helpers.hpp"

using namespace tora;

TEST_CASE("the writer touches only what changed, and deletes only its own") {
  const test::Folder folder;
  targets::write_output(folder.path(), {{"n/same", "1"}, {"n/changed", "1"}, {"n/stale", "1"}});
  folder.write("n/mine.hpp", "mine");
  const auto long_ago = std::filesystem::last_write_time(folder / "n/same") - std::chrono::hours(9);
  std::filesystem::last_write_time(folder / "n/same", long_ago);

  const targets::Files next{{"n/same", "1"}, {"n/changed", "2"}};
  CHECK(targets::check_output(folder.path(), next).written == std::vector<std::string>{"n/changed"});
  CHECK(read_file(folder / "n/changed") == "1");
  CHECK(targets::write_output(folder.path(), next).removed == std::vector<std::string>{"n/stale"});
  CHECK((std::filesystem::last_write_time(folder / "n/same") == long_ago));
  CHECK((read_file(folder / "n/changed") == "2" && read_file(folder / "n/mine.hpp") == "mine" &&
         !is_file(folder / "n/stale")));
  CHECK(targets::check_output(folder.path(), next).empty());
}

TEST_CASE("a file in the way stops the writer before it changes anything") {
  const test::Folder folder;
  targets::write_output(folder.path(), {{"a", "1"}});
  folder.write("b", "mine");
  folder.write("c", "a file, where a folder is needed");
  CHECK_HAS(test::error_of([&] { targets::write_output(folder.path(), {{"a", "2"}, {"b", "2"}}); }), "--overwrite");
  CHECK_HAS(test::error_of([&] { targets::write_output(folder.path(), {{"a", "2"}, {"c/d", "2"}}); }), "cannot write");
  CHECK((read_file(folder / "a") == "1" && read_file(folder / "b") == "mine" && !is_folder(folder / ".tora-staging")));
  targets::write_output(folder.path(), {{"b", "2"}}, targets::ForeignFiles::Overwrite);
  CHECK(read_file(folder / "b") == "2");
}

TEST_CASE("a failure half-way is taken back") {
  const test::Folder folder;
  targets::write_output(folder.path(), {{"a", "1"}});
  // The last file is staged, but its move fails: an earlier one has replaced a link on its way.
  std::filesystem::create_directory(folder / "real");
  std::filesystem::create_directory_symlink("real", folder / "link");
  std::filesystem::create_directory_symlink("link", folder / "z");
  const targets::Files files{{"a", "2"}, {"link", "2"}, {"new/n", "2"}, {"z/last", "2"}};
  CHECK_HAS(test::error_of([&] { targets::write_output(folder.path(), files, targets::ForeignFiles::Overwrite); }),
            "cannot replace");
  CHECK((read_file(folder / "a") == "1" && is_folder(folder / "link") && !is_folder(folder / "new")));
}

TEST_CASE("an edited ledger cannot reach outside the folder") {
  const test::Folder folder;
  const Path outside = folder.write("outside", "mine");
  folder.write("out/.tora-files", "# Files that Tora wrote here, format 1\n../outside\n" + outside.string() + "\n");
  targets::write_output(folder / "out", {{"a", "1"}});
  CHECK(is_file(outside));
}
