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

class Wrappers final : public Target {
 public:
  Surface surface(const schema::Source& source) const override {
    const Plan plan = plan_for(source);
    Surface surface;
    for (const schema::Entry& entry : source.entries) {
      if (!entry.op) continue;
      for (const Wrapper& wrapper : plan.operations.at(entry.name).wrappers)
        surface[entry.name].push_back(binding_of(wrapper, entry.op));
    }
    return surface;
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
