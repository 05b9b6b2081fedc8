#include "emit.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "parameters.hpp"
#include "tora/support/hash.hpp"
#include "tora/support/platform.hpp"
#include "tora/support/text.hpp"
#include "tora/verify/lowering.hpp"

namespace tora::targets::c {
namespace {

/// Which values a template gets: those that the built-in ones use, or all, as a user's template may need.
enum class Values : std::uint8_t { BuiltIn, All };

Values values_for(const TextFile& file) {
  return file.name.starts_with(built_in_prefix) ? Values::BuiltIn : Values::All;
}

struct Definition {
  const Wrapper* wrapper;
  const schema::Schema* schema;
  Callee callee;
  std::optional<std::size_t> folded_options;  ///< Where four arguments go into one `TensorOptions`.
};

/// Whether `factory` takes what `callee` does, with one `TensorOptions` for the four arguments from `options` on.
bool stands_for(const api::Entity& factory, const Callee& callee, std::size_t options) {
  if ("at::" + factory.name.leaf != callee.function) return false;
  std::vector<api::Type> types = callee.types;
  const auto first = types.begin() + static_cast<std::ptrdiff_t>(options);
  *first = {"c10::TensorOptions"};
  types.erase(first + 1, first + 4);
  return std::ranges::equal(types, factory.parameters, api::equivalent, {}, &api::Parameter::type);
}

/// Decides what a wrapper calls. As in tch-rs, that is the `torch::` factory where there is one. If the factories were
/// not read, each function with tensor options is taken to have one.
Definition definition_of(const Wrapper& wrapper, const verify::Operation& operation, const api::Index* index) {
  Definition definition{&wrapper, &operation.entry.op->schema, callee_of(operation)};
  Callee& callee = definition.callee;
  const std::optional<std::size_t> options = options_start(definition.schema->arguments);
  if (!options || callee.receiver || definition.schema->is_out()) return definition;
  const auto is_its_own = [&](const api::Entity& factory) { return stands_for(factory, callee, *options); };
  if (index != nullptr && !index->factories().empty() && std::ranges::none_of(index->factories(), is_its_own))
    return definition;
  callee.header = api::factories_header;
  callee.function = "torch::" + definition.schema->base;
  definition.folded_options = options;
  return definition;
}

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
  using enum Wrapper::Argument::Way;
  const Wrapper& wrapper = *definition.wrapper;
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
  for (const Wrapper::Argument& other : wrapper.arguments) {
    if (other.way != LeftOut && other.parameter > first) end = std::min(end, other.parameter);
  }
  const std::string parameters = join(std::span(wrapper.parameters).subspan(first, end - first), ", ",
                                      [](const Parameter& parameter) { return parameter.name; });
  const std::string_view decoder = decoder_for(argument.type);
  const std::string decoded = fmt::format("atg::{}<{}>({}, \"{}\")", decoder, type, parameters, argument.name);
  // These lists are decoded into a vector, which lives until the call returns.
  const bool owned = decoder == "tensors" || decoder == "scalars" || decoder == "names";
  return owned ? decoded + ".view()" : decoded;
}

std::string options_expression(const Definition& definition, std::size_t first) {
  std::string text = "at::TensorOptions()";
  for (const char* setter : {"dtype", "layout", "device", "pinned_memory"})
    text += fmt::format(".{}({})", setter, argument_expression(definition, first++));
  return text;
}

/// The values that both the header and the source have. No built-in template needs the parameters, which
/// take longer than all else.
Context prototype_context(const Definition& definition, Values values) {
  const Wrapper& wrapper = *definition.wrapper;
  // A string default could end a comment or start a trigraph.
  const std::string comment = one_line(
      replace_all(replace_all(replace_all(to_string(*definition.schema), "*/", "* /"), "/*", "/ *"), "??", "? ?"));
  Context context;
  context.set("declaration", wrapper.declaration()).set("symbol", wrapper.symbol).set("schema", comment);
  context.set("result", wrapper.result).flag("returns", wrapper.result != "void");
  if (values == Values::BuiltIn) return context;
  context.set("operation", definition.schema->name()).set("result_type_name", type_name(wrapper.result));
  context.set("tensor_results", std::to_string(wrapper.tensor_slots));
  context.list("parameters", parameter_contexts(wrapper, *definition.schema));
  return context;
}

Context definition_context(const Definition& definition, Values values) {
  const Wrapper& wrapper = *definition.wrapper;
  std::vector<Context> arguments;
  Context context = prototype_context(definition, values);
  context.flag("receiver", false);
  for (std::size_t i = 0; i < wrapper.arguments.size(); ++i) {
    Context& target = i == definition.callee.receiver ? context : arguments.emplace_back();
    const bool folds = i == definition.folded_options;
    target.set(i == definition.callee.receiver ? "receiver" : "value",
               folds ? options_expression(definition, i) : argument_expression(definition, i));
    if (folds) i += 3;
  }
  std::vector<Context> pointers;
  for (const Parameter& parameter : wrapper.parameters) {
    if (!parameter.takes_results()) break;
    const std::size_t length = parameter.role == Parameter::Role::Tensors ? wrapper.tensor_slots : 1;
    pointers.emplace_back().set("pointer", parameter.name).set("length", std::to_string(length));
  }
  context.set("function", definition.callee.function).flag("method", definition.callee.receiver.has_value());
  context.flag("has_slots", !wrapper.slots.empty()).set("slots", join(wrapper.slots, ", "));
  context.list("arguments", std::move(arguments)).list("pointers", std::move(pointers));
  return context;
}

std::string source_text(const std::vector<const Definition*>& definitions, const Templates& templates) {
  const TextFile& file = templates.get("c-source.cpp.mustache");
  std::set<std::string> paths;
  std::vector<Context> wrappers;
  wrappers.reserve(definitions.size());
  for (const Definition* definition : definitions) {
    paths.insert(definition->callee.header);
    wrappers.push_back(definition_context(*definition, values_for(file)));
  }
  std::vector<Context> includes;
  for (const std::string& path : paths) includes.emplace_back().set("header", path);
  Context context;
  context.set("helpers", Renderer(templates.get("c-helpers.cpp.mustache")).render({}));
  context.list("includes", std::move(includes)).list("wrappers", std::move(wrappers));
  return Renderer(file).render(context);
}

std::string header_text(const std::vector<Definition>& definitions, const Templates& templates) {
  std::vector<Context> wrappers;
  wrappers.reserve(definitions.size());
  const TextFile& file = templates.get("c-header.h.mustache");
  for (const Definition& definition : definitions) wrappers.push_back(prototype_context(definition, values_for(file)));
  return Renderer(file).render(Context().list("wrappers", std::move(wrappers)));
}

Callee method_callee(const schema::Schema& schema) {
  Callee callee{"ATen/core/Tensor.h", schema.base, 0};
  const api::Entity function = verify::lower({schema});
  for (const api::Parameter& parameter : function.parameters) callee.types.push_back(parameter.type);
  return callee;
}

bool declares(const api::Index& index, const Method& method) {
  return std::ranges::any_of(index.declarations(method.method), [&](const api::Entity& declaration) {
    const std::span parameters(declaration.parameters);
    const std::size_t passed = method.takes.empty() ? 0 : 1;
    return declaration.is_method() && parameters.size() >= passed &&
           (passed == 0 || parameters[0].type.short_name() == method.takes) &&
           (parameters.size() == passed || !parameters[passed].default_text.empty());
  });
}

/// Why each of the plan's methods is not emitted; empty exactly when it is. Without an index they are taken on trust.
std::vector<std::string> choose_methods(const Plan& plan, const Job& job, std::size_t max) {
  std::vector<std::string> left_out;
  std::size_t kept = 0;
  for (const Method& method : plan.methods) {
    std::string& reason = left_out.emplace_back();
    if (const catalog::Selection selection = job.selector.select(method.method, nullptr); !selection.selected) {
      reason = "not selected: " + selection.why;
    } else if (job.release != nullptr && !declares(*job.release->index, method)) {
      reason = "the headers do not declare this method";
    } else if (++kept > max) {
      reason = "past --max";
    }
  }
  return left_out;
}

ManifestExtras manifest_extras(const Plan& plan, const std::vector<std::string>& methods_left_out) {
  ManifestExtras extras{[&plan](const verify::Operation& operation, bool emitted) {
    Json keys = json_object(4);
    for (const char* key : {"symbols", "left_out", "wrappers"}) keys[key] = Json::array();
    if (!emitted) return keys;
    for (const Wrapper& wrapper : plan.operations.at(operation.entry.name).wrappers) {
      keys["symbols"].push_back(wrapper.symbol);
      keys["wrappers"].push_back(prototype_json(wrapper, operation.entry.op->schema));
      for (const std::size_t index : wrapper.left_out)
        keys["left_out"].push_back(operation.entry.op->schema.arguments[index].name);
    }
    return keys;
  }};
  Json& methods = extras.at_the_end["methods"] = Json::array();
  for (const Method& method : plan.methods) {
    const std::string& reason = methods_left_out[methods.size()];
    methods.push_back(
        {{"symbol", method.wrapper.symbol}, {"method", "at::Tensor::" + method.method}, {"emitted", reason.empty()}});
    if (!reason.empty()) methods.back()["reason"] = reason;
    if (reason.empty()) methods.back().update(prototype_json(method.wrapper, method.schema));
  }
  return extras;
}

std::vector<Definition> definitions_of(const Chosen& chosen, const Job& job) {
  const api::Index* index = job.release != nullptr ? job.release->index.get() : nullptr;
  std::vector<Definition> definitions;
  definitions.reserve(chosen.wrappers.size());
  for (const auto& [wrapper, schema, operation] : chosen.wrappers) {
    definitions.push_back(operation != nullptr ? definition_of(*wrapper, *operation, index)
                                               : Definition{wrapper, schema, method_callee(*schema)});
  }
  return definitions;
}

/// The source in `shards` files, and the header.
Files files_for(const std::vector<Definition>& definitions, std::size_t shards, const Templates& templates) {
  std::vector<std::vector<const Definition*>> members(shards);
  for (const Definition& definition : definitions) {
    // The header of the factories brings all of ATen along, so only one shard has it.
    members[definition.folded_options ? 0 : sha1(definition.schema->family())[0] % shards].push_back(&definition);
  }
  Files files(shards);
  parallel_for(shards, [&](std::size_t i) {
    files[i] = {shards == 1 ? "torch_api_generated.cpp" : fmt::format("torch_api_generated_{}.cpp", i),
                source_text(members[i], templates)};
  });
  files.push_back({"torch_api_generated.h", header_text(definitions, templates)});
  return files;
}

}  // namespace

Chosen choose_wrappers(const Plan& plan, const Job& job) {
  Chosen chosen{choose(job.audit, job.max, [&](const verify::Operation& operation) {
    const Planned& planned = plan.operations.at(operation.entry.name);
    return planned.wrappers.empty() ? planned.problem : "";
  })};
  for (std::size_t i = 0; i < job.audit.operations.size(); ++i) {
    if (!chosen.choice.left_out[i].empty()) continue;
    const verify::Operation& operation = job.audit.operations[i];
    for (const Wrapper& wrapper : plan.operations.at(operation.entry.name).wrappers)
      chosen.wrappers.push_back({&wrapper, &operation.entry.op->schema, &operation});
  }
  const std::vector<std::string> methods_left_out = choose_methods(plan, job, job.max - chosen.choice.emitted());
  for (std::size_t i = 0; i < plan.methods.size(); ++i) {
    if (methods_left_out[i].empty()) chosen.wrappers.push_back({&plan.methods[i].wrapper, &plan.methods[i].schema});
  }
  chosen.extras = manifest_extras(plan, methods_left_out);
  return chosen;
}

std::vector<Context> wrapper_contexts(const Chosen& chosen, const Job& job) {
  std::vector<Context> contexts;
  for (const Definition& definition : definitions_of(chosen, job))
    contexts.push_back(definition_context(definition, Values::All));
  return contexts;
}

Output emit_wrappers(const Chosen& chosen, const Job& job) {
  const api::Index* index = job.release != nullptr ? job.release->index.get() : nullptr;
  const std::vector<Definition> definitions = definitions_of(chosen, job);
  Output output{files_for(definitions, std::max<std::size_t>(job.shards, 1), job.templates),
                "C wrappers for " + count_of(chosen.choice.emitted(), "operation")};
  const auto calls_a_factory = [](const Definition& definition) { return definition.folded_options.has_value(); };
  if (index == nullptr) {
    output.warnings.emplace_back(
        "only the headers record the autogen: variants, so they get no wrappers, and some names may differ; "
        "leave out --no-verify-headers to get them");
  } else if (index->factories().empty() && std::ranges::any_of(definitions, calls_a_factory)) {
    output.warnings.push_back(fmt::format(
        "{} was not read, so the calls of torch:: factories are not verified; if this is a snapshot, save it again",
        api::factories_header));
  }
  return output;
}

}  // namespace tora::targets::c
