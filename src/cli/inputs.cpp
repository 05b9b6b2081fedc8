#include "inputs.hpp"

#include <future>

#include "console.hpp"
#include "tora/verify/recorded.hpp"

namespace tora::cli {

Inputs load_inputs(const InputOptions& options, Needs needs, const std::function<void()>& read_own_files) {
  const bool named_source = !options.source.empty() && options.source != verify::recorded_label;
  Inputs inputs;
  const std::shared_future<void> users_files = std::async(std::launch::async, [&] {
    if (read_own_files) read_own_files();
    if (named_source) inputs.source = schema::load_source(options.source);
  });
  // A fault in the user's files is the one to report, and must not wait for a parse, which nothing can stop.
  const auto check_users_files = [&] { users_files.get(); };
  try {
    if (needs.headers || !named_source) {
      engine::Libtorch& libtorch = inputs.libtorch.emplace(engine::open_libtorch(install::locate(options.libtorch)));
      const bool from_headers = !named_source && (!options.source.empty() || !libtorch.has_packaged_source());
      if (needs.headers || from_headers) {
        engine::ParserOptions parser = options.parser;
        parser.progress = [&](const std::string& message) {
          check_users_files();
          options.parser.progress(message);
        };
        libtorch = engine::with_headers(std::move(libtorch), parser, needs.kernels);
        inputs.release = libtorch.release();
        if (libtorch.saving.valid() && !libtorch.saving.get().empty()) warn(libtorch.saving.get());
      }
      if (from_headers) inputs.source = verify::recorded_source(*inputs.release->index);
      if (!from_headers && !named_source) inputs.source = libtorch.packaged_source().value();
    }
  } catch (const Error&) {
    check_users_files();
    throw;
  }
  check_users_files();
  return inputs;
}

}  // namespace tora::cli
