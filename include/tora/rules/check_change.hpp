#pragma once

#include <cstdint>
#include <string>
#include <vector>

// The facts that a check observes in the user's own files.
namespace tora::rules {

// In source that does not compile.
struct DoesNotCompile {
  std::string message;          ///< The compiler's.
  std::string origin;           ///< Where in a library's header it arose, if it did.
  std::string declared_in;      ///< For a name that is not found, a header that the file includes and that has it.
  bool is_old = false;          ///< The old release gives it too.
  bool is_of_a_header = false;  ///< It is a missing header that is named like libtorch's.
  std::string toolkits;         ///< The two versions of CUDA, if the file needs it and the releases differ in it.
};
struct WarningIsError {
  std::string message;
  bool is_deprecation = false;
  std::string synonym;  ///< As in `NameLost`.
};
struct WarningMayBeError {
  std::string message;
};
struct StandardRefused {
  int named = 0;
  int needed = 0;
};

/// A name that the file no longer finds.
struct NameLost {
  enum class How : std::uint8_t { Removed, Moved, NotIncluded };

  std::string name;
  How how = How::Removed;
  std::string successor;  ///< What is known to take its place, its new name, or its header.
  std::string nearest;    ///< A guess, with how it differs, as a sentence.
  std::string synonym;    ///< A name that surely means the same: its new one, an alias's meaning, or what it called.
};

/// Something that Tora's history of libtorch knows to be gone, whether or not a release at hand has it.
struct KnownRemoval {
  std::string name;
  bool is_header = false;
  std::string release;  ///< The first release without it.
  std::string remedy;
  std::string successor;  ///< For a header, the one that took its place.
};

/// A name that an older release does not have yet.
struct NotYetAdded {
  std::string name;
  std::string release;  ///< A release that has it.
};

// In source that compiles.
struct OverloadChanged {};
struct ArgumentNarrowed {
  std::string before;
  std::string after;
};
struct OverrideChanged {
  bool is_lost = false;
};
struct DefinitionMissing {
  std::string header;  ///< One that has the body, if any does.
};
struct OperatorMentioned {};
struct KernelMisfit {};

// In binaries.
struct ImportUnresolved {
  std::string demangled;
  std::string successor;
  std::string library;  ///< The library that the binary takes it from, if another one has it now.
};
struct NeedsCuda {};
struct LibraryMissing {
  std::string file;
  bool was_loaded = false;  ///< It is not libtorch's own, but the old release loads it.
};
struct PythonTypesApart {};
struct LayoutsUnknown {};
struct LeavesStableAbi {
  std::vector<std::string> imports;
};

// In code that is to keep to the stable ABI.

/// A use of something outside the stable ABI.
struct UnstableUse {
  std::string name;
  std::string_view kind;     ///< `type`, `method`, `header`…
  std::string equivalent;    ///< Empty if there is none.
  std::string since;         ///< The first ABI that has the equivalent.
  bool is_portable = false;  ///< Whether `--fix` can port it.
  std::string advice;        ///< Why it cannot, or what to do. In sentences.
};
struct StableLater {
  std::string name;
  std::string since;
  std::string target;
};
struct UnstableSpelling {
  std::string name;
  std::string spelling;
};
struct PortFails {
  std::string message;
  bool is_skipped = false;  ///< No command compiles the code, so a port would leave it behind.
};

// In any input.
struct NotChecked {
  std::string reason;
  std::string remedy;
};

}  // namespace tora::rules
