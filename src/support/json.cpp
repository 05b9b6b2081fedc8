#include "tora/support/json.hpp"

#include <fmt/core.h>

#include "tora/support/limits.hpp"
#include "tora/support/text.hpp"

namespace tora {
namespace {

void check_json_nesting(const TextFile& file, const std::string& remedy) {
  std::size_t depth = 0;
  bool in_string = false;
  for (std::size_t i = 0; i < file.text.size(); ++i) {
    const char c = file.text[i];
    if (c == '"') {
      in_string = !in_string;
    } else if (in_string) {
      i += c == '\\' ? 1 : 0;
    } else if ((c == ']' || c == '}') && depth > 0) {
      --depth;
    } else if ((c == '[' || c == '{') && ++depth > limits::nesting) {
      throw input_error(file.place(i), fmt::format("nesting is over the limit of {} levels", limits::nesting), remedy);
    }
  }
}

std::string compact(const Json& value) { return value.dump(-1, ' ', false, Json::error_handler_t::replace); }

}  // namespace

Json parse_json(const TextFile& file, const std::string& remedy) {
  check_json_nesting(file, remedy);
  try {
    return Json::parse(file.text);
  } catch (const Json::parse_error& error) {
    const std::string_view message = error.what();
    const std::string_view cause = split(split(message, " - ").back(), "; last read").front();
    throw input_error(file.place(std::max<std::size_t>(error.byte, 1) - 1),
                      fmt::format("not valid JSON: {:.200}", cause), remedy);
  } catch (const Json::out_of_range&) {
    throw input_error({file.name}, "not valid JSON: a number is out of range", remedy);
  }
}

std::string dump_json(const Json& value) {
  std::string text = "{";
  for (const auto& [key, member] : value.items()) {
    text += fmt::format("{}\n {}: ", text.size() == 1 ? "" : ",", compact(key));
    text += member.is_array() && !member.empty() ? "[\n  " + join(member, ",\n  ", compact) + "\n ]" : compact(member);
  }
  return text + "\n}\n";
}

}  // namespace tora
