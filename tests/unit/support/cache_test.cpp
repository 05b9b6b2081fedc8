#include "tora/support/cache.hpp"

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
