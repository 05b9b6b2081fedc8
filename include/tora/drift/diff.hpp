#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "tora/targets/target.hpp"
#include "tora/verify/recorded.hpp"

namespace tora::drift {

/// One operator as a release has it. From a schema file, the declarations are those that the schema implies.
struct Known {
  schema::Entry entry;
  std::optional<api::Entity> declaration;
  std::optional<api::Entity> nearest;  ///< Where there is no declaration.
  api::Entity call;
  std::string symbol;  ///< Empty where the libraries did not tell.
  std::optional<api::Kernels> kernels;
  verify::Devices devices;
  std::optional<std::string> warning;  ///< That of a deprecated one, at run time.
  bool exported = true;
  bool holds = false;  ///< Whether `gen` would emit code for it.
};

/// A release in the form in which two are compared.
struct Side {
  std::string label;
  std::optional<api::Build> build;  ///< Nothing for a schema file.
  std::vector<Known> operators;
  NameSet autogen;  ///< What a schema file of this release would not list.
  std::map<const targets::Description*, std::shared_ptr<const targets::Surface>> surfaces;
  bool knows_warnings = false;                  ///< Whether its libraries were read for run-time deprecations.
  std::shared_ptr<const api::PublicApi> whole;  ///< Only if it is to be compared.
  std::shared_ptr<const api::Runtime> runtime;

  /// The operators that only its libraries show. None if those were not read.
  const api::Schemas& registered() const;
};

/// The operator that a user who wrote `name` probably meant, among those of its namespace. Empty if none is near.
std::string nearest_registered(const std::string& name, const api::Schemas& schemas);

/// `packaged` is the release's native_functions.yaml. Give it only where the other side is a schema file.
Side side_of(const api::Release& release, const schema::Source* packaged, const targets::Setup& setup);
Side side_of(const schema::Source& file, const targets::Setup& setup);

/// Whether `side` is a schema file and `name` a variant that torchgen makes, so that its absence there is no change.
bool is_silent_on(const Side& side, const Side& other, std::string_view name);

/// What happened to one operator.
struct OperatorChange {
  enum class Kind : std::uint8_t { Added, Removed, Changed };

  std::string name;
  Kind kind = Kind::Changed;
  std::string old_schema;
  std::string new_schema;
  rules::Findings findings;
  std::map<std::string_view, std::vector<targets::BindingChange>> bindings;  ///< By the audience of each target.

  bool breaks(std::string_view audience) const { return rules::any_breaks(findings, audience); }
};

std::string_view name_of(OperatorChange::Kind kind);

/// One side's operator, or null where it has none of that name.
struct Version {
  const Side& side;
  const Known* known;
};

/// Nothing if the operator is the same in both. `loss` explains it if it is gone.
std::optional<OperatorChange> compare_operator(Version before, Version after, const schema::Loss& loss);

/// What happened to one entity, header or symbol of the public API. Each overload of a function has its own.
struct ApiChange {
  std::string name;  ///< For a symbol, as its table spells it.
  std::string_view kind;
  OperatorChange::Kind change = OperatorChange::Kind::Changed;
  rules::Form before;
  rules::Form after;
  rules::Findings findings;
  std::vector<std::string> symbols;  ///< Those that it was imported by, and that are gone.
  bool is_internal = false;

  bool breaks(std::string_view audience) const { return rules::any_breaks(findings, audience); }
};

/// Something that was not compared, so that a change in it has no finding.
struct Omission {
  std::string what;  ///< A phrase that gives the reason too.
  NameSet names;     ///< Those that it applies to, where they can be listed.
};

/// What a comparison of two public APIs found, and how much it looked at.
struct ApiDiff {
  std::vector<ApiChange> changes;  ///< By name.
  rules::Changes caveats;
  std::size_t entities = 0;
  std::size_t headers = 0;       ///< Without those of single operators.
  std::size_t headers_read = 0;  ///< Those of them whose declarations were compared.
  std::size_t symbols = 0;
};

/// Both sides must have their public API.
ApiDiff compare_apis(const Side& before, const Side& after);

/// The name of a remark on a release as a whole.
inline constexpr std::string_view whole_release = "libtorch";

struct Diff {
  std::string old_label;
  std::string new_label;
  std::optional<api::Build> old_build;
  std::optional<api::Build> new_build;
  std::vector<OperatorChange> changes;  ///< By name.
  std::vector<rules::Remark> remarks;
  std::optional<ApiDiff> api;  ///< Nothing if only the operators were compared.
  std::vector<Omission> omissions;
};

/// The numbers that every format of a diff gives. They count the operators and the API's changes together.
struct Tally {
  std::size_t removed = 0;
  std::size_t changed = 0;
  std::size_t added = 0;
  std::vector<std::pair<std::string_view, std::size_t>> breaking;  ///< By audience, without what is waived.
};

Tally tally_of(const Diff& diff);

/// What the user cares about, by name.
struct Filter {
  std::function<bool(std::string_view)> operators;
  std::function<bool(std::string_view)> api;
  bool internal_api = true;  ///< Whether the API's internal names count too.
};

Diff diff(const Side& before, const Side& after, const Filter& wanted);

/// A name of the API that is wanted, but whose changes a diff would not report.
struct Unseen {
  std::string name;
  std::string why;
  std::string remedy;
};

/// One such name, if all that is wanted of the API is like that between each two sides in a row.
std::optional<Unseen> only_unseen(const std::vector<Side>& sides, const Filter& wanted);

/// Everyone for whom a change gets a verdict.
rules::Audiences all_audiences();

rules::Subjects subjects_of(const Diff& diff);

/// With its findings waived or failing, and the remarks on the waivers.
Diff through(const rules::Gate& gate, Diff diff);

/// One operator in one release.
struct Moment {
  bool present = false;
  std::optional<OperatorChange> change;  ///< Since the release before.

  std::string_view state() const;  ///< `absent`, `present`, `added`, `changed` or `removed`
};

struct Timeline {
  std::string name;
  std::string schema;  ///< The latest.
  std::vector<Moment> moments;
};

/// One name of the public API, with all its overloads.
struct ApiTimeline {
  std::string name;
  std::string_view kind;
  std::vector<std::string_view> states;  ///< As a `Moment` has them.
  std::vector<std::vector<ApiChange>> changes;
};

struct History {
  std::vector<std::string> releases;
  std::vector<Timeline> operations;               ///< By name.
  std::optional<std::vector<ApiTimeline>> api;    ///< Of those names that ever changed.
  std::vector<rules::Remark> remarks;             ///< Each by the release that it came with.
  std::vector<Omission> omissions;                ///< Of any two releases in a row.
  std::vector<std::optional<api::Build>> builds;  ///< One for each release; nothing for a schema file.
};

/// `sides` are in the order in which they are to be read, oldest first.
History history(const std::vector<Side>& sides, const Filter& wanted);

}  // namespace tora::drift
