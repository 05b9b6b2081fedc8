// The two tasks that compile: a user's file, and the headers that files share.
#include <clang/Frontend/FrontendActions.h>
#include <clang/Frontend/MultiplexConsumer.h>
#include <clang/Lex/Preprocessor.h>
#include <clang/Sema/Sema.h>

#include "diagnostics.hpp"
#include "uses.hpp"
#include "work.hpp"

namespace tora::clang {
namespace {

Answer refusal_for(const cc::Diagnostic& error) {
  llvm::SmallString<128> text;
  error.FormatDiagnostic(text);
  return {std::string(text)};
}

/// Clang's Sema, with the scope restored that the end of the file has closed, so that it can do more work.
cc::Sema& sema_after_the_end(FrontEnd& front) {
  cc::Sema& sema = front.compiler().getSema();
  sema.TUScope = sema.getCurScope();
  return sema;
}

class MacroWatcher : public cc::PPCallbacks {
 public:
  explicit MacroWatcher(UseLog& uses) : m_uses(uses) {}

  void MacroExpands(const cc::Token& name, const cc::MacroDefinition& macro, cc::SourceRange /*range*/,
                    const cc::MacroArgs* arguments) override {
    if (arguments != nullptr) m_uses.add_quoted_names(*macro.getMacroInfo(), *arguments);
    m_uses.add_macro(name, *macro.getMacroInfo());
  }

 private:
  UseLog& m_uses;
};

/// Gathers the user's declarations, and walks them once all templates have their instances.
class UseConsumer : public cc::ASTConsumer {
 public:
  UseConsumer(FrontEnd& front, UseLog& uses, api::Usage& usage) : m_front(front), m_uses(uses), m_usage(usage) {}

  bool shouldSkipFunctionBody(cc::Decl* function) override { return m_front.may_skip_body(*function); }

  bool HandleTopLevelDecl(cc::DeclGroupRef group) override {
    m_all.insert(m_all.end(), group.begin(), group.end());
    return true;
  }

  void HandleTranslationUnit(cc::ASTContext& context) override {
    // A walk can load more from a precompiled header, and so add to the list.
    std::vector<cc::Decl*> declarations = std::exchange(m_all, {});
    for (const cc::Decl* declaration : declarations) m_uses.add_definitions(*declaration);
    // A header of the user's may have been precompiled, if it comes before libtorch's.
    for (cc::Decl* each : context.getTranslationUnitDecl()->decls()) {
      if (!each->isFromASTFile()) continue;
      if (m_uses.owners().owner_of(each->getLocation()) == Owner::Release) break;
      declarations.push_back(each);
    }
    std::erase_if(declarations,
                  [&](const cc::Decl* each) { return m_uses.owners().owner_of(each->getLocation()) != Owner::User; });
    LiteralLog literals(context, m_uses);
    walk(declarations, sema_after_the_end(m_front), m_uses, literals);
    m_usage = m_uses.take();
    m_usage.literals = literals.take();
  }

 private:
  FrontEnd& m_front;
  UseLog& m_uses;
  api::Usage& m_usage;
  std::vector<cc::Decl*> m_all;
};

class ParseAction : public cc::ASTFrontendAction {
 public:
  explicit ParseAction(FrontEnd& front) : m_front(front) {}

  Describer* describer() { return m_describer ? &*m_describer : nullptr; }

  api::Usage usage;

 private:
  std::unique_ptr<cc::ASTConsumer> CreateASTConsumer(cc::CompilerInstance& compiler,
                                                     llvm::StringRef /*file*/) override {
    UseLog& uses = m_uses.emplace(m_describer.emplace(compiler.getASTContext(), m_front.owners()), m_front.owners());
    m_front.watch_files();
    compiler.getPreprocessor().addPPCallbacks(std::make_unique<MacroWatcher>(uses));
    return std::make_unique<UseConsumer>(m_front, uses, usage);
  }

  FrontEnd& m_front;
  std::optional<Describer> m_describer;
  std::optional<UseLog> m_uses;
};

/// Does once what the end of every file would do again: Clang leaves the virtual functions of templates to each file
/// that takes a precompiled header, which for libtorch's means loading most of it.
class Finisher : public cc::ASTConsumer {
 public:
  explicit Finisher(FrontEnd& front) : m_front(front) {}

  bool shouldSkipFunctionBody(cc::Decl* function) override { return m_front.may_skip_body(*function); }

  void HandleTranslationUnit(cc::ASTContext& /*context*/) override {
    cc::Sema& sema = sema_after_the_end(m_front);
    while (sema.DefineUsedVTables()) sema.PerformPendingInstantiations();
  }

 private:
  FrontEnd& m_front;
};

class PrecompileAction : public cc::GeneratePCHAction {
 public:
  explicit PrecompileAction(FrontEnd& front) : m_front(front) {}

 private:
  std::unique_ptr<cc::ASTConsumer> CreateASTConsumer(cc::CompilerInstance& compiler, llvm::StringRef file) override {
    m_front.watch_files();
    std::vector<std::unique_ptr<cc::ASTConsumer>> consumers;
    consumers.push_back(std::make_unique<Finisher>(m_front));
    consumers.push_back(GeneratePCHAction::CreateASTConsumer(compiler, file));
    return consumers.back() ? std::make_unique<cc::MultiplexConsumer>(std::move(consumers)) : nullptr;
  }

  FrontEnd& m_front;
};

/// The words that macros have pasted together. Clang keeps each token that it makes in its scratch space.
NameSet pasted_words(const cc::SourceManager& sources) {
  NameSet words;
  for (unsigned i = 0; i < sources.local_sloc_entry_size(); ++i) {
    const cc::SrcMgr::SLocEntry& entry = sources.getLocalSLocEntry(i);
    const auto buffer = entry.isFile() ? entry.getFile().getContentCache().getBufferIfLoaded() : std::nullopt;
    if (!buffer || buffer->getBufferIdentifier() != "<scratch space>") continue;
    for (const std::string_view token : lines_of(buffer->getBuffer())) {
      const std::string_view word = token.substr(0, token.find('\0'));
      if (is_identifier(word)) words.emplace(word);
    }
  }
  return words;
}

/// The task's file system. It does not record the folder of all precompiled headers, since no result depends on those.
llvm::IntrusiveRefCntPtr<ParseFileSystem> disk_for(const Task& task) {
  return llvm::makeIntrusiveRefCnt<ParseFileSystem>(task.setup.release,
                                                    Path(task.precompiled).parent_path().parent_path().string());
}

}  // namespace

Answer precompile(const Task& task, const Finish& finish) {
  FrontEnd front(task, task.units.at(0), disk_for(task));
  if (!front.refusal().empty()) return {front.refusal()};
  // Each file then meets the error on its own line.
  ErrorHandler errors([&](const cc::Diagnostic& error) { finish(refusal_for(error)); });
  PrecompileAction action(front);
  front.run(action, errors);
  return {.pasted = pasted_words(front.compiler().getSourceManager()), .inputs = front.inputs()};
}

Answer parse_unit(const Task& task, const Finish& finish) {
  FrontEnd front(task, task.units.at(0), disk_for(task));
  if (!front.refusal().empty()) return {front.refusal()};
  ParseAction action(front);
  std::vector<api::Diagnostic> found;
  std::vector<api::Diagnostic> doubts;
  const auto on_doubt = [&](const cc::Diagnostic& warning) {
    if (front.owners().owner_of(warning.getLocation()) == Owner::User)
      doubts.push_back(diagnostic_of(warning, front, action.describer()));
  };
  const auto on_error = [&](const cc::Diagnostic& error) {
    if (error.getLocation().isInvalid()) finish(refusal_for(error));
    const api::Diagnostic& added = found.emplace_back(diagnostic_of(error, front, action.describer()));
    if (task.on_refusal == OnRefusal::Stop && added.kind == api::DiagnosticKind::ErrorDirective &&
        added.arose_in_libtorch)
      finish({.usage = {.errors = {added}}, .inputs = front.inputs()});
  };
  ErrorHandler errors(on_error, on_doubt);
  front.run(action, errors);
  action.usage.errors = std::move(found);
  action.usage.doubts = std::move(doubts);
  return {.usage = std::move(action.usage), .inputs = front.inputs()};
}

}  // namespace tora::clang
