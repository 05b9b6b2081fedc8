#pragma once

#include <memory>

#include "source_text.hpp"
#include "tora/fix/fix.hpp"

namespace tora::fix {

/// The user's files as they were when each was first asked for. They are known by their real paths.
class Originals {
 public:
  std::shared_ptr<const SourceText> of(const std::string& file);

 private:
  std::map<std::string, std::shared_ptr<const SourceText>> m_by_name;
};

/// Those files with the edits of any number of passes. It knows where each byte came from.
class Draft {
 public:
  explicit Draft(Originals& originals) : m_originals(&originals) {}

  const SourceText& text_of(const std::string& file) const;
  const SourceText& original_of(const std::string& file) const { return *m_originals->of(file); }

  /// The edits are to the texts as they are now. No two may overlap.
  void apply(std::vector<Edit> edits);

  /// The same for those of one file, which must be in order.
  void apply_to(const std::string& file, std::span<const Edit> edits);

  bool is_edited(const std::string& file) const { return m_edited.contains(m_originals->of(file)->file()); }

  /// For a byte that an edit wrote, that is the place of the edit.
  std::size_t original_offset(const std::string& file, std::size_t offset) const;

  bool is_written_anew(const api::Site& site) const;

  /// With the file's real path, and without a column.
  api::Site original_line(const std::string& file, std::size_t offset) const;
  api::Site original_line(const api::Site& site) const;

  /// The other way round.
  api::Site current_line(const api::Site& original) const;

  /// Of the files that were edited.
  Texts texts() const;

  /// For each of those, all passes as one.
  std::map<std::string, std::vector<Edit>> edits() const;

 private:
  struct Origin {
    std::size_t offset = 0;
    bool is_new = false;
  };

  struct Edited {
    std::shared_ptr<const SourceText> text;
    std::vector<Origin> origins;  ///< One for each byte, and one for the end.
  };

  Originals* m_originals;
  std::map<std::string, Edited> m_edited;
};

/// Adds each edited file to the proof, and its edits to the repair.
void add_edits_of(const Draft& draft, Proof& proof);

/// Notes in the repair how many lines still break in this check, and whether any input is unchecked.
void note_what_is_left(const check::Check& found, check::Repair& repair);

}  // namespace tora::fix
