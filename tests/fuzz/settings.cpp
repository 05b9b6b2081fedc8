// Any text is refused or read as waivers, ports, a review's checkpoint or answers, and a list of generated files. What
// Tora then writes of it, it reads back.
#include <cstdlib>

#include "scratch.hpp"
#include "targets/nodes/ports.hpp"
#include "tora/review/checkpoint.hpp"
#include "tora/rules/waivers.hpp"
#include "tora/targets/output.hpp"

using namespace tora;

namespace {

/// Nothing if it is refused. Any error outside this leaves the fuzzer's function, which counts as a crash.
template <class Read>
auto attempt(Read read) -> std::optional<decltype(read())> {
  try {
    return read();
  } catch (const Error&) {
    return std::nullopt;
  }
}

void as_waivers(const TextFile& file) {
  const auto waivers = attempt([&] { return rules::parse_waivers(file); });
  if (!waivers) return;
  const rules::Finding finding = rules::judge_for_audit({{rules::OperatorMissing{"1"}}}).at(0);
  const rules::Subject subject{"relu", &finding};
  const auto extended = attempt([&] { return rules::with_baseline(file, {subject}); });
  if (!extended) return;
  const rules::Waivers again = rules::parse_waivers(*extended);
  if (again.covering(subject).empty() || again.entries().size() < waivers->entries().size()) std::abort();
}

void as_ports(const TextFile& file) {
  const auto shine = std::get<schema::Schema>(schema::parse_schema("shine(Tensor self, bool twice) -> Tensor"));
  const auto ports = attempt([&] { return targets::nodes::PortRules(file).ports_of(shine); });
  if (ports && (ports->inputs.size() != 2 || ports->inputs[0].label == ports->inputs[1].label)) std::abort();
}

void as_answers(const TextFile& file) {
  for (const review::Mode mode : {review::Mode::Categories, review::Mode::Labels}) {
    review::Review asked{.mode = mode, .items = {{"a", "", {{"a"}}}, {"b", "", {{"b"}}}}, .pending = {0, 1}};
    const auto is_applied = attempt([&] { return apply(asked, file), true; });
    if (asked.done() != (is_applied ? 2 : 0)) std::abort();
  }
}

void as_checkpoint(const TextFile& file, const Scratch& scratch) {
  scratch.write("checkpoint.json", file.text);
  const review::Checkpoint checkpoint(scratch.folder());
  const auto loaded = attempt([&] { return checkpoint.load(); });
  if (!loaded) return;
  checkpoint.save(*loaded);
  if (batch_text(checkpoint.load()) != batch_text(*loaded)) std::abort();
}

void as_list_of_files(const TextFile& file, const Scratch& scratch) {
  scratch.write(".tora-files", file.text);
  const auto delta = attempt([&] { return targets::check_output(scratch.folder(), {}); });
  for (const Path path : delta.value_or(targets::Delta()).removed) {
    if (path.is_absolute() || *path.lexically_normal().begin() == "..") std::abort();
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  static const Scratch scratch;
  const auto file = attempt([&] { return decode_text("input", {data, size}); });
  if (!file) return 0;
  as_waivers(*file);
  as_ports(*file);
  as_answers(*file);
  if (contains(file->text, "catalog_sha256")) as_checkpoint(*file, scratch);
  if (file->text.starts_with("# Files")) as_list_of_files(*file, scratch);
  return 0;
}
