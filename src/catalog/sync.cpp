#include "tora/catalog/sync.hpp"

#include <unordered_set>

namespace tora::catalog {

Sync plan_sync(const Catalog& catalog, const schema::Source& source) {
  Sync sync;
  std::unordered_set<std::string_view> upstream;
  for (const schema::Entry& entry : source.entries) {
    if (upstream.insert(entry.name).second && is_operation_name(entry.name) && catalog.find(entry.name) == nullptr) {
      sync.added.emplace_back(entry.name, Entry{.enabled = false, .reason = std::string(unreviewed_reason)});
    }
  }
  for (const auto& [name, entry] : catalog.entries) {
    if (!upstream.contains(name)) sync.vanished.push_back(name);
  }
  return sync;
}

}  // namespace tora::catalog
