#pragma once

#include <map>

#include "tora/api/entity.hpp"
#include "tora/support/text.hpp"

// What a compiler sees of a user's file on one release.
namespace tora::api {

/// A place in the user's own files. A line or a column of 0 is not known.
struct Site {
  std::string file;
  std::size_t line = 0;
  std::size_t column = 0;

  auto operator<=>(const Site&) const = default;
};

/// Something that the user's code depends on, as one parse resolved it.
struct Declaration {
  Entity entity;  ///< A template has the types of this instance. It has no header if it is the user's own.

  /// What tells a function from its overloads: its parameters as declared, without `const` and `&`.
  std::string signature;
  std::string symbol;                       ///< What a linker must find, if this parse has no definition.
  std::vector<std::string> symbols_within;  ///< The same for the functions that an inline one calls.

  /// The enumerators of an enumeration, or the members with a default that a constructor or a field stands for.
  std::vector<Parameter> values;

  /// For a deprecated function whose body only calls another in the same way, the name of that one. For a constant
  /// that is an enumerator, the name of that.
  std::string forwards_to;

  bool is_libtorchs() const { return !entity.at.file.empty(); }
};

enum class UseKind : std::uint8_t {
  Call,       ///< Of a function, an operator, a constructor or a conversion.
  Name,       ///< Of a type, a namespace, a variable, a member or a macro; or of a function that is not called.
  Candidate,  ///< One overload of a call that is not resolved: it has an error, or depends on a template's arguments.
  Override,   ///< A method of the user's class. The target is what it overrides, or else the method itself.
  Default,    ///< A member that a braced list leaves at its default.
  Number,     ///< A conversion between an integer and an enumeration or an enumerator.
};

/// Whether a use becomes machine code, and so must link.
enum class Emission : std::uint8_t {
  Emitted,
  Dormant,  ///< It is in an inline function that nothing uses.
  Never,    ///< It is not evaluated, as in `decltype`.
};

struct Use {
  UseKind kind = UseKind::Name;
  Site at;                             ///< Where the name stands. Within a macro, that is where the macro is used.
  std::size_t end_line = 0;            ///< Of a call.
  std::size_t target = 0;              ///< Its position in `Usage::declarations`.
  std::vector<std::string> arguments;  ///< The types of those that are written out.
  bool is_spelled = true;              ///< By the user, and not by one of libtorch's macros or by the compiler.
  Emission emission = Emission::Emitted;
  Site spelled_at;                ///< Where the name is written, if it came through a macro.
  std::size_t object_bytes = 0;   ///< How far before a method or an operator its object starts. 0 if unknown.
  std::size_t operand_bytes = 0;  ///< For an operator, how far after it the last token of its operands starts.
  bool is_written = false;        ///< Whether its name or its operator stands there, as that of a conversion does not.
  Site operand_of;                ///< The macro of libtorch's that keeps the result of this call in a variable, if any.

  auto operator<=>(const Use&) const = default;
};

/// A string of the user's that may name operators.
struct Literal {
  enum class Role : std::uint8_t {
    Text,    ///< One line of any string.
    LookUp,  ///< A name that the dispatcher must know.
    Kernel,  ///< The name that a kernel is registered for.
    Script,  ///< One line of TorchScript.
  };

  Role role = Role::Text;
  Site at;
  std::string text;            ///< A name has its overload, and its namespace if that is known: `aten::add.Tensor`.
  std::optional<Type> kernel;  ///< The C++ type that the file gives the operator, if any.
};

enum class DiagnosticKind : std::uint8_t {
  MissingHeader,
  UnknownName,
  IncompleteType,
  AbstractClass,
  OverridesNothing,
  NoMatchingCall,  ///< No overload fits.
  AmbiguousCall,
  ArgumentCount,
  NoConversion,  ///< From the first type to the second.
  WrongSide,     ///< A function for both host and device uses what only one has. nvcc warns of that at most.
  Deleted,
  Inaccessible,
  Deprecated,  ///< A warning that the flags make an error.
  Warning,     ///< Any other such.
  ErrorDirective,
  Syntax,
  Other,
};

/// An error of the compiler.
struct Diagnostic {
  DiagnosticKind kind = DiagnosticKind::Other;
  Site at;                   ///< If it arose in a library's header, the user's line that led there.
  std::size_t end_line = 0;  ///< Of the code that it is about.
  std::string text;
  std::string id;      ///< Tells one error of the compiler from another, whatever their arguments.
  QualifiedName name;  ///< What it is about, with the scope that was searched. A header is the leaf.
  bool is_in_libtorchs_scope = false;
  std::vector<std::string> types;  ///< Those that it names, as in `Use::arguments`.
  /// What libtorch has to do with it: the pure virtual functions that an abstract class lacks, the constructors that
  /// do not fit, or the bases of a class that lacks a member.
  std::vector<Declaration> members;
  Location origin;  ///< The library's header that it arose in, if any.
  bool arose_in_libtorch = false;
  bool is_in_an_instance = false;  ///< Of a template.
  bool names_libtorchs_type = false;
  bool is_in_libtorchs_macro = false;  ///< In its body, and not in an argument.
  Site spelled_at;                     ///< Where its token is written, which may be in a macro's definition.
  std::size_t object_bytes = 0;        ///< As in `Use`.
};

/// For each place where a name is spelled, all that it stands for in the expansions of a macro and the instances of a
/// template. A function of libtorch's is there by its name, and anything else as an empty string: a call of the user's
/// own function, or a name that a macro turns into a string or pastes.
using Meanings = std::map<Site, NameSet>;

struct Usage {
  std::vector<Declaration> declarations;
  std::vector<Use> uses;  ///< By their places.
  std::vector<Literal> literals;
  std::vector<Diagnostic> errors;
  /// Clang's warnings that the flags make errors, and that the user's compiler may or may not give.
  std::vector<Diagnostic> doubts;
  /// Calls of unknown names that have no error of their own, since an argument has one and might have led to the name.
  std::vector<Diagnostic> postponed;
  std::map<std::string, NameSet> overloads;  ///< The signatures that each called name has.
  NameSet definitions;                       ///< The symbols of libtorch's that this file defines for others.
  std::vector<Site> instances;               ///< The user's templates, each once for each instance of it.
  Meanings meanings;
  /// The symbols of the functions named like libtorch's that the user declares, calls and does not define here.
  std::map<Site, std::string> own_imports;
  /// Where the user's own names for libtorch's types are used, by the line that gives each name.
  std::map<Site, std::set<Site>> alias_uses;
  std::set<Site> python_modules;              ///< Where pybind11 defines one.
  std::set<Site> python_bindings;             ///< Where pybind11 is given one of libtorch's types.
  std::map<Site, std::string> own_functions;  ///< The name and type of each that the user declares for other files.

  const Declaration& target_of(const Use& use) const { return declarations[use.target]; }
};

}  // namespace tora::api
