#include "verification.hpp"

#include <fmt/core.h>

#include "console.hpp"
#include "tora/verify/recorded.hpp"

namespace tora::cli {

Verification::Verification(const SelectionOptions& options, Extras extras) {
  catalog::Criteria criteria = options.narrowing.read_criteria();
  criteria.all = criteria.all || extras.all;
  m_selector.emplace(m_catalog, criteria);
  const bool kernels = extras.kernels || options.require_cuda;
  load_inputs(m_inputs, options.input, {options.verify_headers, kernels},
              [&] { m_catalog = options.narrowing.read_catalog(); });

  if (options.verify_headers) m_release = m_inputs.release;
  if (options.require_cuda && !m_release->build.cuda) {
    throw environment_error({m_inputs.libtorch.value().location().path.string()},
                            fmt::format("--require-cuda: libtorch {} is a CPU-only build", m_release->build.version),
                            "Name a CUDA build with --libtorch, or install one with scripts/get-libtorch.");
  }
  if (extras.autogen && m_release != nullptr)
    m_inputs.source = verify::with_autogen(m_inputs.source, *m_release->index);
  m_audit = verify::audit(m_inputs.source, m_release, *m_selector);
  if (kernels && m_release != nullptr) verify::add_kernels(m_audit, *m_release->index, options.require_cuda);

  const catalog::NameSet& excluded = criteria.excluded_names;
  warn_of_unknown_names(options.narrowing.exclude_list, {excluded.begin(), excluded.end()}, m_inputs.source.names());
}

void Verification::exit(int code) {
  if (m_audit.selected() == 0) warn("nothing is selected; 'tora explain NAME' with the same options says why");
  if (m_inputs.libtorch) m_inputs.libtorch->await_cache();
  std::_Exit(code);  // Results and messages are flushed as they are printed.
}

}  // namespace tora::cli
