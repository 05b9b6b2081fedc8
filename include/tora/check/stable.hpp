#pragma once

#include <functional>
#include <map>
#include <memory>

#include "tora/api/usage.hpp"
#include "tora/check/operator_names.hpp"
#include "tora/support/version.hpp"

// What keeps to PyTorch's stable ABI, and since when.
namespace tora::check {

/// The stable ABI as the headers of one release declare it.
class StableAbi {
 public:
  explicit StableAbi(install::Install install);

  /// The first release with a stable ABI. Whatever no condition of the headers holds back counts as stable from then
  /// on.
  static Version earliest() { return {{2, 9}}; }

  const std::string& version() const { return m_install.version; }

  /// Whether code under a target version may include it.
  bool allows(std::string_view header) const;

  /// Whether any file may include it: it is header-only, for no one device, and no mere part of another.
  bool stands_alone(std::string_view header) const { return m_alone.contains(header); }

  /// The first target under which this line of a stable header is compiled.
  Version since(const api::Location& place) const;

  /// The first target under which a stable header has this word. Nothing if none has it.
  std::optional<Version> since(std::string_view word) const;

  /// Whether a stable header takes this name into its namespace by a using-declaration.
  bool borrows(std::string_view leaf) const { return m_borrowed.contains(leaf); }

  const schema::Entries& operators() const;

 private:
  void read(const std::string& header, const std::string& text);

  install::Install m_install;
  /// For each stable header, the version that holds from each line on.
  std::map<std::string, std::map<std::size_t, Version>, std::less<>> m_headers;
  std::map<std::string, Version, std::less<>> m_words;
  NameSet m_alone;
  NameSet m_borrowed;
  bool m_allows_pybind11 = true;
  mutable std::optional<schema::Entries> m_operators;
};

/// The ABI that the user's code is to keep to.
class StableTarget {
 public:
  /// `open_oldest` gives the release of that very version. It is called only if a question needs it.
  StableTarget(Version version, std::function<install::Install()> open_oldest)
      : m_version(std::move(version)), m_open_oldest(std::move(open_oldest)) {}

  const Version& version() const { return m_version; }

  /// The ABI as this release declares it. It lives as long as this object, and so do the two below.
  const StableAbi& abi_of(const install::Install& release);

  /// The ABI as the release of the target's own version declares it.
  const StableAbi& oldest();

  /// `checked` if that is of the target's version, which saves opening another release. Else `oldest()`.
  const StableAbi& oldest_beside(const StableAbi& checked);

 private:
  Version m_version;
  std::function<install::Install()> m_open_oldest;
  std::map<Path, StableAbi> m_abis;  ///< By include folder.
  const StableAbi* m_oldest = nullptr;
};

/// A place where the user's source leaves the stable ABI. The part `fix` knows what can take its place.
struct Departure {
  enum class Kind : std::uint8_t {
    Use,
    Header,    ///< The name of `target` is that of the header.
    Binding,   ///< A line of pybind11.
    Spelling,  ///< What it names is stable, but the way to that name may not be.
  };

  Kind kind = Kind::Use;
  api::Site at;  ///< Where it is spelled, which may be in a macro's definition.
  const StableAbi* abi = nullptr;
  api::Use use;
  api::Declaration target;
  std::set<api::Site> echoes;  ///< Where the user's macro or alias brings it to other lines.
  std::string release;
};

}  // namespace tora::check
