// Runs the preprocessor over the start of each file, up to the user's first code. Of the libraries' headers it reads
// only the directives.
#include <clang/Lex/DependencyDirectivesScanner.h>
#include <clang/Lex/HeaderSearch.h>
#include <clang/Lex/Preprocessor.h>
#include <clang/Lex/PreprocessorOptions.h>
#include <fmt/format.h>
#include <re2/re2.h>

#include "front_end.hpp"
#include "lead.hpp"
#include "work.hpp"

namespace tora::clang {
namespace {

namespace directives = cc::dependency_directives_scan;

class LeadRecorder : public cc::PPCallbacks {
 public:
  LeadRecorder(FrontEnd& front, const Setup& setup, LibraryTexts& texts)
      : m_preprocessor(front.compiler().getPreprocessor()), m_owners(front.owners()), m_setup(setup), m_texts(texts) {}

  bool is_over() const { return m_is_over; }
  const LeadRecord& record() const { return m_record; }

  /// Code before libtorch may be that of a header which can be a step as a whole.
  void on_code() {
    if (m_depth_in_library != 0) return;
    if (m_open.empty() || m_has_libtorch) return stop();
    m_open.back().has_own_code = true;
  }

  void InclusionDirective(cc::SourceLocation /*hash*/, const cc::Token& /*word*/, llvm::StringRef name, bool is_angled,
                          cc::CharSourceRange /*range*/, cc::OptionalFileEntryRef file, llvm::StringRef /*folder*/,
                          llvm::StringRef /*relative*/, const cc::Module* /*module*/, bool /*is_imported*/,
                          cc::SrcMgr::CharacteristicKind /*kind*/) override {
    if (m_depth_in_library != 0 || !file) return;
    const cc::OptionalFileEntryRef in_angles = m_preprocessor.getHeaderSearchInfo().LookupFile(
        name, {}, true, nullptr, nullptr, {}, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, true);
    m_next = {.name = name.str(), .is_angled = is_angled};
    m_next.text = in_angles == file ? fmt::format("#include <{}>", m_next.name)
                                    : fmt::format("#include \"{}\"", m_owners.file_at(file->getName().str()).name);
  }

  void LexedFileChanged(cc::FileID file, LexedFileChangeReason reason, cc::SrcMgr::CharacteristicKind /*kind*/,
                        cc::FileID previous, cc::SourceLocation /*place*/) override {
    const bool is_entered = reason == LexedFileChangeReason::EnterFile;
    const cc::FileID which = is_entered ? file : previous;
    const cc::OptionalFileEntryRef entry = m_owners.sources().getFileEntryRefForID(which);
    if (m_is_over || !entry || which == m_owners.sources().getMainFileID()) return;
    is_entered ? enter(which) : leave(*entry);
  }

  void MacroDefined(const cc::Token& name, const cc::MacroDirective* directive) override {
    const cc::MacroInfo& macro = *directive->getMacroInfo();
    const bool was_defined = directive->getPrevious() != nullptr && directive->getPrevious()->isDefined();
    if (!note_change(name)) return;
    const auto range = cc::CharSourceRange::getTokenRange(macro.getDefinitionLoc(), macro.getDefinitionEndLoc());
    add_macro(was_defined ? LeadEvent::Kind::Obstacle : LeadEvent::Kind::Macro, name, "#define " + text_of(range));
  }

  void MacroUndefined(const cc::Token& name, const cc::MacroDefinition& /*was*/,
                      const cc::MacroDirective* /*directive*/) override {
    if (note_change(name)) add_macro(LeadEvent::Kind::Obstacle, name, "#undef " + word_of(name));
  }

  void PragmaDirective(cc::SourceLocation place, cc::PragmaIntroducerKind /*kind*/) override {
    static const RE2 once(R"(#\s*pragma\s+once)");
    static const RE2 of_warnings(R"(#\s*pragma\s+(warning|\w+\s+(system_header|diagnostic\s+(push|pop|ignored))))");
    if (!is_users(place)) return;
    re2::StringPiece text(m_owners.sources().getCharacterData(place));
    if (!RE2::Consume(&text, once) && !(m_setup.warnings == Warnings::None && RE2::Consume(&text, of_warnings)))
      on_code();
  }

  void Ifdef(cc::SourceLocation place, const cc::Token& name, const cc::MacroDefinition& /*macro*/) override {
    note_tests(place, word_of(name));
  }
  void Ifndef(cc::SourceLocation place, const cc::Token& name, const cc::MacroDefinition& macro) override {
    Ifdef(place, name, macro);
  }
  void Elifdef(cc::SourceLocation place, const cc::Token& name, const cc::MacroDefinition& macro) override {
    Ifdef(place, name, macro);
  }
  void Elifndef(cc::SourceLocation place, const cc::Token& name, const cc::MacroDefinition& macro) override {
    Ifdef(place, name, macro);
  }
  using PPCallbacks::Elifdef;
  using PPCallbacks::Elifndef;
  void If(cc::SourceLocation place, cc::SourceRange /*condition*/, ConditionValueKind /*value*/) override {
    if (!is_users(place)) return;
    static const RE2 line(R"(((?:\\\r?\n|[^\n])*))", RE2::Latin1);
    re2::StringPiece text(m_owners.sources().getCharacterData(place));
    if (std::string condition; RE2::Consume(&text, line, &condition)) note_tests(place, condition);
  }
  void Elif(cc::SourceLocation place, cc::SourceRange condition, ConditionValueKind value,
            cc::SourceLocation /*start*/) override {
    If(place, condition, value);
  }
  void MacroExpands(const cc::Token& name, const cc::MacroDefinition& macro, cc::SourceRange /*range*/,
                    const cc::MacroArgs* /*arguments*/) override {
    if (!is_users(name.getLocation())) return;
    for (const cc::Token& token : macro.getMacroInfo()->tokens()) note_tests(name.getLocation(), word_of(token));
  }

 private:
  /// A header that the user's own directives include, while it is being read.
  struct Open {
    std::string name;
    std::string text;  ///< A directive that finds it from anywhere.
    bool is_angled = false;
    Owner owner = Owner::User;
    std::size_t begin = 0;
    std::size_t first_event = 0;
    std::size_t first_text = 0;
    bool has_own_code = false;
    NameSet umbrellas;  ///< Those that it has brought in.
  };

  static std::string word_of(const cc::Token& token) {
    return token.isAnyIdentifier() && token.isNot(cc::tok::raw_identifier) ? token.getIdentifierInfo()->getName().str()
                                                                           : "";
  }

  std::string text_of(cc::CharSourceRange range) const {
    return cc::Lexer::getSourceText(range, m_owners.sources(), m_preprocessor.getLangOpts()).str();
  }

  bool is_users(cc::SourceLocation place) {
    return !m_is_over && m_depth_in_library == 0 && m_owners.owner_of(place) == Owner::User;
  }

  /// What came after the start of an open header with code is no part of the lead.
  void stop() {
    if (std::exchange(m_is_over, true)) return;
    const auto with_code = std::ranges::find(m_open, true, &Open::has_own_code);
    if (with_code != m_open.end()) m_record.events.resize(with_code->first_event);
  }

  void note_tests(cc::SourceLocation place, std::string_view text) {
    if (!is_users(place)) return;
    for (const std::string_view word : words_in(text)) m_record.tests.emplace(word, ++m_clock);
  }

  /// Returns whether the directive is the user's.
  bool note_change(const cc::Token& name) {
    const std::string word = word_of(name);
    if (m_record.tests.contains(word)) m_record.changes.emplace(word, ++m_clock);
    return is_users(name.getLocation());
  }

  void add_macro(LeadEvent::Kind kind, const cc::Token& name, std::string text) {
    note_tests(name.getLocation(), word_of(name));
    m_record.events.push_back({kind, {std::move(text), word_of(name)}});
  }

  void enter(cc::FileID file) {
    const std::string_view text = m_owners.sources().getBufferData(file);
    m_read.emplace_back(m_texts.number_of(text), text.size());
    if (m_depth_in_library != 0) {
      const OwnedFile& owned = m_owners.file_of(file);
      if (owned.owner == Owner::Release && std::ranges::count(umbrella_headers, owned.name) != 0)
        m_open.back().umbrellas.insert(owned.name);
      ++m_depth_in_library;
      return;
    }
    m_next.owner = m_owners.file_of(file).owner;
    if (m_next.owner == Owner::Release && std::ranges::any_of(m_open, &Open::has_own_code)) return stop();
    if (m_next.owner != Owner::User) m_depth_in_library = 1;
    m_next.begin = ++m_clock;
    m_next.first_event = m_record.events.size();
    m_next.first_text = m_read.size() - 1;
    m_open.push_back(std::exchange(m_next, {}));
  }

  void leave(cc::FileEntryRef entry) {
    if (m_depth_in_library != 0 && --m_depth_in_library != 0) return;
    const Open header = m_open.back();
    m_open.pop_back();
    const bool is_standard = header.owner == Owner::Library && is_standard_header(header.name);
    const bool is_guarded = m_preprocessor.getHeaderSearchInfo().isFileMultipleIncludeGuarded(entry);
    const bool is_a_package = header.is_angled && is_guarded && !m_has_libtorch;
    if (header.owner == Owner::User && !header.has_own_code && !is_a_package) return;  // Its directives stand for it.

    m_record.events.resize(header.first_event);
    // Without a guard, it would be read again. After libtorch, another package's header may use that.
    if (!is_standard && (!is_guarded || (header.owner != Owner::Release && m_has_libtorch)))
      return header.owner == Owner::Release ? stop() : on_code();
    std::erase_if(m_record.tests, [&](const auto& test) { return test.second > header.begin; });
    LeadEvent event{.kind = is_standard ? LeadEvent::Kind::Standard : LeadEvent::Kind::Header,
                    .step = {.text = header.text, .is_libtorchs = header.owner == Owner::Release},
                    .begin = header.begin,
                    .end = ++m_clock};
    for (const auto& [text, bytes] : std::span(m_read).subspan(header.first_text)) {
      event.texts.push_back(text);
      event.step.bytes += bytes;
    }
    for (const std::string_view umbrella : umbrella_headers) {
      if (header.umbrellas.contains(umbrella) && Path(header.name).parent_path() == "torch")
        event.umbrellas.push_back({fmt::format("#include <{}>", umbrella), "", event.step.bytes, true});
    }
    m_has_libtorch = m_has_libtorch || event.step.is_libtorchs;
    m_record.events.push_back(std::move(event));
  }

  cc::Preprocessor& m_preprocessor;
  Owners& m_owners;
  const Setup& m_setup;
  LibraryTexts& m_texts;
  LeadRecord m_record;
  std::vector<std::pair<std::size_t, std::size_t>> m_read;  ///< The number and the size of each header's text.
  std::vector<Open> m_open;
  Open m_next;
  std::size_t m_depth_in_library = 0;
  std::size_t m_clock = 0;
  bool m_has_libtorch = false;
  bool m_is_over = false;
};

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

  Lead lead;

 private:
  void ExecuteAction() override {
    m_front.watch_files();
    cc::Preprocessor& preprocessor = m_front.compiler().getPreprocessor();
    auto owned = std::make_unique<LeadRecorder>(m_front, m_setup, m_texts);
    LeadRecorder& recorder = *owned;
    preprocessor.addPPCallbacks(std::move(owned));
    preprocessor.EnterMainSourceFile();
    for (cc::Token token{}; !recorder.is_over() && token.isNot(cc::tok::eof);) {
      preprocessor.Lex(token);
      recorder.on_code();
    }
    lead = lead_of(recorder.record(), m_setup.macros, m_texts);
  }

  FrontEnd& m_front;
  const Setup& m_setup;
  LibraryTexts& m_texts;
};

}  // namespace

Answer scan_leads(const Task& task) {
  const auto disk = llvm::makeIntrusiveRefCnt<ParseFileSystem>(task.setup.release, "/");
  const auto files = llvm::makeIntrusiveRefCnt<cc::FileManager>(cc::FileSystemOptions(), disk);
  const auto engine = cc::CompilerInstance::createDiagnostics(new cc::DiagnosticOptions, new cc::IgnoringDiagConsumer);
  const auto sources = llvm::makeIntrusiveRefCnt<cc::SourceManager>(*engine, *files);
  DirectiveCache cache;
  LibraryTexts texts;
  Answer answer;
  for (const Unit& unit : task.units) {
    cc::IgnoringDiagConsumer errors;
    FrontEnd front(task, unit, disk, sources.get());
    ScanAction action(front, task.setup, texts);
    if (front.refusal().empty()) {
      front.compiler().getPreprocessorOpts().DependencyDirectivesForFile = [&](cc::FileEntryRef file) {
        return cache.of(file, front);
      };
      front.run(action, errors);
    }
    answer.leads.push_back(std::move(action.lead));
  }
  return answer;
}

}  // namespace tora::clang
