#include "commands.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace tora::check {

std::vector<Source> sources_of(const project::Project& project, const clang::FlagChanges& changes) {
  std::vector<Source> sources;
  std::multimap<Path, std::size_t> by_file;
  for (const std::vector<project::Command>* commands : {&project.sources, &project.unlisted}) {
    for (const project::Command& command : *commands) {
      Source source{clang::read_flags(command, changes), command.provenance, commands == &project.unlisted};
      const auto [first, end] = by_file.equal_range(command.file);
      if (std::any_of(first, end, [&](const auto& other) {
            return source.is_unlisted || sources[other.second].flags == source.flags;
          }))
        continue;
      by_file.emplace(command.file, sources.size());
      sources.push_back(std::move(source));
    }
  }
  return sources;
}

void account_for_flags(const Source& source, Outcome& outcome) {
  using enum project::SetAside::Why;
  const std::string file = source.flags.file.string();
  const std::string& database = source.provenance.database;
  for (const auto& [word, why] : source.flags.set_aside) {
    const auto ignore = [&, &flag = word](std::string_view reason) {
      outcome.ignored.push_back({database.empty() ? file : database, fmt::format("The flag {} {}.", flag, reason)});
    };
    const std::string unless = fmt::format("If it cannot change what compiles, pass --ignore-flag={}.", word);
    switch (why) {
      case Output: ignore("only says what the build writes, shows or links"); break;
      case MachineCode: ignore("changes only the code that is generated"); break;
      case Precompiled: ignore("is about what the build precompiles, and Tora reads the headers themselves"); break;
      case PlugIn: ignore("is for a plug-in of the compiler, and Tora loads none"); break;
      case ByUser: ignore("is named by --ignore-flag"); break;
      case UnknownFlag:
        outcome.unchecked.push_back({file, fmt::format("Tora does not know the flag {}.", word), unless});
        break;
      case UnknownCompiler:
        outcome.unchecked.push_back(
            {file, fmt::format("Tora does not know the compiler {}, and so not its macros.", word), unless});
        break;
      case MissingResponseFile:
        outcome.unchecked.push_back(
            {file, fmt::format("The response file {} does not exist.", word.substr(1)), "Build first. " + unless});
        break;
    }
  }
}

std::optional<Unchecked> obstacle_to(const Source& source, const ReleaseFacts& release) {
  const std::string file = source.flags.file.string();
  if (!is_file(file)) return Unchecked{file, "There is no such file.", "If the build generates it, build first."};
  const install::Shortfall* lack = release.supplies.shortfall_in(install::packages_for_cuda());
  if (source.flags.language == project::Language::Cuda && lack != nullptr)
    return Unchecked{file, lack->reason, lack->remedy};
  return std::nullopt;
}

std::optional<Unchecked> failure_of(const Parse& parse, const std::string& release, const WorkerLimits& limits) {
  const std::string file = parse.job.flags.file.string();
  if (const auto* command = std::get_if<clang::BadCommand>(&parse.reading.result)) {
    return Unchecked{
        file, fmt::format("Clang does not take its command: {}.", command->message),
        "If a flag is the cause, take that out with --ignore-flag=FLAG. Else leave the file out with --exclude."};
  }
  const auto* failure = std::get_if<WorkerFailure>(&parse.reading.result);
  if (failure == nullptr) return std::nullopt;
  switch (*failure) {
    case WorkerFailure::OutOfTime:
      return Unchecked{file, fmt::format("Its parse on {} took over {} s.", release, limits.time.count()),
                       "Raise --parse-time."};
    case WorkerFailure::OutOfMemory:
      return Unchecked{file, fmt::format("Its parse on {} took over {} MiB.", release, limits.bytes / limits::mebibyte),
                       "Raise --parse-memory."};
    default:
      return Unchecked{file, fmt::format("Clang crashed on it with {}, or was killed.", release),
                       "If memory ran out, lower --jobs. Else compile it yourself, and leave it out with --exclude."};
  }
}

}  // namespace tora::check
