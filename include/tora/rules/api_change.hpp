#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "tora/api/entity.hpp"

// The facts that a comparison of two public APIs observes.
namespace tora::rules {

/// The decision behind a change, such as a dropped feature. A report shows findings with equal causes as one.
struct Cause {
  enum class Kind : std::uint8_t {
    None,
    TypeDropped,  ///< From every operator's schema, and with it a feature.
    OperatorRemoved,
    OperatorChanged,
    NamespaceRemoved,  ///< Of operators, as `prepacked` was.
    EntityRemoved,
    HeaderRemoved,
    HeaderUnreached,  ///< It exists, but the main headers no longer include it.
    TypeReplaced,     ///< By `successor`.
    LayoutChanged,
    Renumbered,
    AddedLater,  ///< A removal, seen from the newer release.
  };

  Kind kind = Kind::None;
  std::string name;
  std::string successor;

  explicit operator bool() const { return kind != Kind::None; }
};

/// A sentence, or nothing for no cause.
std::string to_string(const Cause& cause);

struct EntityAdded {};
struct EntityRemoved {
  std::string moved_to;     ///< Where the same declaration is now, if anywhere.
  std::string replacement;  ///< A guess at what to use instead, if it did not move.
  std::string macro;        ///< A macro that expands to a use of it.
  std::string synonym;      ///< What an alias stood for, if that is still there.
};

/// A name that the main headers gave, and that now takes an #include of its own.
struct LeftBehind {
  std::string header;
};

/// A member or an operator of a class that is now another name for `type`, whose declarations Tora does not read.
struct LeftToForeign {
  std::string type;
};

/// A member that its class no longer declares, but may now inherit.
struct LeftToBase {
  std::string base;  ///< The new base class. It is from outside libtorch, so Tora has not read it.
};
struct HeaderRemoved {
  std::string moved_to;
};

/// A function, a macro or a template has other parameters.
struct ParametersChanged {
  enum class Uses : std::uint8_t { Fit, Fail, Ambiguous, Unknown };  ///< What becomes of the old uses.
  Uses uses = Uses::Fail;
};

/// A result, a field, a variable or an alias has another type.
struct TypeReplaced {
  api::Type before;
  api::Type after;
  bool converts = false;  ///< The new type converts to the old one, so old code compiles.
  bool is_result = false;
  bool is_imported = false;  ///< A binary takes it from a symbol whose name has not changed.
};
struct QualifierChanged {
  std::string_view how;  ///< Completes "It is…".
  bool stops_uses = false;
};
struct AccessReduced {
  api::Access now = api::Access::Private;
};
struct BaseRemoved {
  std::string name;
};
struct PureVirtualAdded {
  std::vector<std::string> names;
};
struct LayoutChanged {
  std::optional<std::int64_t> size_before;
  std::optional<std::int64_t> size_after;
  std::string field;  ///< The first that differs, if any does.
};
struct VirtualsChanged {
  std::string first;  ///< The function in the first slot that differs.
  std::string lost;   ///< A function that an old override no longer overrides, if any.
};
struct Renumbered {
  std::int64_t before = 0;
  std::int64_t after = 0;
};
struct ExportLost {
  std::string symbol;     ///< Empty where the libraries were not read, and the headers imply the loss.
  std::string successor;  ///< A new symbol for the same name.
  bool still_declared = false;
};

/// A part that only one of two builds has, and that is therefore not compared.
struct BuildsDiffer {
  enum class In : std::uint8_t { Cuda, CudaHeaders, Library, Libraries, Platform, LayoutModel };
  In in = In::Cuda;
  std::string name;  ///< Of the library.
};

}  // namespace tora::rules
