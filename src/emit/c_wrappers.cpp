#include "tora/emit/c_wrappers.hpp"

#include <fmt/core.h>

#include <set>

#include "callee.hpp"
#include "manifest_text.hpp"
#include "renderer.hpp"
#include "tora/emit/manifest.hpp"
#include "tora/support/hash.hpp"
#include "tora/support/parallel.hpp"
#include "tora/support/text.hpp"
#include "tora/verify/literals.hpp"
#include "tora/verify/lowering.hpp"

namespace tora::emit {
namespace {

struct Definition {
  const CWrapper* wrapper;
  const schema::Schema* schema;
  Callee callee;
};

/// The helper in the source template that decodes an argument of this type.
std::string_view decoder_for(const schema::Type& type) {
  using enum schema::BaseType;
  switch (type.base) {
    case Tensor:
      if (type.is_list()) return type.required().inner().is_optional() ? "optional_tensors" : "tensors";
      return "handle";
    case Scalar: return type.is_list() ? "scalars" : "handle";
    case Bool:
    case SymBool: return type.is_list() ? "booleans" : "boolean";
    case Str: return "text";
    case Dimname: return type.is_list() ? "names" : "name";
    case ScalarType:
    case Layout:
    case MemoryFormat:
    case QScheme: return "member";
    case Device: return "device";
    case Storage: return "storage";
    case Generator: return "random";
    default: return type.is_list() ? "numbers" : "number";
  }
}

/// An expression of exactly the declared type.
std::string argument_expression(const Definition& definition, std::size_t index) {
  using enum CWrapper::Argument::Way;
  const CWrapper& wrapper = *definition.wrapper;
  const schema::Argument& argument = definition.schema->arguments[index];
  const std::string type = to_string(definition.callee.types[index].decayed());
  const auto [way, first] = wrapper.arguments[index];
  if (way == LeftOut) {
    const std::string value =
        argument.default_value ? verify::cpp_expression(*argument.default_value, argument.type) : "{}";
    return fmt::format("{}({})", type, value == "{}" ? "" : value);
  }
  // Its parameters run up to the first of the next argument's.
  std::size_t end = wrapper.parameters.size();
  for (const CWrapper::Argument& other : wrapper.arguments) {
    if (other.way != LeftOut && other.parameter > first) end = std::min(end, other.parameter);
  }
  const std::string parameters = join(std::span(wrapper.parameters).subspan(first, end - first), ", ",
                                      [](const CParameter& parameter) { return parameter.name; });
  const std::string_view decoder = decoder_for(argument.type);
  const std::string decoded = fmt::format("atg::{}<{}>({}, \"{}\")", decoder, type, parameters, argument.name);
  // These lists are decoded into a vector, which lives until the call returns.
  const bool owned = decoder == "tensors" || decoder == "scalars" || decoder == "names";
  return owned ? decoded + ".view()" : decoded;
}

Context definition_context(const Definition& definition) {
  const CWrapper& wrapper = *definition.wrapper;
  std::vector<Context> arguments;
  Context context;
  context.flag("receiver", false);
  for (std::size_t i = 0; i < wrapper.arguments.size(); ++i) {
    Context& target = i == definition.callee.receiver ? context : arguments.emplace_back();
    target.set(i == definition.callee.receiver ? "receiver" : "value", argument_expression(definition, i));
  }
  std::vector<Context> pointers;
  for (std::size_t i = 0; i < wrapper.parameters.size() && !wrapper.slots.empty(); ++i) {
    const std::string& name = wrapper.parameters[i].name;
    if (name != "out__" && std::ranges::find(wrapper.slots, name) == wrapper.slots.end()) break;
    pointers.emplace_back()
        .set("pointer", name)
        .set("length", std::to_string(name == "out__" ? wrapper.tensor_slots : 1));
  }
  context.set("declaration", wrapper.declaration()).set("function", definition.callee.function);
  context.flag("method", definition.callee.receiver.has_value())
      .flag("returns", wrapper.result != "void")
      .set("result", wrapper.result);
  context.flag("has_slots", !wrapper.slots.empty()).set("slots", join(wrapper.slots, ", "));
  context.list("arguments", std::move(arguments)).list("pointers", std::move(pointers));
  return context;
}

std::string source_text(const std::vector<const Definition*>& definitions, const Templates& templates) {
  std::set<std::string> paths;
  std::vector<Context> wrappers;
  wrappers.reserve(definitions.size());
  for (const Definition* definition : definitions) {
    paths.insert(definition->callee.header);
    wrappers.push_back(definition_context(*definition));
  }
  std::vector<Context> includes;
  for (const std::string& path : paths) includes.emplace_back().set("header", path);
  Context context;
  context.set("helpers", Renderer(templates.get("c-helpers.cpp.mustache")).render({}));
  context.list("includes", std::move(includes)).list("wrappers", std::move(wrappers));
  return Renderer(templates.get("c-source.cpp.mustache")).render(context);
}

std::string header_text(const std::vector<Definition>& definitions, const Templates& templates) {
  std::vector<Context> wrappers;
  wrappers.reserve(definitions.size());
  for (const Definition& definition : definitions) {
    // A string default could end the comment or start a trigraph.
    const std::string comment =
        replace_all(replace_all(replace_all(to_string(*definition.schema), "*/", "* /"), "/*", "/ *"), "??", "? ?");
    wrappers.emplace_back().set("declaration", definition.wrapper->declaration()).set("schema", comment);
  }
  return Renderer(templates.get("c-header.h.mustache")).render(Context().list("wrappers", std::move(wrappers)));
}

Callee method_callee(const CMethod& method) {
  Callee callee{"ATen/core/Tensor.h", method.method, 0};
  const api::Entity function = verify::lower({method.schema});
  for (const api::Parameter& parameter : function.parameters) callee.types.push_back(parameter.type);
  return callee;
}

}  // namespace

Files emit_c(const verify::Audit& audit, const CPlan& plan, std::size_t shards, const Templates& templates) {
  std::vector<Definition> definitions;
  for (const verify::Operation& operation : audit.operations) {
    if (!operation.is_emitted()) continue;
    for (const CWrapper& wrapper : plan.operations.at(operation.entry.name).wrappers) {
      definitions.push_back({&wrapper, &operation.entry.op->schema, callee_of(operation)});
    }
  }
  for (const CMethod& method : plan.methods) {
    if (method.left_out.empty()) definitions.push_back({&method.wrapper, &method.schema, method_callee(method)});
  }

  std::vector<ManifestLine> lines;
  std::vector<std::vector<const Definition*>> members(shards);
  for (const Definition& definition : definitions) {
    lines.push_back({definition.wrapper->symbol, to_string(*definition.schema)});
    members[sha1(definition.schema->family())[0] % shards].push_back(&definition);
  }
  Files files(shards);
  parallel_for(shards, [&](std::size_t i) {
    files[i] = {shards == 1 ? "torch_api_generated.cpp" : fmt::format("torch_api_generated_{}.cpp", i),
                source_text(members[i], templates)};
  });
  files.push_back({"torch_api_generated.h", header_text(definitions, templates)});
  files.push_back({"manifest.txt", manifest_text(audit, "C Wrapper", lines, templates)});
  files.push_back({"manifest.json", manifest_json(audit, &plan)});
  return files;
}

}  // namespace tora::emit
