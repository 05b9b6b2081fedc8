// The rows of a corpus in a snapshot or in the cache:
//   type    [name, kind, const + 2 * volatile + 4 * reference, argument...], after the rows of its arguments
//   entity  [scope, leaf, kind, access, qualifiers, header, line, type, [type, name, default, ...], more?]
// A type is an index into "api_types". A scope, a header, a parameter's name and its default are ones into "api_texts".
#include <map>
#include <unordered_map>

#include "tora/api/snapshot.hpp"

namespace tora::api {
namespace {

class CorpusEncoder {
 public:
  Json row(const Entity& entity) {
    Json parameters = Json::array();
    for (const Parameter& parameter : entity.parameters) {
      for (const std::size_t part : {number(parameter.type), number(parameter.name), number(parameter.default_text)})
        parameters.push_back(part);
    }
    Json item = Json::array({number(entity.name.scope), entity.name.leaf, entity.kind, entity.access, entity.qualifiers,
                             number(entity.at.file), entity.at.line, number(entity.result), std::move(parameters)});
    Json more;
    if (entity.deprecation) more["deprecation"] = *entity.deprecation;
    if (entity.number) more["number"] = *entity.number;
    if (!entity.body.empty()) more["body"] = entity.body;
    for (const Type& base : entity.bases) more["bases"].push_back(number(base));
    if (!more.is_null()) item.push_back(std::move(more));
    return item;
  }

  Json take_texts() { return std::move(m_texts); }
  Json take_types() { return std::move(m_types); }

 private:
  std::size_t number(const std::string& text) {
    const auto [found, added] = m_text_numbers.try_emplace(text, m_text_numbers.size());
    if (added) m_texts.push_back(text);
    return found->second;
  }

  std::size_t number(const Type& type) {
    std::vector<std::size_t> parts{
        static_cast<std::size_t>(type.kind),
        (type.is_const ? 1U : 0U) + (type.is_volatile ? 2U : 0U) + 4 * static_cast<std::size_t>(type.reference)};
    for (const Type& argument : type.arguments) parts.push_back(number(argument));
    const auto [found, added] = m_type_numbers.try_emplace({type.name, parts}, m_type_numbers.size());
    if (added) {
      Json& item = m_types.emplace_back(Json::array({type.name}));
      for (const std::size_t part : parts) item.push_back(part);
    }
    return found->second;
  }

  Json m_texts = Json::array();
  Json m_types = Json::array();
  std::unordered_map<std::string, std::size_t> m_text_numbers;
  std::map<std::pair<std::string, std::vector<std::size_t>>, std::size_t> m_type_numbers;
};

class CorpusDecoder {
 public:
  explicit CorpusDecoder(const ParsedJson& document) : m_texts(document.at("api_texts")) {
    for (const ParsedJson& row : document.at("api_types")) add_type(row);
  }

  Entity entity(const ParsedJson& row) {
    Entity result{.name = {text(row.at(0)), row.at(1)},
                  .kind = up_to(Entity::Kind::Namespace, number(row.at(2))),
                  .result = type(row.at(7)),
                  .at = {text(row.at(5)), number(row.at(6))},
                  .access = up_to(Access::Private, number(row.at(3))),
                  .qualifiers = static_cast<Qualifiers>(number(row.at(4)))};
    const ParsedJson& parts = row.at(8);
    result.parameters.reserve(parts.size() / 3);
    for (std::size_t i = 0; i < parts.size(); i += 3)
      result.parameters.push_back({type(parts.at(i)), text(parts.at(i + 1)), text(parts.at(i + 2))});
    if (row.size() < 10) return result;
    const ParsedJson& more = row.at(9);
    if (more.contains("deprecation")) result.deprecation = more.at("deprecation").get<std::string>();
    if (more.contains("number")) result.number = more.at("number").get<std::int64_t>();
    result.body = more.value("body", "");
    if (more.contains("bases")) {
      for (const ParsedJson& base : more.at("bases")) result.bases.push_back(type(base));
    }
    return result;
  }

 private:
  struct Row {
    Type type;
    std::size_t bytes;
    std::size_t depth;
  };

  static std::size_t number(const ParsedJson& value) { return value.get_ref<const ParsedJson::number_unsigned_t&>(); }

  template <class Enum>
  static Enum up_to(Enum last, std::size_t value) {
    if (value > static_cast<std::size_t>(last)) throw std::out_of_range("no such kind");
    return static_cast<Enum>(value);
  }

  /// Rows are copied wherever they are named, so a small file could otherwise fill the memory.
  void charge(std::size_t bytes) {
    m_copied += bytes;
    if (m_copied > 4 * limits::snapshot_size) throw std::out_of_range("the rows expand too far");
  }

  const std::string& text(const ParsedJson& index) {
    const auto& found = m_texts.at(number(index)).get_ref<const std::string&>();
    charge(found.size());
    return found;
  }

  const Type& type(const ParsedJson& index) {
    const Row& found = m_types.at(number(index));
    charge(found.bytes);
    return found.type;
  }

  void add_type(const ParsedJson& row) {
    const std::size_t flags = number(row.at(2));
    Row added{{row.at(0),
               {},
               up_to(Type::Kind::Dependent, number(row.at(1))),
               (flags & 1U) != 0,
               (flags & 2U) != 0,
               up_to(Type::Reference::Rvalue, flags / 4)}};
    added.bytes = sizeof(Type) + added.type.name.size();
    for (std::size_t i = 3; i < row.size(); ++i) {
      added.type.arguments.push_back(type(row.at(i)));
      added.bytes += m_types[number(row.at(i))].bytes;
      added.depth = std::max(added.depth, m_types[number(row.at(i))].depth + 1);
    }
    const bool is_leaf = added.type.kind == Type::Kind::Named || added.type.kind == Type::Kind::Dependent;
    if (added.depth > limits::nesting || (!is_leaf && added.depth == 0)) throw std::out_of_range("no such type");
    m_types.push_back(std::move(added));
  }

  const ParsedJson& m_texts;
  std::vector<Row> m_types;
  std::size_t m_copied = 0;
};

}  // namespace

Json encode_corpus(const Corpus& corpus) {
  CorpusEncoder encoder;
  Json document = json_object(10);
  Json& rows = document["api_entities"] = Json::array();
  for (const Entity& entity : corpus.entities()) rows.push_back(encoder.row(entity));
  document["api_types"] = encoder.take_types();
  document["api_texts"] = encoder.take_texts();
  document["api_headers_read"] = corpus.headers();
  document["api_headers_for_cuda"] = corpus.cuda_headers();
  document["api_layout_model"] = corpus.layout_model();
  document["api_headers_further"] = corpus.further().read;
  document["api_headers_lacking"] = corpus.further().lacking;
  return document;
}

std::shared_ptr<const Corpus> decode_corpus(const ParsedJson& document) {
  CorpusDecoder decoder(document);
  std::vector<Entity> entities;
  entities.reserve(document.at("api_entities").size());
  for (const ParsedJson& row : document.at("api_entities")) entities.push_back(decoder.entity(row));
  return std::make_shared<const Corpus>(
      std::move(entities), document.at("api_headers_read").get<NameSet>(),
      document.at("api_headers_for_cuda").get<NameSet>(), document.value("api_layout_model", "x86_64 libstdc++"),
      Further{document.value("api_headers_further", NameSet()), document.value("api_headers_lacking", NameSet())});
}

}  // namespace tora::api
