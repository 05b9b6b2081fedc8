#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "tora/api/release.hpp"
#include "tora/rules/api_change.hpp"
#include "tora/rules/check_change.hpp"
#include "tora/schema/names.hpp"
#include "tora/schema/source.hpp"

// The facts that the other parts observe. None says how much it matters: that is for the rules. In an audit, "before"
// is what the schema implies, and "after" is what the headers have.
namespace tora::rules {

/// The sides of a schema that a target's bindings can depend on.
using Aspects = unsigned;

namespace aspect {
inline constexpr Aspects existence = 1U << 0U;  ///< That the operator is declared and exported.
inline constexpr Aspects shape = 1U << 1U;      ///< The number, order and types of its arguments and results.
inline constexpr Aspects names = 1U << 2U;      ///< Their names.
inline constexpr Aspects keywords = 1U << 3U;   ///< Which arguments are keyword-only.
inline constexpr Aspects defaults = 1U << 4U;   ///< Which have a default.
inline constexpr Aspects siblings = 1U << 5U;   ///< The other overloads of its name.
inline constexpr Aspects spelling = 1U << 6U;   ///< How the schema is written.
}  // namespace aspect

// Changes to an entry in a source or a catalog.
struct EntryInvalid {
  std::string problem;
};

/// The schema that the headers record does not parse.
struct RecordInvalid {
  std::string problem;
};

/// An entry differs between two releases, and does not parse in one of them.
struct Incomparable {
  std::string problem;
};

/// The catalog enables an operation that the source lacks.
struct EnabledInVain {
  std::string nearest;
  bool is_autogen = false;
  bool is_built_in = false;  ///< The catalog is not the user's.
};
struct NotInSource {};
struct NotInCatalog {
  bool is_built_in = false;
};

// Changes to an operator as a whole.
struct OperatorMissing {
  std::string version;
  schema::Loss loss;
};
struct OutsideAten {
  std::string space;
};
struct OperatorAdded {};
struct OperatorRemoved {
  bool was_declared = false;
  schema::Loss loss;
};
struct DeclarationMissing {
  std::string name;
};
struct DeclarationLost {
  std::string name;
};
struct CallAmbiguous {
  api::Location chosen;
  api::Location rival;
};
struct Deprecated {
  std::string note;
  bool newly = false;
  std::string synonym;  ///< The function that its body merely calls, if any.
};
struct SymbolMissing {
  std::string symbol;
};
struct SymbolLost {};
struct KernelsLost {
  std::vector<std::string_view> devices;
};
struct NoCudaKernel {
  bool forwards = false;
};

// Changes to an operator's arguments and results.
struct ArgumentAdded {
  std::string text;
  bool can_be_left_out = false;
};
struct ArgumentRemoved {
  std::string text;
};
struct ArgumentsMoved {
  std::vector<std::string> names;
};
struct ArgumentRenamed {
  std::string before;
};
struct KeywordChanged {
  bool keyword_only = false;
  bool was_out = false;
};
struct DefaultChanged {
  std::string before;
  std::string after;  ///< Either is empty for none.
};

/// The same default, which the dispatcher reads as another kind of value.
struct DefaultRetyped {
  std::string text;
};
struct TypeChanged {
  enum class How : std::uint8_t {
    Incompatibly,
    Compatibly,  ///< An argument takes more, or a result gives less.
    Symbolic,
    ListLength,
    Alias,
  };

  How how = How::Incompatibly;
  schema::Type before;
  schema::Type after;
};

struct CppTypeChanged {
  enum class How : std::uint8_t {
    Incompatibly,
    Compatibly,
    Respelled,  ///< A binding can use both alike, as with TensorList and ITensorListRef.
    Constness,
  };

  How how = How::Incompatibly;
  api::Type before;
  api::Type after;
  bool result_became_const = false;  ///< The result refers to this argument, and changed with it.
  bool read_only = false;            ///< The schema does not mark this argument as written.
};

struct ResultsChanged {
  enum class How : std::uint8_t { Number, Order, Names };

  How how = How::Number;
  std::string before;
  std::string after;
};

// The next two usually follow from another change, and get a finding of their own only where none explains them.
struct EntryPointChanged {
  bool in_its_types = false;  ///< Else only in its mangled name.
};

struct BindingBroken {
  std::string_view audience;
  Aspects depends_on = 0;
  std::string_view noun;
  std::string name;
  std::string_view how;                                    ///< `removed`, `renamed`…
  std::vector<std::pair<std::string, std::string>> notes;  ///< An argument, and advice to add to the finding on it.
};

// Changes to a release as a whole, and to waivers.
struct AbiChanged {};
struct StandardRaised {
  int before = 0;
  int after = 0;
};
struct WaiverExpired {
  std::string_view rule;  ///< Empty if it is for any.
  std::chrono::year_month_day last_day;
};
struct WaiverUnused {
  std::string_view rule;
};

/// A binding's name and the types of its prototype.
struct Prototype {
  std::string name;
  std::string result;
  std::vector<std::string> parameters;
};

/// The thing that changed, as one of the two sides has it. An empty string means that this side lacks it.
using Form = std::variant<std::string, schema::Entry, api::Entity, Prototype>;
std::string to_string(const Form& form);

/// Stands in `Change::argument` for a change to the results.
inline constexpr std::string_view the_results = "(results)";

struct Change {
  std::variant<EntryInvalid, RecordInvalid, Incomparable, EnabledInVain, NotInSource, NotInCatalog, OperatorMissing,
               OutsideAten, OperatorAdded, OperatorRemoved, DeclarationMissing, DeclarationLost, CallAmbiguous,
               Deprecated, SymbolMissing, SymbolLost, KernelsLost, NoCudaKernel, ArgumentAdded, ArgumentRemoved,
               ArgumentsMoved, ArgumentRenamed, KeywordChanged, DefaultChanged, DefaultRetyped, TypeChanged,
               CppTypeChanged, ResultsChanged, EntryPointChanged, BindingBroken, AbiChanged, StandardRaised,
               WaiverExpired, WaiverUnused, EntityAdded, EntityRemoved, LeftBehind, LeftToBase, LeftToForeign,
               HeaderRemoved, ParametersChanged, TypeReplaced, QualifierChanged, AccessReduced, BaseRemoved,
               PureVirtualAdded, LayoutChanged, VirtualsChanged, Renumbered, ExportLost, BuildsDiffer, DoesNotCompile,
               StandardRefused, OverloadChanged, ImportUnresolved, NotChecked, NeedsCuda, LayoutsUnknown,
               LeavesStableAbi, NameLost, WarningIsError, WarningMayBeError, OverrideChanged, DefinitionMissing,
               OperatorMentioned, KernelMisfit, ArgumentNarrowed, LibraryMissing, PythonTypesApart, KnownRemoval,
               NotYetAdded, UnstableUse, StableLater, UnstableSpelling, PortFails>
      what;
  std::string argument;  ///< The one that differs, or `the_results`.
  bool in_cpp = false;   ///< It is a difference of two C++ signatures, not of two schemas.
  Form before;
  Form after;
  api::Location at;
  Cause cause;

  template <class Kind>
  bool is() const {
    return std::holds_alternative<Kind>(what);
  }
  bool of_results() const { return argument == the_results; }
};

using Changes = std::vector<Change>;

/// `changes`, each with these forms and this place.
Changes described(Changes changes, const Form& before, const Form& after, const api::Location& at = {});

}  // namespace tora::rules
