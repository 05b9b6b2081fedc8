#include "parses.hpp"

#include <algorithm>

namespace tora::check {
namespace {

using clang::Bodies;
using clang::OnRefusal;

/// A parse that is being worked on, and the standard that its release asks for.
struct Pending {
  Parse* parse;
  std::optional<int> needed;

  bool is_below_standard() const {
    const std::optional<int> given = parse->job.flags.standard_year();
    return given && given < needed;
  }
};

void read_all(const std::vector<Pending>& pending, clang::SourceReader& reader) {
  std::vector<clang::SourceJob> jobs;
  jobs.reserve(pending.size());
  for (const Pending& each : pending) jobs.push_back(each.parse->job);
  std::vector<clang::Reading> readings = reader.read(jobs);
  for (std::size_t i = 0; i < pending.size(); ++i) pending[i].parse->reading = std::move(readings[i]);
}

/// The first error that the release's headers give of themselves, or null.
const api::Diagnostic* first_release_error_in(const clang::Reading& reading) {
  if (reading.usage() == nullptr) return nullptr;
  const auto found = std::ranges::find_if(reading.usage()->errors, [](const api::Diagnostic& error) {
    return error.arose_in_libtorch && !error.is_in_an_instance && error.kind != api::DiagnosticKind::MissingHeader;
  });
  return found != reading.usage()->errors.end() ? &*found : nullptr;
}

/// Parses each under its own C++ standard, and under the release's later one if the headers fail. The later parse is
/// kept only if that error goes away, since otherwise the standard was not to blame.
void read_with_fitting_standard(const std::vector<Pending>& pending, clang::SourceReader& reader) {
  for (const Pending& each : pending)
    each.parse->job.on_refusal = each.is_below_standard() ? OnRefusal::Stop : OnRefusal::GoOn;
  read_all(pending, reader);

  std::vector<Pending> doubtful;
  std::ranges::copy_if(pending, std::back_inserter(doubtful), [](const Pending& each) {
    return each.is_below_standard() && first_release_error_in(each.parse->reading) != nullptr;
  });
  std::vector<Parse> raised(doubtful.size());
  std::vector<Pending> trials;
  for (std::size_t i = 0; i < doubtful.size(); ++i) {
    clang::SourceJob& job = doubtful[i].parse->job;
    job.on_refusal = OnRefusal::GoOn;
    raised[i] = {{job.flags.with_standard(doubtful[i].needed.value_or(0)), job.headers, job.bodies},
                 {},
                 job.flags.standard_year()};
    trials.push_back({&raised[i]});
  }
  read_all(trials, reader);

  std::vector<Pending> again;
  for (std::size_t i = 0; i < doubtful.size(); ++i) {
    const api::Diagnostic* still = first_release_error_in(raised[i].reading);
    if (still != nullptr && still->origin == first_release_error_in(doubtful[i].parse->reading)->origin) {
      again.push_back(doubtful[i]);
    } else {
      *doubtful[i].parse = std::move(raised[i]);
    }
  }
  read_all(again, reader);
}

/// Whether it arose in a template's instance or in a library's header, where a parse without bodies may not look.
bool is_deep(const api::Diagnostic& error) {
  return error.kind != api::DiagnosticKind::MissingHeader && (error.is_in_an_instance || !error.origin.file.empty());
}

/// Whether the new parse saw something that the old one may have missed for lack of the libraries' bodies.
bool needs_old_bodies(const Parses& parses) {
  const api::Usage* before = parses.before.reading.usage();
  const api::Usage* after = parses.after.reading.usage();
  if (before == nullptr || after == nullptr) return false;
  const bool lacks_a_header =
      std::ranges::count(before->errors, api::DiagnosticKind::MissingHeader, &api::Diagnostic::kind) != 0;
  return !lacks_a_header &&
         (std::ranges::any_of(after->errors, is_deep) || !std::ranges::includes(before->instances, after->instances));
}

}  // namespace

clang::SourceJob job_for(const Source& source, const ReleaseFacts& release, Bodies bodies) {
  // The builder asks for the same standard as CMake does.
  const std::optional<int> standard = std::max(release.install().cmake_standard, release.install().cxx_standard);
  const bool follows = source.flags.has_builders_standard && standard;
  return {follows ? source.flags.with_standard(*standard) : source.flags, release.for_parse(), bodies};
}

std::vector<Parses> parse_on_both(const std::vector<const Source*>& sources, const ReleaseFacts& from,
                                  const ReleaseFacts& to, Bodies old_bodies, clang::SourceReader& reader) {
  std::vector<Parses> all(sources.size());
  std::vector<Pending> pending;
  for (std::size_t i = 0; i < sources.size(); ++i) {
    all[i].before.job = job_for(*sources[i], from, old_bodies);
    all[i].after.job = job_for(*sources[i], to, Bodies::Parse);
    if (&from != &to) pending.push_back({&all[i].before, from.install().cxx_standard});
    pending.push_back({&all[i].after, to.install().cxx_standard});
  }
  read_with_fitting_standard(pending, reader);
  if (&from == &to) {
    for (Parses& parses : all) parses.before = parses.after;
    return all;
  }

  // An error in the old release's bodies must not change a verdict, so such a file is compared as in any other check.
  pending.clear();
  for (std::size_t i = 0; old_bodies == Bodies::Parse && i < all.size(); ++i) {
    const api::Usage* usage = all[i].old_with_bodies.emplace(all[i].before.reading).usage();
    if (usage == nullptr || std::ranges::none_of(usage->errors, is_deep)) continue;
    all[i].before = {job_for(*sources[i], from, Bodies::Skip)};
    pending.push_back({&all[i].before, from.install().cxx_standard});
  }
  read_with_fitting_standard(pending, reader);

  pending.clear();
  for (Parses& parses : all) {
    if (parses.before.job.bodies == Bodies::Parse || !needs_old_bodies(parses)) continue;
    parses.before.job.bodies = Bodies::Parse;
    pending.push_back({&parses.before});
  }
  read_all(pending, reader);
  return all;
}

}  // namespace tora::check
