#pragma once

#include <memory>

namespace tora::headers {

/// Has libclang's next parse on this thread take its memory from huge pages, until the result is released. An AST is
/// 200 MB of pointers to chase, so that saves about a seventh of the parse. It does nothing without glibc.
std::shared_ptr<void> prepare_huge_pages();

}  // namespace tora::headers
