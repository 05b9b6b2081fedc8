#pragma once

#include <map>

#include "../inputs.hpp"
#include "packing.hpp"
#include "tora/clang/sources.hpp"

// What Tora asks of a worker, and what comes back.
namespace tora::clang {

/// Which warnings the user's flags make errors of. With `Common`, those that only Clang is known to give are doubts.
enum class Warnings : std::uint8_t { None, Common, All };

/// All that decides how a header is parsed. Files with the same setup can share that work.
struct Setup {
  std::vector<std::string> arguments;             ///< For the driver.
  std::vector<std::string> macros;                ///< As in `Flags`.
  std::map<std::string, std::string> own_macros;  ///< The user's compiler's, as `own_macros_of` gives them.
  std::string release;                            ///< Its include folder.
  std::vector<std::string> own_folders;           ///< Those of the search path that are not the toolchain's.
  Warnings warnings = Warnings::None;
  Bodies bodies = Bodies::Parse;
  bool is_lenient = false;  ///< Whether the user's compiler takes what only Clang refuses.
};

/// One file to parse, and what is its own.
struct Unit {
  std::string file;
  std::string folder;
  std::vector<std::string> macros;  ///< After those of the setup.
  std::vector<std::string> forced;
  Texts edited;  ///< Those among the files that it reads.
};

struct Task {
  enum class Kind : std::uint8_t {
    Scan,        ///< Runs the preprocessor over each of `units`.
    Precompile,  ///< Writes `text` to `output`.
    Parse,       ///< Reads the one unit.
    Search,      ///< Looks for `wanted`.
  };

  Kind kind = Kind::Parse;
  Setup setup;
  std::vector<Unit> units;
  std::string precompiled;  ///< The header to start from, if any.
  std::string text;
  std::string output;
  OnRefusal on_refusal = OnRefusal::GoOn;
  std::vector<api::Entity> wanted;
};

/// One directive of a lead.
struct Step {
  std::string text;
  std::string macro;      ///< The one that it defines, if any.
  std::size_t bytes = 0;  ///< Of the headers that it brings in.
  bool is_libtorchs = false;
};

/// The directives that a file starts with. It means the same if the first few of them are precompiled.
struct Lead {
  std::vector<Step> steps;
  std::vector<std::string> macros;  ///< Those of the command that can matter to the steps.
  NameSet left_out;                 ///< The names of the user's other macros, which no header of the steps spells out.
};

struct Scan {
  Lead lead;
  api::Outline outline;
};

/// What a result depends on.
struct Inputs {
  std::vector<InputFile> contents;
  std::vector<std::string> absent;  ///< Paths that were looked for in vain.
  std::vector<std::string> present;
  NameSet read;  ///< As in `Reading::files`.
};

struct Answer {
  std::string refusal;  ///< Why the command was not run.
  api::Usage usage;
  std::vector<Scan> scans;
  std::vector<api::Entity> found;
  NameSet pasted;  ///< The words that the macros of a precompiled header put together.
  Inputs inputs;
};

/// Has a worker do a task.
using Ask = std::function<std::variant<Answer, WorkerFailure>(const Task&)>;

inline auto parts_of(Setup& v) {
  return std::tie(v.arguments, v.macros, v.own_macros, v.release, v.own_folders, v.warnings, v.bodies, v.is_lenient);
}
inline auto parts_of(Unit& v) { return std::tie(v.file, v.folder, v.macros, v.forced, v.edited); }
inline auto parts_of(Task& v) {
  return std::tie(v.kind, v.setup, v.units, v.precompiled, v.text, v.output, v.on_refusal, v.wanted);
}
inline auto parts_of(Step& v) { return std::tie(v.text, v.macro, v.bytes, v.is_libtorchs); }
inline auto parts_of(Lead& v) { return std::tie(v.steps, v.macros, v.left_out); }
inline auto parts_of(Scan& v) { return std::tie(v.lead, v.outline); }
inline auto parts_of(InputFile& v) { return std::tie(v.path, v.stamp, v.hash); }
inline auto parts_of(Inputs& v) { return std::tie(v.contents, v.absent, v.present, v.read); }
inline auto parts_of(Answer& v) { return std::tie(v.refusal, v.usage, v.scans, v.found, v.pasted, v.inputs); }

/// Where a parse finds what a CPU build, a newer toolkit or Debian's Clang lacks. It exists in memory only.
inline constexpr std::string_view stand_ins_folder = "/tora-stand-ins";

/// The stand-in that each parse of CUDA starts with.
inline constexpr std::string_view cuda_wrapper = "tora_cuda.h";

/// A parse of the job's file that shares nothing.
Task task_for(const SourceJob& job);

/// Where Clang's driver believes itself to be, and from where it finds its own headers. No program need be there.
std::string driver_path();

}  // namespace tora::clang

namespace tora::api {

inline auto parts_of(Type& v) { return std::tie(v.name, v.arguments, v.kind, v.is_const, v.is_volatile, v.reference); }
inline auto parts_of(QualifiedName& v) { return std::tie(v.scope, v.leaf); }
inline auto parts_of(Location& v) { return std::tie(v.file, v.line); }
inline auto parts_of(Parameter& v) { return std::tie(v.type, v.name, v.default_text); }
inline auto parts_of(Entity& v) {
  return std::tie(v.name, v.kind, v.result, v.parameters, v.at, v.deprecation, v.access, v.qualifiers, v.number);
}
inline auto parts_of(Site& v) { return std::tie(v.file, v.line, v.column); }
inline auto parts_of(Declaration& v) {
  return std::tie(v.entity, v.signature, v.symbol, v.symbols_within, v.values, v.forwards_to);
}
inline auto parts_of(Use& v) {
  return std::tie(v.kind, v.at, v.end_line, v.target, v.arguments, v.is_spelled, v.emission, v.spelled_at,
                  v.object_bytes, v.operand_bytes, v.is_written, v.operand_of);
}
inline auto parts_of(Literal& v) { return std::tie(v.role, v.at, v.text, v.kernel); }
inline auto parts_of(Diagnostic& v) {
  return std::tie(v.kind, v.at, v.end_line, v.text, v.id, v.name, v.is_in_libtorchs_scope, v.types, v.members, v.origin,
                  v.arose_in_libtorch, v.is_in_an_instance, v.names_libtorchs_type, v.is_in_libtorchs_macro,
                  v.spelled_at, v.object_bytes);
}
inline auto parts_of(Branch& v) {
  return std::tie(v.at, v.condition, v.is_taken, v.open_macros, v.first_line, v.last_line);
}
inline auto parts_of(Request& v) { return std::tie(v.header, v.includer, v.is_query); }
inline auto parts_of(Inclusion& v) { return std::tie(v.at, v.header); }
inline auto parts_of(Outline& v) { return std::tie(v.branches, v.requests, v.inclusions, v.targets, v.own_files); }
inline auto parts_of(Usage& v) {
  return std::tie(v.declarations, v.uses, v.literals, v.errors, v.doubts, v.postponed, v.overloads, v.definitions,
                  v.instances, v.meanings, v.own_imports, v.alias_uses, v.python_modules, v.python_bindings,
                  v.own_functions);
}

}  // namespace tora::api
