// One worker scans many files of a setup, since they read the same headers. Each scan is cached by itself.
#include "scans.hpp"

#include <algorithm>

namespace tora::clang {
namespace {

using Group = std::vector<std::size_t>;

class Scanner {
 public:
  Scanner(const std::vector<const Task*>& parses, Store& store, const Ask& ask)
      : m_parses(parses), m_store(store), m_ask(ask), m_scans(parses.size()) {}

  std::vector<std::optional<Scan>> run(std::size_t jobs) {
    run_jobs(m_parses.size(), jobs, [&](std::size_t i) {
      if (const std::optional<Store::Entry> entry = m_store.find(m_store.entry_for(scan_of({i}))))
        m_scans[i] = unpack<Scan>(entry->bytes);
    });
    const std::vector<Group> groups = open_groups();
    run_jobs(groups.size(), jobs, [&](std::size_t group) { scan(groups[group]); });
    return std::move(m_scans);
  }

 private:
  Task scan_of(const Group& members) const {
    Task task{.kind = Task::Kind::Scan, .setup = m_parses[members.front()]->setup};
    for (const std::size_t member : members) task.units.push_back(m_parses[member]->units.front());
    return task;
  }

  std::vector<Group> open_groups() const {
    constexpr std::size_t most_in_a_scan = 64;
    std::map<std::string, std::size_t> unfilled;
    std::vector<Group> groups;
    for (std::size_t i = 0; i < m_parses.size(); ++i) {
      if (m_scans[i]) continue;
      const auto [open, added] = unfilled.try_emplace(pack(m_parses[i]->setup), groups.size());
      if (added) groups.emplace_back();
      groups[open->second].push_back(i);
      if (groups[open->second].size() == most_in_a_scan) unfilled.erase(open);
    }
    return groups;
  }

  void scan(const Group& members) {
    std::variant<Answer, WorkerFailure> reply = m_ask(scan_of(members));
    if (auto* answer = std::get_if<Answer>(&reply)) return keep(members, std::move(*answer));
    if (members.size() == 1) return;
    for (const std::size_t member : members) scan({member});
  }

  /// A scan depends on all that its worker looked up, but not on what is in the others' own files.
  void keep(const Group& members, Answer answer) {
    std::vector<Inputs> own(members.size());
    std::erase_if(answer.inputs.contents, [&](const InputFile& file) {
      const std::string real = real_path(file.path).string();
      bool is_owned = false;
      for (std::size_t i = 0; i < members.size(); ++i) {
        if (!answer.scans.at(i).outline.own_files.contains(real)) continue;
        own[i].contents.push_back(file);
        is_owned = true;
      }
      if (is_owned) answer.inputs.present.push_back(file.path);
      return is_owned;
    });
    const Store::InputList common = m_store.keep(std::move(answer.inputs));
    for (std::size_t i = 0; i < members.size(); ++i) {
      m_store.keep(m_store.entry_for(scan_of({members[i]})),
                   {pack(answer.scans.at(i)), {common, m_store.keep(std::move(own[i]))}});
      m_scans[members[i]] = std::move(answer.scans[i]);
    }
  }

  const std::vector<const Task*>& m_parses;
  Store& m_store;
  const Ask& m_ask;
  std::vector<std::optional<Scan>> m_scans;
};

}  // namespace

std::vector<std::optional<Scan>> scan_all(const std::vector<const Task*>& parses, Store& store, const Ask& ask,
                                          std::size_t jobs) {
  return Scanner(parses, store, ask).run(jobs);
}

}  // namespace tora::clang
