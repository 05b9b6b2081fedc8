#include "manifest_text.hpp"

#include "renderer.hpp"
#include "tora/support/text.hpp"

namespace tora::emit {

std::string manifest_text(const verify::Audit& audit, const std::string& kind, const std::vector<ManifestLine>& lines,
                          const Templates& templates) {
  std::vector<Context> entries;
  entries.reserve(lines.size());
  for (const ManifestLine& line : lines) entries.emplace_back().set("name", line.name).set("schema", line.schema);

  std::vector<Context> findings;
  for (const verify::Operation& operation : audit.operations) {
    if (!operation.selection.selected) continue;
    for (const verify::Finding& finding : operation.verdict.findings) {
      Context& context = findings.emplace_back();
      context.set("status", std::string(name_of(operation.verdict.status))).set("name", operation.entry.name);
      context.set("rule", std::string(info(finding.rule).id))
          .set("message", one_line(finding.message))
          .set("remedy", finding.remedy);
      const auto optional = [&](const std::string& name, const std::string& text) {
        context.set(name, one_line(text)).flag("has_" + name, !text.empty());
      };
      const bool about_schema = !operation.entry.text.empty();
      optional("expected", about_schema ? finding.old_form : "");
      optional("found", about_schema ? finding.new_form : "");
      optional("location", finding.location());
      optional("cause", finding.further_cause());
      optional("waiver", finding.waiver.value_or(""));
    }
  }
  Context context;
  context.set("kind", kind).set("source", one_line(audit.source)).set("count", std::to_string(lines.size()));
  context.set("libtorch", audit.build ? audit.build->describe() : "not verified");
  context.list("entries", std::move(entries)).list("findings", std::move(findings));
  return Renderer(templates.get("manifest.txt.mustache")).render(context);
}

}  // namespace tora::emit
