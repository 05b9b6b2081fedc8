#pragma once

#include <deque>
#include <span>

#include "store.hpp"

namespace tora::clang {

/// The first steps of some files' leads, precompiled. It builds on the one for fewer steps.
struct SharedHeader {
  Setup setup;
  std::vector<Step> steps;
  SharedHeader* parent = nullptr;
  std::size_t files = 0;  ///< That start with it.

  std::once_flag preparation;
  std::vector<std::string> chain;  ///< The parents' files, then its own. Empty until it is ready.
  std::vector<Store::InputList> inputs;
  NameSet pasted;  ///< As in `Answer`, with those of the parents.
};

/// Plans and builds the precompiled headers for one set of parses.
class Sharing {
 public:
  /// Whether to precompile a heavy lead that no other file shares, for the next check of its file.
  enum class LoneLeads : std::uint8_t { Keep, Leave };

  Sharing(Store& store, Ask ask, LoneLeads lone_leads)
      : m_store(store), m_ask(std::move(ask)), m_lone_leads(lone_leads) {}

  /// For each parse, the header to start from, or null. `leads` are those of `parses`.
  std::vector<SharedHeader*> plan(const std::vector<const Task*>& parses, const std::vector<Lead>& leads);

  /// Those that build on no other, and are not ready.
  std::vector<SharedHeader*> roots();

  /// The header itself if it can be built, else the nearest parent that can, else null. Threads may share it.
  const SharedHeader* prepare(SharedHeader* header);

 private:
  struct Member {
    const Lead* lead;
    SharedHeader** chosen;
  };

  void divide(const Setup& setup, const std::vector<Member>& members, std::size_t depth, SharedHeader* parent);
  SharedHeader* find_cached(const Setup& setup, std::span<const Step> steps);
  void build(SharedHeader& header);
  Path folder_of(const Setup& setup, std::span<const Step> steps) const;

  Store& m_store;
  Ask m_ask;
  LoneLeads m_lone_leads;
  std::deque<SharedHeader> m_headers;
};

/// Whether a header that is ready would have been the same with all the macros of this lead, and with the edits.
bool fits(const SharedHeader& header, const Lead& lead, const Unit& unit);

/// The same parse, from a header that is ready.
Task starting_from(const SharedHeader& header, Task parse);

}  // namespace tora::clang
