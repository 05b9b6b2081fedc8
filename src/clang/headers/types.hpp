#pragma once

#include <clang-c/Index.h>

#include <string>
#include <unordered_map>

#include "tora/api/type.hpp"

namespace tora::clang {

struct SameCursor {
  std::size_t operator()(CXCursor cursor) const { return clang_hashCursor(cursor); }
  bool operator()(CXCursor a, CXCursor b) const { return clang_equalCursors(a, b) != 0; }
};

template <class Value>
using CursorMap = std::unordered_map<CXCursor, Value, SameCursor, SameCursor>;

/// Builds types from libclang's structure of them. It serves one translation unit.
class TypeBuilder {
 public:
  api::Type build(CXType type);

 private:
  api::Type function(CXType type);
  api::Type array(CXType type);
  api::Type dependent(CXType type);

  /// A class or an enumeration, by its declaration.
  const api::Type& declared(CXCursor declaration);

  /// `at::` for what is declared in `at`. Inline namespaces, such as `std::__1`, are left out.
  std::string scope_of(CXCursor declaration);

  CursorMap<api::Type> m_declared;
};

}  // namespace tora::clang
