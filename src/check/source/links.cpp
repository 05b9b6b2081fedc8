// The uses that compile and do not link.
#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>

#include "comparison.hpp"

namespace tora::check {
namespace {

using Files = std::vector<std::pair<ParsePair, Outcome*>>;

/// What the files need of one release, and who gives it.
class Linker {
 public:
  Linker(const std::vector<const api::Usage*>& usages, const ReleaseFacts& release, NameSet needed = {}) {
    for (const api::Usage* usage : usages) {
      m_defined.insert(usage->definitions.begin(), usage->definitions.end());
      for (const api::Declaration& declaration : usage->declarations) {
        needed.insert(declaration.symbol);
        needed.insert(declaration.symbols_within.begin(), declaration.symbols_within.end());
      }
    }
    needed.erase("");
    m_exporters = release.exporters_of(needed);
    std::ranges::copy_if(needed, std::inserter(m_missing, m_missing.end()), [&](const std::string& symbol) {
      return !m_defined.contains(symbol) && !m_exporters.contains(symbol);
    });
  }

  const NameSet& missing() const { return m_missing; }

  /// Empty if no library does.
  std::string exporter_of(const std::string& symbol) const {
    const auto found = m_exporters.find(symbol);
    return found != m_exporters.end() ? found->second : "";
  }

 private:
  NameSet m_defined;
  NameSet m_missing;
  std::map<std::string, std::string> m_exporters;
};

/// A symbol that a use needs, and that nothing gives on the new release.
struct LostLink {
  std::string symbol;
  std::string exporter;  ///< The library of the old release that gave what the use needed there, if any.
  bool did_link = true;
};

std::optional<LostLink> lost_link(const api::Use& use, const ParsePair& parses, const Linker& then, const Linker& now) {
  if ((use.kind != api::UseKind::Call && use.kind != api::UseKind::Name) || use.emission == api::Emission::Never)
    return std::nullopt;
  const api::Declaration& is = parses.after.target_of(use);
  if (now.missing().contains(is.symbol)) {
    const api::Use* earlier = parses.earlier(use);
    const std::string old_symbol = earlier != nullptr ? parses.before.target_of(*earlier).symbol : "";
    return LostLink{is.symbol, then.exporter_of(old_symbol), !then.missing().contains(old_symbol)};
  }
  for (const std::string& symbol : is.symbols_within) {
    if (now.missing().contains(symbol) && !then.exporter_of(symbol).empty())
      return LostLink{symbol, then.exporter_of(symbol)};
  }
  return std::nullopt;
}

/// The library that a release lacks, and that may have the symbol. `exporter` is that of the old release, if any.
std::string lacking_library(const api::Entity& entity, const std::string& exporter, const ReleasePair& releases) {
  const std::map<std::string, Path> libraries = install::libraries_of(releases.to.install());
  const std::string header = lower(entity.at.file);
  const std::string& old_platform = releases.from.release().known.build.platform;
  const std::string& new_platform = releases.to.release().known.build.platform;
  // Windows spells its symbols another way than this parse does.
  if (libraries.empty() || new_platform.starts_with("windows") ||
      (!old_platform.empty() && old_platform != new_platform))
    return "libraries for this platform";
  if (!exporter.empty()) return libraries.contains(exporter) ? "" : "library " + exporter;
  for (const char* device : {"cuda", "cudnn", "nccl"}) {
    if (contains(header, device) && !libraries.contains("torch_cuda")) return "library torch_cuda";
  }
  for (const char* device : {"xpu", "mps", "hip"}) {
    if (contains(header, fmt::format("/{}/", device))) return fmt::format("library for {}", device);
  }
  static const RE2 of_python(R"(python|pybind|numpy|(^|[/_])py|^torch/csrc/exceptions)");
  const bool may_be_pythons = RE2::PartialMatch(header, of_python) || entity.name.leaf.starts_with("THP");
  return may_be_pythons && !libraries.contains("torch_python") ? "library torch_python" : "";
}

}  // namespace

NameSet judge_links(const Files& files, const ReleasePair& releases) {
  std::vector<const api::Usage*> old_usages;
  std::vector<const api::Usage*> new_usages;
  for (const auto& [parses, outcome] : files) {
    old_usages.push_back(&parses.before);
    new_usages.push_back(&parses.after);
  }
  const Linker now(new_usages, releases.to);
  if (now.missing().empty()) return {};
  const Linker then(old_usages, releases.from, now.missing());
  NameSet limits;
  for (const auto& [parses, outcome] : files) {
    for (const api::Use& use : parses.after.uses) {
      const std::optional<LostLink> lost = lost_link(use, parses, then, now);
      if (!lost) continue;
      const api::Entity& entity = parses.after.target_of(use).entity;
      // No library exports what is inline.
      const std::string home = lost->did_link && lost->exporter.empty() ? releases.to.header_with_body_of(entity) : "";
      if (const std::string lacking = home.empty() ? lacking_library(entity, lost->exporter, releases) : "";
          !lacking.empty()) {
        limits.insert(fmt::format("{} has no {}, so some calls are not checked to link", releases.to.label(), lacking));
      } else if (lost->did_link || releases.baseline != Baseline::Named) {
        rules::Change change{.what = rules::ExportLost{.symbol = lost->symbol, .still_declared = true},
                             .after = entity,
                             .at = entity.at};
        const std::string header = lost->exporter.empty() ? home : releases.to.header_with_body_of(entity);
        if (lost->exporter.empty() || !header.empty()) change.what = rules::DefinitionMissing{header};
        outcome
            ->add(entity.name.text(), change, use.at,
                  use.emission == api::Emission::Emitted && lost->did_link ? rules::Effect::Fails : rules::Effect::Runs)
            .mentions = mentions_of(use, parses);
      }
    }
  }
  return limits;
}

}  // namespace tora::check
