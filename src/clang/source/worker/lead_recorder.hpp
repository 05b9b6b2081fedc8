#pragma once

#include <clang/Lex/HeaderSearch.h>
#include <clang/Lex/Preprocessor.h>
#include <fmt/format.h>
#include <re2/re2.h>

#include "front_end.hpp"
#include "lead.hpp"
#include "standard_headers.hpp"
#include "tora/clang/sources.hpp"

namespace tora::clang {

/// Listens to the preprocessor until the user's first code, and writes down what `lead_of` needs.
class LeadRecorder : public cc::PPCallbacks {
 public:
  LeadRecorder(FrontEnd& front, const Setup& setup, LibraryTexts& texts)
      : m_preprocessor(front.compiler().getPreprocessor()), m_owners(front.owners()), m_setup(setup), m_texts(texts) {}

  bool is_over() const { return m_is_over; }
  const LeadRecord& record() const { return m_record; }

  /// The user's code ends the lead, unless it is in a header before libtorch, which may become a step as a whole.
  void on_code() {
    if (m_depth_in_library != 0) return;
    if (m_open.empty() || m_has_libtorch) return stop();
    m_open.back().has_own_code = true;
  }

  void InclusionDirective(cc::SourceLocation hash, const cc::Token& /*word*/, llvm::StringRef name, bool is_angled,
                          cc::CharSourceRange /*range*/, cc::OptionalFileEntryRef file, llvm::StringRef /*folder*/,
                          llvm::StringRef /*relative*/, const cc::Module* /*module*/, bool /*is_imported*/,
                          cc::SrcMgr::CharacteristicKind /*kind*/) override {
    if (file && !m_is_over) m_standard.note_include(entry_at(hash), &file->getFileEntry(), is_in_a_step());
    if (m_is_over || m_depth_in_library != 0 || !file) return;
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
    if (is_in_standard_header() && m_open.back().name != cuda_wrapper)
      m_standard.note_macro(word_of(name), entry_at(name.getLocation()));
    if (is_in_a_step() && m_owners.owner_of(name.getLocation()) == Owner::Release) m_open.back().is_at_start = false;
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
    const bool is_harmless =
        RE2::Consume(&text, once) || (m_setup.warnings == Warnings::None && RE2::Consume(&text, of_warnings));
    if (!is_harmless) on_code();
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
    if (!is_users(place) && !(is_in_a_step() && m_standard.has_any())) return;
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
    if (!is_users(name.getLocation()) && !is_in_a_step()) return;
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
    NameSet umbrellas;        ///< Those that it starts with.
    bool is_at_start = true;  ///< Nothing has come yet but the includes that lead to this point.

    bool is_standard() const { return owner == Owner::Library && (is_standard_header(name) || name == cuda_wrapper); }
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

  const cc::FileEntry* entry_at(cc::SourceLocation place) const {
    return m_owners.sources().getFileEntryForID(m_owners.sources().getFileID(place));
  }

  bool is_in_standard_header() const { return !m_is_over && m_depth_in_library != 0 && m_open.back().is_standard(); }
  bool is_in_a_step() const { return !m_is_over && m_depth_in_library != 0 && !m_open.back().is_standard(); }

  /// The standard headers so far become steps.
  void keep_standard_headers_in_place() {
    for (LeadEvent& event : m_record.events) {
      if (event.kind == LeadEvent::Kind::Standard && !contains(event.step.text, cuda_wrapper))
        event.kind = LeadEvent::Kind::Header;
    }
    m_standard = {};
  }

  /// For a directive within a step that names these macros. The toolchain's own headers take any order.
  void note_need(cc::SourceLocation place, std::string_view text) {
    if (!is_in_a_step() || !m_standard.has_any() || m_owners.owner_of(place) == Owner::Library) return;
    if (std::ranges::any_of(words_in(text), [&](std::string_view word) { return m_standard.came_early(word); }))
      keep_standard_headers_in_place();
  }

  void note_tests(cc::SourceLocation place, std::string_view text) {
    note_need(place, text);
    if (!is_users(place)) return;
    for (const std::string_view word : words_in(text)) m_record.tests.emplace(word, ++m_clock);
  }

  /// Returns whether the directive is the user's.
  bool note_change(const cc::Token& name) {
    const std::string word = word_of(name);
    note_need(name.getLocation(), word);
    if (m_record.tests.contains(word)) m_record.changes.emplace(word, ++m_clock);
    return is_users(name.getLocation());
  }

  void add_macro(LeadEvent::Kind kind, const cc::Token& name, std::string text) {
    note_tests(name.getLocation(), word_of(name));
    m_record.events.push_back({kind, {std::move(text), word_of(name)}});
  }

  /// Notes it if the open header starts with this umbrella header. A parse without bodies is only one to compare with,
  /// so there an umbrella counts wherever a header in torch/ includes it.
  void note_umbrella(cc::FileID file) {
    Open& outer = m_open.back();
    const bool takes_any_order = m_setup.bodies == Bodies::Skip && Path(outer.name).parent_path() == "torch";
    if (outer.is_at_start) {
      const auto [includer, offset] = m_owners.sources().getDecomposedLoc(m_owners.sources().getIncludeLoc(file));
      outer.is_at_start =
          offset <=
          cc::Lexer::ComputePreamble(m_owners.sources().getBufferData(includer), m_preprocessor.getLangOpts()).Size;
    }
    const OwnedFile& owned = m_owners.file_of(file);
    if ((outer.is_at_start || takes_any_order) && owned.owner == Owner::Release &&
        std::ranges::count(umbrella_headers, owned.name) != 0)
      outer.umbrellas.insert(owned.name);
  }

  void enter(cc::FileID file) {
    const std::string_view text = m_owners.sources().getBufferData(file);
    m_read.emplace_back(m_texts.number_of(text), text.size());
    if (m_depth_in_library != 0) {
      note_umbrella(file);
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
    m_open.back().is_at_start = false;
    if (m_depth_in_library != 0) --m_depth_in_library;
    if (m_depth_in_library != 0) return;
    const Open header = m_open.back();
    m_open.pop_back();
    const bool is_standard = header.is_standard();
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
      if (header.umbrellas.contains(umbrella))
        event.umbrellas.push_back(
            {.text = fmt::format("#include <{}>", umbrella), .bytes = event.step.bytes, .is_libtorchs = true});
    }
    // Another package may rely on what came before it, and libtorch may use a word that is a macro by then.
    const auto has_early_macro = [&](const std::string& macro) {
      return std::ranges::any_of(event.texts, [&](std::size_t text) { return m_texts.has_word(text, macro); });
    };
    if (!is_standard && (!event.step.is_libtorchs || std::ranges::any_of(m_standard.early_words(), has_early_macro)))
      keep_standard_headers_in_place();
    m_has_libtorch = m_has_libtorch || event.step.is_libtorchs;
    m_record.events.push_back(std::move(event));
  }

  cc::Preprocessor& m_preprocessor;
  Owners& m_owners;
  const Setup& m_setup;
  LibraryTexts& m_texts;
  LeadRecord m_record;
  StandardHeaders m_standard;
  std::vector<std::pair<std::size_t, std::size_t>> m_read;  ///< The number and the size of each header's text.
  std::vector<Open> m_open;
  Open m_next;
  std::size_t m_depth_in_library = 0;
  std::size_t m_clock = 0;
  bool m_has_libtorch = false;
  bool m_is_over = false;
};

}  // namespace tora::clang
