#include "tora/report/report.hpp"

#include "formats.hpp"
#include "tora/targets/manifest.hpp"

namespace tora::report {
namespace {

std::string render_model(const Model& model, const Style& style) {
  switch (style.format) {
    case Format::Markdown: return to_markdown(model);
    case Format::JUnit: return to_junit(model);
    case Format::Sarif: return to_sarif(model);
    case Format::Html: return to_html(model);
    default: return to_text(model, style);
  }
}

}  // namespace

std::string render(const verify::Audit& audit, std::size_t max, const Style& style) {
  if (style.format != Format::Json) return render_model(model_of(audit), style);
  return targets::manifest_json(audit, targets::choose(audit, max), targets::descriptions().front()->name);
}

std::string render(const drift::Diff& diff, const catalog::Catalog& catalog, const Style& style) {
  return style.format == Format::Json ? to_json(diff) : render_model(model_of(diff, catalog), style);
}

std::string render(const drift::History& history, const catalog::Catalog& catalog, const Style& style) {
  return style.format == Format::Json ? to_json(history) : render_model(model_of(history, catalog), style);
}

}  // namespace tora::report
