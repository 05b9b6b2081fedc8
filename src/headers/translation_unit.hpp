#pragma once

#include <clang-c/Index.h>

#include <exception>
#include <memory>
#include <string>
#include <vector>

#include "tora/headers/loader.hpp"

namespace tora::headers {

/// All that is handed to libclang.
struct Request {
  Path include;
  std::string source;
  std::vector<std::string> arguments;
  bool kernels = false;
  bool has_extra_arguments = false;
};

Request request_for(const Path& include, const LoadOptions& options);

/// A parse without function bodies, and without a single error.
class TranslationUnit {
 public:
  explicit TranslationUnit(const Request& request);

  CXCursor root() const { return clang_getTranslationUnitCursor(m_unit.get()); }
  CXTranslationUnit handle() const { return m_unit.get(); }

  /// Each file that was read.
  std::vector<std::pair<std::string, CXFile>> files() const;

  /// The bytes that clang saw. Each call searches all files and macro expansions, so thousands take a second.
  std::string_view contents(CXFile file) const;

 private:
  void check_diagnostics(const Request& request) const;

  std::unique_ptr<void, void (*)(CXIndex)> m_index;
  std::unique_ptr<CXTranslationUnitImpl, void (*)(CXTranslationUnit)> m_unit;
};

/// Copies and releases one of libclang's strings.
std::string take(CXString text);

/// Calls `visit` for each direct child. An exception waits outside libclang's frames.
template <class Visit>
void for_each_child(CXCursor parent, Visit visit) {
  struct State {
    Visit& visit;
    std::exception_ptr failure;
  } state{visit, nullptr};
  const auto forward = [](CXCursor child, CXCursor /*parent*/, CXClientData data) {
    auto& current = *static_cast<State*>(data);
    try {
      current.visit(child);
    } catch (...) {
      current.failure = std::current_exception();
    }
    return current.failure ? CXChildVisit_Break : CXChildVisit_Continue;
  };
  clang_visitChildren(parent, forward, &state);
  if (state.failure) std::rethrow_exception(state.failure);
}

}  // namespace tora::headers
