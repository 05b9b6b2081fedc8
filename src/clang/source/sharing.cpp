// Leads that start alike form a tree. A precompiled header is made where one branches, and for a heavy end.
#include "sharing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <random>

#include "tora/support/cache.hpp"
#include "tora/support/update.hpp"

namespace tora::clang {
namespace {

// The bytes of headers from which it pays to precompile them on top of others: for several files, and for the next
// check of one.
constexpr std::size_t worth_sharing = std::size_t{128} * 1024;
constexpr std::size_t worth_keeping = limits::mebibyte;

constexpr const char* entry_name = "entry";

/// Each file of a chain with its stamp, and the pasted words.
using EntryBytes = std::pair<std::vector<std::pair<std::string, std::string>>, NameSet>;

std::size_t steps_in(const SharedHeader* header) { return header != nullptr ? header->steps.size() : 0; }

}  // namespace

Path Sharing::folder_of(const Setup& setup, std::span<const Step> steps) const {
  KeyBuilder key = key_of_this_build().add("setup", pack(setup));
  for (const Step& step : steps) key.add("step", step.text);
  return m_store.folder() / cache_entry_name("shared", key.digest());
}

std::vector<SharedHeader*> Sharing::plan(const std::vector<const Task*>& parses, const std::vector<Lead>& leads) {
  std::vector<SharedHeader*> chosen(parses.size());
  std::map<std::string, std::pair<Setup, std::vector<Member>>> groups;
  for (std::size_t i = 0; i < parses.size(); ++i) {
    Setup setup = parses[i]->setup;
    setup.macros = leads[i].macros;
    groups.try_emplace(pack(setup), setup, std::vector<Member>())
        .first->second.second.push_back({&leads[i], &chosen[i]});
  }
  for (const auto& [key, group] : groups) divide(group.first, group.second, 0, nullptr);
  return chosen;
}

/// Gives a precompiled header to `members`, whose first `depth` steps are the same, if that pays. Then does so for each
/// group of them that has one more step in common.
void Sharing::divide(const Setup& setup, const std::vector<Member>& members, std::size_t depth, SharedHeader* parent) {
  const std::span steps = std::span(members.front().lead->steps).first(depth);
  std::map<std::string, std::vector<Member>> branches;
  for (const Member& member : members) {
    if (depth < member.lead->steps.size()) branches[member.lead->steps[depth].text].push_back(member);
  }
  const bool goes_on = branches.size() == 1 && branches.begin()->second.size() == members.size();
  const std::span fresh = steps.subspan(steps_in(parent));
  std::size_t bytes = 0;
  for (const Step& step : fresh) bytes += step.bytes;
  const bool is_first = parent == nullptr && std::ranges::any_of(fresh, &Step::is_libtorchs);
  const bool pays = members.size() == 1 ? m_lone_leads == LoneLeads::Keep && bytes >= worth_keeping
                                        : is_first || bytes >= worth_sharing;

  if (SharedHeader* cached = fresh.empty() ? nullptr : find_cached(setup, steps)) {
    parent = cached;
  } else if (pays && !goes_on) {
    SharedHeader& added = m_headers.emplace_back();
    added.setup = setup;
    added.steps.assign(steps.begin(), steps.end());
    added.parent = std::exchange(parent, &added);
    added.files = members.size();
  }
  for (const Member& member : members) *member.chosen = parent;
  for (const auto& [text, branch] : branches) divide(setup, branch, depth + 1, parent);
}

SharedHeader* Sharing::find_cached(const Setup& setup, std::span<const Step> steps) {
  std::optional<Store::Entry> entry = m_store.find(folder_of(setup, steps) / entry_name);
  if (!entry) return nullptr;
  std::vector<std::string> chain;
  auto [stamps, pasted] = unpack<EntryBytes>(entry->bytes);
  for (const auto& [file, stamp] : stamps) {
    if (stamp_of(file).value_or(FileStamp{"gone"}).identity != stamp) return nullptr;
    mark_as_used(Path(chain.emplace_back(file)).parent_path());
  }
  SharedHeader& found = m_headers.emplace_back();
  found.setup = setup;
  found.steps.assign(steps.begin(), steps.end());
  std::call_once(found.preparation, [&] { found.chain = std::move(chain); });
  found.inputs = std::move(entry->inputs);
  found.pasted = std::move(pasted);
  return &found;
}

std::vector<SharedHeader*> Sharing::roots() {
  std::vector<SharedHeader*> found;
  for (SharedHeader& header : m_headers) {
    if (header.parent == nullptr && header.chain.empty()) found.push_back(&header);
  }
  return found;
}

void Sharing::build(SharedHeader& header) {
  const SharedHeader* base = prepare(header.parent);
  if (base != header.parent) return;
  const Path folder = folder_of(header.setup, header.steps);
  std::error_code not_ours;
  std::filesystem::create_directories(folder, not_ours);
  // Its name is new, since another run may be using the one that it replaces.
  const Path file = folder / fmt::format("{:08x}.pch", std::random_device()());
  const Task task{.kind = Task::Kind::Precompile,
                  .setup = header.setup,
                  .units = {{}},
                  .precompiled = base != nullptr ? base->chain.back() : "",
                  .text = join(std::span(header.steps).subspan(steps_in(base)), "",
                               [](const Step& step) { return step.text + "\n"; }),
                  .output = file.string()};
  std::variant<Answer, WorkerFailure> reply = m_ask(task);
  auto* answer = std::get_if<Answer>(&reply);
  const bool is_built = answer != nullptr && answer->refusal.empty() && is_file(file);
  const auto a_while_ago = std::chrono::system_clock::now() - std::chrono::minutes(10);
  for (const std::string& other : files_under(folder)) {
    const bool is_own = other.starts_with((folder / file.stem()).string());
    if (is_own ? !is_built : stamp_of(other).value_or(FileStamp{}).changed < a_while_ago)
      std::filesystem::remove(other, not_ours);
  }
  if (!is_built) return;

  if (base != nullptr)
    std::tie(header.chain, header.inputs, header.pasted) = std::tie(base->chain, base->inputs, base->pasted);
  header.pasted.merge(answer->pasted);
  header.chain.push_back(file.string());
  header.inputs.push_back(m_store.keep(std::move(answer->inputs)));
  std::vector<std::pair<std::string, std::string>> stamps;
  stamps.reserve(header.chain.size());
  for (const std::string& link : header.chain) stamps.emplace_back(link, stamp_of(link).value_or(FileStamp{}).identity);
  m_store.keep(folder / entry_name, {pack(EntryBytes(stamps, header.pasted)), header.inputs});
}

const SharedHeader* Sharing::prepare(SharedHeader* header) {
  if (header == nullptr) return nullptr;
  std::call_once(header->preparation, [&] { build(*header); });
  return header->chain.empty() ? prepare(header->parent) : header;
}

bool fits(const SharedHeader& header, const Lead& lead, const Unit& unit) {
  for (const auto& file : unit.edited) {
    const auto has_it = [&](const Store::InputList& list) { return list.read->contains(file.first); };
    if (std::ranges::any_of(header.inputs, has_it)) return false;
  }
  return std::ranges::none_of(lead.left_out, [&](const std::string& macro) { return header.pasted.contains(macro); });
}

Task starting_from(const SharedHeader& header, Task parse) {
  parse.precompiled = header.chain.back();
  std::vector<std::string>& macros = parse.units.at(0).macros;
  for (const std::string& macro : parse.setup.macros) {
    if (std::ranges::count(header.setup.macros, macro) == 0) macros.push_back(macro);
  }
  // The file defines these again, and may first ask whether they are defined.
  for (const Step& step : header.steps) {
    if (!step.macro.empty()) macros.push_back("-U" + step.macro);
  }
  return parse;
}

}  // namespace tora::clang
