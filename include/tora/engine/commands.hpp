#pragma once

#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "tora/capture/capture.hpp"
#include "tora/catalog/selection.hpp"
#include "tora/engine/libtorch.hpp"
#include "tora/report/report.hpp"
#include "tora/review/review.hpp"

// One function for each command. None prints or exits: each returns its result, or throws an `Error`. An option has the
// name and the meaning of its flag, and an empty path is one that was not given.
namespace tora::engine {

struct Message {
  enum class Level : std::uint8_t { Note, Warning };

  Level level = Level::Note;
  std::string text;
};

struct Result {
  std::string output;  ///< For standard output. What was to go to a file is there already.
  std::vector<Message> messages;
  bool failed = false;      ///< There are findings at or above `fail_on`, or something is out of date under `check`.
  bool incomplete = false;  ///< An input could not be checked.

  /// Owns the large values that the command worked on, so that a program which is about to exit can skip freeing them.
  /// That saves a tenth of its time.
  std::vector<std::shared_ptr<const void>> remains;
};

/// Which libtorch, and which schemas.
struct InputOptions {
  std::string libtorch;
  std::string source;
  ParserOptions parser;
};

/// Which operations.
struct NarrowingOptions {
  std::string allowlist;
  std::string exclude_list;
  catalog::Criteria criteria;
};

/// What `gen`, `audit` and `explain` need to select and verify.
struct SelectionOptions {
  InputOptions input;
  NarrowingOptions narrowing;
  std::vector<std::string> graphs;
  std::vector<std::string> added;  ///< Names of operations, or IDs of their nodes.
  bool verify_headers = true;
  bool require_cuda = false;
};

struct GateOptions {
  std::vector<std::string> fail_on;
  std::string waivers;
  std::optional<std::string> write_waivers;  ///< Empty text means the file of `waivers`.
  std::vector<std::string> waive;
};

struct ReportOptions {
  report::Style style;
  std::string output;

  /// The style to render with: without colour if the report goes to a file.
  report::Style final_style() const {
    report::Style result = style;
    result.colour = style.colour && output.empty();
    return result;
  }
};

inline constexpr std::size_t no_maximum = std::numeric_limits<std::size_t>::max();

struct GenOptions {
  SelectionOptions selection;
  GateOptions gate{{"never"}};
  std::string target = "nodes";
  std::string out;
  std::string templates;
  std::string ports;
  std::string depfile;
  std::string stable;
  std::size_t max = no_maximum;
  std::size_t shards = 0;
  bool check = false;
  bool overwrite = false;
};

Result gen(const GenOptions& options);

struct AuditOptions {
  SelectionOptions selection;
  GateOptions gate{{"mismatch"}};
  ReportOptions report;
  std::size_t max = no_maximum;
};

Result audit(const AuditOptions& options);

struct ExplainOptions {
  std::string name;
  SelectionOptions selection;
  std::string ports;
  bool rules = false;
  std::vector<std::string> releases;  ///< Oldest first. With none, that of `selection`.
};

Result explain(const ExplainOptions& options);

/// What `diff` and `history` share.
struct ComparisonOptions {
  ParserOptions parser;
  NarrowingOptions narrowing;
  std::string ports;
  ReportOptions report;
  bool api = false;
};

/// A release here is an install, a snapshot, or a schema file or its URL.
struct DiffOptions {
  std::string before;
  std::string after;
  ComparisonOptions comparison;
  GateOptions gate{{"breaking"}};
};

Result diff(const DiffOptions& options);

struct HistoryOptions {
  std::vector<std::string> releases;
  ComparisonOptions comparison;
};

Result history(const HistoryOptions& options);

struct CheckOptions {
  std::vector<std::string> inputs;
  std::string from;
  std::vector<std::string> to;
  ParserOptions parser;  ///< Its flags are for the user's files.
  GateOptions gate{{"breaks"}};
  ReportOptions report;
  bool allow_unchecked = false;
  std::string ports;
  std::string catalog;
  std::vector<std::string> excluded;
  std::vector<std::string> ignored_flags;
  std::size_t jobs = 0;  ///< 0 for as many as the machine has room for.
  std::size_t parse_seconds = 600;
  std::size_t parse_mebibytes = 4096;
  Path worker;  ///< Empty for this program.
  bool fix = false;
  bool diff = false;
  std::vector<std::string> recipes;
  std::string stable;
  std::string stable_header;
};

Result check(const CheckOptions& options);

/// The main function of a worker process that `check` has started. `arguments` are those after `worker_mark`.
[[noreturn]] void work_for_check(const std::vector<std::string>& arguments);

struct CaptureOptions {
  capture::Request request;
  std::string output;
};

Result capture(const CaptureOptions& options);

struct MigrateOptions {
  std::vector<std::string> files;
  std::string from;
  std::string to;
  ParserOptions parser;
  std::string ports;
  std::string catalog;
  ReportOptions report;
  bool check = false;
  std::vector<std::string> renames;  ///< Each is `OPERATION:OLD=NEW`.
};

Result migrate(const MigrateOptions& options);

struct SnapshotOptions {
  InputOptions input;
  std::string output;
};

Result snapshot(const SnapshotOptions& options);

/// The first lines of `tora info`, which need no libtorch and so cannot fail for want of one.
std::string about(const ParserOptions& options);
Result info(const InputOptions& options);

struct GetOptions {
  std::vector<std::string> words;  ///< A version, and a build.
  bool runtime = false;
  ParserOptions parser;
};

Result get(const GetOptions& options);

struct CacheOptions {
  std::vector<std::string> releases;  ///< With none, `cache_clear` removes everything.
};

Result cache_list(const CacheOptions& options);
Result cache_clear(const CacheOptions& options);

struct SyncOptions {
  InputOptions input;
  std::string catalog{catalog::usual_path};
  bool check = false;
  std::string since;
};

Result catalog_sync(const SyncOptions& options);

struct ImportOptions {
  std::string path;
  std::string output;
};

Result ports_import(const ImportOptions& options);

/// Each verb of `review` takes those of these that it has a flag for.
struct ReviewOptions {
  std::string work = "_build/operation-review";
  InputOptions input;
  std::string catalog{catalog::usual_path};
  review::Scope scope;
  std::string answers;
  std::size_t size = 100;
  std::size_t id = 0;
};

Result review_init(const ReviewOptions& options);
Result review_next(const ReviewOptions& options);
Result review_inspect(const ReviewOptions& options);
Result review_apply(const ReviewOptions& options);
Result review_revisit(const ReviewOptions& options);
Result review_status(const ReviewOptions& options);
Result review_finish(const ReviewOptions& options);

}  // namespace tora::engine
