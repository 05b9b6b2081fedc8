// Finds where a release declares a name. The texts of its headers give the candidates, and a parse of those decides.
#include <clang/AST/ASTConsumer.h>
#include <clang/AST/DeclCXX.h>
#include <clang/Lex/Preprocessor.h>
#include <fmt/format.h>
#include <re2/re2.h>

#include "declarations.hpp"
#include "front_end.hpp"
#include "work.hpp"

namespace tora::clang {
namespace {

/// What a line looks like that declares this. It may match more.
std::string pattern_for(const api::Entity& entity) {
  using enum api::Entity::Kind;
  const std::string word = RE2::QuoteMeta(entity.name.leaf) + R"(\b)";
  const std::string borrowed = R"(using\s+[\w:]+::)" + word;
  if (entity.kind == Macro) return R"(#\s*define\s+)" + word;
  if (entity.kind == Namespace) return R"(namespace\s+([\w:]+::)?)" + word;
  if (entity.is_callable()) return fmt::format(R"((?m)[\w>&*][ \t&*]+{0}\s*\(|^{0}\s*\(|{1})", word, borrowed);
  if (entity.kind == Variable) return fmt::format(R"([\w>&*][\s&*]+{}\s*[=;({{\[]|{})", word, borrowed);
  if (entity.kind == Enumerator) return fmt::format(R"([{{,]\s*{0}\s*[,=}}]|(?m)^\s*{0}\s*(,|=|$))", word);
  return fmt::format(
      R"((class|struct|enum|union)\s+(\w+\s+)*{0}\s*(final\s*)?[:{{]|using\s+{0}|typedef[^;]*\b{0};|{1})", word,
      borrowed);
}

/// Whether a header only declares operators again, for one back end or for the dispatcher.
bool is_of_a_back_end(std::string_view header) {
  return header == "ATen/RegistrationDeclarations.h" || header == "ATen/RedispatchFunctions.h" ||
         (header.starts_with("ATen/ops/") && (header.ends_with("_dispatch.h") || header.ends_with("_meta.h")));
}

/// For each wanted name, the headers that seem to declare it.
std::vector<std::vector<std::string>> candidates_for(const Task& task, ParseFileSystem& disk) {
  std::vector<std::unique_ptr<RE2>> patterns;
  patterns.reserve(task.wanted.size());
  for (const api::Entity& entity : task.wanted)
    patterns.push_back(std::make_unique<RE2>(pattern_for(entity), RE2::Latin1));
  std::vector<std::vector<std::string>> candidates(task.wanted.size());
  const std::string include = task.setup.release + "/";
  for (const std::string_view folder : install::own_folders) {
    std::error_code failure;
    for (llvm::vfs::recursive_directory_iterator it(disk, include + std::string(folder), failure), end;
         !failure && it != end; it.increment(failure)) {
      const std::string header(install::header_name(without_prefix(it->path(), include)));
      const auto text =
          contains(ending_of(header), "h") ? disk.getBufferForFile(it->path()) : std::errc::is_a_directory;
      for (std::size_t i = 0; text && i < patterns.size(); ++i) {
        const api::Entity& entity = task.wanted[i];
        const llvm::StringRef bytes = (*text)->getBuffer();
        if (!bytes.contains(entity.name.leaf)) continue;
        // A macro may write the declaration, so its old home needs only the word.
        if (header == entity.at.file ||
            (!is_of_a_back_end(header) && RE2::PartialMatch({bytes.data(), bytes.size()}, *patterns[i])))
          candidates[i].push_back(header);
      }
    }
  }
  return candidates;
}

class SearchConsumer : public cc::ASTConsumer {
 public:
  SearchConsumer(FrontEnd& front, const Task& task, Answer& answer) : m_front(front), m_task(task), m_answer(answer) {}

  void HandleTranslationUnit(cc::ASTContext& context) override {
    Describer describer(context, m_front.owners());
    look_in(*context.getTranslationUnitDecl(), describer);
    for (const api::Entity& wanted : m_task.wanted) {
      const cc::MacroInfo* macro =
          m_front.compiler().getPreprocessor().getMacroInfo(&context.Idents.get(wanted.name.leaf));
      if (macro != nullptr && m_front.owners().owner_of(macro->getDefinitionLoc()) == Owner::Release)
        m_answer.found.push_back(macro_entity(wanted.name.leaf, *macro, m_front.owners()));
    }
  }

 private:
  void look_in(const cc::DeclContext& scope, Describer& describer) {
    for (const cc::Decl* each : scope.decls()) {
      if (llvm::isa<cc::NamespaceDecl, cc::LinkageSpecDecl, cc::EnumDecl>(each))
        look_in(*llvm::cast<cc::DeclContext>(each), describer);
      const auto* named = llvm::dyn_cast<cc::NamedDecl>(each);
      if (named == nullptr || named->getIdentifier() == nullptr || llvm::isa<cc::UsingDecl>(named)) continue;
      const auto is_it = [&](const api::Entity& wanted) { return named->getName() == wanted.name.leaf; };
      if (std::ranges::any_of(m_task.wanted, is_it) && describer.is_libtorchs(*named))
        m_answer.found.push_back(describer.entity(*named));
    }
  }

  FrontEnd& m_front;
  const Task& m_task;
  Answer& m_answer;
};

class SearchAction : public cc::ASTFrontendAction {
 public:
  explicit SearchAction(std::unique_ptr<cc::ASTConsumer> consumer) : m_consumer(std::move(consumer)) {}

 private:
  std::unique_ptr<cc::ASTConsumer> CreateASTConsumer(cc::CompilerInstance& /*compiler*/,
                                                     llvm::StringRef /*file*/) override {
    return std::move(m_consumer);
  }
  cc::TranslationUnitKind getTranslationUnitKind() override { return cc::TU_Prefix; }

  std::unique_ptr<cc::ASTConsumer> m_consumer;
};

}  // namespace

Answer search_headers(const Task& task) {
  const auto disk = llvm::makeIntrusiveRefCnt<ParseFileSystem>(task.setup.release, "");
  Task parse = task;
  std::vector<std::vector<std::string>> candidates = candidates_for(task, *disk);
  for (std::size_t i = 0; i < candidates.size(); ++i) {
    const Path home = task.wanted[i].at.file;
    std::ranges::sort(candidates[i], {}, [&](const std::string& header) {
      return std::tuple(header != home, Path(header).filename() != home.filename(), header.size(), header);
    });

    for (const std::string& header : candidates[i]) parse.text += fmt::format("#include <{}>\n", header);
  }
  Answer answer;
  if (!parse.text.empty()) {
    cc::IgnoringDiagConsumer errors;
    FrontEnd front(parse, parse.units.at(0), disk);
    if (!front.refusal().empty()) return {front.refusal()};
    SearchAction action(std::make_unique<SearchConsumer>(front, task, answer));
    front.run(action, errors);
  }
  answer.inputs = disk->inputs();
  return answer;
}

}  // namespace tora::clang
