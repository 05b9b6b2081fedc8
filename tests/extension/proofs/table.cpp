#include "table.hpp"

#include <fnmatch.h>

#include <algorithm>
#include <fstream>
#include <iterator>
#include <sstream>
#include <stdexcept>

namespace proofs {

bool TableEntry::covers(const std::string& operation) const {
  return std::ranges::any_of(heads, [&](const std::string& head) { return matches_operation(head, operation); });
}

std::vector<TableEntry> read_table(const std::string& name) {
  std::ifstream file(TABLES "/" + name);
  if (!file) throw std::runtime_error("cannot read " + name);
  std::vector<std::string> joined;
  for (std::string line; std::getline(file, line);) {
    const std::size_t indent = line.find_first_not_of(' ');
    if (indent == std::string::npos || line[indent] == '#') continue;
    if (indent == 0 || joined.empty()) joined.emplace_back();
    joined.back() += " " + line.substr(indent);
  }
  std::vector<TableEntry> entries;
  for (const std::string& entry : joined) {
    const std::size_t colon = entry.find(": ");
    if (colon == std::string::npos) throw std::runtime_error(name + " has an entry without ': ':" + entry);
    std::istringstream heads(entry.substr(0, colon));
    entries.push_back({{std::istream_iterator<std::string>(heads), {}}, entry.substr(colon + 2)});
  }
  return entries;
}

bool matches_operation(const std::string& pattern, const std::string& operation) {
  return fnmatch(pattern.c_str(), operation.c_str(), 0) == 0 ||
         (pattern.ends_with(".*") && fnmatch(pattern.c_str(), (operation + ".").c_str(), 0) == 0);
}

}  // namespace proofs
