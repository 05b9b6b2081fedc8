#include "verification.hpp"

#include <fmt/core.h>

#include "console.hpp"
#include "tora/verify/kernels.hpp"
#include "tora/verify/recorded.hpp"

namespace tora::cli {

namespace {

catalog::Criteria criteria_of(const SelectionOptions& options, bool all) {
  catalog::Criteria criteria = options.narrowing.read_criteria();
  criteria.all = criteria.all || all;
  return criteria;
}

}  // namespace

Verification::Verification(const SelectionOptions& options, Extras extras)
    : m_selector(m_catalog, criteria_of(options, extras.all)),
      m_inputs(load_inputs(options.input, {options.verify_headers, extras.kernels || options.require_cuda},
                           [&] { m_catalog = options.narrowing.read_catalog(); })),
      m_release(options.verify_headers ? &m_inputs.release.value() : nullptr) {
  if (options.require_cuda && !m_release->build.cuda) {
    throw environment_error({m_inputs.libtorch.value().location.path.string()},
                            fmt::format("--require-cuda: libtorch {} is a CPU-only build", m_release->build.version),
                            "Name a CUDA build with --libtorch, or install one with scripts/get-libtorch.");
  }
  if (extras.autogen && m_release != nullptr)
    m_inputs.source = verify::with_autogen(m_inputs.source, *m_release->index);
  m_audit = verify::audit(m_inputs.source, m_release, m_selector);
  if ((extras.kernels || options.require_cuda) && m_release != nullptr)
    verify::add_kernels(m_audit, *m_release->index, options.require_cuda);

  const catalog::NameSet& excluded = m_selector.criteria().excluded_names;
  warn_of_unknown_names(options.narrowing.exclude_list, {excluded.begin(), excluded.end()}, m_inputs.source.names());
}

void Verification::warn_if_empty() const {
  if (m_audit.selected() == 0) warn("nothing is selected; 'tora explain NAME' with the same options says why");
}

}  // namespace tora::cli
