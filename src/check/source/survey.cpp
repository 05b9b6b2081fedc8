#include "survey.hpp"

#include <algorithm>

namespace tora::check {
namespace {

bool add_found_folder(const Path& folder, clang::Flags& flags) {
  const clang::SearchFolder found{std::string(found_folder_option), folder};
  if (std::ranges::count(flags.search, found) != 0) return false;
  flags.search.push_back(found);
  return true;
}

/// The GPU architectures that the command names, or else those that PyTorch is built for. The first is always parsed
/// for, and the others only if they have other code.
std::vector<std::string> architectures_of(const clang::Flags& flags) {
  std::vector<std::string> all =
      flags.architectures.empty() ? shell_words("75 80 86 89 90 100 120") : flags.architectures;
  constexpr int usual = 90;
  std::ranges::stable_sort(all, {}, [](const std::string& architecture) {
    return std::abs(project::number_of_architecture(architecture) - usual);
  });
  return all;
}

Pass for_device(Pass pass, const std::string& architecture) {
  pass.source.flags.device = architecture;
  return pass;
}

}  // namespace

NameSet Pass::all_own_files() const {
  NameSet all{real_path(source.flags.file).string()};
  for (const NameSet& files : own_files) all.insert(files.begin(), files.end());
  return all;
}

std::vector<Pass> Survey::plan(std::vector<Pass> passes) {
  for (const Pass& pass : passes) note_command(pass.source.flags);
  settle(passes);
  const std::size_t packages = m_needs.packages.size();
  share_found_folders(passes);
  add_devices(passes);
  // Code for a device may ask for one more package, whose headers the earlier outlines were made without.
  if (m_needs.packages.size() != packages) settle(passes);
  return passes;
}

void Survey::note_command(const clang::Flags& flags) {
  if (flags.language == project::Language::Cuda) m_needs.packages.merge(install::packages_for_cuda());
  if (m_needs.nvcc_version.empty()) m_needs.nvcc_version = flags.compiler.nvcc_version;
  for (const clang::SearchFolder& folder : flags.search) {
    if (m_needs.toolkit.empty() && !folder.is_in_release && is_file(folder.path / "cuda_runtime_api.h"))
      m_needs.toolkit = install::cuda_folders_in(folder.path.parent_path());
  }
}

/// Outlines each pass on both releases, and supplies the headers that it lacks. Such a header may include another, so
/// this goes on until nothing is learned.
void Survey::settle(std::vector<Pass>& passes) {
  for (bool has_learned = true; std::exchange(has_learned, false);) {
    std::vector<clang::SourceJob> jobs;
    std::vector<Pass*> owners;
    const auto add_jobs = [&](ReleaseFacts& release, clang::Bodies bodies) {
      release.supplies = m_dependencies.supply(release.install(), m_needs);
      for (Pass& pass : passes) jobs.push_back(job_for(owners.emplace_back(&pass)->source, release, bodies));
    };
    for (Pass& pass : passes) pass = {pass.origin, pass.source};
    add_jobs(m_to, clang::Bodies::Parse);
    if (&m_from != &m_to) add_jobs(m_from, m_old_bodies);
    auto owner = owners.begin();
    for (std::optional<api::Outline>& outline : m_reader.outline(jobs)) {
      const bool is_on_new = owner - owners.begin() < std::ssize(passes);
      Pass& pass = **owner++;
      if (!outline) continue;
      pass.targets.merge(outline->targets);
      if (is_on_new) pass.inclusions = std::move(outline->inclusions);
      std::ranges::move(outline->branches, std::back_inserter(pass.branches));
      pass.own_files.push_back(std::move(outline->own_files));
      for (const api::Request& request : outline->requests) has_learned = answer(request, pass.source) || has_learned;
    }
  }
}

/// Supplies a missing header, by a folder of the project or by a package. Returns whether that is new.
bool Survey::answer(const api::Request& request, Source& source) {
  if (const Path folder = own_folder_for(request, source.provenance); !folder.empty()) {
    m_found.insert(folder);
    return add_found_folder(folder, source.flags);
  }
  if (request.is_query) return false;
  const std::size_t before = m_needs.packages.size();
  m_needs.packages.merge(install::packages_for(request.header));
  return m_needs.packages.size() != before;
}

Path Survey::own_folder_for(const api::Request& request, const project::Provenance& provenance) {
  // A copy of one of libtorch's headers must not stand in for what a release lacks.
  if (!provenance.is_searched || request.includer.empty() || m_from.headers().contains(request.header) ||
      m_to.headers().contains(request.header))
    return {};
  return m_finders.try_emplace(provenance.root, provenance.root)
      .first->second.folder_for(request.header, request.includer);
}

/// Gives each source the folders that were found for any, unless that changes which files it reads. Only files with the
/// same flags share a parse of their headers.
void Survey::share_found_folders(std::vector<Pass>& passes) {
  if (m_found.empty()) return;
  std::vector<Pass> alike = passes;
  for (Pass& pass : alike) {
    if (!pass.source.provenance.is_searched) continue;
    std::erase_if(pass.source.flags.search, [&](const clang::SearchFolder& folder) {
      return folder.option == found_folder_option && m_found.contains(folder.path);
    });
    for (const Path& folder : m_found) add_found_folder(folder, pass.source.flags);
  }
  settle(alike);
  for (std::size_t i = 0; i < passes.size(); ++i) {
    if (alike[i].own_files == passes[i].own_files) passes[i] = std::move(alike[i]);
  }
}

/// Adds a device pass for each CUDA file, and one more for each architecture under which it has other code.
void Survey::add_devices(std::vector<Pass>& passes) {
  const auto asks_for_one = [](const api::Branch& branch) { return contains(branch.condition, "ARCH"); };
  std::vector<Pass> candidates;
  std::map<std::size_t, Branches> covered;
  for (const Pass& pass : passes) {
    if (pass.source.flags.language != project::Language::Cuda) continue;
    for (const api::Branch& branch : pass.branches) covered[pass.origin].add(branch);
    for (const std::string& architecture : architectures_of(pass.source.flags)) {
      candidates.push_back(for_device(pass, architecture));
      if (std::ranges::none_of(pass.branches, asks_for_one)) break;
    }
  }
  if (candidates.empty()) return;
  settle(candidates);
  std::set<std::size_t> begun;
  for (Pass& candidate : candidates) {
    Branches& so_far = covered[candidate.origin];
    const auto is_new = [&](const api::Branch& branch) { return branch.is_taken && !so_far.is_taken(branch.at); };
    if (!begun.insert(candidate.origin).second && std::ranges::none_of(candidate.branches, is_new)) continue;
    for (const api::Branch& branch : candidate.branches) so_far.add(branch);
    passes.push_back(std::move(candidate));
  }
}

}  // namespace tora::check
