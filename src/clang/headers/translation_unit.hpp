#pragma once

#include <clang-c/Index.h>

#include <ctime>
#include <exception>
#include <memory>
#include <string>
#include <vector>

#include "../inputs.hpp"
#include "tora/clang/indexer.hpp"

namespace tora::clang {

/// An empty namespace of this name follows each of the headers of a request.
inline constexpr std::string_view end_of_header = "tora_end_of_header";

class TranslationUnit {
 public:
  /// A parse of libtorch's headers without function bodies, and without a single error.
  explicit TranslationUnit(const Request& request);

  enum class Pass : std::uint8_t { Preprocess, Parse };

  /// With these headers after those of the request. It may have errors.
  TranslationUnit(const Request& request, const std::vector<std::string>& further, Pass pass);

  CXCursor root() const { return clang_getTranslationUnitCursor(m_unit.get()); }
  CXTranslationUnit handle() const { return m_unit.get(); }
  std::string processor() const;  ///< The one that it was parsed for.

  struct Inclusion {
    CXFile file;
    std::string path;
    bool for_cuda;    ///< Only the request's headers for CUDA led to it.
    bool is_further;  ///< None of the request's headers led to it.
  };
  std::vector<Inclusion> inclusions() const;

  /// Each file that was read, then the folders that were searched. Throws if a file has changed since.
  std::vector<InputFile> files() const;

 private:
  std::string source_for(const Request& request, const std::vector<std::string>& further);
  void parse(const std::string& source, unsigned options);
  void check_diagnostics(const Request& request) const;
  InputFile record_of(CXFile file, std::string path) const;

  Moment m_started = std::chrono::system_clock::now();
  std::vector<std::string> m_flags;
  unsigned m_lines_before_cuda = 0;
  unsigned m_lines_before_further = 0;
  std::unique_ptr<void, void (*)(CXIndex)> m_index;
  std::unique_ptr<CXTranslationUnitImpl, void (*)(CXTranslationUnit)> m_unit;
};

/// Throws if there are none.
api::Index operators_in(const TranslationUnit& unit, const Request& request);

/// Copies and releases one of libclang's strings.
std::string take(CXString text);

inline std::string name_of(CXCursor cursor) { return take(clang_getCursorSpelling(cursor)); }

/// Older libclang shows `extern "C++"` as an unexposed declaration.
inline bool is_transparent(CXCursor cursor) {
  return cursor.kind == CXCursor_LinkageSpec || cursor.kind == CXCursor_UnexposedDecl;
}

/// One that a qualified name need not mention.
inline bool is_unseen_namespace(CXCursor cursor) {
  return clang_Cursor_isInlineNamespace(cursor) != 0 || clang_Cursor_isAnonymous(cursor) != 0;
}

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

}  // namespace tora::clang
