#pragma once

#include <functional>
#include <memory>
#include <variant>

#include "tora/api/outline.hpp"
#include "tora/clang/flags.hpp"
#include "tora/support/edits.hpp"
#include "tora/support/workers.hpp"

// Parses the user's files in worker processes, and caches what they saw.
namespace tora::clang {

/// The headers of one release, and what they need.
struct Headers {
  Path include;
  std::vector<Path> cuda_folders;
  std::vector<Path> other_folders;
  std::optional<bool> cxx11_abi;
};

/// Whether to parse the bodies of the libraries' inline functions and templates. Without them a parse takes a third of
/// the time, but shows no error within one, and no instance of a user's template that only such a body asks for.
enum class Bodies : std::uint8_t { Parse, Skip };

/// What to do at an `#error` in the release's headers.
enum class OnRefusal : std::uint8_t { GoOn, Stop };

/// One of the user's files on one release.
struct SourceJob {
  Flags flags;
  Headers headers;
  Bodies bodies = Bodies::Parse;
  OnRefusal on_refusal = OnRefusal::GoOn;
};

/// The driver's message for a command that it does not take.
struct BadCommand {
  std::string message;
};

struct Reading {
  std::variant<api::Usage, WorkerFailure, BadCommand> result;

  /// The real paths of the user's files that were read, and the names of the release's headers.
  std::vector<std::shared_ptr<const NameSet>> files;

  const api::Usage* usage() const { return std::get_if<api::Usage>(&result); }
  bool has_read(std::string_view file) const;
};

struct SourceOptions {
  Path cache_folder;  ///< Empty for no cache.
  Path worker;        ///< A program whose `main` calls `serve`.
  std::size_t jobs = 1;
  WorkerLimits limits;
  std::function<void(const std::string&)> progress;
  bool expects_edits = false;  ///< Whether the files will be parsed again, which makes it pay to keep their headers.
};

class SourceReader {
 public:
  explicit SourceReader(SourceOptions options);
  SourceReader(const SourceReader&) = delete;
  SourceReader& operator=(const SourceReader&) = delete;
  ~SourceReader();

  /// From now on, a parse sees these texts in place of those on the disk.
  void assume(Texts edited) { m_edited = std::move(edited); }
  const Texts& edited() const { return m_edited; }

  /// One for each job. Files that start with the same headers share one parse of those.
  std::vector<Reading> read(const std::vector<SourceJob>& jobs);

  /// One for each job, or nothing where the worker failed. It takes a small part of the time of a parse.
  std::vector<std::optional<api::Outline>> outline(const std::vector<SourceJob>& jobs);

  /// All that the release's headers declare at namespace scope under the leaves of these names, whichever header it is
  /// in, and the macros of these names. Each entity's own header is looked at first. Nothing if the search failed.
  std::optional<std::vector<api::Entity>> search(const Headers& headers, const std::vector<api::Entity>& wanted);

  const SourceOptions& options() const { return m_options; }

 private:
  class Session;

  SourceOptions m_options;
  Texts m_edited;
  std::unique_ptr<Session> m_session;
};

/// Whether an #include of this name looks like one of the library of C or C++.
bool is_standard_header(std::string_view name);

/// What a worker does.
[[noreturn]] void serve(const Worker& worker);

}  // namespace tora::clang
