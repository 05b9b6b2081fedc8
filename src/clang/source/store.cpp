#include "store.hpp"

#include <algorithm>

#include "tora/support/cache.hpp"
#include "tora/support/update.hpp"

namespace tora::clang {
namespace {

constexpr std::size_t seal_size = 64;

std::optional<std::string> read_sealed(const Path& file) {
  const std::optional<std::string> text = is_file(file) ? try_read_file(file) : std::nullopt;
  if (!text || text->size() < seal_size) return std::nullopt;
  std::string bytes = text->substr(seal_size);
  if (!text->starts_with(sha256_hex(bytes))) return std::nullopt;
  mark_as_used(file);
  return bytes;
}

void write_sealed(const Path& file, const std::string& bytes) {
  try {
    replace_file(file, sha256_hex(bytes) + bytes);
  } catch (const Error&) {  // NOLINT(bugprone-empty-catch): the next run does the work again
  }
}

bool holds(const Inputs& inputs) {
  const auto exists = [](const std::string& path) { return id_of(path).has_value(); };
  return std::ranges::all_of(inputs.contents, is_unchanged) && std::ranges::none_of(inputs.absent, exists) &&
         std::ranges::all_of(inputs.present, exists);
}

}  // namespace

std::shared_ptr<const NameSet> Store::check(const std::string& name) {
  std::unique_lock lock(m_mutex);
  Checked& checked = m_checked[name];
  lock.unlock();
  std::call_once(checked.once, [&] {
    const std::optional<std::string> bytes = read_sealed(folder() / name);
    if (!bytes) return;
    if (auto inputs = unpack<Inputs>(*bytes); holds(inputs))
      checked.read = std::make_shared<const NameSet>(std::move(inputs.read));
  });
  return checked.read;
}

Path Store::entry_for(const Task& task) const {
  return folder() / cache_entry_name("source", key_of_this_build().add("task", pack(task)).digest());
}

std::optional<Store::Entry> Store::find(const Path& file) {
  const std::optional<std::string> bytes = read_sealed(file);
  if (!bytes) return std::nullopt;
  const std::size_t end_of_names = bytes->find('\n');
  Entry entry{bytes->substr(end_of_names + 1)};
  for (const std::string_view name : split(std::string_view(*bytes).substr(0, end_of_names), " ")) {
    entry.inputs.push_back({std::string(name), check(std::string(name))});
    if (!entry.inputs.back().read) return std::nullopt;
  }
  return entry;
}

Store::InputList Store::keep(Inputs inputs) {
  const std::string bytes = pack(inputs);
  InputList list{cache_entry_name("inputs", key_of_this_build().add("inputs", bytes).digest()),
                 std::make_shared<const NameSet>(std::move(inputs.read))};
  write_sealed(folder() / list.name, bytes);
  return list;
}

void Store::keep(const Path& file, const Entry& entry) {
  m_has_grown = true;
  write_sealed(file, join(entry.inputs, " ", [](const InputList& list) { return list.name; }) + "\n" + entry.bytes);
}

}  // namespace tora::clang
