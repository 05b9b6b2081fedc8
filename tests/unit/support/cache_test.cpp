#include "tora/support/cache.hpp"

#include <future>

#include "../helpers.hpp"

using namespace tora;

TEST_CASE("the cache drops the entries of any kind that were used least, and nothing else") {
  const test::Folder cache;
  const auto add = [&](const std::string& name, const std::string& within, int hours) {
    cache.write(name + within, std::string(100, 'x'));
    std::filesystem::last_write_time(cache / name,
                                     std::filesystem::file_time_type::clock::now() - std::chrono::hours(hours));
    return cache / name;
  };
  const std::string key(64, 'a');
  const Path in_use = add("sources/" + cache_entry_name("source", key), "", 0);
  const Path newer = add(cache_entry_name("index", key) + ".json", "", 2);
  const Path older = add("archives/" + cache_entry_name("libtorch", key), "/include/a.h", 3);
  const Path theirs = add("index-mine.json", "", 9);
  trim_cache(cache.path(), 250);
  CHECK((is_file(newer) && is_absent(older)));
  trim_cache(cache.path(), 0);
  CHECK((is_file(in_use) && is_absent(newer) && is_file(theirs)));
}

TEST_CASE("trimming the cache is not disturbed by a draft that is put in place meanwhile") {
  const test::Folder cache;
  const std::string name = cache_entry_name("libtorch", std::string(64, 'a'));
  const Path whole = cache / name;
  const Path draft = cache / (name + ".draft");
  for (int i = 0; i < 20; ++i) cache.write(fmt::format("{}/{}/a.h", name, i), "x");
  std::future<void> trimming = std::async(std::launch::async, [&] {
    for (int i = 0; i < 500; ++i) trim_cache(cache.path());
  });
  while (trimming.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
    std::filesystem::rename(whole, draft);
    std::filesystem::rename(draft, whole);
  }
  CHECK_NOTHROW(trimming.get());
  CHECK(bytes_in(whole) == 20);
}

TEST_CASE("an entry is removed though a killed run left a draft of it") {
  const test::Folder cache;
  const std::string name = cache_entry_name("libtorch", std::string(64, 'a'));
  cache.write(name + "/a.h", "");
  cache.write(name + ".draft/a.h", "");
  remove_entry(cache / name);
  CHECK(paths_in(cache.path()).empty());
}
