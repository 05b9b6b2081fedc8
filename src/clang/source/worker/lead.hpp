#pragma once

#include <array>
#include <map>
#include <string_view>

#include "../task.hpp"

// Decides how much of the start of a file may be precompiled without changing what the file means.
namespace tora::clang {

/// What the preprocessor met before the user's first code, in order. `begin` and `end` are on one running count.
struct LeadEvent {
  enum class Kind : std::uint8_t {
    Header,    ///< With all that it includes. It keeps its place among the steps.
    Standard,  ///< A header of the C or C++ standard. It is left to the file itself, unless a later one needs it.
    Macro,     ///< A definition of the user's. It is a step only if a later header has its name.
    Obstacle,  ///< The user undefines or redefines a macro. No header that has its name can come after it.
  };

  Kind kind = Kind::Header;
  Step step;
  std::vector<Step> umbrellas;  ///< Those that it starts with.
  std::size_t begin = 0;
  std::size_t end = 0;
  std::vector<std::size_t> texts;  ///< Of a header and what it includes, as `LibraryTexts` numbers them.
};

/// The texts of the headers that the scans of one worker have read. Each stays where it is in memory.
class LibraryTexts {
 public:
  std::size_t number_of(std::string_view text);
  bool has_word(std::size_t text, const std::string& word);

 private:
  std::map<const char*, std::size_t> m_numbers;
  std::vector<std::string_view> m_texts;
  std::map<std::string, std::vector<std::optional<bool>>> m_answers;  ///< By word, for each text.
};

struct LeadRecord {
  using Moments = std::multimap<std::string, std::size_t>;

  std::vector<LeadEvent> events;
  Moments tests;    ///< When a directive of the user's asked for a macro.
  Moments changes;  ///< When anyone defined or undefined one that the user had asked for or defined.
};

/// `macros` are those of the command.
Lead lead_of(const LeadRecord& record, const std::vector<std::string>& macros, LibraryTexts& texts);

/// Each of these includes those before it. A header that starts with one can share it: torch/script.h starts with
/// torch/types.h, and that with ATen/ATen.h.
inline constexpr std::array<std::string_view, 3> umbrella_headers{"ATen/ATen.h", "torch/types.h", "torch/all.h"};

}  // namespace tora::clang
