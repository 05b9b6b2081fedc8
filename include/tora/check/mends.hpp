#pragma once

#include <functional>
#include <memory>

#include "tora/api/usage.hpp"
#include "tora/support/edits.hpp"

// What a check of source hands to the part `fix`, and what comes back for the report.
namespace tora::check {

/// One place where the user wrote what a finding is about.
struct Mention {
  enum class Kind : std::uint8_t {
    Name,
    Operand,  ///< A call whose result goes to a macro of libtorch's, which refuses or deprecates that type.
    Header,
  };

  Kind kind = Kind::Name;
  api::Site use;                                       ///< As the finding has it.
  api::Site spelled_at;                                ///< That may be in a macro's definition.
  std::vector<std::string> names;                      ///< The whole names that it may stand for, the likeliest first.
  std::size_t object_bytes = 0;                        ///< As in `api::Use`.
  std::function<bool(std::string_view)> has_included;  ///< Whether the source reads this header of libtorch's.
};

/// An error of the compiler, whether or not the report has it.
struct CompileError {
  std::string release;
  api::Site at;
  api::Site spelled_at;
  std::string kind;  ///< The same for the same error about the same name.
  std::string text;
  std::shared_ptr<const NameSet> files;  ///< The real paths of the user's files that its source reads.
};

/// What tells whether an edit is right.
struct Evidence {
  std::vector<CompileError> errors;  ///< On the new releases, and on the old one if that is named.
  NameSet unparsed;                  ///< The real paths of the files that a source reads which was not parsed whole.
  api::Meanings meanings;
  std::map<std::string, std::map<api::Site, std::string>> own_functions;  ///< By release, as in `api::Usage`.
  std::set<api::Site> plain_calls;  ///< Where a macro spells a call that, at least once, is no operand.
  /// With the old release's bodies parsed, a digest of the functions that each line calls there.
  std::map<api::Site, std::set<std::size_t>> old_calls;

  void add(Evidence more);
};

/// The edits for one use.
struct Mend {
  api::Site use;
  std::vector<Edit> edits;     ///< In order, and all in one file.
  std::vector<Edit> includes;  ///< In that file too. Other mends may need the same.
  std::vector<LineChange> diff;
  std::string withheld;  ///< Why it is not applied, as a sentence. Empty if nothing is known against it.
  std::string header;    ///< What `edits` make an #include name, or what `includes` add.
  std::string callee;    ///< The leaf of the name that it writes, if that must be libtorch's.
  bool is_of_a_header = false;

  std::vector<Edit> all_edits() const;  ///< In order.
};

/// What `--fix` has done, or would do.
struct Repair {
  std::vector<Edit> edits;  ///< To the files as they were.
  std::vector<LineChange> diff;
  std::size_t fixed = 0;  ///< Places where something is written anew.
  std::size_t left = 0;   ///< Lines that still break.
  bool is_written = false;
  bool has_unchecked = false;

  std::string summary() const;  ///< "12 places in 3 files; 1 broken line is left"
};

}  // namespace tora::check
