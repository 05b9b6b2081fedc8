#include <algorithm>

#include "check_inputs.hpp"
#include "gate.hpp"
#include "inputs.hpp"
#include "project.hpp"
#include "tora/support/platform.hpp"

namespace tora::engine {
namespace {

struct Release {
  check::SourceRelease for_source;
  drift::Side side;  ///< Without operators, unless there are binaries or lists.
};

/// The old release if it is known, and then each new one.
struct Releases {
  std::vector<Release> all;
  bool has_from = false;
  bool is_from_guessed = false;

  const Release* from() const { return has_from ? &all.front() : nullptr; }
  std::span<const Release> to() const { return std::span(all).subspan(has_from ? 1 : 0); }
};

std::optional<install::Location> named_old_location(const CheckOptions& options, const CheckInputs& inputs) {
  if (!options.from.empty()) return install::Location{options.from, "--from"};
  for (const check::Source& source : inputs.sources) {
    if (!source.flags.libtorch.empty()) return install::Location{source.flags.libtorch, "the compile flags"};
  }
  return std::nullopt;
}

/// No more of it is read than the inputs need.
Libtorch with_what_is_needed(Libtorch libtorch, const CheckInputs& inputs, bool has_from, const ParserOptions& parser) {
  const bool has_binaries = !inputs.binaries.empty();
  if (has_binaries && has_from) return with_runtime(with_public_api(std::move(libtorch), parser));
  if (!inputs.lists.empty() || std::ranges::any_of(inputs.binaries, check::names_aten))
    libtorch = with_headers(std::move(libtorch), parser, true);
  if (has_binaries) return with_symbols(std::move(libtorch));
  return inputs.lists.empty() ? with_build(std::move(libtorch)) : with_runtime(std::move(libtorch));
}

Releases load_releases(Run& run, const CheckOptions& options, const CheckInputs& inputs) {
  std::vector<install::Location> locations;
  const std::optional<install::Location> named = named_old_location(options, inputs);
  if (const auto from = named || inputs.sources.empty() ? named : install::find_default()) locations.push_back(*from);
  const bool has_from = !locations.empty();
  for (const std::string& to : options.to) locations.push_back({to, "--to"});
  if (options.to.empty()) locations.push_back(install::locate(""));

  const targets::Targets targets = inputs.lists.empty() ? targets::Targets() : make_targets(run, options.ports);
  ParserOptions parser = options.parser;
  parser.clang_arguments.clear();
  Releases releases{std::vector<Release>(locations.size()), has_from, !named};
  parallel_for(locations.size(), [&](std::size_t i) {
    Libtorch libtorch = open_libtorch(locations[i], parser, !inputs.binaries.empty());
    libtorch = with_what_is_needed(std::move(libtorch), inputs, has_from, parser);
    run.use(libtorch);
    const auto indexed = [&run, libtorch, parser] {
      const Libtorch whole = with_headers(libtorch, parser, true);
      run.use(whole);
      return whole.release();
    };
    releases.all[i] = {{"", libtorch.install, libtorch.release(), indexed},
                       drift::side_of(libtorch.release(), nullptr, targets)};
  });
  // A version names a new release, unless two have the same.
  std::vector<std::string> labels;
  for (const Release& release : releases.to()) labels.push_back(release.side.label);
  for (std::size_t i = has_from ? 1 : 0; i < locations.size(); ++i) {
    if (std::ranges::count(labels, releases.all[i].side.label) > 1)
      releases.all[i].side.label = locations[i].path.string();
  }
  for (Release& release : releases.all) release.for_source.label = release.side.label;
  return releases;
}

clang::SourceOptions source_options(const CheckOptions& options) {
  constexpr std::size_t usual_parse = 1536 * limits::mebibyte;
  return {.cache_folder = cache_folder_of(options.parser),
          .worker = options.worker.empty() ? executable_path() : options.worker,
          .jobs = options.jobs != 0 ? options.jobs : jobs_that_fit(usual_parse),
          .limits = {std::chrono::seconds(options.parse_seconds), options.parse_mebibytes * limits::mebibyte},
          .progress = options.parser.progress};
}

/// What a check of source works with.
struct SourceTools {
  explicit SourceTools(const CheckOptions& options)
      : reader(source_options(options)),
        dependencies({cache_folder_of(options.parser),
                      options.offline || environment("TORA_OFFLINE").value_or("0") != "0", options.parser.progress}) {}

  clang::SourceReader reader;
  install::Dependencies dependencies;
};

check::SourceUpgrade source_upgrade(const Releases& releases, const Release& to) {
  const Release* from = releases.from();
  // A guess that is the new release itself, or has no headers, is no help.
  const auto& install = from != nullptr ? from->for_source.install : std::nullopt;
  const bool is_vain = !install || (to.for_source.install && install->version == to.for_source.install->version);
  if (from == nullptr || (releases.is_from_guessed && is_vain))
    return {to.for_source, to.for_source, check::Baseline::None};
  return {from->for_source, to.for_source,
          releases.is_from_guessed ? check::Baseline::Guessed : check::Baseline::Named};
}

/// `found.inputs` has the binaries, then the sources, then the lists.
void check_on(const Release& to, const Releases& releases, const CheckInputs& inputs,
              const std::vector<check::DependentBinary>& binaries, SourceTools* tools, check::Check& found) {
  const Release* from = releases.from();
  const std::string& label = found.releases.emplace_back(to.side.label);
  const auto everything = [](std::string_view /*name*/) { return true; };
  std::optional<drift::Diff> diff;
  if (from != nullptr) diff = drift::diff(from->side, to.side, {everything, everything});
  const check::Upgrade upgrade{from != nullptr ? &from->side : nullptr, to.side, diff ? &*diff : nullptr};
  check::Input* input = found.inputs.data();
  for (const check::DependentBinary& binary : binaries)
    found.record(label, input++, check::judge_binary(binary, upgrade));
  if (tools != nullptr) {
    check::SourceOutcomes outcomes =
        check::check_sources(inputs.sources, source_upgrade(releases, to), tools->reader, tools->dependencies);
    for (std::optional<check::Outcome>& outcome : outcomes.each) {
      if (outcome) found.record(label, input, std::move(*outcome));
      ++input;
    }
    found.record(label, nullptr, std::move(outcomes.common));
  }
  for (const check::List& list : inputs.lists) found.record(label, input++, check::judge_list(list, upgrade));
  found.record(label, nullptr, inputs.others);
}

}  // namespace

Result check(const CheckOptions& options) {
  Run run(options.report.output);
  const GateFiles gate(run, options.gate);
  const CheckInputs inputs = read_check_inputs(run, options);
  const Releases releases = load_releases(run, options, inputs);

  check::Check found{.from = releases.has_from ? releases.from()->side.label : "",
                     .fails_unchecked = !options.allow_unchecked};
  std::vector<const drift::Side*> sides;
  sides.reserve(releases.all.size());
  for (const Release& release : releases.all) sides.push_back(&release.side);
  const std::vector<check::DependentBinary> binaries =
      check::dependents_of(inputs.binaries, sides, releases.has_from ? sides.front() : nullptr);
  for (const check::DependentBinary& binary : binaries) found.inputs.push_back(binary.input);
  for (const check::Source& source : inputs.sources) found.inputs.push_back({source.flags.file.string(), "source"});
  for (const check::List& list : inputs.lists)
    found.inputs.push_back({list.file, list.nodes.empty() ? "list" : "graph"});

  const auto tools = inputs.sources.empty() ? nullptr : std::make_unique<SourceTools>(options);
  for (const Release& to : releases.to()) check_on(to, releases, inputs, binaries, tools.get(), found);
  found = in_order(std::move(found));
  for (const check::Problem& problem : found.outcome.problems) {
    for (const api::Site& use : problem.uses) run.add_input(use.file, "a file of yours");
  }

  found = gate.apply(std::move(found));
  const catalog::Catalog none;
  const std::string first = found.inputs.empty() ? options.inputs.front() : found.inputs.front().path;
  run.write(report::render(found, project_of(run, none, first), options.report.final_style()), options.report.output);
  Result result = run.finish(any_fails(subjects_of(found)));
  result.incomplete = found.fails_unchecked && !found.outcome.unchecked.empty();
  return result;
}

void work_for_check(const std::vector<std::string>& arguments) { clang::serve(worker_for(arguments)); }

}  // namespace tora::engine
