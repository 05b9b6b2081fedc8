#pragma once

#include <clang/Frontend/CompilerInstance.h>
#include <clang/Frontend/FrontendAction.h>

#include "owners.hpp"

namespace tora::clang {

/// Hands each error to a function, and each warning that `FrontEnd` has made a remark of to another.
class ErrorHandler : public cc::DiagnosticConsumer {
 public:
  using Handle = std::function<void(const cc::Diagnostic&)>;

  explicit ErrorHandler(Handle on_error, Handle on_doubt = nullptr)
      : m_on_error(std::move(on_error)), m_on_doubt(std::move(on_doubt)) {}

  void HandleDiagnostic(cc::DiagnosticsEngine::Level level, const cc::Diagnostic& diagnostic) override {
    if (level >= cc::DiagnosticsEngine::Error) m_on_error(diagnostic);
    if (level == cc::DiagnosticsEngine::Remark && m_on_doubt) m_on_doubt(diagnostic);
  }

 private:
  Handle m_on_error;
  Handle m_on_doubt;
};

/// One run of Clang's front end over a file, set up as the user's build is.
class FrontEnd {
 public:
  /// `unit.file` may be empty, and `task.text` then stands for it. `sources` may be shared with earlier runs.
  FrontEnd(const Task& task, const Unit& unit, const llvm::IntrusiveRefCntPtr<ParseFileSystem>& disk,
           cc::SourceManager* sources = nullptr);

  /// Why the driver does not take the command. If there is a reason, call nothing else.
  const std::string& refusal() const { return m_refusal; }

  void run(cc::FrontendAction& action, cc::DiagnosticConsumer& errors);

  /// An action calls this once it has a preprocessor. From then on, the user's files see the predefined macros of the
  /// user's compiler. Other headers keep Clang's, since Clang does not parse what they hold for GCC or MSVC.
  void watch_files();

  /// Whether a parse with `Bodies::Skip` can do without the body of this function.
  bool may_skip_body(const cc::Decl& function);

  cc::CompilerInstance& compiler() { return m_compiler; }
  Owners& owners() { return *m_owners; }

  /// With the files that `watch_files` saw.
  Inputs inputs() const;

 private:
  void choose_warnings();

  const Setup& m_setup;
  llvm::IntrusiveRefCntPtr<ParseFileSystem> m_disk;
  cc::CompilerInstance m_compiler;
  std::optional<Owners> m_owners;
  std::string m_refusal;
  NameSet m_read;
};

}  // namespace tora::clang
