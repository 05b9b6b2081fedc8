#include "tora/support/json.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "tora/support/hash.hpp"
#include "tora/support/limits.hpp"
#include "tora/support/text.hpp"

namespace tora {
namespace {

constexpr std::string_view seal_start = ",\n \"sha256\": \"";

std::string seal_for(std::string_view body) { return std::string(seal_start) + sha256_hex(body) + "\"\n}\n"; }

std::string compact(const Json& value) { return json_text(value); }

}  // namespace

ParsedJson parse_json(const TextFile& file, const std::string& remedy) {
  const auto check_depth = [&](int depth, ParsedJson::parse_event_t event, const ParsedJson& /*value*/) {
    const bool opens =
        event == ParsedJson::parse_event_t::array_start || event == ParsedJson::parse_event_t::object_start;
    if (opens && static_cast<std::size_t>(depth) >= limits::nesting)
      throw input_error({file.name}, fmt::format("nesting is over the limit of {} levels", limits::nesting), remedy);
    return false;
  };
  try {
    // A pass of its own that keeps nothing: with a callback, the parser takes quadratic time to build a list of
    // objects.
    std::ignore = ParsedJson::parse(file.text, check_depth);
    return ParsedJson::parse(file.text);
  } catch (const ParsedJson::parse_error& error) {
    const std::string_view message = error.what();
    const std::string_view cause = split(split(message, " - ").back(), "; last read").front();
    throw input_error(file.place(std::max<std::size_t>(error.byte, 1) - 1),
                      fmt::format("not valid JSON: {:.200}", cause), remedy);
  } catch (const ParsedJson::out_of_range&) {
    throw input_error({file.name}, "not valid JSON: a number is out of range", remedy);
  }
}

std::string json_text(const Json& value, int indent) {
  return replace_controls(value.dump(indent, ' ', false, Json::error_handler_t::replace), [](char32_t c) {
    return c == '\n' ? std::string("\n") : fmt::format("\\u{:04x}", static_cast<unsigned>(c));
  });
}

std::string json_string(std::string_view text) {
  const auto needs_care = [](char c) { return is_control(c) || c == '"' || c == '\\' || (c & '\x80') != 0; };
  return std::ranges::any_of(text, needs_care) ? json_text(text) : fmt::format("\"{}\"", text);
}

std::string dump_json(const Json& value) { return dump_json(value, "", {}); }

std::string dump_json(const Json& value, std::string_view key, const std::vector<std::string>& elements) {
  std::size_t size = 4096;
  for (const std::string& element : elements) size += element.size() + 4;
  std::string text = "{";
  text.reserve(size);
  const auto add_lines = [&](const auto& items, const auto& line_of) {
    for (const auto& item : items) text.append(&item == &items.front() ? "[\n  " : ",\n  ").append(line_of(item));
    text += "\n ]";
  };
  for (const auto& [name, member] : value.items()) {
    text += fmt::format("{}\n {}: ", text.size() == 1 ? "" : ",", json_string(name));
    if (name == key && !elements.empty()) {
      add_lines(elements, std::identity());
    } else if (member.is_array() && !member.empty()) {
      add_lines(member, compact);
    } else {
      text += compact(member);
    }
  }
  text += "\n}\n";
  return text;
}

std::string seal_json(const Json& value) {
  const std::string body(without_suffix(dump_json(value), "\n}\n"));
  return body + seal_for(body);
}

bool is_sealed(std::string_view text) {
  const std::size_t end = text.rfind(seal_start);
  return end != std::string_view::npos && text.substr(end) == seal_for(text.substr(0, end));
}

std::string members_before(std::string_view key, std::string sealed) {
  const std::size_t end = sealed.find(fmt::format(",\n \"{}\": ", key));
  return end == std::string::npos ? std::move(sealed) : sealed.substr(0, end) + "}";
}

Json json_object(std::size_t members) {
  Json object = Json::object();
  object.get_ref<Json::object_t&>().reserve(members);
  return object;
}

}  // namespace tora
