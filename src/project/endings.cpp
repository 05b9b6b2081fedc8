#include "endings.hpp"

#include <array>

#include "tora/support/text.hpp"

namespace tora::project {

Ending ending_for(const Path& file) {
  using enum Ending::Role;
  constexpr auto known = std::to_array<std::pair<std::string_view, Ending>>({
      {".cpp .cc .cxx .c++ .cp", {Source}},
      {".c", {Source, Language::C}},
      {".cu", {Source, Language::Cuda}},
      {".h .hpp .hh .hxx .h++ .inl .ipp .tpp .tcc .txx .inc", {Header}},
      {".cuh", {Header, Language::Cuda}},
      {".hip", {.role = OtherDialect, .dialect = "HIP"}},
      {".mm", {.role = OtherDialect, .dialect = "Objective-C++"}},
      {".sycl", {.role = OtherDialect, .dialect = "SYCL"}},
      {".mu .muh", {.role = OtherDialect, .dialect = "MUSA"}},
      {".mlu", {.role = OtherDialect, .dialect = "BANG C"}},
      {".cppm .ixx .cxxm .ccm .mpp", {.role = OtherDialect, .dialect = "C++ modules"}},
      {".pyx .pxd", {.role = OtherDialect, .dialect = "Cython"}},
      {".swig .swg", {.role = OtherDialect, .dialect = "SWIG"}},
  });
  if (file.extension() == ".C") return {Source};
  const std::string ending = ending_of(file);
  // As in config.h.in, which a build fills in.
  if (is_among(ending, ".in .tmpl .jinja .j2 .cmake") && ending_for(file.stem()).role != NoSource)
    return {.role = OtherDialect, .dialect = "templates that a build turns into source"};
  for (const auto& [endings, meaning] : known) {
    if (is_among(ending, endings)) return meaning;
  }
  return {};
}

}  // namespace tora::project
