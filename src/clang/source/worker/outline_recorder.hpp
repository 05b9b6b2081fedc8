#pragma once

#include <clang/Basic/DiagnosticLex.h>
#include <clang/Lex/Preprocessor.h>

#include "branches.hpp"
#include "front_end.hpp"

namespace tora::clang {

/// Listens to the preprocessor to the end of a file, for the branches of the user's files and the headers that it
/// lacks.
class OutlineRecorder : public cc::PPCallbacks {
 public:
  OutlineRecorder(FrontEnd& front, const Setup& setup, Scan& scan)
      : m_preprocessor(front.compiler().getPreprocessor()), m_owners(front.owners()), m_setup(setup), m_scan(scan) {}

  void LexedFileChanged(cc::FileID file, LexedFileChangeReason reason, cc::SrcMgr::CharacteristicKind /*kind*/,
                        cc::FileID /*previous*/, cc::SourceLocation /*place*/) override {
    const OwnedFile& owned = m_owners.file_of(file);
    if (reason != LexedFileChangeReason::EnterFile || owned.owner != Owner::User) return;
    m_scan.outline.own_files.insert(real_path(owned.name).string());
    m_unskipped[file] = branches_in(m_owners.sources().getBufferData(file), m_preprocessor.getLangOpts());
  }

  void SourceRangeSkipped(cc::SourceRange range, cc::SourceLocation /*end*/) override {
    const auto [file, begin] = m_owners.sources().getDecomposedLoc(range.getBegin());
    const auto found = m_unskipped.find(file);
    if (found == m_unskipped.end()) return;
    std::vector<WrittenBranch>& branches = found->second;
    const unsigned end = m_owners.sources().getFileOffset(range.getEnd());
    const auto first = std::ranges::lower_bound(branches, begin, {}, &WrittenBranch::directive);
    auto last = first;
    for (; last != branches.end() && last->first_code < end; ++last) {
      if (last->depth == first->depth) add(file, *last, Fate::Skipped);
    }
    branches.erase(first, last);
  }

  void InclusionDirective(cc::SourceLocation hash, const cc::Token& /*word*/, llvm::StringRef name, bool /*is_angled*/,
                          cc::CharSourceRange range, cc::OptionalFileEntryRef file, llvm::StringRef folder,
                          llvm::StringRef /*relative*/, const cc::Module* /*module*/, bool /*is_imported*/,
                          cc::SrcMgr::CharacteristicKind /*kind*/) override {
    if (file && m_owners.owner_of(hash) == Owner::User) {
      const OwnedFile included = m_owners.file_at(file->getName().str());
      if (included.owner == Owner::Release || name.starts_with("pybind11/"))
        m_scan.outline.inclusions.push_back(
            {m_owners.site_of(range.getBegin()), included.owner == Owner::Release ? included.name : name.str()});
    }
    // The system's own pybind11 need not be the one that the release was built with.
    if (file && name == "pybind11/pybind11.h" && std::ranges::count(m_setup.arguments, folder) == 0)
      m_scan.outline.requests.push_back({name.str()});
  }

  void MacroDefined(const cc::Token& name, const cc::MacroDirective* directive) override {
    if (!name.getIdentifierInfo()->isStr("TORCH_TARGET_VERSION") ||
        m_owners.owner_of(name.getLocation()) != Owner::User)
      return;
    m_scan.outline.targets[m_owners.site_of(name.getLocation())] =
        join(directive->getMacroInfo()->tokens(), "",
             [&](const cc::Token& token) { return m_preprocessor.getSpelling(token); });
  }

  void HasInclude(cc::SourceLocation place, llvm::StringRef name, bool /*is_angled*/, cc::OptionalFileEntryRef file,
                  cc::SrcMgr::CharacteristicKind /*kind*/) override {
    if (!file && m_owners.owner_of(place) == Owner::User)
      m_scan.outline.requests.push_back(
          {.header = name.str(), .includer = m_owners.site_of(place).file, .is_query = true});
  }

  void on_error(const cc::Diagnostic& error) {
    if (error.getID() != cc::diag::err_pp_file_not_found &&
        error.getID() != cc::diag::err_pp_file_not_found_angled_include_not_fatal)
      return;
    const bool is_users = m_owners.owner_of(error.getLocation()) == Owner::User;
    m_scan.outline.requests.push_back(
        {error.getArgStdStr(0), is_users ? m_owners.site_of(error.getLocation()).file : ""});
  }

  void finish() {
    for (const auto& [file, branches] : m_unskipped) {
      for (const WrittenBranch& branch : branches) add(file, branch, Fate::Taken);
    }
  }

 private:
  enum class Fate : std::uint8_t { Taken, Skipped };

  /// Whether another build may give this word of a condition another value. A library's macro is settled, and so is
  /// one of the user's that is made of settled ones, as a number for libtorch's version is.
  bool is_open(const std::string& word, std::size_t depth = 0) {
    const cc::MacroInfo* macro = m_preprocessor.getMacroInfo(m_preprocessor.getIdentifierInfo(word));
    if (macro == nullptr) return m_preprocessor.getIdentifierInfo(word)->getTokenID() == cc::tok::identifier;
    if (macro->isBuiltinMacro() || m_owners.owner_of(macro->getDefinitionLoc()) != Owner::User) return false;
    bool has_settled = macro->isFunctionLike();
    for (const cc::Token& token : macro->tokens()) {
      if (token.isNot(cc::tok::identifier) || macro->getParameterNum(token.getIdentifierInfo()) >= 0) continue;
      if (depth == limits::nesting || is_open(token.getIdentifierInfo()->getName().str(), depth + 1)) return true;
      has_settled = true;
    }
    return !has_settled;
  }

  void add(cc::FileID file, const WrittenBranch& written, Fate fate) {
    const bool is_taken = fate == Fate::Taken;
    const auto line_at = [&](unsigned offset) { return m_owners.sources().getLineNumber(file, offset); };
    api::Branch branch{.at = {m_owners.file_of(file).name, line_at(written.directive)},
                       .condition = written.condition,
                       .is_taken = is_taken,
                       .first_line = line_at(written.chain_begin),
                       .last_line = line_at(written.chain_end)};
    for (const std::string& word : written.words) {
      if (!is_taken && is_open(word)) branch.open_macros.insert(word);
    }
    m_scan.outline.branches.push_back(std::move(branch));
  }

  cc::Preprocessor& m_preprocessor;
  Owners& m_owners;
  const Setup& m_setup;
  Scan& m_scan;
  std::map<cc::FileID, std::vector<WrittenBranch>> m_unskipped;  ///< For each time that a user's file is read.
};

}  // namespace tora::clang
