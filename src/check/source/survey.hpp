#pragma once

#include "parses.hpp"
#include "tora/project/folders.hpp"

namespace tora::check {

/// One way in which a source is compiled: C++ has one, and CUDA one for the host and some for devices.
struct Pass {
  std::size_t origin = 0;                    ///< The number that its source was given under.
  Source source;                             ///< With the folders that were found for it.
  std::vector<api::Branch> branches;         ///< Those on both releases.
  std::vector<api::Inclusion> inclusions;    ///< Those on the new release.
  std::map<api::Site, std::string> targets;  ///< As in `api::Outline`.
  std::vector<NameSet> own_files;            ///< Those that it read on each release that has an outline of it.

  NameSet all_own_files() const;
};

/// Runs the preprocessor until it knows what the parses need: other packages' headers, the project's own include
/// folders, and the devices to parse for. It gives each release its supplies.
class Survey {
 public:
  Survey(ReleaseFacts& from, ReleaseFacts& to, clang::Bodies old_bodies, clang::SourceReader& reader,
         install::Dependencies& dependencies)
      : m_from(from), m_to(to), m_old_bodies(old_bodies), m_reader(reader), m_dependencies(dependencies) {}

  /// Takes a pass for each source as its command has it, and returns all that are to be parsed.
  std::vector<Pass> plan(std::vector<Pass> passes);

  bool needs_cuda() const { return m_needs.packages.contains("cudart"); }

 private:
  void note_command(const clang::Flags& flags);
  void settle(std::vector<Pass>& passes);
  bool answer(const api::Request& request, Source& source);
  Path own_folder_for(const api::Request& request, const project::Provenance& provenance);
  void share_found_folders(std::vector<Pass>& passes);
  void add_devices(std::vector<Pass>& passes);

  ReleaseFacts& m_from;
  ReleaseFacts& m_to;
  clang::Bodies m_old_bodies;
  clang::SourceReader& m_reader;
  install::Dependencies& m_dependencies;
  install::Needs m_needs;
  std::map<Path, project::HeaderFinder> m_finders;  ///< By root.
  std::set<Path> m_found;
};

/// The flag by which a source gets an include folder that the survey found. Such a folder is searched last, so that it
/// hides no header of the command's own folders.
inline constexpr std::string_view found_folder_option = "-idirafter";

}  // namespace tora::check
