#include "conda.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace tora::install {
namespace {

class Conda {
 public:
  Conda(const Flavour& flavour, Level level) {
    // These let a build resolve on a machine that has no driver, or that is only to read it.
    const std::string cuda = cuda_for(flavour);
    m_command = {"CONDA_OVERRIDE_CUDA=" + (cuda.empty() ? "99.0" : cuda), conda_client()};
    if (level != Level::Runtime) m_command.insert(m_command.begin(), "CONDA_OVERRIDE_GLIBC=2.99");
  }

  /// Returns false if conda-forge has no such package.
  bool create(const Path& prefix, std::vector<std::string> words) const {
    const std::string package = words.back();
    words.insert(words.begin(), {"--yes", "--prefix", prefix.string()});
    std::filesystem::remove_all(prefix);
    const ProgramResult result = run("create", words);
    if (result.has_succeeded) return true;
    std::filesystem::remove_all(prefix);
    if (contains(result.output, "__glibc"))
      throw failure(fmt::format("{} needs a newer glibc than this machine's {}", package, glibc_version()),
                    "Leave out --runtime");
    // A client's words do not tell a missing package from a channel that it cannot reach.
    if (!contains(run("search", {"--json", "libtorch"}).output, "\"build_number\""))
      throw failure("conda-forge does not answer", "Check the network");
    const auto is_said = [&](const char* part) { return contains(result.output, part); };
    if (std::ranges::none_of(std::array{"does not exist", "nothing provides", "PackagesNotFound"}, is_said))
      throw failure(fmt::format("it could not install {}: {}", package, split(trim(result.output), "\n").back()),
                    "Check the network");
    return false;
  }

 private:
  ProgramResult run(const char* verb, const std::vector<std::string>& words) const {
    std::vector<std::string> command = m_command;
    command.insert(command.end(), {verb, "--override-channels", "--channel", "conda-forge"});
    command.insert(command.end(), words.begin(), words.end());
    return run_program(command);
  }

  static Error failure(const std::string& message, const char* remedy) {
    return environment_error({conda_client()}, message,
                             fmt::format("{}, or set TORA_CONDA=none to take PyTorch's wheel.", remedy));
  }

  std::vector<std::string> m_command;
};

/// The schema ships with the Python package only, and is the same in every build of a release.
bool add_torchgen(const Conda& conda, const std::string& version, const Path& prefix) {
  const Path python = prefix.string() + ".python";
  if (!conda.create(python, {"--no-deps", fmt::format("pytorch={}=cpu*", version)})) return false;
  const std::vector<Path> folders = package_folders(python);
  const auto found =
      std::ranges::find_if(folders, [](const Path& folder) { return is_file(folder / packaged_schema); });
  if (found != folders.end()) {
    make_folders(prefix / "site-packages");
    std::filesystem::copy(*found / "torchgen", prefix / "site-packages/torchgen",
                          std::filesystem::copy_options::recursive);
  }
  std::filesystem::remove_all(python);
  return found != folders.end();
}

}  // namespace

std::string conda_client() {
  const std::string client = environment("TORA_CONDA").value_or("none");
  return client == "none" ? "" : client;
}

std::optional<Stored> install_from_conda(const Flavour& flavour, Level level, const Progress& progress) {
  const std::string version = flavour.version.text();
  const Path folder = usual_folder_for(flavour);
  const std::optional<Stored> there = stored_at(folder);
  // A user's build may rely on the release that is there. So it is replaced only if it has just a wheel's headers, or
  // is conda's and lacks the runtime.
  if (there && (!there->is_own || there->level >= (there->origin ? Level::Libraries : level))) return std::nullopt;
  const auto say = [&](const std::string& text) { progress ? progress(text) : void(); };
  say(fmt::format("installing libtorch {} ({}) from conda-forge", version, flavour.device));
  // conda writes the prefix into the files, so it cannot be made under another name.
  const Path prefix =
      contents_folder() / (folder.filename().string() + (level == Level::Runtime ? "-runtime" : "-headers"));
  const std::string kind = flavour.device == "cuda" ? "cuda" + replace_all(cuda_for(flavour), ".", "") : "cpu";
  std::vector<std::string> words{fmt::format("libtorch={}={}*", version, kind)};
  if (level != Level::Runtime) words.insert(words.begin(), "--no-deps");
  const Conda conda(flavour, level);
  if (!conda.create(prefix, words) || !is_file(prefix / "include" / landmark) ||
      !add_torchgen(conda, version, prefix)) {
    std::filesystem::remove_all(prefix);
    say(fmt::format("conda-forge has no {} build of {}", kind, version));
    return std::nullopt;
  }
  publish(folder, prefix);
  return stored_at(folder);
}

}  // namespace tora::install
