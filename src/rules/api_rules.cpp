// The rules on the rest of the public API, each with its text and its judgement.
#include <fmt/format.h>

#include "rule_list.hpp"
#include "tora/support/text.hpp"

namespace tora::rules {
namespace {

/// `words` with `name` in them, or nothing if there is no name.
std::string if_named(fmt::format_string<const std::string&> words, const std::string& name) {
  return name.empty() ? "" : fmt::format(words, name);
}

/// PyTorch's note on it. A name that was deprecated only by an `#ifndef C10_NODEPRECATED` has none.
std::string deprecation_in(const Form& form) {
  const auto* entity = std::get_if<api::Entity>(&form);
  const std::string note = entity != nullptr ? entity->deprecation.value_or("") : "";
  return note.starts_with("C10_NODEPRECATED") ? "" : note;
}

/// The surest advice for a name that is gone. Empty if Tora has none, which leaves the rule's usual remedy.
std::string remedy_for_loss(const Change& change, const std::string& synonym, const std::string& nearest) {
  if (!synonym.empty()) return fmt::format("Use {}.", synonym);
  if (change.cause.name == "Dimname") return without_names;
  if (nearest.empty() && !trim(deprecation_in(change.before)).empty()) return "Do as its deprecation says.";
  return try_instead(nearest);
}

Impact impact_of(const KnownRemoval& gone) {
  return {.message = fmt::format("{} was removed in {}.", gone.name, gone.release),
          .remedy = gone.remedy,
          .rewrite = {.header = gone.successor, .drops_header = gone.is_header}};
}

}  // namespace

std::string to_string(const Cause& cause) {
  using enum Cause::Kind;
  const std::string& name = cause.name;
  switch (cause.kind) {
    case TypeDropped:
      return fmt::format("This release has dropped the type {}{}.", name, name == "Dimname" ? " (named tensors)" : "");
    case OperatorRemoved: return fmt::format("The operator {} was removed.", name);
    case NamespaceRemoved: return fmt::format("All operators of {} were removed.", name);
    case OperatorChanged: return fmt::format("The operator {} changed.", name);
    case EntityRemoved: return name + " was removed.";
    case HeaderRemoved: return fmt::format("The header {} was removed.", name);
    case HeaderUnreached: return fmt::format("The main headers no longer include {}.", name);
    case TypeReplaced: return fmt::format("{} took the place of {}.", cause.successor, name);
    case LayoutChanged: return fmt::format("The layout of {} changed.", name);
    case Renumbered: return name + " was renumbered.";
    case AddedLater: return name + " was added in a later release.";
    default: return "";
  }
}

Impact impact_of(const TypeReplaced& type) {
  return {.message = fmt::format("The {} went from {} to {}.", type.is_result ? "result" : "type",
                                 to_short_string(type.before), to_short_string(type.after)),
          .breaks =
              (type.converts ? caller::nobody : caller::source) | (type.is_imported ? caller::binary : caller::nobody)};
}

void add_api_rules(RuleList& rule) {
  using namespace caller;
  using namespace level;
  using Uses = ParametersChanged::Uses;

  rule({.id = "entity-added",
        .severity = note,
        .meaning = "The new release has a new declaration or header.",
        .remedy = "Nothing needs to change."},
       [](const EntityAdded&) -> Ruling { return Impact{"It is new."}; });

  rule(
      {.id = "entity-removed",
       .severity = error,
       .breaks = source,
       .may_break = binary,
       .meaning = "The public headers no longer declare a function, a type, a member, a variable or a macro.",
       .remedy = no_replacement},
      [](const EntityRemoved& removed, const Change& change) -> Ruling {
        if (!removed.moved_to.empty()) return {};
        const std::string deprecation(trim(deprecation_in(change.before)));
        return Impact{.message = "It is gone." + if_named(" The macro {} used it.", removed.macro),
                      .remedy = remedy_for_loss(change, removed.synonym, removed.replacement),
                      .guess = if_named(" It was deprecated: {}", as_sentence(deprecation))};
      },
      [](const LeftBehind& left) -> Ruling {
        return Impact{.message = fmt::format("It is in {}, which the main headers no longer include.", left.header),
                      .remedy = fmt::format("Include <{}>.", left.header)};
      },
      [](const NameLost& lost, const Change& change) -> Ruling {
        if (lost.how == NameLost::How::NotIncluded) {
          return Impact{
              .message = fmt::format("{} is in {}, which this file no longer includes.", lost.name, lost.successor),
              .remedy = fmt::format("Include <{}>.", lost.successor),
              .rewrite = {.header = lost.successor}};
        }
        if (lost.how != NameLost::How::Removed) return {};
        const std::string deprecation(trim(deprecation_in(change.before)));
        return Impact{.message = lost.name + " was removed.",
                      .remedy = remedy_for_loss(change, lost.synonym.empty() ? lost.successor : lost.synonym,
                                                lost.nearest.empty() ? "" : "the nearest"),
                      .guess = if_named(" The nearest is {}", lost.nearest) +
                               if_named(" It was deprecated: {}", as_sentence(deprecation)),
                      .rewrite = {lost.synonym}};
      },
      [](const KnownRemoval& gone) -> Ruling { return gone.is_header ? Ruling() : impact_of(gone); });

  rule(
      {.id = "entity-moved",
       .severity = error,
       .breaks = source,
       .may_break = binary,
       .meaning = "A declaration is in another namespace or class, and left no alias behind.",
       .remedy = "Use its new name."},
      [](const EntityRemoved& removed) -> Ruling {
        if (removed.moved_to.empty()) return {};
        return Impact{.message = fmt::format("It is now {}.", removed.moved_to),
                      .remedy = fmt::format("Use {}.", removed.moved_to)};
      },
      [](const NameLost& lost, const Change& change) -> Ruling {
        if (lost.how != NameLost::How::Moved) return {};
        return Impact{.message = fmt::format("{} is now {}.", lost.name, lost.successor),
                      .remedy = fmt::format("Use {}.", lost.successor),
                      .rewrite = {lost.synonym, lost.synonym.empty() ? "" : change.at.file}};
      });

  rule(
      {.id = "header-removed",
       .severity = error,
       .breaks = source,
       .meaning = "The new release lacks a header.",
       .remedy =
           "Tora knows no header in its place. Drop the #include; the compiler then shows what else you used of it."},
      [](const HeaderRemoved& removed) -> Ruling {
        return removed.moved_to.empty() ? Impact{.message = "It is gone.", .rewrite = {.drops_header = true}}
                                        : Ruling();
      },
      [](const KnownRemoval& gone) -> Ruling { return gone.is_header ? impact_of(gone) : Ruling(); });

  rule({.id = "header-moved",
        .severity = error,
        .breaks = source,
        .meaning = "A header is in another folder, and left none behind.",
        .remedy = "Include it by its new name."},
       [](const HeaderRemoved& removed) -> Ruling {
         if (removed.moved_to.empty()) return {};
         return Impact{.message = fmt::format("It is now {}.", removed.moved_to),
                       .remedy = fmt::format("Include <{}>.", removed.moved_to),
                       .rewrite = {.header = removed.moved_to, .drops_header = true}};
       });

  rule({.id = "parameter-changed",
        .severity = note,
        .may_break = source | binary,
        .meaning = "A function, a macro or a template has other parameters.",
        .remedy = "Fit each use to the new ones. 'tora explain NAME OLD NEW' shows both."},
       [](const ParametersChanged& parameters) -> Ruling {
         switch (parameters.uses) {
           case Uses::Fit:
             return Impact{.message = "It has other parameters, which old uses still fit.", .remedy = "Build again."};
           case Uses::Fail:
             return Impact{.message = "It has other parameters, which old uses do not fit.", .breaks = source};
           case Uses::Ambiguous:
             return Impact{.message = "Old calls now fit several overloads equally well.", .breaks = source};
           default: return {};
         }
       });

  rule(
      {.id = "change-unjudged",
       .severity = warning,
       .may_break = binary,
       .meaning = "Whether a use still fits depends on its template arguments or on the standard library, so Tora "
                  "cannot tell.",
       .remedy = "Compile your uses of it."},
      [](const ParametersChanged& parameters) -> Ruling {
        if (parameters.uses != Uses::Unknown) return {};
        return Impact{"Its signature changed in a part that depends on template arguments."};
      },
      [](const LeftToBase& member) -> Ruling {
        return Impact{fmt::format("Its class no longer declares it, but now derives from {}.", member.base)};
      },
      [](const LeftToForeign& member) -> Ruling {
        return Impact{fmt::format("Its class is now {}, which may lack it.", member.type)};
      });

  rule({.id = "qualifier-changed",
        .severity = note,
        .may_break = source | binary,
        .meaning = "A function gained or lost const, static or explicit, or a class became final.",
        .remedy = "Fit each use to that. 'tora explain NAME OLD NEW' shows both declarations."},
       [](const QualifierChanged& qualifier) -> Ruling {
         return Impact{.message = fmt::format("It is {}.", qualifier.how),
                       .breaks = qualifier.stops_uses ? source : nobody,
                       .remedy = qualifier.stops_uses ? "" : "Build again."};
       });

  rule({.id = "type-changed",
        .severity = note,
        .may_break = source | binary,
        .meaning = "A field, a variable or an alias has another type.",
        .remedy = "Update the code that relies on the old type."},
       [](const TypeReplaced& type) -> Ruling { return type.is_result ? Ruling() : impact_of(type); });

  rule({.id = "access-reduced",
        .severity = error,
        .breaks = source,
        .may_break = binary,
        .meaning = "A member is no longer public, or no longer open to derived classes.",
        .remedy = "Use the class's public members."},
       [](const AccessReduced& access) -> Ruling {
         return Impact{access.now == api::Access::Private ? "It is now private." : "It is now protected."};
       });

  rule({.id = "base-removed",
        .severity = error,
        .breaks = source,
        .meaning = "A class lost a base class, or a namespace no longer uses another.",
        .remedy = "Update the code that takes the one for the other."},
       [](const BaseRemoved& base) -> Ruling {
         return Impact{fmt::format("It no longer has what {} has.", base.name)};
       });

  rule({.id = "pure-virtual-added",
        .severity = error,
        .breaks = source,
        .meaning = "A class has a new pure virtual function, so classes derived from it are abstract.",
        .remedy = "Override it in each derived class."},
       [](const PureVirtualAdded& added) -> Ruling {
         return Impact{fmt::format("A derived class must now override {}.", join(added.names, ", "))};
       });

  rule({.id = "layout-changed",
        .severity = error,
        .breaks = binary,
        .silent = true,
        .meaning =
            "A type has another size, or a field has another offset or type. Old binaries link, and then misread it.",
        .remedy = "Build again."},
       [](const LayoutChanged& layout) -> Ruling {
         if (layout.size_before == layout.size_after || !layout.size_before || !layout.size_after)
           return Impact{"Its fields differ" + if_named(" from '{}' on", layout.field) + "."};
         return Impact{fmt::format("Its size went from {} to {} bytes.", *layout.size_before, *layout.size_after)};
       });

  rule({.id = "vtable-changed",
        .severity = error,
        .breaks = binary,
        .may_break = source,
        .silent = true,
        .meaning = "A class's virtual functions differ in number, order or type. Old binaries link, and then call the "
                   "wrong one.",
        .remedy = "Build again."},
       [](const VirtualsChanged& table) -> Ruling {
         if (table.lost.empty()) return Impact{fmt::format("Its virtual functions differ from '{}' on.", table.first)};
         return Impact{.message = fmt::format("An old override of '{}' no longer overrides it.", table.lost),
                       .breaks = source,
                       .remedy = "Update each derived class, and build again."};
       });

  rule({.id = "enumerator-renumbered",
        .severity = error,
        .breaks = binary,
        .silent = true,
        .meaning = "An enumerator has another value.",
        .remedy = "Build again, and convert any number that you stored."},
       [](const Renumbered& value, const Change& change) -> Ruling {
         const std::string which = change.argument.empty() ? "Its value" : "The value of " + change.argument;
         return Impact{fmt::format("{} went from {} to {}.", which, value.before, value.after)};
       });

  rule({.id = "symbol-removed",
        .severity = error,
        .breaks = binary,
        .may_break = source,
        .meaning = "The libraries no longer export a symbol.",
        .remedy = "Build again."},
       [](const ExportLost& gone) -> Ruling {
         if (!gone.still_declared) return Impact{"It is no longer exported."};
         if (!gone.successor.empty()) return {};
         return Impact{.message = "It is still declared, but no library exports it.",
                       .breaks = source,
                       .remedy = "Stop calling it, or stay on a release that exports it."};
       });

  rule({.id = "builds-differ",
        .severity = note,
        .meaning = "One of two builds has a part that the other lacks, such as CUDA, so that part is not compared.",
        .remedy = "To compare it too, name two builds of one kind."},
       [](const BuildsDiffer& builds) -> Ruling {
         using enum BuildsDiffer::In;
         switch (builds.in) {
           case Cuda: return Impact{"Only one is a CUDA build. Its CUDA headers and symbols are not compared."};
           case CudaHeaders:
             return Impact{
                 .message = "CUDA's own headers were not found, so those of libtorch that need them are not compared.",
                 .remedy =
                     "Let Tora reach the index that pip uses, or set CUDA_HOME to a whole toolkit. Save a snapshot "
                     "again after that."};
           case Platform:
             return Impact{"They are for two platforms, so their binaries are not comparable. The rest is compared."};
           case LayoutModel:
             return Impact{.message =
                               "Their layouts were measured with different standard libraries or processors, so "
                               "fields are compared, but no sizes or offsets.",
                           .remedy = "Save both snapshots on one machine."};
           case Library:
             return Impact{
                 fmt::format("Only the old one has the library {}. Its symbols are not compared.", builds.name)};
           default:
             return Impact{.message =
                               "Without the libraries of both, no symbols are compared. The verdicts for binaries rest "
                               "on the headers.",
                           .remedy = "Name installs that have their libraries."};
         }
       });
}

}  // namespace tora::rules
