#pragma once

#include <algorithm>
#include <functional>

#include "inputs.hpp"
#include "tora/support/hash.hpp"

// A file of the cache: some JSON, and the inputs that it was made from.
namespace tora::clang {

/// With all that any parse depends on besides its files.
KeyBuilder key_for(const std::vector<std::string>& flags);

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
    return Entry{decode(document), std::move(files)};
  } catch (const Json::exception&) {
    return std::nullopt;
  } catch (const std::out_of_range&) {
    return std::nullopt;
  }
}

/// Returns a warning if it cannot, and else an empty string. `tidy` gets the folder afterwards.
std::string write_entry(const Path& file, const std::vector<InputFile>& inputs, const std::function<Json()>& encode,
                        void (*tidy)(const Path&) = nullptr);

}  // namespace tora::clang
