#include <fmt/format.h>

#include <algorithm>

#include "cache_entry.hpp"
#include "tora/clang/indexer.hpp"
#include "tora/support/hash.hpp"
#include "tora/support/platform.hpp"
#include "tora/support/text.hpp"
#include "tora/support/update.hpp"

namespace tora::clang {
namespace {

constexpr std::size_t most_cached_indexes = 40;

std::string key_of(const Request& request, const Path& schema_file) {
  KeyBuilder key = key_for(request.arguments());
  key.add("schema", schema_file.string());
  for (const std::string& header : request.headers()) key.add("header", header);
  for (const std::string& header : request.cuda_headers()) key.add("header for CUDA", header);
  if (!request.extra_arguments.empty()) key.add("folder", std::filesystem::current_path().string());
  return key.digest();
}

/// The folder may be one that the user has other files in.
bool is_cache_file(const std::string& name) {
  const std::string_view key = without_suffix(without_prefix(name, "index-"), ".json");
  return name == fmt::format("index-{}.json", key) && key.size() == 32 &&
         key.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

void drop_oldest(const Path& folder) {
  std::vector<std::pair<std::filesystem::file_time_type, Path>> files;
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    // A killed run's key may never come again. Taking the turn at its file clears up after it.
    if (const auto subject = subject_of_leftover(entry.path());
        subject && is_cache_file(subject->filename().string())) {
      const FileUpdate turn(*subject);
    }
    std::error_code gone;
    if (is_cache_file(entry.path().filename().string())) files.emplace_back(entry.last_write_time(gone), entry.path());
  }
  std::ranges::sort(files, std::greater());
  for (std::size_t i = most_cached_indexes; i < files.size(); ++i) std::filesystem::remove(files[i].second);
}

}  // namespace

KeyBuilder key_for(const std::vector<std::string>& flags) {
  KeyBuilder key;
  key.add("tora", TORA_INDEXER_DIGEST)
      .add("libclang", libclang_version())
      .add("libclang file", stamp_of(libclang_path()).value_or(FileStamp{}).identity);
  for (const std::string& flag : flags) key.add("argument", flag);
  for (const char* variable : {"CPATH", "CPLUS_INCLUDE_PATH", "INCLUDE", "SDKROOT"})
    key.add(variable, environment(variable).value_or(""));
  return key;
}

std::string write_entry(const Path& file, const std::vector<InputFile>& inputs, const std::function<Json()>& encode,
                        void (*tidy)(const Path&)) {
  if (file.empty()) return "";
  try {
    Json document = encode();
    Json& files = document["files"] = Json::array();
    for (const InputFile& input : inputs) files.push_back(Json::array({input.path, input.stamp, input.hash}));
    replace_file(file, seal_json(document));
    if (tidy != nullptr) tidy(file.parent_path());
    return "";
  } catch (const std::exception& error) {
    return fmt::format("the index is not cached in {}: {}", file.parent_path().string(), error.what());
  }
}

Cache::Cache(const Path& folder, const Request& request, const Path& schema_file)
    : m_file(folder.empty() ? Path() : folder / fmt::format("index-{:.32}.json", key_of(request, schema_file))) {}

std::optional<CacheEntry> Cache::find() const { return read_entry<CacheEntry>(m_file, api::decode_snapshot); }

std::optional<ApiParse> Cache::find_api() const { return read_entry<ApiParse>(m_file, api::decode_corpus); }

std::string Cache::store(const CacheEntry& entry) const {
  return write_entry(m_file, entry.files, [&] { return api::encode_snapshot(entry.snapshot); }, drop_oldest);
}

std::string Cache::store(const ApiParse& parse) const {
  return write_entry(m_file, parse.files, [&] { return api::encode_corpus(*parse.corpus); }, drop_oldest);
}

Path default_cache_folder() { return environment("TORA_CACHE_DIR").value_or(user_cache_folder().string()); }

}  // namespace tora::clang
