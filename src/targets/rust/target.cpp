#include <fmt/format.h>

#include <algorithm>
#include <future>

#include "../c/emit.hpp"
#include "../renderer.hpp"
#include "build_script.hpp"
#include "plan.hpp"
#include "tora/support/platform.hpp"
#include "tora/support/text.hpp"

namespace tora::targets::rust {
namespace {

/// One line of Markdown in which rustdoc finds no link, code, heading or HTML.
std::string as_prose(std::string_view text) {
  const std::string line(trim(one_line(text)));
  std::string prose;
  for (std::size_t i = 0; i < line.size(); ++i) {
    const bool in_a_word = line[i] == '_' && i != 0 && is_word(line[i - 1]) && line[i - 1] != '_' &&
                           i + 1 < line.size() && is_word(line[i + 1]);
    if (!in_a_word && contains("\\`*_[]<>&#~|", {&line[i], 1})) prose += '\\';
    prose += line[i];
  }
  return replace_all(prose, "://", "\\://");
}

std::optional<std::string> deprecation_of(const c::Emitted& emitted, const api::Release* release) {
  if (emitted.operation == nullptr || release == nullptr) return std::nullopt;
  const std::optional<api::Entity>& declared = emitted.operation->verdict.declaration;
  return declared && declared->deprecation ? declared->deprecation : release->deprecation_of(emitted.schema->base);
}

Context function_context(const c::Emitted& emitted, const Function& function, const api::Release* release) {
  const c::Wrapper& wrapper = *emitted.wrapper;
  const std::string description = emitted.operation != nullptr ? as_prose(emitted.operation->listing.description) : "";
  const std::optional<std::string> deprecation = deprecation_of(emitted, release);
  const auto lines = [](const std::vector<std::string>& statements) {
    std::vector<Context> items;
    for (const std::string& statement : statements) items.emplace_back().set("statement", statement);
    return items;
  };
  Context context;
  context.set("name", function.name).set("panicking_name", function.panicking_name).set("symbol", wrapper.symbol);
  context.set("generics", function.generics).set("parameters", function.parameter_list());
  context.set("result", function.result).flag("has_result", function.result != "()");
  context.set("schema", one_line(to_string(*emitted.schema)));
  context.set("description", description.empty() ? "Calls `" + emitted.schema->name() + "`." : description);
  context.flag("leaves_out", !wrapper.left_out.empty())
      .set("left_out",
           join(wrapper.left_out, ", ", [&](std::size_t i) { return "`" + emitted.schema->arguments[i].name + "`"; }));
  context.flag("deprecated", deprecation.has_value())
      .set("deprecation",
           '"' + replace_all(replace_all(as_prose(deprecation.value_or("")), "\\", "\\\\"), "\"", "\\\"") + '"');
  context.list("before", lines(function.before)).list("after", lines(function.after));
  context.set("arguments", join(function.arguments, ", ")).set("value", function.value);
  context.flag("returns", wrapper.result != "void").flag("method", function.receiver.has_value());
  context.set("forwarded", join(function.parameters, ", ", [](const Parameter& parameter) { return parameter.name; }));
  return context;
}

/// `wrappers` has a context for each of the chosen ones.
Context crate_context(std::vector<Context> wrappers, const c::Chosen& chosen, const Plan& plan, const Job& job) {
  std::vector<Context> functions;
  for (std::size_t i = 0; i < wrappers.size(); ++i) {
    const c::Emitted& emitted = chosen.wrappers[i];
    wrappers[i].set("declaration", foreign_declaration(*emitted.wrapper));
    if (const Function& function = plan.at(emitted.wrapper); function.problem.empty())
      functions.push_back(function_context(emitted, function, job.release));
  }
  Context context;
  context.list("wrappers", std::move(wrappers)).list("functions", std::move(functions));
  return context;
}

Files rust_files(const c::Chosen& chosen, const Plan& plan, const Job& job) {
  const Context context = crate_context(std::vector<Context>(chosen.wrappers.size()), chosen, plan, job);
  const auto render = [&](const std::string& name) { return Renderer(job.templates.get(name)).render(context); };
  return {{"torch-sys/src/c_generated.rs", render("rust-foreign.rs.mustache")},
          {"src/wrappers/tensor_fallible_generated.rs", render("rust-fallible.rs.mustache")},
          {"src/wrappers/tensor_generated.rs", render("rust-panicking.rs.mustache")}};
}

Json function_json(const c::Wrapper& wrapper, const Function& function) {
  Json item{{"symbol", wrapper.symbol}, {"in_tch", wrapper.in_tch}, {"emitted", function.problem.empty()}};
  if (function.problem.empty()) {
    item["name"] = function.name;
    item["panicking_name"] = function.panicking_name;
  } else {
    item["reason"] = function.problem;
  }
  return item;
}

/// Those of the C target, with the function of each symbol.
Files manifests(const c::Chosen& chosen, const c::Plan& wrappers, const Plan& plan, const Job& job) {
  ManifestExtras extras = chosen.extras;
  extras.of_operation = [&](const verify::Operation& operation, bool emitted) {
    Json keys = chosen.extras.of_operation(operation, emitted);
    Json& functions = keys["functions"] = Json::array();
    if (!emitted) return keys;
    for (const c::Wrapper& wrapper : wrappers.operations.at(operation.entry.name).wrappers)
      functions.push_back(function_json(wrapper, plan.at(&wrapper)));
    return keys;
  };
  for (std::size_t i = 0; i < wrappers.methods.size(); ++i) {
    const c::Wrapper& wrapper = wrappers.methods[i].wrapper;
    Json& method = extras.at_the_end["methods"][i];
    method["functions"] = Json::array();
    if (method["emitted"] == true) method["functions"].push_back(function_json(wrapper, plan.at(&wrapper)));
  }
  std::vector<ManifestLine> lines;
  for (const c::Emitted& emitted : chosen.wrappers) {
    const Function& function = plan.at(emitted.wrapper);
    const std::string what = function.problem.empty() ? function.name : "only in C: " + function.problem;
    lines.push_back({fmt::format("{} ({})", emitted.wrapper->symbol, one_line(what)), to_string(*emitted.schema)});
  }
  return {{"manifest.txt", manifest_text(job.audit, "Rust Wrapper", lines, job.templates)},
          {"manifest.json", manifest_json(job.audit, chosen.choice, "rust", extras)}};
}

/// Rust knows an argument and a result by its position.
Binding binding_of(const Function& function, bool in_tch, const std::shared_ptr<const schema::Operator>& op) {
  Binding binding{.name = function.name, .result = function.result, .op = op, .in_tch = in_tch};
  binding.inputs.resize(op->schema.arguments.size());
  const auto add = [&](const Parameter& parameter) {
    binding.inputs[parameter.argument] = std::to_string(binding.parameters.size());
    binding.parameters.push_back(parameter.type);
  };
  binding.parameters.reserve(function.parameters.size() + 1);
  if (function.receiver) add(*function.receiver);
  std::ranges::for_each(function.parameters, add);
  for (std::size_t i = 0; i < op->schema.results.size(); ++i) binding.outputs.push_back(std::to_string(i));
  return binding;
}

class FunctionSurface final : public Surface {
 public:
  explicit FunctionSurface(const std::shared_ptr<Basis>& basis)
      : Surface(basis),
        m_wrappers(basis->plan(c::plan_for)),
        m_plan(plan_for(m_wrappers, basis->source(), Detail::Types)) {}

 private:
  std::vector<Binding> bind(const schema::Entry& entry) const override {
    std::vector<Binding> bindings;
    for (const c::Wrapper& wrapper : m_wrappers.operations.at(entry.name).wrappers) {
      if (const Function& function = m_plan.at(&wrapper); function.problem.empty())
        bindings.push_back(binding_of(function, wrapper.in_tch, entry.op));
    }
    return bindings;
  }

  std::vector<std::string_view> contested_names(const schema::Entry& entry) const override {
    std::vector<std::string_view> names;
    for (const c::Wrapper& wrapper : m_wrappers.operations.at(entry.name).wrappers)
      names.emplace_back(m_plan.at(&wrapper).name);
    return names;
  }

  const c::Plan& m_wrappers;
  Plan m_plan;
};

class Functions final : public Target {
 public:
  std::shared_ptr<const Surface> surface(const std::shared_ptr<Basis>& basis,
                                         const catalog::Catalog& /*catalog*/) const override {
    return std::make_shared<FunctionSurface>(basis);
  }

  Output emit(const Job& job) const override {
    const c::Plan wrappers = c::plan_for(job.source);
    const c::Chosen chosen = c::choose_wrappers(wrappers, job);
    std::future<Output> in_c = std::async(std::launch::async, [&] { return c::emit_wrappers(chosen, job); });
    const Plan plan = plan_for(wrappers, job.source);
    std::array<Files, 2> own;
    parallel_for(own.size(), [&](std::size_t i) {
      own.at(i) = i == 0 ? rust_files(chosen, plan, job) : manifests(chosen, wrappers, plan, job);
    });
    Output output = in_c.get();
    for (File& file : output.files) file.path = "torch-sys/libtch/" + file.path;
    for (Files& files : own) std::ranges::move(files, std::back_inserter(output.files));
    add_extra_files(output.files, job.templates,
                    [&] { return crate_context(c::wrapper_contexts(chosen, job), chosen, plan, job); });

    const auto count = std::ranges::count_if(
        chosen.wrappers, [&](const c::Emitted& emitted) { return plan.at(emitted.wrapper).problem.empty(); });
    output.summary = count_of(static_cast<std::size_t>(count), "Rust function") + " and " + output.summary;
    std::ranges::move(build_script_warnings(job.folder, job.release, job.shards), std::back_inserter(output.warnings));
    return output;
  }

  Lines explain(const verify::Operation& operation, const schema::Source& source) const override {
    if (!operation.verdict.declaration) return {};
    const c::Plan wrappers = c::plan_for(source);
    const Plan plan = plan_for(wrappers, source);
    Lines lines;
    for (const c::Wrapper& wrapper : wrappers.operations.at(operation.entry.name).wrappers) {
      const Function& function = plan.at(&wrapper);
      lines.emplace_back(lines.empty() ? "Rust" : "",
                         function.problem.empty()
                             ? fmt::format("fn {}{}({}) -> {}", function.panicking_name, function.generics,
                                           function.parameter_list(), function.result)
                             : fmt::format("none for {}: {}", wrapper.symbol, function.problem));
    }
    return lines;
  }
};

}  // namespace

extern const Description description{
    .name = "rust",
    .audience = "rust",
    .noun = "Rust function",
    .usual_folder = "extensions/tch/generated",
    .depends_on = rules::aspect::existence | rules::aspect::shape | rules::aspect::names | rules::aspect::keywords |
                  rules::aspect::defaults | rules::aspect::siblings,
    .wraps_all = true,
    .calls_factories = true,
    .make = [](const Settings& /*settings*/) -> std::unique_ptr<Target> { return std::make_unique<Functions>(); }};

}  // namespace tora::targets::rust
