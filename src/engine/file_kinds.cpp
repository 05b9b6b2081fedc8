#include "file_kinds.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "tora/catalog/catalog.hpp"
#include "tora/install/archive.hpp"
#include "tora/support/text.hpp"

namespace tora::engine {
namespace {

/// Enough of a file to tell an archive, a page or a snapshot.
constexpr std::size_t head_size = 4096;

/// Whether one of these words stands as a key of YAML or JSON. The text need not parse.
bool has_key(std::string_view text, std::initializer_list<std::string_view> keys) {
  return std::ranges::any_of(keys, [&](std::string_view key) {
    for (std::size_t at = text.find(key); at != std::string_view::npos; at = text.find(key, at + 1)) {
      const std::size_t next = text.find_first_not_of("\"' ", at + key.size());
      if ((at == 0 || !is_word(text[at - 1])) && next != std::string_view::npos && text[next] == ':') return true;
    }
    return false;
  });
}

/// The first line that is neither blank nor a comment.
std::string_view first_line(std::string_view text) {
  for (const std::string_view line : lines_of(text.substr(0, head_size))) {
    if (!trim(line).empty() && !trim(line).starts_with('#')) return trim(line);
  }
  return text.substr(0, 0);
}

bool is_archive(std::string_view bytes) {
  constexpr std::array signatures{"PK\x03\x04", "\x1F\x8B", "BZh", "\xFD\x37zXZ", "\x28\xB5\x2F\xFD"};
  return std::ranges::any_of(signatures, [&](const char* signature) { return bytes.starts_with(signature); });
}

bool is_web_page(std::string_view text) {
  const std::string start = lower(trim(text).substr(0, 20));
  return start.starts_with("<!doctype") || start.starts_with("<html");
}

bool is_declarations(std::string_view text) {
  const std::string_view head = text.substr(0, head_size);
  return first_line(head).starts_with('-') && has_key(head, {"operator_name"}) && has_key(head, {"overload_name"}) &&
         !has_key(head, {"func"});
}

/// The first allowlists had lines such as `relu | PyTorch::Activation`.
bool is_pipe_list(std::string_view text) {
  const std::vector<std::string_view> cells = split(first_line(text), "|");
  return cells.size() > 1 && catalog::is_operation_name(trim(cells.front()));
}

bool has_catalog_fields(std::string_view text) {
  return has_key(text, {"defaults", "namespace", "enabled", "displayName", "description"});
}
bool has_port_fields(std::string_view text) { return has_key(text, {"labels", "types", "inputs", "outputs"}); }

bool is_catalog(std::string_view text) {
  const bool is_report = has_key(text.substr(0, head_size), {"format"}) && trim(text).starts_with('{');
  return has_key(text, {"operations"}) && (has_catalog_fields(text) || !has_port_fields(text)) && !is_report &&
         !is_snapshot(text);
}

bool is_ports(std::string_view text) {
  return (has_port_fields(text) || has_key(text, {"operations"})) && !has_catalog_fields(text) && !is_snapshot(text);
}

struct KindInfo {
  bool (*matches)(std::string_view);  ///< Null for a kind that has no mark of its own.
  std::string_view name;
  std::string_view option;     ///< The one that takes it.
  std::string_view if_found;   ///< What to do with such a file, if no option takes it.
  std::string_view if_wanted;  ///< What to give in place of another.
};

// In the order of FileKind.
constexpr auto file_kinds = std::to_array<KindInfo>({
    {is_archive, "a zip or another archive", "", "Unpack it, and name what is inside."},
    {is_web_page, "an HTML page", "", "Use the address of the raw file: on GitHub, the one behind the Raw button."},
    {is_declarations, "a Declarations.yaml", "",
     "Tora needs no such file. Leave out --source, or name a native_functions.yaml."},
    {is_pipe_list, "a pipe-separated allowlist", "",
     "Write 'version: 1', 'operations:', then '  relu: {namespace: PyTorch::Activation}' for each line."},
    {is_snapshot, "a snapshot", "--libtorch", "",
     "A libtorch is a version, a zip, a wheel, the folder that has include/ and lib/, or a file from 'tora snapshot'; "
     "its schema goes in --source."},
    {[](std::string_view text) { return has_key(text, {"func"}); }, "a native_functions.yaml", "--source"},
    {[](std::string_view text) { return has_key(text, {"waivers"}); }, "a waivers file", "--waivers", "",
     "--write-waivers FILE starts a waivers file."},
    {is_catalog, "a catalog", "--allowlist"},
    {is_ports, "a ports file", "--ports"},
    {nullptr, "an exclude list", "--exclude-list", "", "An exclude list has one exact name a line."},
    {nullptr, "a file of recipes", "--recipes"},
    {nullptr, "a list of answers", "--answers"},
});
static_assert(file_kinds.size() == static_cast<std::size_t>(FileKind::Answers) + 1);

const KindInfo& info_of(FileKind kind) { return file_kinds.at(static_cast<std::size_t>(kind)); }

bool looks_like(const KindInfo& kind, std::string_view text) { return kind.matches != nullptr && kind.matches(text); }

Error wrong_kind(Place place, const KindInfo& found, FileKind wanted) {
  const std::string_view needed = wanted == FileKind::Snapshot ? "a libtorch" : info_of(wanted).name;
  const std::string advice =
      found.option.empty() ? std::string(found.if_found) : fmt::format("Pass it as {}.", found.option);
  return input_error(std::move(place), fmt::format("this is {}, not {}", found.name, needed),
                     std::string(trim(fmt::format("{} {}", advice, info_of(wanted).if_wanted))));
}

}  // namespace

bool is_snapshot(std::string_view text) { return has_key(text.substr(0, head_size), {"tora_snapshot"}); }

std::string role_of(FileKind kind) { return fmt::format("{} ({})", info_of(kind).name, info_of(kind).option); }

bool holds_a_release(const Path& file) {
  std::string start = read_start(file, head_size);
  if (is_archive(start) || install::is_archive(file)) return true;
  std::erase(start, '\0');  // of UTF-16
  return is_snapshot(start);
}

void refuse_foreign(FileKind wanted, const std::string& name, std::string_view bytes) {
  for (const FileKind kind : {FileKind::Archive, FileKind::WebPage, FileKind::Declarations}) {
    if (looks_like(info_of(kind), bytes)) throw wrong_kind({name}, info_of(kind), wanted);
  }
}

TextFile text_of(FileKind wanted, std::string name, std::string bytes) {
  refuse_foreign(wanted, name, bytes);
  return decode_text(std::move(name), std::move(bytes));
}

void refuse_other_kind(FileKind wanted, const TextFile& file) {
  if (looks_like(info_of(wanted), file.text)) return;
  for (const KindInfo& kind : file_kinds) {
    if (!looks_like(kind, file.text)) continue;
    // For a pipe-separated list, the error quotes its first line.
    throw wrong_kind(&kind == &info_of(FileKind::PipeList) ? file.place_of(first_line(file.text)) : Place{file.name},
                     kind, wanted);
  }
}

}  // namespace tora::engine
