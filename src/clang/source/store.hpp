#pragma once

#include <atomic>
#include <mutex>

#include "task.hpp"
#include "tora/support/platform.hpp"

namespace tora::clang {

/// The cache of what workers found. An entry names lists of inputs, which many entries share and a run checks once.
/// Nothing that goes wrong here may cost more than time. Threads may share it.
class Store {
 public:
  explicit Store(const Path& cache) : m_folder(cache, "sources") {}

  const Path& folder() const { return m_folder.path(); }

  /// A list of inputs that holds.
  struct InputList {
    std::string name;
    std::shared_ptr<const NameSet> read;
  };

  struct Entry {
    std::string bytes;
    std::vector<InputList> inputs;
  };

  Path entry_for(const Task& task) const;

  /// Nothing unless the entry is whole, and every input is as it was.
  std::optional<Entry> find(const Path& file);

  InputList keep(Inputs inputs);
  void keep(const Path& file, const Entry& entry);

  bool has_grown() const { return m_has_grown; }

 private:
  struct Checked {
    std::once_flag once;
    std::shared_ptr<const NameSet> read;  ///< Null if the list does not hold.
  };

  std::shared_ptr<const NameSet> check(const std::string& name);

  CacheFolder m_folder;
  std::mutex m_mutex;
  std::map<std::string, Checked> m_checked;
  std::atomic<bool> m_has_grown = false;
};

}  // namespace tora::clang
