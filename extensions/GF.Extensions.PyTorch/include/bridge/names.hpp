#pragma once

#include <c10/core/Layout.h>
#include <c10/core/MemoryFormat.h>
#include <c10/core/QScheme.h>
#include <c10/core/ScalarType.h>

#include <algorithm>
#include <cctype>
#include <string>
#include <utility>
#include <vector>

// The members of libtorch's enumerations under the names that Python has for them.
namespace tora::bridge {

/// The first name of a member is the one that results have.
template <class Enum>
using Names = std::vector<std::pair<std::string, Enum>>;

inline const Names<at::ScalarType>& names_of(at::ScalarType /*type*/) {
  static const Names<at::ScalarType> names = [] {
    using enum at::ScalarType;
    Names<at::ScalarType> all{{"float32", Float},
                              {"float64", Double},
                              {"float16", Half},
                              {"int64", Long},
                              {"int32", Int},
                              {"int16", Short},
                              {"int8", Char},
                              {"uint8", Byte},
                              {"complex64", ComplexFloat},
                              {"complex128", ComplexDouble},
                              {"complex32", ComplexHalf}};
    // libtorch's own names, in lower case, cover the schemas' (`long`) and whatever types a release adds.
    for (int code = 0; code < static_cast<int>(Undefined); ++code) {
      std::string name = c10::toString(static_cast<at::ScalarType>(code));
      std::ranges::transform(name, name.begin(), [](unsigned char c) { return static_cast<char>(std::tolower(c)); });
      all.emplace_back(name, static_cast<at::ScalarType>(code));
    }
    return all;
  }();
  return names;
}

inline const Names<at::Layout>& names_of(at::Layout /*type*/) {
  static const Names<at::Layout> names = [] {
    using enum at::Layout;
    Names<at::Layout> all{{"strided", Strided},      {"sparse_coo", Sparse},    {"sparse_csr", SparseCsr},
                          {"sparse_csc", SparseCsc}, {"sparse_bsr", SparseBsr}, {"sparse_bsc", SparseBsc},
                          {"mkldnn", Mkldnn}};
    // Release 2.1 does not have this member.
    if (all.size() < static_cast<std::size_t>(NumOptions))
      all.emplace_back("jagged", static_cast<at::Layout>(all.size()));
    return all;
  }();
  return names;
}

inline const Names<at::MemoryFormat>& names_of(at::MemoryFormat /*type*/) {
  using enum at::MemoryFormat;
  static const Names<at::MemoryFormat> names{{"contiguous_format", Contiguous},
                                             {"preserve_format", Preserve},
                                             {"channels_last", ChannelsLast},
                                             {"channels_last_3d", ChannelsLast3d}};
  return names;
}

inline const Names<at::QScheme>& names_of(at::QScheme /*type*/) {
  static const Names<at::QScheme> names = [] {
    Names<at::QScheme> all;
    for (int code = 0; code < c10::COMPILE_TIME_NUM_QSCHEMES; ++code)
      all.emplace_back(c10::toString(static_cast<at::QScheme>(code)), static_cast<at::QScheme>(code));
    return all;
  }();
  return names;
}

template <class Enum>
std::string name_of(Enum member) {
  for (const auto& [name, known] : names_of(member)) {
    if (known == member) return name;
  }
  return "undefined";
}

/// Throws `std::invalid_argument`, with the usual names, for one that is not known.
template <class Enum>
Enum member_named(const std::string& name) {
  std::string usual;
  for (const auto& [known, member] : names_of(Enum{})) {
    if (known == name) return member;
    if (usual.size() < 90) usual += known + ", ";
  }
  throw std::invalid_argument("expected a name such as " + usual.substr(0, usual.size() - 2));
}

}  // namespace tora::bridge
