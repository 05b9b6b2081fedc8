#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "tora/targets/output.hpp"
#include "tora/targets/stable.hpp"
#include "tora/targets/surface.hpp"
#include "tora/targets/templates.hpp"
#include "tora/verify/audit.hpp"

namespace tora::targets {

inline constexpr std::string_view usual_ports_path = "config/ports.yaml";

/// The user's configuration. It shapes a surface, so a comparison needs it as much as `gen` does.
struct Settings {
  TextFile ports;
};

/// What `gen` asks of a target.
struct Job {
  const verify::Audit& audit;
  const schema::Source& source;
  const api::Release* release;  ///< Null where nothing was verified.
  const catalog::Selector& selector;
  const Templates& templates;
  std::size_t max;
  std::size_t shards;
  Path folder;                         ///< Where the files will go.
  std::optional<stable::Floor> floor;  ///< That of `--stable`.
};

struct Output {
  Files files;
  std::string summary;  ///< "967 nodes"
  std::vector<std::string> warnings;
};

/// Lines for `tora explain`: a label, or none to go on with the last, and a text.
using Lines = std::vector<std::pair<std::string, std::string>>;

/// A kind of generated code. It never decides what exists: the audit has done that.
class Target {
 public:
  virtual ~Target() = default;

  /// What this target's users depend on in a release. No selection changes it: of the catalog, only split ports count.
  virtual std::shared_ptr<const Surface> surface(const std::shared_ptr<Basis>& basis,
                                                 const catalog::Catalog& catalog) const = 0;

  virtual Output emit(const Job& job) const = 0;

  /// The lines of `tora explain` on its bindings. `operation` is a valid one of `source`.
  virtual Lines explain(const verify::Operation& operation, const schema::Source& source) const = 0;

  /// The error that `emit` would throw because a port of one of these splits has the label of another port.
  virtual std::optional<Error> label_clash_in(const schema::Schema& /*schema*/,
                                              const catalog::Splits& /*splits*/) const {
    return std::nullopt;
  }
};

/// What Tora knows of a target before it makes one. Each folder in src/targets defines one, named `description`.
struct Description {
  std::string_view name;      ///< For `--target`.
  std::string_view audience;  ///< Its users, for the verdicts of a diff and `--fail-on`.
  std::string_view noun;      ///< What one of its bindings is called.
  std::string_view usual_folder;
  rules::Aspects depends_on = 0;  ///< A finding about one of these explains a change in its surface.
  std::size_t fixed_shards = 0;   ///< 0 if it takes `--shards`.
  bool wraps_all = false;         ///< Without --allowlist it takes all, with the `autogen:` variants.
  bool calls_factories = false;   ///< It needs `Index::factories`.
  bool takes_an_abi = false;      ///< It takes `--stable`.
  std::unique_ptr<Target> (*make)(const Settings&) = nullptr;  ///< Throws for faulty settings.

  /// What a user should know of an input that is known by another key now. Null if there is nothing to say.
  std::string (*on_new_key)(std::string_view before, std::string_view after) = nullptr;
};

/// Every target, the default one first.
std::span<const Description* const> descriptions();

/// The same in the order of their audiences, as reports list them.
std::vector<const Description*> by_audience();
rules::Audiences audiences();

/// Throws if there is none of that name.
const Description& find_target(std::string_view name);

/// Every target, in the order of `descriptions`.
using Targets = std::vector<std::pair<const Description*, std::unique_ptr<Target>>>;
Targets make_targets(const Settings& settings);

/// What a comparison of releases is to answer for: some targets, and the user's catalog.
struct Setup {
  Targets targets;
  catalog::Catalog catalog;
};

/// Which of an audit's operations are emitted.
struct Choice {
  std::vector<std::string> left_out;  ///< For each operation, why it is not emitted; empty exactly when it is.

  std::size_t emitted() const;
};

/// The first `max` that are selected, that hold, and that the target has no objection to.
Choice choose(const verify::Audit& audit, std::size_t max,
              const std::function<std::string(const verify::Operation&)>& objection = {});

/// How generated code calls an operation, in any target.
struct Callee {
  std::string header;
  std::string function;                 ///< `at::add`, or a method's bare name.
  std::optional<std::size_t> receiver;  ///< The argument on which a method is called.
  std::vector<api::Type> types;         ///< The declared type of each of the schema's arguments.
};

/// `operation` must be one that is emitted.
Callee callee_of(const verify::Operation& operation);

}  // namespace tora::targets
