#include "gate.hpp"

#include "tora/support/text.hpp"
#include "tora/support/update.hpp"

namespace tora::engine {
namespace {

std::string baseline_of(const GateOptions& options) {
  if (!options.write_waivers) return "";
  const std::string& file = options.write_waivers->empty() ? options.waivers : *options.write_waivers;
  if (file.empty()) throw input_error({}, "--write-waivers needs a file", "Name it there, or with --waivers.");
  if (is_file(file) && is_file(options.waivers) && !std::filesystem::equivalent(file, options.waivers)) {
    throw input_error({file}, "--waivers and --write-waivers name two files that both exist",
                      "Name one of them for both, or a new file.");
  }
  return file;
}

/// A baseline in a new file starts from the waivers in force, so that their reasons carry over.
TextFile start_of_baseline(const std::string& path, const std::string& in_force) {
  if (is_file(path)) return read_text(path);
  const bool starts_empty = in_force.empty() || (real_path(in_force) == real_path(path));
  return starts_empty || is_absent(in_force) ? TextFile{} : read_text(in_force);
}

rules::Waivers write_baseline(Run& run, const std::string& path, const std::string& in_force,
                              const rules::Subjects& subjects) {
  const FileUpdate update(path);
  TextFile file = rules::with_baseline(start_of_baseline(path, in_force), subjects);
  file.name = path;
  const std::string bytes = within_size_limit(path, file.encode());
  const bool unchanged = is_file(path) && try_read_file(path) == bytes;
  if (!unchanged) update.commit(bytes);
  run.note(unchanged ? path + " already has a waiver for each finding; expired ones are not renewed"
                     : "wrote the waivers to " + path);
  return rules::parse_waivers(file);
}

}  // namespace

GateFiles::GateFiles(Run& run, const GateOptions& options)
    : m_run(run), m_levels(options.fail_on), m_in_force(options.waivers), m_baseline(baseline_of(options)) {
  for (const std::string& cause : options.waive) m_of_flags.push_back(rules::waiver_of_cause(cause));
  if (m_baseline.empty()) {
    if (!m_in_force.empty())
      m_waivers = read_as(FileKind::Waivers, run.read(FileKind::Waivers, m_in_force), rules::parse_waivers);
    return;
  }
  run.add_outputs({m_baseline}, "--write-waivers");
  if (is_file(m_in_force) && !is_file(m_baseline)) run.add_input(m_in_force, role_of(FileKind::Waivers));
  // Only a check: the file is read again for writing, so that no edit is lost.
  if (const TextFile start = start_of_baseline(m_baseline, m_in_force); !trim(start.text).empty())
    read_as(FileKind::Waivers, start, rules::parse_waivers);
}

rules::Gate GateFiles::gate_for(const rules::Subjects& subjects) const {
  rules::Waivers waivers = m_baseline.empty() ? m_waivers : write_baseline(m_run, m_baseline, m_in_force, subjects);
  for (const rules::Waiver& waiver : m_of_flags) waivers.add(waiver);
  return {m_levels, std::move(waivers), std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now())};
}

}  // namespace tora::engine
