// Reads a command with the option table of Clang's driver. Only what is known to be safe reaches a parse, so none
// writes a file or loads code.
#include "tora/clang/flags.hpp"

#include <clang/Basic/LangStandard.h>
#include <clang/Driver/Options.h>
#include <fmt/format.h>
#include <llvm/Option/ArgList.h>

#include <algorithm>

#include "compiler_defaults.hpp"
#include "flag_tables.hpp"
#include "tora/install/install.hpp"
#include "tora/support/platform.hpp"

namespace tora::clang {
namespace {

namespace options = ::clang::driver::options;
using Words = std::vector<std::string>;
using Why = project::SetAside::Why;

/// Whose words these are.
enum class Dialect : std::uint8_t { Gcc, Msvc, FrontEnd };

bool is_any_of(const llvm::opt::Arg& flag, std::initializer_list<options::ID> ids) {
  return std::ranges::any_of(ids, [&](options::ID id) { return flag.getOption().matches(id); });
}

class FlagReader {
 public:
  FlagReader(const project::Command& command, const Words& removed)
      : m_removed(removed),
        m_folder(command.folder),
        m_flags{.file = command.file,
                .folder = command.folder,
                .language = command.language,
                .compiler = command.compiler,
                .architectures = command.architectures} {
    for (const project::SetAside& word : command.set_aside) set_aside(word.word, word.why);
  }

  /// Ends the command's own words. The flags that follow are the user's, with paths from the current folder.
  void leave_command(const project::Command& command) {
    m_folder = std::filesystem::current_path();
    m_flags.has_builders_standard = command.has_builders_standard;
  }

  void read(Words words, Dialect dialect) {
    std::erase_if(words, [&](const std::string& word) {
      const bool is_removed = std::ranges::count(m_removed, word) != 0;
      if (is_removed) set_aside(word, Why::ByUser);
      return is_removed;
    });
    std::vector<const char*> pointers;
    pointers.reserve(words.size());
    for (const std::string& word : words) pointers.push_back(word.c_str());
    const auto visible = std::to_array({options::ClangOption, options::CLOption, options::CC1Option});
    unsigned unfinished = 0;
    unsigned missing = 0;
    const llvm::opt::InputArgList list = ::clang::driver::getDriverOptTable().ParseArgs(
        pointers, unfinished, missing, llvm::opt::Visibility(visible.at(static_cast<std::size_t>(dialect))));
    if (missing != 0) set_aside(words.at(unfinished), Why::UnknownFlag);

    // What a flag hands on comes after the others.
    Words for_front_end;
    Words for_clang;
    for (const llvm::opt::Arg* flag : list) {
      if (is_any_of(*flag, {options::OPT_Wp_COMMA, options::OPT_Xpreprocessor, options::OPT_Xclang})) {
        for_front_end.insert(for_front_end.end(), flag->getValues().begin(), flag->getValues().end());
      } else if (is_any_of(*flag, {options::OPT__SLASH_clang})) {
        for_clang.emplace_back(flag->getValue());
      } else if (!read_known(*flag, dialect)) {
        read_other(*flag, list, dialect);
      }
    }
    if (!for_clang.empty()) read(std::move(for_clang), Dialect::Gcc);
    if (!for_front_end.empty()) read(std::move(for_front_end), Dialect::FrontEnd);
  }

  void add_folder(const std::string& option, const Path& named) {
    const Path path = (m_folder / named / "").lexically_normal().parent_path();
    const std::optional<install::InTree> tree = install::tree_around(path);
    if (tree) {
      m_flags.search.push_back({.option = option, .path = tree->rest, .is_in_release = true});
      if (m_flags.libtorch.empty()) m_flags.libtorch = tree->include;
    }
    // The other packages of a shared prefix stay in reach. A parse does not see its libtorch.
    if (!tree || (tree->rest.empty() && !install::is_libtorchs_alone(tree->include)))
      m_flags.search.push_back({option, id_of(path) == id_of(m_folder / named) ? path : real_path(m_folder / named)});
  }

  Flags take() {
    if (m_flags.standard.empty()) m_flags.standard = default_standard(m_flags.compiler, m_flags.language);
    return std::move(m_flags);
  }

 private:
  void set_aside(const std::string& word, Why why) {
    m_flags.set_aside.push_back({word, std::ranges::count(m_removed, word) != 0 ? Why::ByUser : why});
  }

  /// Reads a flag that Tora itself must understand. Returns whether it is one.
  bool read_known(const llvm::opt::Arg& flag, Dialect dialect) {
    using namespace options;
    const std::string value = flag.getNumValues() != 0 ? flag.getValue() : "";
    const std::string path = m_flags.compiler.takes_slashes() ? replace_all(value, "\\", "/") : value;
    switch (flag.getOption().getID()) {
      case OPT_INPUT:
      case OPT__DASH_DASH:
        // The driver takes a flag of MSVC's that it does not know for a path.
        return dialect != Dialect::Msvc || !value.starts_with('/') || Path(value).has_extension();
      case OPT_D: m_flags.macros.push_back("-D" + (dialect == Dialect::Msvc ? with_equals(value) : value)); break;
      case OPT_U: m_flags.macros.push_back("-U" + value); break;
      case OPT_I: add_folder("-I", path); break;
      case OPT_iquote: add_folder("-iquote", path); break;
      case OPT_idirafter: add_folder("-idirafter", path); break;
      case OPT_isystem:
      case OPT_cxx_isystem:
      case OPT__SLASH_imsvc: add_folder("-isystem", path); break;
      case OPT_include: add_forced("-include", path); break;
      case OPT_imacros: add_forced("-imacros", path); break;
      case OPT__sysroot_EQ: m_flags.others.push_back("--sysroot=" + (m_folder / path).string()); break;
      case OPT_isysroot: m_flags.others.push_back("-isysroot" + (m_folder / path).string()); break;
      case OPT_std_EQ: set_standard(value); break;
      case OPT__SLASH_std: set_standard(value == "c++latest" || value == "c++23preview" ? "c++23" : value); break;
      case OPT__SLASH_TP: m_flags.language = project::Language::Cxx; break;
      case OPT__SLASH_TC: m_flags.language = project::Language::C; break;
      case OPT_x: return set_language(value);
      default: return false;
    }
    return true;
  }

  void read_other(const llvm::opt::Arg& flag, const llvm::opt::ArgList& list, Dialect dialect) {
    using namespace options;
    const std::string word = list.getArgString(flag.getIndex());
    if (dialect == Dialect::Msvc) {
      if (const std::optional<Words> same = in_gcc_words(word)) {
        if (same->empty()) set_aside(word, Why::MachineCode);
        return read(*same, Dialect::Gcc);
      }
    }
    const bool is_output =
        is_any_of(flag, {OPT_o, OPT_Action_Group, OPT_M_Group, OPT_Link_Group, OPT_DebugInfo_Group}) ||
        flag.getOption().hasFlag(LinkerInput);
    const bool is_warning = is_any_of(flag, {OPT_W_Group, OPT_w, OPT_pedantic_Group});
    const bool is_safe =
        is_any_of(flag, {OPT_f_Group, OPT_f_clang_Group, OPT_m_Group, OPT_O_Group, OPT_target, OPT_arch, OPT_pthread,
                         OPT_stdlib_EQ, OPT_nostdinc, OPT_nostdincxx, OPT_nostdlibinc, OPT_nobuiltininc, OPT_undef,
                         OPT_ansi, OPT_trigraphs, OPT_gcc_toolchain, OPT_gcc_install_dir_EQ, OPT_F, OPT_iframework}) &&
        !flag.getOption().hasFlag(Unsupported) && !word.starts_with("-fopenmp-targets");
    if (const std::optional<Why> why = why_set_aside(word); why || is_output) {
      set_aside(why ? std::string(split(word, "=").front()) : flag.getSpelling().str(), why.value_or(Why::Output));
    } else if (is_warning || is_safe) {
      llvm::opt::ArgStringList rendered;
      flag.render(list, rendered);
      for (const char* part : rendered) {
        Words& kept = is_warning ? m_flags.warnings : m_flags.others;
        if (dialect != Dialect::Gcc && !flag.getOption().hasVisibilityFlag(ClangOption)) kept.emplace_back("-Xclang");
        kept.emplace_back(part);
      }
    } else if (const std::optional<Words> same = in_clang_words(word)) {
      m_flags.others.insert(m_flags.others.end(), same->begin(), same->end());
    } else {
      set_aside(word, Why::UnknownFlag);
    }
  }

  /// MSVC also takes `/DNAME#VALUE`.
  static std::string with_equals(std::string macro) {
    if (const std::size_t at = macro.find_first_of("=#"); at != std::string::npos) macro[at] = '=';
    return macro;
  }

  void add_forced(const std::string& option, const std::string& name) {
    std::string file = is_file(m_folder / name) ? (m_folder / name).string() : name;
    if (const std::optional<install::InTree> tree = install::tree_around(m_folder / name)) file = tree->rest;
    m_flags.forced.insert(m_flags.forced.end(), {option, file});
  }

  /// A compiler passes over a standard for the other language.
  void set_standard(const std::string& name) {
    const ::clang::LangStandard* standard = ::clang::LangStandard::getLangStandardForName(name);
    if (standard == nullptr) {
      set_aside("-std=" + name, Why::UnknownFlag);
    } else if (standard->isCPlusPlus() != (m_flags.language == project::Language::C)) {
      m_flags.standard = name;
      m_flags.has_builders_standard = false;
    }
  }

  bool set_language(std::string_view name) {
    name = without_suffix(name, "-header");
    if (name == "c") m_flags.language = project::Language::C;
    if (name == "c++") m_flags.language = project::Language::Cxx;
    if (name == "cu" || name == "cuda") m_flags.language = project::Language::Cuda;
    return contains(" c c++ cu cuda none ", fmt::format(" {} ", name));
  }

  const Words& m_removed;
  Path m_folder;
  Flags m_flags;
};

}  // namespace

std::optional<int> Flags::standard_year() const {
  const ::clang::LangStandard* known = ::clang::LangStandard::getLangStandardForName(standard);
  if (known == nullptr || !known->isCPlusPlus()) return std::nullopt;
  if (known->isCPlusPlus23()) return known->isCPlusPlus26() ? 26 : 23;
  if (known->isCPlusPlus17()) return known->isCPlusPlus20() ? 20 : 17;
  return known->isCPlusPlus14() ? 14 : known->isCPlusPlus11() ? 11 : 3;
}

Flags Flags::with_standard(int year) const {
  Flags raised = *this;
  raised.standard = fmt::format("{}++{}", standard.starts_with("gnu") ? "gnu" : "c", year);
  return raised;
}

Flags read_flags(const project::Command& command, const FlagChanges& changes) {
  FlagReader reader(command, changes.removed);
  if (command.compiler.takes_slashes()) reader.read({"-fms-extensions"}, Dialect::Gcc);
  reader.read(command.words, command.compiler.takes_slashes() ? Dialect::Msvc : Dialect::Gcc);
  reader.leave_command(command);
  reader.read(changes.added, Dialect::Gcc);
  const char* of_language = command.language == project::Language::C ? "C_INCLUDE_PATH" : "CPLUS_INCLUDE_PATH";
  for (const auto& [variable, option] : {std::pair("CPATH", "-I"), {of_language, "-isystem"}}) {
    const std::optional<std::string> list = environment(variable);
    if (!list) continue;
    for (const std::string_view folder : split(*list, ":")) reader.add_folder(option, folder);
  }
  return reader.take();
}

}  // namespace tora::clang
