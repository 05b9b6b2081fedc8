#include "coverage.hpp"

#include <algorithm>
#include <array>

namespace tora::drift {
namespace {

constexpr std::string_view for_unlike_builds =
    "the declarations of headers that the main ones do not include, since the two are for different platforms or "
    "standard libraries";
constexpr std::string_view for_a_missing_package =
    "the declarations of headers that need a package which was not found, such as ROCm, or CUDA for a CPU build";

/// Why `corpus` lacks the declarations of a header.
std::string_view why_unread(const std::string& header, const api::Corpus& corpus) {
  if (api::is_internal(header)) return "the declarations of internal headers that no public one includes";
  if (!header.ends_with(".h") && !header.ends_with(".hpp")) return "the declarations of headers for CUDA's compiler";
  if (corpus.further().read.empty())
    return "the declarations of headers that the main ones do not include, which did not parse, or which an older "
           "snapshot lacks until it is saved again";
  if (corpus.further().lacking.contains(header)) return for_a_missing_package;
  return "the declarations of headers that are for another processor, or do not compile beside the others";
}

}  // namespace

bool is_about_cuda(std::string_view name) {
  const std::string text = lower(name);
  return std::ranges::any_of(std::array{"cuda", "cupti", "nccl", "nvtx", "gpu", "cublas", "cudnn", "libkineto"},
                             [&](const char* mark) { return contains(text, mark); });
}

bool is_usable(const api::Entity& entity) {
  return entity.access != api::Access::Private && !entity.has(api::qualifier::deleted);
}

bool is_internal(const std::string& name, const api::Location& at) {
  return api::is_internal(name) || (at.file.starts_with("torch/csrc/dynamo/") && !name.starts_with("torch"));
}

Coverage::Coverage(const Side& own, const Side& other)
    : m_own(*own.whole),
      m_other(*other.whole),
      m_are_alike(own.build.value().runs(other.build.value().platform) &&
                  m_own.corpus->layout_model() == m_other.corpus->layout_model()),
      m_differ_in_cuda(own.build.value().cuda != other.build.value().cuda ||
                       m_own.corpus->cuda_headers().empty() != m_other.corpus->cuda_headers().empty()) {}

std::string_view Coverage::gap_in(const std::string& header) const {
  const api::Corpus& own = *m_own.corpus;
  const api::Corpus& other = *m_other.corpus;
  if (own.headers().contains(header)) {
    const bool needs_cuda = own.cuda_headers().contains(header) && !other.has_read(header);
    return needs_cuda && other.cuda_headers().empty() ? for_a_missing_package : "";
  }
  if (!own.has_read(header)) return why_unread(header, own);
  if (!m_are_alike) return other.headers().contains(header) ? "" : for_unlike_builds;
  if (other.has_read(header)) return "";
  if (m_other.headers.contains(header) || other.further().read.empty()) return why_unread(header, other);
  return m_differ_in_cuda && is_about_cuda(header) ? for_a_missing_package : "";
}

std::map<std::string_view, NameSet> Coverage::headers_by_gap() const {
  std::map<std::string_view, NameSet> headers;
  for (const std::string& header : m_own.headers) {
    if (header.starts_with("ATen/ops/")) continue;
    std::string_view gap = gap_in(header);
    // Once a main header: its names are reported as lost to the main ones, but the new file was not looked at.
    if (gap.empty() && m_other.headers.contains(header) && !m_other.corpus->has_read(header))
      gap = why_unread(header, *m_other.corpus);
    headers[gap].insert(header);
  }
  return headers;
}

}  // namespace tora::drift
