// Runs the preprocessor over each file. Of the libraries' headers it reads only the directives.
#include <clang/Lex/DependencyDirectivesScanner.h>
#include <clang/Lex/Preprocessor.h>
#include <clang/Lex/PreprocessorOptions.h>

#include "lead_recorder.hpp"
#include "outline_recorder.hpp"
#include "work.hpp"

namespace tora::clang {
namespace {

namespace directives = cc::dependency_directives_scan;

/// The directives of each header, which all scans share.
class DirectiveCache {
 public:
  std::optional<llvm::ArrayRef<directives::Directive>> of(cc::FileEntryRef file, FrontEnd& front) {
    const auto [known, added] = m_files.try_emplace(&file.getFileEntry());
    Scanned& scanned = known->second;
    if (added && front.owners().file_at(file.getName().str()).owner != Owner::User) {
      const auto text = front.compiler().getSourceManager().getMemoryBufferForFileOrNone(file);
      scanned.is_whole = text && !cc::scanSourceForDependencyDirectives(text->getBuffer(), scanned.tokens, scanned.all);
    }
    const bool is_main = front.compiler().getSourceManager().isMainFile(file.getFileEntry());
    return scanned.is_whole && !is_main ? std::optional(llvm::ArrayRef(scanned.all)) : std::nullopt;
  }

 private:
  struct Scanned {
    llvm::SmallVector<directives::Token, 0> tokens;
    llvm::SmallVector<directives::Directive, 0> all;
    bool is_whole = false;
  };

  std::map<const cc::FileEntry*, Scanned> m_files;
};

class ScanAction : public cc::PreprocessorFrontendAction {
 public:
  ScanAction(FrontEnd& front, const Setup& setup, LibraryTexts& texts)
      : m_front(front), m_setup(setup), m_texts(texts) {}

  Scan scan;
  OutlineRecorder* outline = nullptr;  ///< While the action runs.

 private:
  template <class Recorder, class Target>
  Recorder& add_recorder(Target& target) {
    auto owned = std::make_unique<Recorder>(m_front, m_setup, target);
    Recorder& recorder = *owned;
    m_front.compiler().getPreprocessor().addPPCallbacks(std::move(owned));
    return recorder;
  }

  void ExecuteAction() override {
    m_front.watch_files();
    auto& lead = add_recorder<LeadRecorder>(m_texts);
    outline = &add_recorder<OutlineRecorder>(scan);
    cc::Preprocessor& preprocessor = m_front.compiler().getPreprocessor();
    preprocessor.EnterMainSourceFile();
    cc::Token token{};
    while (!lead.is_over() && token.isNot(cc::tok::eof)) {
      preprocessor.Lex(token);
      lead.on_code();
    }
    scan.lead = lead_of(lead.record(), m_setup.macros, m_texts);
    // Macros in code cannot change what is included or skipped.
    preprocessor.SetMacroExpansionOnlyInDirectives();
    while (token.isNot(cc::tok::eof)) preprocessor.Lex(token);
    std::exchange(outline, nullptr)->finish();
  }

  FrontEnd& m_front;
  const Setup& m_setup;
  LibraryTexts& m_texts;
};

}  // namespace

Answer scan_units(const Task& task) {
  const auto disk = llvm::makeIntrusiveRefCnt<ParseFileSystem>(task.setup.release, "");
  const auto files = llvm::makeIntrusiveRefCnt<cc::FileManager>(cc::FileSystemOptions(), disk);
  const auto engine = cc::CompilerInstance::createDiagnostics(new cc::DiagnosticOptions, new cc::IgnoringDiagConsumer);
  const auto sources = llvm::makeIntrusiveRefCnt<cc::SourceManager>(*engine, *files);
  DirectiveCache cache;
  LibraryTexts texts;
  Answer answer;
  for (const Unit& unit : task.units) {
    FrontEnd front(task, unit, disk, sources.get());
    ScanAction action(front, task.setup, texts);
    ErrorHandler errors([&](const cc::Diagnostic& error) {
      if (action.outline != nullptr) action.outline->on_error(error);
    });
    if (front.refusal().empty()) {
      front.compiler().getPreprocessorOpts().DependencyDirectivesForFile = [&](cc::FileEntryRef file) {
        return cache.of(file, front);
      };
      front.run(action, errors);
    }
    answer.scans.push_back(std::move(action.scan));
  }
  answer.inputs = disk->inputs();
  return answer;
}

}  // namespace tora::clang
