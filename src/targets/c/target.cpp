#include "emit.hpp"

namespace tora::targets::c {
namespace {

/// C knows an argument by the position of its first parameter, and a result by its position among the results.
Binding binding_of(const Wrapper& wrapper, const std::shared_ptr<const schema::Operator>& op) {
  Binding binding{.name = wrapper.symbol, .result = wrapper.result, .op = op, .in_tch = wrapper.in_tch};
  binding.parameters.reserve(wrapper.parameters.size());
  for (const Parameter& parameter : wrapper.parameters) binding.parameters.push_back(parameter.type);
  binding.inputs.reserve(wrapper.arguments.size());
  for (const auto [way, first] : wrapper.arguments)
    binding.inputs.push_back(way == Wrapper::Argument::Way::LeftOut ? "" : std::to_string(first));
  for (std::size_t i = 0; i < op->schema.results.size(); ++i) binding.outputs.push_back(std::to_string(i));
  return binding;
}

class WrapperSurface final : public Surface {
 public:
  explicit WrapperSurface(const std::shared_ptr<Basis>& basis) : Surface(basis), m_plan(basis->plan(plan_for)) {}

 private:
  std::vector<Binding> bind(const schema::Entry& entry) const override {
    std::vector<Binding> bindings;
    for (const Wrapper& wrapper : m_plan.operations.at(entry.name).wrappers)
      bindings.push_back(binding_of(wrapper, entry.op));
    return bindings;
  }

  std::vector<std::string_view> contested_names(const schema::Entry& entry) const override {
    std::vector<std::string_view> symbols;
    for (const Wrapper& wrapper : m_plan.operations.at(entry.name).wrappers) symbols.emplace_back(wrapper.symbol);
    return symbols;
  }

  const Plan& m_plan;
};

class Wrappers final : public Target {
 public:
  std::shared_ptr<const Surface> surface(const std::shared_ptr<Basis>& basis,
                                         const catalog::Catalog& /*catalog*/) const override {
    return std::make_shared<WrapperSurface>(basis);
  }

  Output emit(const Job& job) const override {
    const Plan plan = plan_for(job.source);
    const Chosen chosen = choose_wrappers(plan, job);
    std::vector<ManifestLine> lines;
    lines.reserve(chosen.wrappers.size());
    for (const Emitted& emitted : chosen.wrappers)
      lines.push_back({emitted.wrapper->symbol, to_string(*emitted.schema)});
    Output output = emit_wrappers(chosen, job);
    output.files.push_back({"manifest.txt", manifest_text(job.audit, "C Wrapper", lines, job.templates)});
    output.files.push_back({"manifest.json", manifest_json(job.audit, chosen.choice, "c", chosen.extras)});
    add_extra_files(output.files, job.templates,
                    [&] { return Context().list("wrappers", wrapper_contexts(chosen, job)); });
    return output;
  }

  Lines explain(const verify::Operation& operation, const schema::Source& source) const override {
    const Planned planned = plan_for(source).operations.at(operation.entry.name);
    if (planned.wrappers.empty()) return {{"C", planned.problem}};
    Lines lines;
    for (const Wrapper& wrapper : planned.wrappers) {
      if (operation.verdict.declaration) lines.emplace_back(lines.empty() ? "C" : "", wrapper.declaration());
    }
    return lines;
  }
};

}  // namespace

extern const Description description{
    .name = "c",
    .audience = "c",
    .noun = "C wrapper",
    .usual_folder = "extensions/c-api/generated",
    .depends_on = rules::aspect::existence | rules::aspect::shape | rules::aspect::keywords | rules::aspect::defaults |
                  rules::aspect::siblings,
    .wraps_all = true,
    .calls_factories = true,
    .make = [](const Settings& /*settings*/) -> std::unique_ptr<Target> { return std::make_unique<Wrappers>(); }};

}  // namespace tora::targets::c
