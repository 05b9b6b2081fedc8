#include "translation_unit.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <mutex>
#include <unordered_set>

#include "tora/support/error.hpp"
#include "tora/support/hash.hpp"
#include "tora/support/platform.hpp"
#include "tora/support/text.hpp"

namespace tora::clang {
namespace {

constexpr const char* main_file = "tora-index.cpp";
constexpr std::array cuda_needs{"cuda_runtime_api.h", "crt/host_config.h", "nv/target",
                                "cublas_v2.h",        "cusparse.h",        "cusolverDn.h"};

/// The first index sets up LLVM's global state, which two threads may not do at once.
CXIndex create_index() {
  static std::mutex mutex;
  const std::scoped_lock lock(mutex);
  return clang_createIndex(0, 0);
}

/// The version of the GCC whose headers clang takes: the newest, unless the flags name one. Empty if there is none.
std::string gcc_version(const Request& request) {
  Path toolchain = "/usr";
  for (const std::string& flag : request.extra_arguments) {
    if (flag.starts_with("--gcc-install-dir=")) return Path(without_suffix(flag, "/")).filename().string();
    if (flag.starts_with("--sysroot=")) toolchain = Path(without_prefix(flag, "--sysroot=")) / "usr";
    if (flag.starts_with("--gcc-toolchain=")) toolchain = without_prefix(flag, "--gcc-toolchain=");
  }
  int newest = 0;
  for (const Path& platform : subfolders(toolchain / "lib/gcc")) {
    for (const Path& folder : subfolders(platform)) {
      if (is_file(folder / "crtbegin.o"))
        newest = std::max(newest, parse_integer<int>(split(folder.filename().string(), ".").front()).value_or(0));
    }
  }
  return newest != 0 ? std::to_string(newest) : "";
}

std::string remedy_for(std::string_view message, const Request& request) {
  if (contains(message, "file not found")) {
    if (contains(message, "'ATen/") || contains(message, "'c10/") || contains(message, "'torch/")) {
      return "The install is not whole. Install this libtorch again.";
    }
    if (gcc_version(request).empty()) return get_standard_headers;
    // Only the headers of C++'s own library have no dot in their names.
    if (!contains(message.substr(message.find('\'') + 1), ".")) {
      return fmt::format(
          "Install libstdc++-{}-dev. clang takes the C++ headers of the newest GCC that it finds, even "
          "one that has none.",
          gcc_version(request));
    }
    return "Install the package that has this header (g++ and libclang-common-dev have the standard ones), or name "
           "its folder with --clang-arg=-I<folder>.";
  }
  return !request.extra_arguments.empty()
             ? "Check the --clang-arg flags. If they are right, install this libtorch again."
             : "Install this libtorch again if it was edited. Else pass the flags that it needs with --clang-arg, or "
               "build Tora with a newer libclang.";
}

unsigned options_for(const Request& request) {
  // "Incomplete" parses as for a precompiled header: it leaves out the instantiation of bodies at the end.
  constexpr unsigned usual = CXTranslationUnit_SkipFunctionBodies | CXTranslationUnit_Incomplete;
  return request.reach >= Reach::PublicApi ? usual | CXTranslationUnit_DetailedPreprocessingRecord : usual;
}

}  // namespace

std::string take(CXString text) {
  const char* characters = clang_getCString(text);
  std::string copy = characters != nullptr ? characters : "";
  clang_disposeString(text);
  return copy;
}

std::string libclang_version() { return take(clang_getClangVersion()); }

Path libclang_path() { return module_path(reinterpret_cast<const void*>(&clang_createIndex)); }

TranslationUnit::TranslationUnit(const Request& request)
    : m_flags(request.arguments()),
      m_index(create_index(), clang_disposeIndex),
      m_unit(nullptr, clang_disposeTranslationUnit) {
  parse(source_for(request, {}), options_for(request));
  check_diagnostics(request);
}

TranslationUnit::TranslationUnit(const Request& request, const std::vector<std::string>& further, Pass pass)
    : m_flags(request.arguments()),
      m_index(create_index(), clang_disposeIndex),
      m_unit(nullptr, clang_disposeTranslationUnit) {
  const std::string source = source_for(request, further);
  // libclang cannot only preprocess, but it skips the body of a function. The brace shares the first line.
  parse(pass == Pass::Parse ? source : "void skipped() {" + source + "}\n",
        options_for(request) | CXTranslationUnit_KeepGoing);
}

std::string TranslationUnit::source_for(const Request& request, const std::vector<std::string>& further) {
  // By their full paths, so that another libtorch on the system's include path cannot stand in for them.
  const auto inclusion = [&](const std::string& header) {
    return fmt::format("#include \"{}\"\nnamespace {} {{}}\n", (request.include / header).generic_string(),
                       end_of_header);
  };
  std::string source = "\n" + join(request.headers(), "", inclusion);
  m_lines_before_cuda = static_cast<unsigned>(std::ranges::count(source, '\n'));
  source += "#if " +
            join(cuda_needs, " && ", [](const char* header) { return fmt::format("__has_include(<{}>)", header); }) +
            "\n" + join(request.cuda_headers(), "", inclusion) + "#endif\n";
  m_lines_before_further = static_cast<unsigned>(std::ranges::count(source, '\n'));
  return source + join(further, "", inclusion);
}

void TranslationUnit::parse(const std::string& source, unsigned options) {
  std::vector<const char*> arguments;
  arguments.reserve(m_flags.size());
  for (const std::string& argument : m_flags) arguments.push_back(argument.c_str());
  CXUnsavedFile text{main_file, source.data(), static_cast<unsigned long>(source.size())};
  CXTranslationUnit unit = nullptr;
  const CXErrorCode code = clang_parseTranslationUnit2(m_index.get(), main_file, arguments.data(),
                                                       static_cast<int>(arguments.size()), &text, 1, options, &unit);
  m_unit.reset(unit);
  if (code != CXError_Success || unit == nullptr) {
    throw environment_error({},
                            fmt::format("libclang {} with the flags {}",
                                        code == CXError_Crashed ? "crashed" : "did not start", join(m_flags, " ")),
                            "Check the --clang-arg flags, and that there is free memory.");
  }
}

void TranslationUnit::check_diagnostics(const Request& request) const {
  for (unsigned i = 0; i < clang_getNumDiagnostics(m_unit.get()); ++i) {
    const std::unique_ptr<void, void (*)(CXDiagnostic)> diagnostic(clang_getDiagnostic(m_unit.get(), i),
                                                                   clang_disposeDiagnostic);
    if (clang_getDiagnosticSeverity(diagnostic.get()) < CXDiagnostic_Error) continue;
    CXFile file = nullptr;
    unsigned line = 0;
    unsigned column = 0;
    clang_getFileLocation(clang_getDiagnosticLocation(diagnostic.get()), &file, &line, &column, nullptr);
    const std::string message = take(clang_getDiagnosticSpelling(diagnostic.get()));
    if (contains(message, std::make_error_code(std::errc::not_enough_memory).message())) throw std::bad_alloc();
    throw environment_error({file != nullptr ? take(clang_getFileName(file)) : "", line, column},
                            "the headers do not parse: " + message, remedy_for(message, request));
  }
}

std::string TranslationUnit::processor() const {
  const std::unique_ptr<CXTargetInfoImpl, void (*)(CXTargetInfo)> target(clang_getTranslationUnitTargetInfo(handle()),
                                                                         clang_TargetInfo_dispose);
  const std::string triple = take(clang_TargetInfo_getTriple(target.get()));
  return triple.substr(0, triple.find('-'));
}

InputFile TranslationUnit::record_of(CXFile file, std::string path) const {
  // By way of a link, the path may lead to another old file by now.
  CXFileUniqueID id{};
  const bool same_file = clang_getFileUniqueID(file, &id) == 0 && id_of(path) == FileId(id.data[0], id.data[1]);
  if (std::optional<InputFile> record = stamped(path, m_started); record && same_file) return std::move(*record);
  // Each call searches all files and macro expansions, so thousands take a second.
  std::size_t size = 0;
  const char* bytes = clang_getFileContents(m_unit.get(), file, &size);
  InputFile record{std::move(path), "", sha256_hex({bytes != nullptr ? bytes : "", size})};
  if (is_unchanged(record)) return record;
  throw environment_error({record.path}, "this header changed while it was being read", "Run this again.");
}

std::vector<TranslationUnit::Inclusion> TranslationUnit::inclusions() const {
  struct State {
    unsigned lines_before_cuda;
    unsigned lines_before_further;
    std::unordered_set<CXFile> seen;
    std::vector<Inclusion> found;
  } state{m_lines_before_cuda, m_lines_before_further};
  const auto visit = [](CXFile file, CXSourceLocation* stack, unsigned depth, CXClientData data) {
    auto& current = *static_cast<State*>(data);
    if (depth == 0 || !current.seen.insert(file).second) return;
    unsigned line = 0;
    clang_getFileLocation(stack[depth - 1], nullptr, &line, nullptr, nullptr);
    const bool is_further = line > current.lines_before_further;
    current.found.push_back({file, Path(take(clang_getFileName(file))).generic_string(),
                             line > current.lines_before_cuda && !is_further, is_further});
  };
  clang_getInclusions(m_unit.get(), visit, &state);
  return std::move(state.found);
}

std::vector<InputFile> TranslationUnit::files() const {
  std::vector<InputFile> read;
  for (Inclusion& inclusion : inclusions()) read.push_back(record_of(inclusion.file, std::move(inclusion.path)));
  std::ranges::move(folders_searched(read, m_flags, m_started), std::back_inserter(read));
  return read;
}

}  // namespace tora::clang
