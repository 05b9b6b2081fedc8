// Decides which workers run, and in which order.
#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "scans.hpp"
#include "sharing.hpp"
#include "tora/support/cache.hpp"

namespace tora::clang {
namespace {

std::vector<const Task*> addresses_of(const std::vector<Task>& tasks) {
  std::vector<const Task*> addresses;
  addresses.reserve(tasks.size());
  for (const Task& task : tasks) addresses.push_back(&task);
  return addresses;
}

}  // namespace

class SourceReader::Session {
 public:
  explicit Session(const SourceOptions& options) : m_options(options), m_store(options.cache_folder) {}
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;
  ~Session() {
    if (m_store.has_grown()) trim_cache(m_options.cache_folder);
  }

  std::vector<Reading> read(const std::vector<Task>& tasks) {
    std::vector<std::optional<Reading>> cached(tasks.size());
    run_jobs(tasks.size(), m_options.jobs, [&](std::size_t i) {
      if (const std::optional<Store::Entry> entry = m_store.find(m_store.entry_for(tasks[i])))
        cached[i] = reading_of(unpack<api::Usage>(entry->bytes), entry->inputs);
    });
    std::vector<const Task*> open;
    for (std::size_t i = 0; i < tasks.size(); ++i) {
      if (!cached[i]) open.push_back(&tasks[i]);
    }
    std::vector<Reading> parsed = parse(open);
    std::vector<Reading> readings;
    readings.reserve(tasks.size());
    auto next = parsed.begin();
    for (std::optional<Reading>& reading : cached) readings.push_back(std::move(reading ? *reading : *next++));
    return readings;
  }

  std::vector<std::optional<Scan>> scans_of(const std::vector<const Task*>& parses) {
    return scan_all(parses, m_store, [this](const Task& task) { return ask(task); }, m_options.jobs);
  }

  /// A task for each job, with only the edited files that it reads, so that the cached result of any other still holds.
  std::vector<Task> tasks_for(const std::vector<SourceJob>& jobs, const Texts& edited) {
    std::vector<Task> tasks;
    tasks.reserve(jobs.size());
    std::ranges::transform(jobs, std::back_inserter(tasks), task_for);
    // An edit may make a file include another.
    for (bool has_grown = !edited.empty(); std::exchange(has_grown, false);) {
      auto task = tasks.begin();
      for (const std::optional<Scan>& scan : scans_of(addresses_of(tasks))) {
        Texts& own = (task++)->units.front().edited;
        for (const auto& file : edited) {
          if (!scan || scan->outline.own_files.contains(file.first) || is_absent(file.first))
            has_grown = own.insert(file).second || has_grown;
        }
      }
    }
    return tasks;
  }

  std::optional<std::vector<api::Entity>> search(const Task& task) {
    if (const std::optional<Store::Entry> entry = m_store.find(m_store.entry_for(task)))
      return unpack<std::vector<api::Entity>>(entry->bytes);
    announce("looking for " + count_of(task.wanted.size(), "name") + " in " + task.setup.release);
    std::variant<Answer, WorkerFailure> reply = ask(task);
    auto* answer = std::get_if<Answer>(&reply);
    if (answer == nullptr || !answer->refusal.empty()) return std::nullopt;
    m_store.keep(m_store.entry_for(task), {pack(answer->found), {m_store.keep(std::move(answer->inputs))}});
    return std::move(answer->found);
  }

 private:
  static Reading reading_of(api::Usage usage, const std::vector<Store::InputList>& inputs) {
    Reading reading{std::move(usage)};
    for (const Store::InputList& list : inputs) reading.files.push_back(list.read);
    return reading;
  }

  void announce(const std::string& text) const {
    if (m_options.progress) m_options.progress(text);
  }

  std::variant<Answer, WorkerFailure> ask(const Task& task) const {
    const std::variant<std::string, WorkerFailure> reply = ask_worker(m_options.worker, pack(task), m_options.limits);
    if (const auto* failure = std::get_if<WorkerFailure>(&reply)) return *failure;
    return unpack<Answer>(std::get<std::string>(reply));
  }

  std::vector<Reading> parse(const std::vector<const Task*>& parses) {
    // The first check of a single file may be its only one.
    const bool is_one_new_file = std::ranges::all_of(parses, [&](const Task* task) {
      return task->units.front().file == parses.front()->units.front().file && is_absent(m_store.entry_for(*task));
    });
    Sharing sharing(
        m_store, [this](const Task& task) { return ask(task); },
        is_one_new_file && !m_options.expects_edits ? Sharing::LoneLeads::Leave : Sharing::LoneLeads::Keep);
    // A file that was not scanned shares nothing.
    std::vector<Lead> leads;
    for (std::optional<Scan>& scan : scans_of(parses)) leads.push_back(scan ? std::move(scan->lead) : Lead());
    const std::vector<SharedHeader*> headers = sharing.plan(parses, leads);

    // The slow headers start first, and meanwhile the files whose headers are quick.
    std::vector<SharedHeader*> roots = sharing.roots();
    std::ranges::stable_sort(roots, {}, [](const SharedHeader* root) { return root->setup.bodies; });
    std::vector<std::size_t> order(parses.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t i) { return parses[i]->setup.bodies; });

    std::vector<Reading> readings(parses.size());
    run_jobs(roots.size() + parses.size(), m_options.jobs, [&](std::size_t job) {
      if (job < roots.size()) {
        announce("reading the headers at the start of " + count_of(roots[job]->files, "file"));
        sharing.prepare(roots[job]);
      } else {
        const std::size_t i = order[job - roots.size()];
        const SharedHeader* header = sharing.prepare(headers[i]);
        readings[i] = parse_one(
            *parses[i], header != nullptr && fits(*header, leads[i], parses[i]->units.front()) ? header : nullptr);
      }
    });
    return readings;
  }

  /// Whether to parse again without the precompiled header. Another run may have removed that, and a standard header
  /// that it has put off may clash with it.
  static bool may_be_due_to_sharing(const std::variant<Answer, WorkerFailure>& reply) {
    const auto* answer = std::get_if<Answer>(&reply);
    if (answer == nullptr) return std::get<WorkerFailure>(reply) == WorkerFailure::Crashed;
    return !answer->refusal.empty() || std::ranges::any_of(answer->usage.errors, [](const api::Diagnostic& error) {
      return !error.origin.file.empty() && !error.arose_in_libtorch && !error.is_in_an_instance &&
             error.kind != api::DiagnosticKind::MissingHeader;
    });
  }

  Reading parse_one(const Task& task, const SharedHeader* header) {
    announce(fmt::format("parsing {} against {}", task.units.front().file, task.setup.release));
    std::variant<Answer, WorkerFailure> reply = ask(header != nullptr ? starting_from(*header, task) : task);
    auto* answer = std::get_if<Answer>(&reply);
    if (header != nullptr && may_be_due_to_sharing(reply)) return parse_one(task, nullptr);
    if (answer == nullptr) return {std::get<WorkerFailure>(reply)};
    if (!answer->refusal.empty()) return {BadCommand{answer->refusal}};
    Store::Entry entry{pack(answer->usage), header != nullptr ? header->inputs : std::vector<Store::InputList>()};
    entry.inputs.push_back(m_store.keep(std::move(answer->inputs)));
    m_store.keep(m_store.entry_for(task), entry);
    return reading_of(std::move(answer->usage), entry.inputs);
  }

  const SourceOptions& m_options;
  Store m_store;
};

bool Reading::has_read(std::string_view file) const {
  return std::ranges::any_of(files, [&](const std::shared_ptr<const NameSet>& list) { return list->contains(file); });
}

SourceReader::SourceReader(SourceOptions options)
    : m_options(std::move(options)), m_session(std::make_unique<Session>(m_options)) {}

SourceReader::~SourceReader() = default;

std::vector<Reading> SourceReader::read(const std::vector<SourceJob>& jobs) {
  return m_session->read(m_session->tasks_for(jobs, m_edited));
}

std::vector<std::optional<api::Outline>> SourceReader::outline(const std::vector<SourceJob>& jobs) {
  const std::vector<Task> tasks = m_session->tasks_for(jobs, m_edited);
  std::vector<std::optional<api::Outline>> outlines;
  for (std::optional<Scan>& scan : m_session->scans_of(addresses_of(tasks)))
    outlines.push_back(scan ? std::optional(std::move(scan->outline)) : std::nullopt);
  return outlines;
}

std::optional<std::vector<api::Entity>> SourceReader::search(const Headers& headers,
                                                             const std::vector<api::Entity>& wanted) {
  const Flags plain{.compiler = {project::Compiler::Family::Clang}, .standard = "c++20"};
  Task task = task_for({plain, headers, Bodies::Skip});
  task.kind = Task::Kind::Search;
  task.wanted = wanted;
  return m_session->search(task);
}

}  // namespace tora::clang
