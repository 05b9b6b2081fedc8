#include <fmt/format.h>

#include <algorithm>

#include "check_inputs.hpp"
#include "gate.hpp"
#include "inputs.hpp"
#include "project.hpp"
#include "tora/clang/sources.hpp"
#include "tora/support/platform.hpp"

namespace tora::engine {
namespace {

struct Release {
  std::optional<install::Install> install;
  drift::Side side;
};

/// The old release if it is known, and then each new one.
struct Releases {
  std::vector<Release> all;
  bool has_from = false;

  const Release* from() const { return has_from ? &all.front() : nullptr; }
  std::span<const Release> to() const { return std::span(all).subspan(has_from ? 1 : 0); }
};

std::optional<install::Location> old_location(const CheckOptions& options, const CheckInputs& inputs) {
  if (!options.from.empty()) return install::Location{options.from, "--from"};
  for (const check::Compilation& source : inputs.sources) {
    if (!source.libtorch.empty()) return install::Location{source.libtorch, "the compile flags"};
  }
  return inputs.sources.empty() ? std::nullopt : std::optional(install::locate(""));
}

/// No more of each is read than the inputs need.
Releases load_releases(Run& run, const CheckOptions& options, const CheckInputs& inputs) {
  std::vector<install::Location> locations;
  if (const auto from = old_location(options, inputs)) locations.push_back(*from);
  const bool has_from = !locations.empty();
  for (const std::string& to : options.to) locations.push_back({to, "--to"});
  if (options.to.empty()) locations.push_back(install::locate(""));

  const bool needs_api = !inputs.sources.empty() || (!inputs.binaries.empty() && (has_from || !inputs.lists.empty()));
  const targets::Targets targets = inputs.lists.empty() ? targets::Targets() : make_targets(run, options.ports);
  ParserOptions parser = options.parser;
  parser.clang_arguments.clear();
  Releases releases{std::vector<Release>(locations.size()), has_from};
  parallel_for(locations.size(), [&](std::size_t i) {
    Libtorch libtorch = open_libtorch(locations[i], parser, needs_api || !inputs.binaries.empty());
    if (needs_api) {
      libtorch = with_public_api(std::move(libtorch), parser);
    } else {
      libtorch =
          inputs.lists.empty() ? with_symbols(std::move(libtorch)) : with_headers(std::move(libtorch), parser, true);
    }
    run.use(libtorch);
    releases.all[i] = {libtorch.install, drift::side_of(libtorch.release(), nullptr, targets)};
  });
  // A version names a new release, unless two have the same.
  std::vector<std::string> labels;
  for (const Release& release : releases.to()) labels.push_back(release.side.label);
  for (std::size_t i = has_from ? 1 : 0; i < locations.size(); ++i) {
    if (std::ranges::count(labels, releases.all[i].side.label) > 1)
      releases.all[i].side.label = locations[i].path.string();
  }
  return releases;
}

/// For each source file, what the compiler sees on each release.
class SourceParses {
 public:
  SourceParses(const CheckOptions& options, const std::vector<check::Compilation>& sources, const Releases& releases)
      : m_sources(sources), m_releases(releases), m_options{cache_folder_of(options.parser), options.parser.progress} {
    for (const Release& release : releases.all) {
      if (release.install && m_cuda_folders.empty()) m_cuda_folders = install::cuda_folders_for(*release.install);
    }
    std::vector<Key> keys;
    for (std::size_t release = 0; release < releases.all.size(); ++release) {
      for (std::size_t source = 0; source < sources.size(); ++source) {
        if (obstacle(source, releases.all[release]).empty()) keys.emplace_back(source, release);
      }
    }
    parse(keys, false);
    // The old release was read the quick way, which misses an error within a template. It may have this one too.
    std::set<Key> doubtful;
    for (const auto& [key, usage] : m_usages) {
      if (std::ranges::any_of(usage.errors, &api::CompileError::is_within_libtorch)) doubtful.emplace(key.first, 0);
    }
    parse({doubtful.begin(), doubtful.end()}, true);
  }

  /// Why a file cannot be parsed at all, or an empty string.
  std::string obstacle(std::size_t source, const Release& release) const {
    if (!release.install || !m_releases.from()->install)
      return "Source needs the headers of both releases, and a snapshot has none. Name installs.";
    if (!is_file(m_sources[source].file)) return "There is no such file. If the build generates it, build first.";
    const auto has_toolkit = [](const std::string& flag) {
      return contains(flag, "/") && is_file(flag.substr(flag.find('/')) + "/cuda_runtime.h");
    };
    if (m_sources[source].is_cuda && m_cuda_folders.empty() &&
        std::ranges::none_of(m_sources[source].flags, has_toolkit))
      return "CUDA's headers were not found. Set CUDA_HOME to a toolkit; no GPU is needed.";
    return "";
  }

  const api::Usage& usage(std::size_t source, const Release& release) const {
    return m_usages.at({source, static_cast<std::size_t>(&release - m_releases.all.data())});
  }

 private:
  using Key = std::pair<std::size_t, std::size_t>;  ///< A source and a release.

  void parse(const std::vector<Key>& keys, bool thorough) {
    std::vector<clang::SourceJob> jobs;
    jobs.reserve(keys.size());
    for (const auto& [source, position] : keys) {
      const check::Compilation& compilation = m_sources[source];
      const Release& release = m_releases.all[position];
      jobs.push_back({compilation.file,
                      compilation.flags_for(position == 0 ? std::nullopt : release.side.build->cxx_standard),
                      release.install->include, m_cuda_folders, compilation.is_cuda, thorough || position != 0});
    }
    std::vector<api::Usage> usages = clang::read_sources(jobs, m_options);
    for (std::size_t i = 0; i < keys.size(); ++i) m_usages[keys[i]] = std::move(usages[i]);
  }

  const std::vector<check::Compilation>& m_sources;
  const Releases& m_releases;
  clang::SourceOptions m_options;
  std::vector<Path> m_cuda_folders;
  std::map<Key, api::Usage> m_usages;
};

void judge_sources(const std::vector<check::Compilation>& sources, const SourceParses& parses, const Releases& releases,
                   const Release& to, const check::Upgrade& upgrade, check::Outcome& outcome) {
  if (sources.empty()) return;
  const check::SourceJudge judge(upgrade);
  for (std::size_t i = 0; i < sources.size(); ++i) {
    if (const std::string reason = parses.obstacle(i, to); !reason.empty()) {
      outcome.unchecked.push_back({sources[i].file.string(), reason});
    } else {
      judge.judge(sources[i], parses.usage(i, *releases.from()), parses.usage(i, to), outcome);
    }
  }
}

/// From the current folder, for a file that is under it.
std::string as_shown(const std::string& file) {
  const Path relative = Path(file).lexically_relative(std::filesystem::current_path());
  return relative.empty() || *relative.begin() == ".." ? file : relative.generic_string();
}

}  // namespace

Result check(const CheckOptions& options) {
  Run run(options.report.output);
  const GateFiles gate(run, options.gate);
  CheckInputs inputs = read_check_inputs(run, options);
  const Releases releases = load_releases(run, options, inputs);
  const drift::Side* from = releases.has_from ? &releases.from()->side : nullptr;

  check::Check found{.from = from != nullptr ? from->label : "", .fails_unchecked = !options.allow_unchecked};
  std::vector<const api::PublicApi*> apis;
  apis.reserve(releases.all.size());
  for (const Release& release : releases.all) apis.push_back(release.side.whole.get());
  const std::vector<binary::Linkage> binaries = check::libtorch_imports(std::move(inputs.binaries), apis);
  for (const binary::Linkage& binary : binaries) found.inputs.push_back(check::input_of(binary, apis));
  for (const check::Compilation& source : inputs.sources)
    found.inputs.push_back({as_shown(source.file.string()), "source"});
  for (const check::List& list : inputs.lists) found.inputs.push_back({list.file, list.is_graph ? "graph" : "list"});

  const SourceParses parses(options, inputs.sources, releases);
  for (const Release& to : releases.to()) {
    const auto everything = [](std::string_view /*name*/) { return true; };
    const std::optional<drift::Diff> diff =
        from != nullptr ? std::optional(drift::diff(*from, to.side, {everything, everything})) : std::nullopt;
    const check::Upgrade upgrade{from, to.side, diff ? &*diff : nullptr};
    check::Outcome outcome;
    judge_sources(inputs.sources, parses, releases, to, upgrade, outcome);
    for (std::size_t i = 0; i < binaries.size(); ++i)
      check::judge_binary(binaries[i], found.inputs[i], upgrade, outcome);
    for (const check::List& list : inputs.lists) check::judge_list(list, upgrade, outcome);
    for (check::Problem& problem : outcome.problems) problem.uses.front().file = as_shown(problem.uses.front().file);
    for (check::Unchecked& input : outcome.unchecked) input.file = as_shown(input.file);
    found.releases.push_back(to.side.label);
    found.outcome.merge(to.side.label, std::move(outcome));
  }
  for (const check::Problem& problem : found.outcome.problems) {
    for (const api::Site& use : problem.uses) run.add_input(use.file, "a file of yours");
  }

  found = gate.apply(in_order(std::move(found)));
  const catalog::Catalog none;
  run.write(report::render(found, project_of(run, none, found.inputs.front().path), options.report.final_style()),
            options.report.output);
  Result result = run.finish(any_fails(subjects_of(found)));
  result.incomplete = found.fails_unchecked && !found.outcome.unchecked.empty();
  return result;
}

}  // namespace tora::engine
