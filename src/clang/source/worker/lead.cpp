#include "lead.hpp"

#include <algorithm>
#include <cstring>
#include <span>

#include "tora/clang/sources.hpp"

namespace tora::clang {
namespace {

using EventKind = LeadEvent::Kind;

bool has_whole_word(std::string_view text, std::string_view word) {
  const std::boyer_moore_horspool_searcher searcher(word.begin(), word.end());
  for (const auto* at = text.begin(); (at = std::search(at, text.end(), searcher)) != text.end(); ++at) {
    const auto* end = at + word.size();
    if ((at == text.begin() || !is_word(at[-1])) && (end == text.end() || !is_word(*end))) return true;
  }
  return false;
}

/// Whether it changes a macro that the user asked for earlier, or defined. Precompiled, it would do so too soon.
bool changes_an_earlier_macro(const LeadEvent& header, const LeadRecord& record) {
  return std::ranges::any_of(record.changes, [&](const auto& change) {
    if (change.second < header.begin || change.second > header.end) return false;
    const auto [first, last] = record.tests.equal_range(change.first);
    return std::any_of(first, last, [&](const auto& test) { return test.second < header.begin; });
  });
}

class LeadMaker {
 public:
  LeadMaker(const LeadRecord& record, LibraryTexts& texts) : m_events(record.events), m_texts(texts) {
    end_at(std::ranges::find_if(m_events, [&](const LeadEvent& event) {
      return event.kind <= EventKind::Standard && changes_an_earlier_macro(event, record);
    }));
  }

  Lead make(const std::vector<std::string>& macros) {
    // One macro's body may name another, so this goes on until nothing is added.
    for (std::size_t known = m_bodies.size() + 1; std::exchange(known, m_bodies.size()) != m_bodies.size();) {
      for (const std::string& macro : macros) {
        if (matters(name_in(macro), m_events)) m_bodies.insert(macro);
      }
      for (auto event = m_events.begin(); event != m_events.end(); ++event) {
        if (event->kind >= EventKind::Macro && matters(event->step.macro, {event + 1, m_events.end()}))
          m_bodies.insert(event->step.text);
      }
    }
    end_at(std::ranges::find_if(m_events, [&](const LeadEvent& event) { return ends_the_lead(event); }));

    Lead lead;
    for (const std::string& macro : macros)
      m_bodies.contains(macro) ? lead.macros.push_back(macro) : void(lead.left_out.insert(name_in(macro)));
    for (const LeadEvent& event : m_events) {
      lead.steps.insert(lead.steps.end(), event.umbrellas.begin(), event.umbrellas.end());
      if (event.kind == EventKind::Header || m_bodies.contains(event.step.text)) lead.steps.push_back(event.step);
      if (event.kind >= EventKind::Macro && !m_bodies.contains(event.step.text)) lead.left_out.insert(event.step.macro);
    }
    return lead;
  }

 private:
  using Events = std::span<const LeadEvent>;

  /// `NAME` for `-DNAME(x)=x`.
  static std::string name_in(const std::string& flag) { return flag.substr(2, flag.find_first_of("=(") - 2); }

  /// Cuts the lead after the last header before `end`.
  void end_at(Events::iterator end) {
    while (end != m_events.begin() && (end - 1)->kind != EventKind::Header) --end;
    m_events = {m_events.begin(), end};
  }

  bool is_in(const LeadEvent& header, const std::string& macro) {
    return std::ranges::any_of(header.texts, [&](std::size_t text) { return m_texts.has_word(text, macro); });
  }

  bool matters(const std::string& macro, Events later) {
    const auto names_it = [&](const std::string& body) {
      return has_whole_word(body, macro) || (body.starts_with('-') && name_in(body) == macro);
    };
    return !macro.empty() && (std::ranges::any_of(m_bodies, names_it) ||
                              std::ranges::any_of(later, [&](const LeadEvent& event) { return is_in(event, macro); }));
  }

  /// Whether this macro must not be precompiled: it is an obstacle, or an earlier standard header has its name and
  /// would then come after it.
  bool ends_the_lead(const LeadEvent& event) {
    if (event.kind < EventKind::Macro || !m_bodies.contains(event.step.text)) return false;
    return event.kind == EventKind::Obstacle || std::any_of(m_events.data(), &event, [&](const LeadEvent& earlier) {
             return earlier.kind == EventKind::Standard && is_in(earlier, event.step.macro);
           });
  }

  Events m_events;
  LibraryTexts& m_texts;
  NameSet m_bodies;  ///< The definitions that matter.
};

}  // namespace

std::size_t LibraryTexts::number_of(std::string_view text) {
  const auto [known, added] = m_numbers.try_emplace(text.data(), m_texts.size());
  if (added) m_texts.emplace_back(text);
  return known->second;
}

bool LibraryTexts::has_word(std::size_t text, const std::string& word) {
  std::vector<std::optional<bool>>& answers = m_answers[word];
  answers.resize(m_texts.size());
  std::optional<bool>& answer = answers[text];
  if (!answer) answer = has_whole_word(m_texts[text], word);
  return *answer;
}

Lead lead_of(const LeadRecord& record, const std::vector<std::string>& macros, LibraryTexts& texts) {
  return LeadMaker(record, texts).make(macros);
}

bool is_standard_header(std::string_view name) {
  // Not complex.h and its like, which define short words such as `I` that a header of libtorch may use.
  constexpr std::string_view of_c =
      " assert.h ctype.h errno.h fenv.h float.h inttypes.h limits.h locale.h math.h setjmp.h signal.h stdarg.h "
      "stdbool.h stddef.h stdint.h stdio.h stdlib.h string.h time.h wchar.h wctype.h  ";
  return is_identifier(name) || contains(of_c, " " + std::string(name) + " ");
}

}  // namespace tora::clang
