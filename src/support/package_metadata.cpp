#include "tora/support/package_metadata.hpp"

#include <re2/re2.h>

#include "tora/support/text.hpp"

namespace tora {

std::string project_name(std::string_view name) { return replace_all(replace_all(lower(name), "_", "-"), ".", "-"); }

PackageMetadata parse_metadata(std::string_view text) {
  static const RE2 requirement(R"(([\w.-]+)\s*(?:\[([^\]]*)\])?\s*\(?([^;()]*)\)?\s*(?:;\s*(.*))?)", RE2::Latin1);
  PackageMetadata metadata;
  // A blank line ends the fields, and the description follows.
  for (const std::string_view line : lines_of(split(split(text, "\r\n\r\n").front(), "\n\n").front())) {
    const std::string field = lower(split(line, ":").front());
    const std::string value(trim(line.substr(std::min(field.size() + 1, line.size()))));
    if (field == "name") metadata.name = value;
    if (field == "version") metadata.version = value;
    Requirement found;
    std::string extras;
    if (field != "requires-dist" ||
        !RE2::FullMatch(value, requirement, &found.project, &extras, &found.specifier, &found.marker))
      continue;
    found.project = project_name(found.project);
    std::erase_if(found.specifier, is_space);
    for (const std::string_view extra : split(extras, ",")) {
      if (!trim(extra).empty()) found.extras.emplace_back(trim(extra));
    }
    metadata.requirements.push_back(std::move(found));
  }
  return metadata;
}

}  // namespace tora
