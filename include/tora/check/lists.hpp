#pragma once

#include "tora/check/check.hpp"
#include "tora/check/graph.hpp"

namespace tora::check {

/// What a person means by a way to write an operator.
struct Spelling {
  enum class Form : std::uint8_t {
    Unknown,
    Bare,        ///< `add.Tensor`, which might be a name of anything
    Qualified,   ///< `aten::add.Tensor`, `torch.ops.aten.add.Tensor`, `quantized::add`
    Function,    ///< `at::add`, `torch.add`: every overload, if it is an operator at all
    EntryPoint,  ///< `at::_ops::add_Tensor`
  };

  Form form = Form::Unknown;
  std::string name;    ///< With its namespace, unless that is `aten`.
  std::string schema;  ///< Where it is spelled out.
};

Spelling read_spelling(std::string_view text);

/// A text file that names operators or nodes.
struct List {
  struct Entry {
    enum class Standing : std::uint8_t {
      Operator,  ///< The format says that it is one, by its exact name.
      Listed,    ///< It is in a list, which may be one of operators.
      Loose,     ///< Any other key or value.
    };

    std::size_t line = 0;
    std::string text;
    Spelling spelling;
    Standing standing = Standing::Operator;
    std::string key;  ///< That of its list, if that has one.
  };

  std::string file;
  std::vector<Entry> entries;
  std::vector<GraphNode> nodes;
  std::size_t disabled = 0;  ///< The entries of a catalog or a manifest for which no code is made.
};

/// A catalog, a manifest, other YAML or JSON that lists operators, or a name on each line; else any text with the IDs
/// of nodes. Throws if it is none of them.
List parse_list(const TextFile& file);
List read_list(const Path& file);

Outcome judge_list(const List& list, const Upgrade& upgrade);

}  // namespace tora::check
