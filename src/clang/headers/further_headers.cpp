// Finds the headers that can be parsed beside the main ones. After an error clang guesses at declarations, so a header
// that has one is left out, with all that include it, and the rest is parsed again.
#include "further_headers.hpp"

#include <algorithm>
#include <unordered_map>

#include "tora/install/install.hpp"

namespace tora::clang {
namespace {

using Pass = TranslationUnit::Pass;

/// Whether it is meant to be included by C++ code outside libtorch. `path` is within the include folder.
bool is_for_users(std::string_view path) {
  // These are for one kind of processor each, or for Metal's compiler, or a list that is read as text.
  const bool is_special = (path.starts_with("ATen/cpu/vec/") && contains(without_prefix(path, "ATen/cpu/vec/"), "/")) ||
                          path.starts_with("c10/metal/") || path == "ATen/RegistrationDeclarations.h";
  return (path.ends_with(".h") || path.ends_with(".hpp")) && !path.starts_with("ATen/ops/") && !is_special &&
         !api::is_internal(path);
}

std::vector<std::string> headers_for_users(const Path& include) {
  std::vector<std::string> paths;
  for (const char* folder : {"c10", "ATen", "caffe2", "torch"}) {
    for (const std::string& file : files_under(include / folder)) {
      if (std::string path = Path(file).lexically_relative(include).generic_string(); is_for_users(path))
        paths.push_back(std::move(path));
    }
  }
  std::ranges::sort(paths);
  return paths;
}

/// Which file includes which in one parse, and which have errors. Files go by their normal paths.
class IncludeGraph {
 public:
  IncludeGraph(const TranslationUnit& unit, const Path& include) : m_unit(unit), m_include(include) {
    for (const TranslationUnit::Inclusion& inclusion : unit.inclusions()) {
      if (!inclusion.is_further) m_main.insert(path_of(inclusion.file));
      if (clang_isFileMultipleIncludeGuarded(unit.handle(), inclusion.file) == 0)
        m_unguarded.insert(path_of(inclusion.file));
    }
    for_each_child(unit.root(), [&](CXCursor cursor) {
      if (cursor.kind != CXCursor_InclusionDirective) return;
      const CXSourceLocation place = clang_getCursorLocation(cursor);
      if (clang_Location_isFromMainFile(place) != 0) return;
      if (CXFile included = clang_getIncludedFile(cursor); included != nullptr) {
        m_includers[path_of(included)].insert(path_at(place));
      } else {
        m_lacking.insert(path_at(place));
      }
    });
  }

  /// Whether another header brings it in, so that to include it again would add nothing, or define things twice.
  bool comes_anyway(const std::string& header) const {
    const std::string path = full(header);
    return m_main.contains(path) || (m_unguarded.contains(path) && m_includers.contains(path));
  }

  NameSet lacking() const { return with_includers(m_lacking); }

  /// The further files that have an error or lead to one. Nothing if the parse has no error.
  std::optional<NameSet> failing() {
    const std::unique_ptr<void, void (*)(CXDiagnosticSet)> all(clang_getDiagnosticSetFromTU(m_unit.handle()),
                                                               clang_disposeDiagnosticSet);
    std::optional<NameSet> culprits;
    for (unsigned i = 0, count = clang_getNumDiagnosticsInSet(all.get()); i < count; ++i) {
      CXDiagnostic diagnostic = clang_getDiagnosticInSet(all.get(), i);
      if (clang_getDiagnosticSeverity(diagnostic) < CXDiagnostic_Error) continue;
      if (!culprits) culprits.emplace();
      culprits->insert(culprit_of(diagnostic));
    }
    return culprits ? std::optional(with_includers(*culprits)) : std::nullopt;
  }

  std::string full(const std::string& header) const { return (m_include / header).lexically_normal().generic_string(); }

 private:
  const std::string& path_of(CXFile file) {
    const auto [found, added] = m_paths.try_emplace(file);
    if (added) found->second = Path(take(clang_getFileName(file))).lexically_normal().generic_string();
    return found->second;
  }

  const std::string& path_at(CXSourceLocation place) {
    CXFile file = nullptr;
    clang_getExpansionLocation(place, &file, nullptr, nullptr, nullptr);
    return path_of(file);
  }

  /// An error in a main header is the fault of the further one that its notes lead to.
  std::string culprit_of(CXDiagnostic diagnostic) {
    std::string path = path_at(clang_getDiagnosticLocation(diagnostic));
    CXDiagnosticSet notes = clang_getChildDiagnostics(diagnostic);
    for (unsigned i = 0; m_main.contains(path) && i < clang_getNumDiagnosticsInSet(notes); ++i)
      path = path_at(clang_getDiagnosticLocation(clang_getDiagnosticInSet(notes, i)));
    return path;
  }

  NameSet with_includers(const NameSet& paths) const {
    NameSet found;
    for (std::vector<std::string> open(paths.begin(), paths.end()); !open.empty();) {
      const std::string path = std::move(open.back());
      open.pop_back();
      if (m_main.contains(path) || !found.insert(path).second) continue;
      if (const auto includers = m_includers.find(path); includers != m_includers.end())
        open.insert(open.end(), includers->second.begin(), includers->second.end());
    }
    return found;
  }

  const TranslationUnit& m_unit;
  Path m_include;
  std::unordered_map<CXFile, std::string> m_paths;
  std::map<std::string, NameSet> m_includers;
  NameSet m_main;
  NameSet m_unguarded;
  NameSet m_lacking;  ///< Those that include a file which is not there.
};

}  // namespace

WideParse parse_every_header(const Request& request) {
  std::vector<std::string> headers = headers_for_users(request.include);
  WideParse result;
  {
    const TranslationUnit preprocessed(request, headers, Pass::Preprocess);
    const IncludeGraph graph(preprocessed, request.include);
    const NameSet lacking = graph.lacking();
    for (const std::string& header : headers) {
      if (lacking.contains(graph.full(header))) result.lacking.emplace(install::header_name(header));
    }
    std::erase_if(headers, [&](const std::string& header) {
      return graph.comes_anyway(header) || lacking.contains(graph.full(header));
    });
    result.tried = preprocessed.files();
  }
  constexpr int most_parses = 8;  // A release takes two or three.
  for (int parses = 0; !headers.empty() && parses < most_parses; ++parses) {
    auto unit = std::make_unique<const TranslationUnit>(request, headers, Pass::Parse);
    IncludeGraph graph(*unit, request.include);
    const std::optional<NameSet> failing = graph.failing();
    if (!failing) {
      result.unit = std::move(unit);
      return result;
    }
    if (std::erase_if(headers, [&](const std::string& header) { return failing->contains(graph.full(header)); }) == 0)
      break;
  }
  // If the fault is in the main headers, this throws it. Otherwise the culprit was not found, so none is trusted.
  result.unit = std::make_unique<const TranslationUnit>(request);
  return result;
}

}  // namespace tora::clang
