#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

// The syntax of the values in inputs.txt, whose head describes it.
namespace proofs {

struct Expression {
  enum class Form : std::uint8_t { Word, Text, List, Call, Item };

  Form form = Form::Word;
  std::string word;               ///< The number or name, the text, what is called, or the index.
  std::vector<Expression> parts;  ///< The items, the arguments, or what is indexed.
};

using Definitions = std::map<std::string, Expression>;

/// Reads `NAME=EXPRESSION ...`, and throws if it is anything else.
Definitions parse_definitions(const std::string& text);

}  // namespace proofs
