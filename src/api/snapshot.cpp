#include "tora/api/snapshot.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>

#include "tora/support/platform.hpp"
#include "tora/support/text.hpp"

// Format 2 is format 1 and then the public API, whose keys start with "api_". The rows, with types as indices into
// "types":
//   declaration  [name, scope, file, line, result, [[type, name, default?]...], deprecation?]
//   operator     [schema, symbol, kernel letters, declaration]
//   factory      a declaration, with its name in `torch`
//   source       [schema, or its name if the headers record the same; line, trait letters, unused, autogen, problem?]
namespace tora::api {
namespace {

constexpr int snapshot_format = 3;
constexpr const char* first_api_key = "api_headers";
constexpr const char* snapshot_remedy = "Restore it, or save it again with 'tora snapshot'.";

/// The scopes of format 1, by their numbers. A name in any other is written from `at` on, as in `_ops::relu::call`.
constexpr auto snapshot_scopes = std::to_array<std::string_view>({"at", "at::Tensor", "at::TensorBase"});

template <class Flags>
using Letter = std::pair<char, bool Flags::*>;

constexpr std::array kernel_letters{Letter<Kernels>{'c', &Kernels::cpu}, Letter<Kernels>{'g', &Kernels::cuda},
                                    Letter<Kernels>{'x', &Kernels::composite}};
constexpr std::array trait_letters{Letter<schema::Traits>{'f', &schema::Traits::function},
                                   Letter<schema::Traits>{'m', &schema::Traits::method},
                                   Letter<schema::Traits>{'h', &schema::Traits::manual_binding},
                                   Letter<schema::Traits>{'c', &schema::Traits::const_mutables},
                                   Letter<schema::Traits>{'s', &schema::Traits::structured}};

template <class Flags, std::size_t Count>
std::string to_letters(const Flags& flags, const std::array<Letter<Flags>, Count>& letters) {
  return join(letters, "",
              [&](const Letter<Flags>& letter) { return std::string(flags.*letter.second ? 1 : 0, letter.first); });
}

template <class Flags, std::size_t Count>
Flags from_letters(const std::string& text, const std::array<Letter<Flags>, Count>& letters) {
  Flags flags;
  for (const auto& [letter, member] : letters) flags.*member = text.find(letter) != std::string::npos;
  return flags;
}

class Encoder {
 public:
  Json take_types() { return std::move(m_types); }

  Json row(const Entity& declaration) {
    Json parameters = Json::array();
    for (const Parameter& parameter : declaration.parameters) {
      Json& item = parameters.emplace_back(Json::array({number(parameter.type), parameter.name}));
      if (!parameter.default_text.empty()) item.push_back(parameter.default_text);
    }
    const auto scope =
        static_cast<std::size_t>(std::ranges::find(snapshot_scopes, declaration.name.scope) - snapshot_scopes.begin()) %
        snapshot_scopes.size();
    Json item =
        Json::array({declaration.name.text().substr(snapshot_scopes.at(scope).size() + 2), scope, declaration.at.file,
                     declaration.at.line, number(declaration.result), std::move(parameters)});
    if (declaration.deprecation) item.push_back(*declaration.deprecation);
    return item;
  }

  Json row(const RecordedOperator& op, const std::string& symbol) {
    return Json::array({op.schema, symbol, to_letters(op.kernels, kernel_letters), row(op.call)});
  }

  static Json row(const schema::Entry& entry, const Index& index) {
    if (!entry.op)
      return Json::array({entry.text, entry.line, entry.name, Json::array(), Json::array(), entry.problem});
    const RecordedOperator* recorded = index.find_operator(entry.name);
    const schema::Traits& traits = entry.op->traits;
    return Json::array({recorded != nullptr && recorded->schema == entry.text ? entry.name : entry.text, entry.line,
                        to_letters(traits, trait_letters), Json::array(), traits.autogen});
  }

 private:
  std::size_t number(const Type& type) {
    const auto [found, added] = m_numbers.try_emplace(to_string(type), m_numbers.size());
    if (added) m_types.push_back(found->first);
    return found->second;
  }

  Json m_types = Json::array();
  std::unordered_map<std::string, std::size_t> m_numbers;
};

/// Throws nlohmann's exceptions and std::out_of_range for a row of the wrong shape.
class Decoder {
 public:
  explicit Decoder(const ParsedJson& document) : m_document(document) {
    m_types = decode_rows<Type>("types", [](const ParsedJson& row) { return read_type(text(row)); });
  }

  Snapshot decode() const {
    Snapshot snapshot;
    const ParsedJson& build = m_document.at("libtorch");
    snapshot.release.build = {text(build.at("version")), build.at("cuda").get<bool>()};
    if (!build.at("cxx11_abi").is_null()) snapshot.release.build.cxx11_abi = build.at("cxx11_abi").get<bool>();
    if (build.contains("cxx_standard") && !build.at("cxx_standard").is_null())
      snapshot.release.build.cxx_standard = build.at("cxx_standard").get<int>();
    snapshot.release.build.full_version = build.value("full_version", "");
    snapshot.release.build.commit = build.value("commit", "");
    // Format 1 could check only ELF libraries, and has this host's spelling of a symbol that it did not check.
    snapshot.release.build.platform = build.value("platform", snapshot.release.build.cxx11_abi ? "linux" : "");
    if (!snapshot.release.build.platform.empty())
      snapshot.release.symbols =
          decode_rows<std::string>("operators", [](const ParsedJson& row) { return text(row.at(1)); });
    for (std::string& name : decode_rows<std::string>("unexported", text))
      snapshot.release.unexported.insert(std::move(name));
    if (m_document.contains("deprecations"))
      snapshot.release.deprecations = m_document.at("deprecations").get<Deprecations>();
    snapshot.release.index = std::make_shared<const Index>(
        decode_rows<Entity>("declarations", [&](const ParsedJson& row) { return declaration(row); }),
        decode_rows<RecordedOperator>("operators", [&](const ParsedJson& row) { return recorded_operator(row); }),
        m_document.at("kernels").get<bool>(), factories());
    if (m_document.contains("source")) {
      const auto entry_of = [&](const ParsedJson& row) { return entry(row, *snapshot.release.index); };
      snapshot.source = {text(m_document.at("source_label")), decode_rows<schema::Entry>("source", entry_of)};
    }
    if (m_document.contains("runtime_files")) snapshot.release.runtime = runtime();
    if (m_document.contains(first_api_key)) snapshot.release.whole = public_api();
    return snapshot;
  }

 private:
  static const std::string& text(const ParsedJson& value) { return value.get_ref<const std::string&>(); }
  static std::size_t number(const ParsedJson& value) { return value.get_ref<const ParsedJson::number_unsigned_t&>(); }

  template <class Item, class Decode>
  std::vector<Item> decode_rows(const char* key, Decode decode_row) const {
    const auto& rows = m_document.at(key).get_ref<const ParsedJson::array_t&>();
    std::vector<Item> items(rows.size());
    parallel_for(rows.size(), [&](std::size_t i) { items[i] = decode_row(rows[i]); });
    return items;
  }

  Entity declaration(const ParsedJson& row) const {
    const std::size_t scope = number(row.at(1));
    Entity result{.name = QualifiedName::of(std::string(snapshot_scopes.at(scope)) + "::" + text(row.at(0))),
                  .kind = scope == 0 ? Entity::Kind::Function : Entity::Kind::Method,
                  .result = m_types.at(number(row.at(4))),
                  .at = {text(row.at(2)), number(row.at(3))}};
    result.parameters.reserve(row.at(5).size());
    for (const ParsedJson& item : row.at(5)) {
      result.parameters.push_back(
          {m_types.at(number(item.at(0))), text(item.at(1)), item.size() > 2 ? text(item.at(2)) : ""});
    }
    if (row.size() > 6) result.deprecation = text(row.at(6));
    return result;
  }

  std::shared_ptr<const PublicApi> public_api() const {
    PublicApi whole{decode_corpus(m_document),
                    m_document.at(first_api_key).get<NameSet>(),
                    {},
                    m_document.at("api_stable").get<NameSet>()};
    for (const auto& name : m_document.at("api_libraries").get<std::vector<std::string>>()) {
      Library& library = whole.libraries.emplace_back(Library{name, m_document.at("api_exports_" + name)});
      if (!std::ranges::is_sorted(library.symbols)) throw std::out_of_range("the symbols are out of order");
    }
    return std::make_shared<const PublicApi>(std::move(whole));
  }

  std::shared_ptr<const Runtime> runtime() const {
    Runtime runtime{.files = m_document.at("runtime_files").get<NameSet>(),
                    .needs = m_document.at("runtime_needs").get<decltype(Runtime::needs)>(),
                    .pybind11 = m_document.at("runtime_pybind11").get<NameSet>()};
    for (const std::string& schema : decode_rows<std::string>("runtime_schemas", text))
      runtime.schemas[schema.substr(0, schema.find('('))] = schema;
    return std::make_shared<const Runtime>(std::move(runtime));
  }

  std::vector<Entity> factories() const {
    if (!m_document.contains("factories")) return {};
    return decode_rows<Entity>("factories", [&](const ParsedJson& row) {
      Entity factory = declaration(row);
      factory.name.scope = "torch";
      return factory;
    });
  }

  RecordedOperator recorded_operator(const ParsedJson& row) const {
    return {text(row.at(0)), declaration(row.at(3)), from_letters(text(row.at(2)), kernel_letters)};
  }

  static schema::Entry entry(const ParsedJson& row, const Index& index) {
    // An invalid entry has its name in place of the letters.
    if (row.size() > 5) return {text(row.at(2)), text(row.at(0)), number(row.at(1)), nullptr, text(row.at(5))};
    schema::Traits traits = from_letters(text(row.at(2)), trait_letters);
    for (const ParsedJson& name : row.at(4)) traits.autogen.push_back(text(name));
    const RecordedOperator* recorded = index.find_operator(text(row.at(0)));
    return schema::make_entry(recorded != nullptr ? recorded->schema : text(row.at(0)), std::move(traits),
                              number(row.at(1)));
  }

  const ParsedJson& m_document;
  std::vector<Type> m_types;
};

void refuse_newer(const ParsedJson& format, const std::string& file) {
  if (!format.is_number_unsigned() || format <= snapshot_format) return;
  throw input_error(
      {file}, fmt::format("snapshot format {} is newer than this Tora reads ({})", format.dump(), snapshot_format),
      "Upgrade Tora, or save the snapshot again with this one.");
}

}  // namespace

Json encode_snapshot(const Snapshot& snapshot) {
  const Build& build = snapshot.release.build;
  const Index* index = snapshot.release.index.get();
  Json document = json_object(48);
  document["tora_snapshot"] = snapshot_format;
  document["libtorch"] = {{"version", build.version},
                          {"cuda", build.cuda},
                          {"cxx11_abi", build.cxx11_abi ? Json(*build.cxx11_abi) : Json()},
                          {"cxx_standard", build.cxx_standard ? Json(*build.cxx_standard) : Json()},
                          {"platform", build.platform}};
  if (!build.full_version.empty()) document["libtorch"]["full_version"] = build.full_version;
  if (!build.commit.empty()) document["libtorch"]["commit"] = build.commit;
  document["kernels"] = index->has_kernels();
  document["unexported"] = snapshot.release.unexported;
  if (snapshot.release.deprecations) document["deprecations"] = *snapshot.release.deprecations;
  const auto add_rows = [&](const char* key, const auto& items, const auto& row_of) {
    Json& rows = document[key] = Json::array();
    for (const auto& item : items) rows.push_back(row_of(item));
  };
  Encoder encoder;
  add_rows("operators", index->operators(),
           [&](const RecordedOperator& op) { return encoder.row(op, snapshot.release.symbol_of(op)); });
  add_rows("declarations", index->declarations(), [&](const Entity& declaration) { return encoder.row(declaration); });
  add_rows("factories", index->factories(), [&](Entity factory) {
    factory.name.scope = "at";
    return encoder.row(factory);
  });
  document["types"] = encoder.take_types();
  if (snapshot.source) {
    document["source_label"] = snapshot.source->label;
    add_rows("source", snapshot.source->entries,
             [&](const schema::Entry& entry) { return Encoder::row(entry, *snapshot.release.index); });
  }
  if (const Runtime* runtime = snapshot.release.runtime.get()) {
    document["runtime_files"] = runtime->files;
    document["runtime_needs"] = runtime->needs;
    document["runtime_pybind11"] = runtime->pybind11;
    add_rows("runtime_schemas", runtime->schemas, [](const auto& named) { return named.second; });
  }
  if (const PublicApi* whole = snapshot.release.whole.get()) {
    document[first_api_key] = whole->headers;
    Json corpus = encode_corpus(*whole->corpus);
    for (const auto& member : corpus.items()) document[member.key()] = std::move(member.value());
    document["api_stable"] = whole->stable;
    add_rows("api_libraries", whole->libraries, [](const Library& library) { return library.name; });
    for (const Library& library : whole->libraries) document["api_exports_" + library.name] = library.symbols;
  }
  return document;
}

Snapshot decode_snapshot(const ParsedJson& document) { return Decoder(document).decode(); }

std::string write_snapshot(const Snapshot& snapshot) { return seal_json(encode_snapshot(snapshot)); }

Snapshot read_snapshot(TextFile file, bool whole) {
  const auto damaged = [&](std::string_view how) {
    return input_error({file.name}, fmt::format("the snapshot is damaged: {}", how), snapshot_remedy);
  };
  try {
    const auto decode = [&](std::string sealed) {
      if (!whole) sealed = members_before(first_api_key, std::move(sealed));
      const ParsedJson document = ParsedJson::parse(std::exchange(sealed, {}));
      refuse_newer(document.at("tora_snapshot"), file.name);
      return decode_snapshot(document);
    };
    if (is_sealed(file.text)) return decode(std::move(file.text));
    // The seal covers the contents, not the layout: git may change the line ends, and a formatter the spaces.
    if (const std::string text = file.with_unix_newlines(); is_sealed(text)) return decode(text);
    refuse_newer(parse_json(file, std::string("The snapshot is damaged. ") + snapshot_remedy).at("tora_snapshot"),
                 file.name);
    const std::string text = dump_json(Json::parse(file.text));
    if (!is_sealed(text)) throw damaged("its checksum does not match");
    return decode(text);
  } catch (const Json::exception&) {
    throw damaged("a part is missing or has the wrong shape");
  } catch (const std::out_of_range&) {
    throw damaged("a part is missing, or a row refers to nothing");
  }
}

}  // namespace tora::api
