// The uses that compile and do not link.
#include <fmt/format.h>

#include <algorithm>

#include "comparison.hpp"

namespace tora::check {
namespace {

using Files = std::vector<std::pair<ParsePair, Outcome*>>;

/// What the files need of one release, and who gives it.
class Linker {
 public:
  Linker(const std::vector<const api::Usage*>& usages, const ReleaseFacts& release) {
    NameSet needed;
    for (const api::Usage* usage : usages) {
      m_defined.insert(usage->definitions.begin(), usage->definitions.end());
      for (const api::Declaration& declaration : usage->declarations) needed.insert(declaration.symbol);
    }
    needed.erase("");
    m_exporters = release.exporters_of(needed);
  }

  bool is_in_headers(const api::Declaration& declaration) const {
    return declaration.symbol.empty() || m_defined.contains(declaration.symbol);
  }

  /// Empty if no library does.
  std::string exporter_of(const api::Declaration& declaration) const {
    const auto found = m_exporters.find(declaration.symbol);
    return found != m_exporters.end() ? found->second : "";
  }

  bool resolves(const api::Declaration& declaration) const {
    return is_in_headers(declaration) || !exporter_of(declaration).empty();
  }

 private:
  NameSet m_defined;
  std::map<std::string, std::string> m_exporters;
};

/// The library that a release lacks, and that may have the symbol. `exporter` is that of the old release, if any.
std::string lacking_library(const api::Entity& entity, const std::string& exporter, const Releases& releases) {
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
  const bool may_be_pythons =
      contains(header, "py") || entity.name.leaf.starts_with("THP") || header.starts_with("torch/csrc/Exceptions");
  return may_be_pythons && !libraries.contains("torch_python") ? "library torch_python" : "";
}

}  // namespace

NameSet judge_links(const Files& files, const Releases& releases) {
  std::vector<const api::Usage*> old_usages;
  std::vector<const api::Usage*> new_usages;
  for (const auto& [parses, outcome] : files) {
    old_usages.push_back(&parses.before);
    new_usages.push_back(&parses.after);
  }
  const Linker now(new_usages, releases.to);
  std::optional<Linker> then;
  NameSet limits;
  for (const auto& [parses, outcome] : files) {
    for (const api::Use& use : parses.after.uses) {
      const api::Declaration& is = parses.after.target_of(use);
      if (use.kind == api::UseKind::Candidate || use.kind == api::UseKind::Override || now.resolves(is)) continue;
      if (!then) then.emplace(old_usages, releases.from);
      const api::Use* earlier = parses.earlier(use);
      const api::Declaration* was = earlier != nullptr ? &parses.before.target_of(*earlier) : nullptr;
      const std::string exporter = was != nullptr ? then->exporter_of(*was) : "";
      if (const std::string lacking = lacking_library(is.entity, exporter, releases); !lacking.empty()) {
        limits.insert(fmt::format("{} has no {}, so some calls are not checked to link", releases.to.label(), lacking));
      } else if (was == nullptr || then->resolves(*was)) {
        rules::Change change{.what = rules::ExportLost{.symbol = is.symbol, .still_declared = true},
                             .after = is.entity,
                             .at = is.entity.at};
        const std::string home = releases.to.header_with_body_of(is.entity);
        if (exporter.empty() || !home.empty()) change.what = rules::DefinitionMissing{home};
        outcome->add(is.entity.name.text(), change, use.at, rules::Effect::Fails);
      }
    }
  }
  return limits;
}

}  // namespace tora::check
