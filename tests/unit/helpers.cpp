#include "helpers.hpp"

#include <algorithm>

namespace tora::test {

void write_headers(const Folder& folder, const std::string& body, const std::string& methods) {
  folder.write("include/ATen/core/Types.h", R"(#pragma once
using int64_t = long long;
namespace std {
struct nullopt_t {};
inline constexpr nullopt_t nullopt;
template <class T> struct optional { optional(); optional(nullopt_t); optional(T); };
template <class... T> struct tuple {};
template <class T> struct vector {};
}
namespace c10 {
template <class T> struct ArrayRef { ArrayRef(); ArrayRef(T); };
template <class T> struct IListRef {};
template <class T> struct optional {};
struct Scalar { Scalar(double); };
struct SymInt { SymInt(int64_t); };
}
namespace at {
using namespace c10;
class Tensor;
struct Dimname {};
using IntArrayRef = ArrayRef<int64_t>;
using TensorList = ArrayRef<Tensor>;
}
)");
  folder.write("include/ATen/ops/all.h", "namespace at {\n" + body + "\n}\n");
  folder.write("include/ATen/Functions.h",
               "#pragma once\n#include <ATen/core/Types.h>\nnamespace at {\nclass TensorBase { public: int64_t dim() "
               "const; void hidden(int64_t) const; };\n"
               "class Tensor : public TensorBase { void secret() const; public:\n" +
                   methods + "\n};\n}\n#include <ATen/ops/all.h>\n");
  folder.write("include/ATen/CPUFunctions.h", "");
  folder.write("include/torch/headeronly/version.h",
               "#define TORCH_VERSION_MAJOR 9\n#define TORCH_VERSION_MINOR 8\n#define TORCH_VERSION_PATCH 7\n");
}

std::string operator_struct(const std::string& schema, const std::string& result, const std::string& parameters) {
  const std::string bare = join(split(parameters, ", "), ", ",
                                [](std::string_view parameter) { return parameter.substr(0, parameter.find('=')); });
  return fmt::format(
      "namespace _ops {{ struct {} {{ static constexpr const char* schema_str = \"{}\"; static {} call({}); }}; }}\n",
      replace_all(schema.substr(0, schema.find('(')), ".", "_"), schema, result, bare);
}

std::string operator_with_function(const std::string& schema, const std::string& result,
                                   const std::string& parameters) {
  const schema::Schema parsed = schema_of(schema);
  return operator_struct(schema, result, parameters) + fmt::format("{} {}{}({});\n", result, parsed.base,
                                                                   parsed.is_out() ? "_outf" : "",
                                                                   replace_all(parameters, "SymInt", "int64_t"));
}

engine::Libtorch load(const Folder& folder, const engine::ParserOptions& options, bool kernels) {
  return engine::with_headers(engine::open_libtorch({folder.path(), "the test"}, options), options,
                              kernels ? engine::Kernels::Read : engine::Kernels::Skip);
}

api::Release release_of(const std::string& body, const std::string& methods) {
  const Folder folder;
  write_headers(folder, body, methods);
  return load(folder, {.no_cache = true}, true).release();
}

void write_api(const Folder& folder, const std::string& text) {
  write_headers(folder, operator_with_function("kept() -> ()", "void", ""));
  folder.write("include/ATen/ATen.h", "#pragma once\n#include <ATen/Functions.h>\n" + text + "\n");
}

std::string api_snapshot(const std::string& text, const std::vector<std::string>& symbols,
                         const std::vector<std::string>& headers) {
  const Folder folder;
  write_api(folder, text);
  for (const std::string& header : headers) folder.write("include/" + header, "");
  api::Release release = engine::with_public_api(load(folder), {.no_cache = true}).release();
  api::PublicApi whole = *release.whole;
  if (!symbols.empty()) std::ranges::sort(whole.libraries.emplace_back(api::Library{"torch_cpu", symbols}).symbols);
  release.whole = std::make_shared<const api::PublicApi>(std::move(whole));
  return api::write_snapshot({release});
}

Json api_diff(const std::string& before, const std::string& after) {
  const Workplace here;
  here.write("old", before);
  here.write("new", after);
  engine::DiffOptions options{"old", "new", {.report = {{report::Format::Json}}, .api = true}};
  options.comparison.narrowing.criteria.internal = true;
  return Json::parse(engine::diff(options).output);
}

std::string api_findings(const std::string& before, const std::string& after) {
  std::vector<std::string> all;
  const Json found = api_diff(before, after);
  for (const Json& change : found.at("api_changes")) {
    for (const Json& finding : change.at("findings"))
      all.push_back(fmt::format("{}({})", finding.at("rule").get<std::string>(),
                                join(finding.value("breaks", std::vector<std::string>()), " ")));
  }
  return join(all, " ");
}

std::string api_between(const std::string& before, const std::string& after) {
  return api_findings(api_snapshot(before), api_snapshot(after));
}

Upgrade::Upgrade(const std::string& old_header, const std::string& new_header) {
  for (const auto& [name, header] : {std::pair("old", old_header), {"new", new_header}}) {
    const Folder install;
    write_api(install, header);
    std::filesystem::copy(install.path(), name, std::filesystem::copy_options::recursive);
  }
}

Json Upgrade::check(const std::string& input, engine::CheckOptions options) const {
  options.inputs.push_back(input);
  if (options.to.empty()) {
    options.from = "old";
    options.to = {"new"};
  }
  options.parser.cache_folder = path() / ".cache";
  options.worker = TORA_PROGRAM;
  options.parser.fetcher->options.is_offline = true;
  options.report.style.format = report::Format::Json;
  return Json::parse(engine::check(options).output);
}

std::string Upgrade::check_source(const std::string& text, const std::vector<std::string>& flags) const {
  write("mine.cpp", "#include <ATen/ATen.h>\n" + text);
  return summary_of(check("mine.cpp", {.parser = {flags}}));
}

void Upgrade::set_version(const std::string& release, int major, int minor) const {
  write(release + "/include/torch/headeronly/version.h",
        fmt::format("#define TORCH_VERSION_MAJOR {}\n#define TORCH_VERSION_MINOR {}\n#define TORCH_VERSION_PATCH 0\n",
                    major, minor));
}

void Upgrade::export_from(const std::string& release, const std::vector<std::string>& symbols) const {
  write("library.c", join(symbols, "", [](const std::string& symbol) { return "void " + symbol + "(void) {}\n"; }));
  make_folders(release + "/lib");
  REQUIRE(command_output("cc -shared -fPIC library.c -o " + release + "/lib/libtorch_cpu.so"));
}

void Upgrade::register_schemas(const std::string& release, const std::vector<std::string>& schemas) const {
  write(release + "/include/ATen/RegistrationDeclarations.h", join(schemas, "", [](const std::string& schema) {
          return R"(// {"schema": "aten::)" + schema + R"(", "dispatch": "True", "default": "False"})" + "\n";
        }));
}

std::string summary_of(const Json& report) {
  std::string text = report.at("releases").at(0).at("verdict");
  for (const Json& finding : report.at("findings")) {
    for (const Json& use : finding.at("uses"))
      text += fmt::format(" {}:{}", finding.at("rule").get<std::string>(), use.at("line").dump());
  }
  return text;
}

verify::Audit audit_of(const schema::Source& source, const api::Release* release, const std::string& operations,
                       catalog::Criteria criteria) {
  const catalog::Catalog catalog = catalog::parse_catalog(file_of("version: 1\noperations: {" + operations + "}\n"));
  return verify::audit(source, release, catalog::Selector(catalog, std::move(criteria)));
}

}  // namespace tora::test
