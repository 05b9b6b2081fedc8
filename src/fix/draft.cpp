#include "draft.hpp"

#include <algorithm>

#include "tora/support/files.hpp"

namespace tora::fix {

std::shared_ptr<const SourceText> Originals::of(const std::string& file) {
  std::shared_ptr<const SourceText>& known = m_by_name[file];
  if (known) return known;
  const std::string real = file.empty() ? file : real_path(file).string();
  return known = real != file ? of(real) : std::make_shared<SourceText>(real, try_read_file(real).value_or(""));
}

const SourceText& Draft::text_of(const std::string& file) const {
  const SourceText& original = *m_originals->of(file);
  const auto edited = m_edited.find(original.file());
  return edited != m_edited.end() ? *edited->second.text : original;
}

void Draft::apply(std::vector<Edit> edits) {
  std::ranges::sort(edits);
  for (auto first = edits.begin(); first != edits.end();) {
    const auto end = std::ranges::upper_bound(edits, first->file, {}, &Edit::file);
    apply_to(first->file, {first, end});
    first = end;
  }
}

void Draft::apply_to(const std::string& file, std::span<const Edit> edits) {
  const std::string& text = text_of(file).text();
  const auto earlier = m_edited.find(file);
  const auto origin_of = [&](std::size_t at) {
    return earlier != m_edited.end() ? earlier->second.origins[at] : Origin{at};
  };
  Edited next{std::make_shared<SourceText>(file, with_edits(text, edits))};
  std::size_t done = 0;
  for (const Edit& edit : edits) {
    for (; done < edit.offset; ++done) next.origins.push_back(origin_of(done));
    next.origins.insert(next.origins.end(), edit.text.size(), {.offset = origin_of(done).offset, .is_new = true});
    done = edit.end();
  }
  for (; done <= text.size(); ++done) next.origins.push_back(origin_of(done));
  m_edited[file] = std::move(next);
}

std::size_t Draft::original_offset(const std::string& file, std::size_t offset) const {
  const auto edited = m_edited.find(m_originals->of(file)->file());
  return edited != m_edited.end() ? edited->second.origins[offset].offset : offset;
}

bool Draft::is_written_anew(const api::Site& site) const {
  const auto edited = m_edited.find(m_originals->of(site.file)->file());
  return edited != m_edited.end() && edited->second.origins[edited->second.text->offset_of(site)].is_new;
}

api::Site Draft::original_line(const std::string& file, std::size_t offset) const {
  const SourceText& original = *m_originals->of(file);
  return {original.file(), original.line_at(original_offset(file, offset))};
}

api::Site Draft::original_line(const api::Site& site) const {
  return original_line(site.file, text_of(site.file).offset_of(site));
}

api::Site Draft::current_line(const api::Site& original) const {
  const auto edited = m_edited.find(original.file);
  if (edited == m_edited.end() || original.line == 0) return original;
  const std::vector<Origin>& origins = edited->second.origins;
  // By its first token, since an #include may have come before it.
  const SourceText& source = *m_originals->of(original.file);
  const std::size_t token = source.first_token_from(source.offset_of(original));
  const std::size_t offset = token < source.tokens().size() ? source.tokens()[token].offset : source.text().size();
  const auto after = std::ranges::upper_bound(origins, offset, {}, &Origin::offset);
  return {original.file, edited->second.text->line_at(
                             static_cast<std::size_t>(std::max(after - origins.begin(), std::ptrdiff_t{1}) - 1))};
}

Texts Draft::texts() const {
  Texts texts;
  for (const auto& [file, edited] : m_edited) texts[file] = edited.text->text();
  return texts;
}

std::map<std::string, std::vector<Edit>> Draft::edits() const {
  std::map<std::string, std::vector<Edit>> all;
  for (const auto& [file, edited] : m_edited) {
    Edit open{file};
    for (std::size_t i = 0; i < edited.origins.size(); ++i) {
      const Origin origin = edited.origins[i];
      if (origin.is_new) {
        open.text += edited.text->text()[i];
        continue;
      }
      open.length = origin.offset - open.offset;
      if (open.length != 0 || !open.text.empty()) all[file].push_back(open);
      open.offset = origin.offset + 1;
      open.text.clear();
    }
  }
  return all;
}

void add_edits_of(const Draft& draft, Proof& proof) {
  for (auto& [file, edits] : draft.edits()) {
    const std::string& original = draft.original_of(file).text();
    std::ranges::copy(edits, std::back_inserter(proof.repair.edits));
    std::ranges::move(line_changes(original, edits), std::back_inserter(proof.repair.diff));
    proof.files.push_back({file, original, std::move(edits)});
  }
}

void note_what_is_left(const check::Check& found, check::Repair& repair) {
  std::set<api::Site> lines;
  for (const check::Problem& problem : found.outcome.problems) {
    if (problem.verdict() != check::Verdict::Breaks) continue;
    for (const api::Site& use : problem.uses) lines.insert({real_path(use.file).string(), use.line});
  }
  repair.left = lines.size();
  repair.has_unchecked = !found.outcome.unchecked.empty();
}

}  // namespace tora::fix
