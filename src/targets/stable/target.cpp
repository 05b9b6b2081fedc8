#include <fmt/format.h>

#include <algorithm>

#include "functions.hpp"
#include "header.hpp"
#include "tora/targets/manifest.hpp"
#include "tora/verify/lowering.hpp"

namespace tora::targets::stable {
namespace {

/// A version later than every real one, which can carry each type that any ABI can.
Version newest_abi() { return {{std::numeric_limits<int>::max()}}; }

/// Whether a caller that does not know of the argument passes its default, as the zeros on its stack do.
bool is_zero_by_default(const schema::Argument& argument) {
  if (!argument.default_value) return false;
  const schema::Value& value = argument.default_value->value;
  return argument.default_value->is_none() ||
         (argument.type.wrappers.empty() &&
          (value == schema::Value(false) || value == schema::Value(std::int64_t{0}) || value == schema::Value(0.0)));
}

/// A binary knows each argument by its place on the stack, and need not know of the last ones that are zero.
Binding stack_binding(const std::shared_ptr<const schema::Operator>& op) {
  const schema::Schema& schema = op->schema;
  const Function function = functions_of(schema, newest_abi()).front();
  Binding binding{
      .name = fmt::format("{}::{}", wrappers_namespace, function.name), .result = function.result(), .op = op};
  for (std::size_t i = 0; i < schema.arguments.size(); ++i) {
    binding.inputs.push_back(std::to_string(i));
    if (!std::ranges::all_of(std::span(schema.arguments).subspan(i), is_zero_by_default))
      binding.parameters.push_back(function.parameters[i].type);
  }
  for (std::size_t i = 0; i < schema.results.size(); ++i) binding.outputs.push_back(std::to_string(i));
  return binding;
}

Floor floor_of(const Job& job) {
  if (job.floor) return *job.floor;
  const std::optional<Version> own = job.audit.build ? Version::parse(job.audit.build->version) : std::nullopt;
  if (!own) return {first_abi()};
  if (own->minor() < first_abi().minor())
    throw input_error({}, fmt::format("libtorch {} has no stable ABI that can call operators", own->text()),
                      fmt::format("Name {} or a later release with --libtorch.", first_abi().text()));
  return {own->to_minor()};
}

class StackSurface final : public Surface {
 public:
  using Surface::Surface;

 private:
  std::vector<Binding> bind(const schema::Entry& entry) const override {
    if (!verify::binding_problem(entry.op->schema).empty() || !objection_to(entry.op->schema, {newest_abi()}).empty())
      return {};
    return {stack_binding(entry.op)};
  }
};

class Operators final : public Target {
 public:
  std::shared_ptr<const Surface> surface(const std::shared_ptr<Basis>& basis,
                                         const catalog::Catalog& /*catalog*/) const override {
    return std::make_shared<StackSurface>(basis);
  }

  Output emit(const Job& job) const override {
    const Floor floor = floor_of(job);
    std::map<std::string, std::string> owners;  // Of each signature.
    const Choice choice = choose(job.audit, job.max, [&](const verify::Operation& operation) {
      const schema::Schema& schema = operation.entry.op->schema;
      if (std::string objection = objection_to(schema, floor); !objection.empty()) return objection;
      const auto [owner, is_new] =
          owners.try_emplace(functions_of(schema, floor.abi).front().signature(), schema.name());
      return is_new ? "" : "its C++ signature would be that of " + owner->second;
    });
    std::vector<const schema::Schema*> schemas;
    for (std::size_t i = 0; i < job.audit.operations.size(); ++i) {
      if (choice.left_out[i].empty()) schemas.push_back(&job.audit.operations[i].entry.op->schema);
    }
    std::vector<ManifestLine> lines;
    std::map<std::string, std::vector<std::string>> declarations;
    for (const std::vector<Function>& functions : functions_of(schemas, floor.abi)) {
      const schema::Schema& schema = *schemas[lines.size()];
      lines.push_back({functions.front().name, to_string(schema)});
      for (const Function& function : functions) declarations[schema.name()].push_back(function.declaration());
    }
    const auto own_keys = [&](const verify::Operation& operation, bool /*is_emitted*/) {
      const auto own = declarations.find(operation.entry.name);
      return Json{{"functions", own != declarations.end() ? own->second : std::vector<std::string>()}};
    };
    std::vector<std::string> warnings;
    if (schemas.empty() && job.audit.selected() != 0)
      warnings.emplace_back("no selected operation gets a wrapper; manifest.json has the reason for each");
    Files files{
        {std::string(header_name), header_for(schemas, floor.abi, job.templates)},
        {"manifest.txt", manifest_text(job.audit, "Stable Wrapper", lines, job.templates)},
        {"manifest.json", manifest_json(job.audit, choice, "stable", {own_keys, {{"stable", floor.abi.text()}}})}};
    add_extra_files(files, job.templates, [&] { return header_context(schemas, floor.abi); });
    return {std::move(files),
            fmt::format("wrappers, stable from {}, for {} of {}", floor.abi.text(), with_commas(schemas.size()),
                        count_of(job.audit.selected(), "operation")),
            warnings};
  }

  Lines explain(const verify::Operation& operation, const schema::Source& /*source*/) const override {
    const schema::Schema& schema = operation.entry.op->schema;
    if (const std::string objection = objection_to(schema, {newest_abi()}); !objection.empty())
      return {{"stable", "no wrapper: " + objection}};
    Lines lines;
    for (const Function& function : functions_of(schema, newest_abi())) {
      if (operation.verdict.declaration) lines.emplace_back(lines.empty() ? "stable" : "", function.declaration());
    }
    return lines;
  }
};

}  // namespace

extern const Description description{
    .name = "stable",
    .audience = "stable",
    .noun = "stable wrapper",
    .usual_folder = "extensions/stable/generated",
    .depends_on = rules::aspect::existence | rules::aspect::shape | rules::aspect::keywords | rules::aspect::defaults,
    .fixed_shards = 1,
    .wraps_all = true,
    .takes_an_abi = true,
    .make = [](const Settings& /*settings*/) -> std::unique_ptr<Target> { return std::make_unique<Operators>(); }};

}  // namespace tora::targets::stable
