#include "tora/check/operator_names.hpp"

namespace tora::check {

schema::Entries listed_operators(const install::Install& install) {
  schema::Entries operators;
  // This header has every schema in a comment, which saves a parse.
  const std::string text = try_read_file(install.include / "ATen/RegistrationDeclarations.h").value_or("");
  const std::vector<std::string_view> pieces = split(text, R"({"schema": "aten::)");
  for (const std::string_view piece : std::span(pieces).subspan(1)) {
    const schema::Entry entry =
        schema::make_entry(replace_all(split(piece, R"(", "dispatch")").front(), "\\\"", "\""), {});
    operators.emplace(entry.name, entry);
  }
  return operators;
}

std::string_view base_name_of_function(std::string_view function) {
  for (const std::string_view ending : {"_outf", "_out", "_symint"}) function = without_suffix(function, ending);
  return function;
}

}  // namespace tora::check
