#include <fmt/format.h>

#include <algorithm>

#include "../inputs.hpp"
#include "tora/clang/indexer.hpp"
#include "tora/support/cache.hpp"
#include "tora/support/hash.hpp"
#include "tora/support/platform.hpp"
#include "tora/support/text.hpp"
#include "tora/support/update.hpp"

namespace tora::clang {
namespace {

std::string key_of(const Request& request, const Path& schema_file) {
  KeyBuilder key = key_of_this_build();
  key.add("libclang", libclang_version()).add("its file", stamp_of(libclang_path()).value_or(FileStamp{}).identity);
  for (const std::string& flag : request.arguments()) key.add("argument", flag);
  for (const char* variable : {"CPATH", "CPLUS_INCLUDE_PATH", "INCLUDE", "SDKROOT"})
    key.add(variable, environment(variable).value_or(""));
  key.add("reach", std::to_string(static_cast<int>(request.reach))).add("schema", schema_file.string());
  for (const std::string& header : request.headers()) key.add("header", header);
  for (const std::string& header : request.cuda_headers()) key.add("header for CUDA", header);
  if (!request.extra_arguments.empty()) key.add("folder", std::filesystem::current_path().string());
  return key.digest();
}

/// Nothing unless it is whole, and every input is as it was.
template <class Entry, class Decode>
std::optional<Entry> read_entry(const Path& file, Decode decode) {
  const std::optional<std::string> text = is_file(file) ? try_read_file(file) : std::nullopt;
  if (!text || !is_sealed(*text)) return std::nullopt;
  try {
    const ParsedJson document = ParsedJson::parse(*text);
    std::vector<InputFile> files;
    for (const ParsedJson& row : document.at("files")) files.push_back({row.at(0), row.at(1), row.at(2)});
    if (!std::ranges::all_of(files, is_unchanged)) return std::nullopt;
    mark_as_used(file);
    return Entry{decode(document), std::move(files)};
  } catch (const Json::exception&) {
    return std::nullopt;
  } catch (const std::out_of_range&) {
    return std::nullopt;
  }
}

/// Returns a warning if it cannot, and else an empty string.
std::string write_entry(const Path& file, const std::vector<InputFile>& inputs, const std::function<Json()>& encode) {
  if (file.empty()) return "";
  try {
    Json document = encode();
    Json& files = document["files"] = Json::array();
    for (const InputFile& input : inputs) files.push_back(Json::array({input.path, input.stamp, input.hash}));
    replace_file(file, seal_json(document));
    trim_cache(file.parent_path());
    return "";
  } catch (const std::exception& error) {
    return fmt::format("the index is not cached in {}: {}. Set TORA_CACHE_DIR to a writable folder with free space",
                       file.parent_path().string(), error.what());
  }
}

}  // namespace

Cache::Cache(const Path& folder, const Request& request, const Path& schema_file)
    : m_file(folder.empty() ? Path() : folder / (cache_entry_name("index", key_of(request, schema_file)) + ".json")) {}

std::optional<CacheEntry> Cache::find() const { return read_entry<CacheEntry>(m_file, api::decode_snapshot); }

std::optional<ApiParse> Cache::find_api() const { return read_entry<ApiParse>(m_file, api::decode_corpus); }

std::string Cache::store(const CacheEntry& entry) const {
  return write_entry(m_file, entry.files, [&] { return api::encode_snapshot(entry.snapshot); });
}

std::string Cache::store(const ApiParse& parse) const {
  return write_entry(m_file, parse.files, [&] { return api::encode_corpus(*parse.corpus); });
}

}  // namespace tora::clang
