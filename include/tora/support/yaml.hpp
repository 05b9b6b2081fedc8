#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tora/support/text_file.hpp"

namespace tora::yaml {

struct Pair;

/// A YAML value with its position. Aliases and `<<` merges are expanded; repeated keys are kept, for `Reader` to find.
struct Node {
  enum class Kind : std::uint8_t { Null, Scalar, Sequence, Map };

  Kind kind = Kind::Null;
  bool plain = false;  ///< A scalar without quotes or a tag, whose text decides its type.
  bool flow = false;   ///< A collection in brackets or braces.
  bool alias = false;  ///< Written as `*name`: `offset` is the alias's, and those of its children are the anchor's.
  std::uint32_t line = 0;
  std::size_t offset = 0;
  std::string text;
  std::vector<Node> items;
  std::vector<Pair> pairs;

  bool is_null() const { return kind == Kind::Null; }
  bool is_scalar() const { return kind == Kind::Scalar; }
  bool is_sequence() const { return kind == Kind::Sequence; }
  bool is_map() const { return kind == Kind::Map; }

  const Pair* find_pair(std::string_view key) const;
  const Node* find(std::string_view key) const;
  std::optional<bool> as_bool() const;
};

struct Pair {
  Node key;
  Node value;
  bool merged = false;  ///< Came through `<<`, so it is written elsewhere.
};

/// Bad YAML syntax, as opposed to a file past a limit.
class SyntaxError : public Error {
 public:
  explicit SyntaxError(const Error& error) : Error(error) {}
};

/// The one document of a file. Throws past the limits on nesting and alias expansion.
Node parse(const TextFile& file);

}  // namespace tora::yaml
