#include "sides.hpp"

#include <algorithm>

#include "tora/support/download.hpp"
#include "tora/support/platform.hpp"

namespace tora::engine {
namespace {

drift::Side load_side(Run& run, const std::string& location, const SideOptions& options, bool against_schema,
                      const install::Wish& wish) {
  if (is_schema_location(location)) return drift::side_of(read_source(run, location), options.setup);
  Libtorch libtorch = open_libtorch(options.parser.fetcher->resolved({location, "the command line"}, wish),
                                    options.parser, options.api ? SnapshotPart::WholeApi : SnapshotPart::Operators);
  libtorch = options.api ? with_public_api(std::move(libtorch), options.parser)
                         : with_headers(std::move(libtorch), options.parser, Kernels::Read);
  if (options.registered) libtorch = with_runtime(std::move(libtorch), {.pybind11 = false, .needs = false});
  run.use(libtorch);
  const std::optional<schema::Source> packaged = against_schema ? libtorch.packaged_source() : std::nullopt;
  return drift::side_of(libtorch.release(), packaged ? &*packaged : nullptr, options.setup);
}

/// Throws for a split that fits none of the releases, since graphs would be judged without it. To fit some is enough.
void require_splits_to_fit(const catalog::Catalog& catalog, const std::vector<drift::Side>& sides) {
  for (const auto& [name, entry] : catalog.entries) {
    for (const auto& split : entry.splits) {
      std::vector<std::optional<Error>> misfits;
      for (const drift::Side& side : sides) {
        const auto known =
            std::ranges::find(side.operators, name, [](const drift::Known& op) -> auto& { return op.entry.name; });
        if (known != side.operators.end() && known->entry.op)
          misfits.push_back(catalog::misfit_among({split}, known->entry.op->schema));
      }
      if (!misfits.empty() && std::ranges::all_of(misfits, &std::optional<Error>::has_value))
        throw Error(misfits.back().value());
    }
  }
}

}  // namespace

std::vector<drift::Side> load_sides(Run& run, const std::vector<std::string>& locations, const SideOptions& options,
                                    const install::Wish& wish) {
  const auto schema_file = std::ranges::find_if(locations, is_schema_location);
  const bool any_schema_file = schema_file != locations.end();
  if (options.api && any_schema_file) {
    throw input_error({public_url(*schema_file)},
                      "the whole API is in a release's headers, and this is no install or snapshot",
                      "Name a version, a zip, a wheel, the folder that has include/ and lib/, or a snapshot.");
  }
  std::vector<drift::Side> sides(locations.size());
  parallel_for(locations.size(),
               [&](std::size_t i) { sides[i] = load_side(run, locations[i], options, any_schema_file, wish); });

  require_splits_to_fit(options.setup.catalog, sides);
  tell_apart(sides, locations);
  return sides;
}

void tell_apart(std::span<drift::Side> sides, std::span<const std::string> locations) {
  std::vector<std::string> labels;
  std::ranges::transform(sides, std::back_inserter(labels), &drift::Side::label);
  for (std::size_t i = 0; i < sides.size(); ++i) {
    if (sides[i].build && std::ranges::count(labels, labels[i]) > 1) sides[i].label = locations[i];
  }
}

}  // namespace tora::engine
