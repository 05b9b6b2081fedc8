#include "front_end.hpp"

#include <clang/AST/Decl.h>
#include <clang/AST/DeclTemplate.h>
#include <clang/Basic/DiagnosticAST.h>
#include <clang/Basic/DiagnosticLex.h>
#include <clang/Basic/DiagnosticParse.h>
#include <clang/Basic/DiagnosticSema.h>
#include <clang/Frontend/TextDiagnosticBuffer.h>
#include <clang/Frontend/Utils.h>
#include <clang/Lex/HeaderSearchOptions.h>
#include <clang/Lex/Preprocessor.h>
#include <clang/Lex/PreprocessorOptions.h>

#include "../flag_tables.hpp"

namespace tora::clang {
namespace {

/// Swaps the predefined macros at each border of the user's files, and notes which files are read.
class FileWatcher : public cc::PPCallbacks {
 public:
  FileWatcher(cc::Preprocessor& preprocessor, Owners& owners, const Setup& setup, NameSet& read)
      : m_preprocessor(preprocessor), m_owners(owners), m_setup(setup), m_read(read) {}

  void LexedFileChanged(cc::FileID file, LexedFileChangeReason reason, cc::SrcMgr::CharacteristicKind /*kind*/,
                        cc::FileID /*previous*/, cc::SourceLocation place) override {
    const OwnedFile& now = m_owners.file_of(file);
    const bool is_entered = reason == LexedFileChangeReason::EnterFile;
    if (is_entered && now.owner != Owner::Library)
      m_read.insert(now.owner == Owner::User ? real_path(now.name).string() : now.name);
    // The main file is entered before any macro is defined, and is returned to afterwards.
    const bool is_users = now.owner == Owner::User && !(is_entered && file == m_owners.sources().getMainFileID());
    if (std::exchange(m_is_in_users, is_users) == is_users) return;
    if (place.isInvalid()) place = m_owners.sources().getLocForStartOfFile(file);
    // Not before now, since a name that is looked up before a precompiled header is loaded misses its macro there.
    for (auto own = m_setup.own_macros.begin(); m_idle.size() < m_setup.own_macros.size(); ++own)
      m_idle.emplace_back(m_preprocessor.getIdentifierInfo(own->first),
                          own->second.empty() ? nullptr : number(own->second));
    for (auto& [name, idle] : m_idle) {
      cc::MacroInfo* const next = std::exchange(idle, m_preprocessor.getMacroInfo(name));
      if (next != nullptr) {
        m_preprocessor.appendDefMacroDirective(name, next, place);
      } else if (idle != nullptr) {
        m_preprocessor.appendMacroDirective(
            name, new (m_preprocessor.getPreprocessorAllocator()) cc::UndefMacroDirective(place));
      }
    }
  }

 private:
  cc::MacroInfo* number(const std::string& digits) {
    cc::Token token{};
    token.startToken();
    token.setKind(cc::tok::numeric_constant);
    m_preprocessor.CreateString(digits, token);
    cc::MacroInfo* macro = m_preprocessor.AllocateMacroInfo(token.getLocation());
    macro->setTokens({token}, m_preprocessor.getPreprocessorAllocator());
    macro->setDefinitionEndLoc(token.getLocation());
    return macro;
  }

  cc::Preprocessor& m_preprocessor;
  Owners& m_owners;
  const Setup& m_setup;
  NameSet& m_read;
  std::vector<std::pair<cc::IdentifierInfo*, cc::MacroInfo*>> m_idle;  ///< The definitions that are not in force.
  bool m_is_in_users = false;
};

std::vector<std::string> command_for(const Task& task, const Unit& unit) {
  std::vector<std::string> words{driver_path(), "-fsyntax-only"};
  const auto append = [&](const std::vector<std::string>& more) {
    words.insert(words.end(), more.begin(), more.end());
  };
  append(task.setup.arguments);
  if (task.precompiled.empty()) append(task.setup.macros);  // A precompiled header has them.
  append(unit.macros);
  // By way of the front end, since the driver would take the build's own precompiled header for a forced one.
  for (const std::string& word : unit.forced) append({"-Xclang", word});
  append({"--", unit.file.empty() ? "-" : unit.file});
  return words;
}

}  // namespace

FrontEnd::FrontEnd(const Task& task, const Unit& unit, const llvm::IntrusiveRefCntPtr<ParseFileSystem>& disk,
                   cc::SourceManager* sources)
    : m_setup(task.setup), m_disk(disk) {
  if (const std::error_code failure = disk->setCurrentWorkingDirectory(is_folder(unit.folder) ? unit.folder : "/")) {
    m_refusal = "its folder cannot be entered: " + failure.message();
    return;
  }
  for (const Unit& each : task.units) disk->assume(each.edited);
  const std::vector<std::string> words = command_for(task, unit);
  std::vector<const char*> pointers;
  pointers.reserve(words.size());
  for (const std::string& word : words) pointers.push_back(word.c_str());
  cc::TextDiagnosticBuffer complaints;
  const auto of_driver = cc::CompilerInstance::createDiagnostics(new cc::DiagnosticOptions, &complaints, false);
  std::shared_ptr<cc::CompilerInvocation> invocation =
      cc::createInvocation(pointers, {.Diags = of_driver, .VFS = disk});
  if (complaints.err_begin() != complaints.err_end() || !invocation) {
    m_refusal =
        complaints.err_begin() != complaints.err_end() ? complaints.err_begin()->second : "it is no compilation";
    return;
  }

  cc::FrontendOptions& front = invocation->getFrontendOpts();
  if (unit.file.empty())
    front.Inputs = {cc::FrontendInputFile(llvm::MemoryBufferRef(task.text, "<tora>"), front.Inputs.front().getKind())};
  front.SkipFunctionBodies = task.setup.bodies == Bodies::Skip;
  front.OutputFile = task.output;
  front.IncludeTimestamps = false;
  front.DisableFree = task.kind != Task::Kind::Scan;  // The process ends next.
  invocation->getDiagnosticOpts().ShowCarets = false;
  invocation->getLangOpts().IsHeaderFile = contains(ending_of(unit.file), "h");
  invocation->getLangOpts().PCHInstantiateTemplates = true;
  cc::PreprocessorOptions& preprocessor = invocation->getPreprocessorOpts();
  preprocessor.ImplicitPCHInclude = task.precompiled;
  preprocessor.DisablePCHOrModuleValidation = cc::DisableValidationForModuleKind::PCH;  // The cache has done that.

  std::vector<std::string> folders;
  for (const cc::HeaderSearchOptions::Entry& entry : invocation->getHeaderSearchOpts().UserEntries)
    folders.push_back(entry.Path);
  m_compiler.setInvocation(std::move(invocation));
  m_compiler.createDiagnostics(new cc::IgnoringDiagConsumer);
  choose_warnings();
  m_compiler.setFileManager(sources != nullptr ? &sources->getFileManager() : new cc::FileManager({}, disk));
  m_compiler.setSourceManager(
      sources != nullptr ? sources : new cc::SourceManager(m_compiler.getDiagnostics(), m_compiler.getFileManager()));
  m_compiler.getDiagnostics().setSourceManager(&m_compiler.getSourceManager());
  m_owners.emplace(m_compiler.getSourceManager(), *disk, task.setup, folders);
}

void FrontEnd::choose_warnings() {
  namespace diag = cc::diag;
  cc::DiagnosticsEngine& engine = m_compiler.getDiagnostics();
  engine.setFatalsAsError(true);  // So that a missing header does not hide the rest.
  const auto ignore = [&](diag::kind id) { engine.setSeverity(id, diag::Severity::Ignored, {}); };
  std::vector<diag::kind> all;
  cc::DiagnosticIDs::getAllDiagnostics(diag::Flavor::WarningOrError, all);
  for (const diag::kind id : all) {
    if (!cc::DiagnosticIDs::isBuiltinWarningOrExtension(id) || cc::DiagnosticIDs::isDefaultMappingAsError(id)) continue;
    if (m_setup.warnings == Warnings::None) {
      ignore(id);
    } else if (m_setup.warnings == Warnings::Common &&
               !is_common_warning(cc::DiagnosticIDs::getWarningOptionForDiag(id))) {
      const bool is_error = engine.getDiagnosticLevel(id, {}) >= cc::DiagnosticsEngine::Error;
      engine.setSeverity(id, is_error ? diag::Severity::Remark : diag::Severity::Ignored, {});
    }
  }
  if (!m_setup.is_lenient) return;
  // GCC only warns of this.
  if (!engine.getWarningsAsErrors()) {
    ignore(diag::ext_init_list_variable_narrowing);
    ignore(diag::ext_init_list_variable_narrowing_const_reference);
  }
  for (const diag::kind id : std::initializer_list<diag::kind>{
           diag::ext_register_storage_class, diag::ext_reserved_user_defined_literal,
           diag::missing_template_arg_list_after_template_kw, diag::warn_cannot_pass_non_pod_arg_to_vararg,
           diag::warn_non_pod_vararg_with_format_string, diag::warn_return_missing_expr,
           diag::warn_constexpr_unscoped_enum_out_of_range})
    ignore(id);
}

void FrontEnd::run(cc::FrontendAction& action, cc::DiagnosticConsumer& errors) {
  m_compiler.getDiagnostics().setClient(&errors, false);
  m_compiler.ExecuteAction(action);
}

void FrontEnd::watch_files() {
  cc::Preprocessor& preprocessor = m_compiler.getPreprocessor();
  preprocessor.addPPCallbacks(std::make_unique<FileWatcher>(preprocessor, *m_owners, m_setup, m_read));
}

bool FrontEnd::may_skip_body(const cc::Decl& function) {
  // Any other is a definition that the file gives to the linker.
  const cc::FunctionDecl* plain = function.getAsFunction();
  // The body of one that is deprecated may name its successor.
  return plain != nullptr && !plain->isDeprecated() &&
         (plain->isInlined() || plain->isTemplated() || !plain->isExternallyVisible()) &&
         m_owners->owner_of(function.getLocation()) != Owner::User;
}

Inputs FrontEnd::inputs() const {
  Inputs inputs = m_disk->inputs();
  inputs.read = m_read;
  return inputs;
}

}  // namespace tora::clang
