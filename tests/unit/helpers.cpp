#include "helpers.hpp"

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
  return engine::with_headers(engine::open_libtorch({folder.path(), "the test"}), options, kernels);
}

api::Release release_of(const std::string& body, const std::string& methods) {
  const Folder folder;
  write_headers(folder, body, methods);
  return load(folder, {.no_cache = true}, true).release();
}

verify::Audit audit_of(const schema::Source& source, const api::Release* release, const std::string& operations,
                       catalog::Criteria criteria) {
  const catalog::Catalog catalog = catalog::parse_catalog(file_of("version: 1\noperations: {" + operations + "}\n"));
  return verify::audit(source, release, catalog::Selector(catalog, std::move(criteria)));
}

}  // namespace tora::test
