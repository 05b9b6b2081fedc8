#include "owners.hpp"

namespace tora::clang {

Owners::Owners(const cc::SourceManager& sources, ParseFileSystem& disk, const Setup& setup,
               const std::vector<std::string>& folders)
    : m_sources(sources), m_disk(disk) {
  const auto key_of = [](const std::string& folder) { return (Path(folder) / "").lexically_normal().generic_string(); };
  for (const std::string& folder : folders) m_folders[key_of(folder)] = Owner::Library;
  for (const std::string& folder : setup.own_folders) m_folders[key_of(folder)] = Owner::User;
}

OwnedFile Owners::file_at(const Path& path) const {
  const Path whole = Path(*m_disk.getCurrentWorkingDirectory()) / path;
  if (const std::string place = m_disk.place_in_release(whole); !install::header_name(place).empty())
    return {Owner::Release, std::string(install::header_name(place))};
  OwnedFile file{Owner::User, whole.lexically_normal().generic_string()};
  // The innermost folder comes last.
  for (const auto& [folder, owner] : m_folders) {
    if (file.name.starts_with(folder)) file.owner = owner;
  }
  if (file.owner == Owner::User && id_of(file.name) != id_of(whole)) file.name = real_path(whole).generic_string();
  return file;
}

const OwnedFile& Owners::file_of(cc::FileID file) {
  const auto [known, added] = m_files.try_emplace(file);
  if (!added || file.isInvalid()) return known->second;
  if (const cc::OptionalFileEntryRef entry = m_sources.getFileEntryRefForID(file)) {
    known->second = file_at(entry->getName().str());
    if (file == m_sources.getMainFileID()) known->second = {Owner::User, entry->getName().str()};
  }
  return known->second;
}

bool Owners::is_spelled_by_user(cc::SourceLocation place) {
  const cc::SourceLocation spelling = m_sources.getSpellingLoc(place);
  // A name that a macro pastes together is that macro's.
  if (m_sources.isWrittenInScratchSpace(spelling))
    return is_spelled_by_user(m_sources.getImmediateExpansionRange(place).getBegin());
  return file_of(m_sources.getFileID(spelling)).owner == Owner::User || m_sources.isWrittenInCommandLineFile(spelling);
}

api::Site Owners::site_of(cc::SourceLocation place) {
  const auto [file, offset] = m_sources.getDecomposedLoc(m_sources.getFileLoc(place));
  return {file_of(file).name, m_sources.getLineNumber(file, offset), m_sources.getColumnNumber(file, offset)};
}

std::size_t Owners::bytes_from(cc::SourceLocation anchor, cc::SourceLocation other, Side side) const {
  if (anchor.isInvalid() || other.isInvalid()) return 0;
  const auto parameter_of = [&](cc::SourceLocation place) {
    return m_sources.isMacroArgExpansion(place) ? m_sources.getImmediateExpansionRange(place).getBegin()
                                                : cc::SourceLocation();
  };
  const auto step_out = [&] {
    const cc::CharSourceRange named = m_sources.getImmediateExpansionRange(other);
    other = side == Side::Before ? named.getBegin() : named.getEnd();
  };
  while (m_sources.isMacroArgExpansion(anchor)) {
    while (other.isMacroID() && parameter_of(other) != parameter_of(anchor)) step_out();
    if (!other.isMacroID()) return 0;
    anchor = m_sources.getImmediateSpellingLoc(anchor);
    other = m_sources.getImmediateSpellingLoc(other);
  }
  while (other.isMacroID() && m_sources.getFileID(other) != m_sources.getFileID(anchor)) step_out();
  const auto [file, start] = m_sources.getDecomposedLoc(side == Side::Before ? other : anchor);
  const auto [other_file, end] = m_sources.getDecomposedLoc(side == Side::Before ? anchor : other);
  return file == other_file && start < end ? end - start : 0;
}

api::Location Owners::location_of(cc::SourceLocation place) {
  api::Site site = site_of(place);
  return {std::move(site.file), site.line};
}

}  // namespace tora::clang
