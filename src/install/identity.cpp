// Which build of which commit a libtorch is. Its headers have only three numbers, the same in every nightly.
#include <fmt/format.h>
#include <re2/re2.h>

#include "tora/install/install.hpp"
#include "tora/install/store.hpp"

namespace tora::install {
namespace {

/// The string that a line such as `cuda: Optional[str] = '13.0'` gives a name.
std::string python_string(const std::string& text, std::string_view name) {
  std::string value;
  RE2::PartialMatch(text, RE2(fmt::format(R"((?m)^(?:\xEF\xBB\xBF)?{}\b[^=\n]*= *['"]([^'"\n]*))", name), RE2::Latin1),
                    &value);
  return value;
}

std::string if_commit(std::string_view text) {
  return text.size() >= 7 && text.find_first_not_of("0123456789abcdef") == text.npos ? std::string(text) : "";
}

}  // namespace

Identity identity_in(const std::function<std::string(std::string_view)>& text_of) {
  const std::string python = text_of("version.py");
  Identity identity{python_string(python, "__version__"), python_string(python, "git_version"),
                    python_string(python, "cuda")};
  if (python.empty())
    identity = {std::string(trim(text_of("build-version"))), std::string(trim(text_of("build-hash")))};
  identity.commit = if_commit(identity.commit);
  // The text goes into generated code and the names of folders.
  if (!Version::parse(identity.full_version)) identity.full_version.clear();
  const std::optional<Version> cuda = Version::parse(identity.cuda_version);
  identity.cuda_version = cuda ? fmt::format("{}.{}", cuda->minor().first, cuda->minor().second) : "";
  return identity;
}

Identity identity_of_files_in(const Path& folder) {
  return identity_in([&](std::string_view file) { return try_read_file(folder / file).value_or(""); });
}

Identity identity_at(const Path& include) {
  const Path torch = real_path(include).parent_path();
  Identity identity = identity_of_files_in(include.parent_path());
  if (identity.full_version.empty()) identity = identity_of_files_in(torch);
  // A wheel's name may tell more than its contents, as that of a release candidate does.
  const std::optional<Origin> origin =
      torch == real_path(include.parent_path()) || is_folder(include.parent_path() / torch_in_store) ? origin_of(torch)
                                                                                                     : std::nullopt;
  if (std::optional<Version> named = origin ? Version::parse(origin->version) : std::nullopt) {
    const std::optional<Version> own = Version::parse(identity.full_version);
    if (own && !own->local.empty()) named->local = own->local;
    if (!own || own->is_final()) identity.full_version = named->whole_text();
  }
  return identity;
}

std::optional<Checkout> unbuilt_checkout(const Path& folder) {
  if (!is_file(folder / schema_in_checkout) || find_include(folder)) return std::nullopt;
  const std::optional<Version> version = Version::parse(trim(try_read_file(folder / "version.txt").value_or("")));
  Checkout checkout{folder / schema_in_checkout, version ? version->text() : "unknown"};
  if (is_absent(folder / ".git")) return checkout;
  const ProgramResult git = run_program({"git", "-C", folder.string(), "rev-parse", "HEAD"});
  if (const std::string commit = if_commit(trim(git.output)); !commit.empty())
    checkout.version += "+git" + commit.substr(0, 7);
  return checkout;
}

}  // namespace tora::install
