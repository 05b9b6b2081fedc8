#include "release_wheel.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "tora/binary/summary.hpp"
#include "tora/support/update.hpp"

namespace tora::install {

ReleaseWheel::ReleaseWheel(OpenWheel& wheel)
    : m_wheel(wheel), m_root(wheel.wheel().file.ends_with(".zip") ? "libtorch/" : "torch/") {
  if (wheel.find(fmt::format("{}include/{}", m_root, landmark)) == nullptr) {
    throw environment_error({wheel.file().name},
                            fmt::format("this holds no libtorch: it has no {}include/{}", m_root, landmark),
                            "Name a later release, or use another index.");
  }
}

Flavour ReleaseWheel::flavour() const {
  Flavour flavour = m_wheel.wheel().flavour;
  const Identity identity =
      identity_in([&](std::string_view file) { return m_wheel.text_of(m_root + std::string(file)); });
  if (const std::optional<Version> own = Version::parse(identity.full_version)) {
    if (own->numbers != flavour.version.numbers || (!own->is_final() && flavour.version.is_final())) {
      throw environment_error({m_wheel.file().name},
                              fmt::format("this holds torch {}, which is not what its name says", own->text()),
                              "Use another index, and tell those who keep this one.");
    }
    if (!own->local.empty()) flavour.version.local = own->local;
  }
  flavour.device = device_of(flavour.version.local);
  if (flavour.device.empty())
    flavour.device = m_wheel.find(fmt::format("{}include/{}", m_root, cuda_landmark)) != nullptr ? "cuda" : "cpu";
  if (flavour.platform.empty()) flavour.platform = this_platform();
  return flavour;
}

Origin ReleaseWheel::origin() const {
  const Wheel& wheel = m_wheel.wheel();
  Origin origin{wheel.file,
                shown_place(wheel.url),
                wheel.sha256,
                m_wheel.fingerprint(),
                wheel.flavour.version.whole_text(),
                wheel.flavour.platform};
  for (const ZipMember& member : m_wheel.members()) origin.libraries.insert(own_library_of(member.name));
  origin.libraries.erase("");
  return origin;
}

std::string ReleaseWheel::own_library_of(std::string_view member) const {
  const Path path(without_prefix(member, m_root));
  return member.starts_with(m_root + "lib/") && is_own_library_at(path) ? path.filename().string() : "";
}

void ReleaseWheel::unpack_headers(const Path& folder) {
  const Path torch = folder / torch_in_store;
  m_wheel.unpack(
      [&](std::string_view member) {
        if (member.starts_with("torchgen/packaged/ATen/native/")) return torch.parent_path() / member;
        const std::string_view path = without_prefix(member, m_root);
        const bool is_wanted = path.starts_with("include/") || path.starts_with("share/cmake/") ||
                               std::ranges::count(version_files, path) != 0;
        return member.starts_with(m_root) && is_wanted ? torch / path : Path();
      },
      "the headers");
  for (const char* part : {"include", "lib", "share"}) {
    make_folders(torch / part);
    std::filesystem::create_directory_symlink(Path(torch_in_store) / part, folder / part);
  }
}

void ReleaseWheel::unpack_libraries(const Path& folder, Level level) {
  const Path torch = folder / torch_in_store;
  const auto place_of = [&](std::string_view member) {
    if (level != Level::Runtime)
      return own_library_of(member).empty() ? Path() : torch / without_prefix(member, m_root);
    if (member.starts_with("torch.libs/")) return torch.parent_path() / member;
    const std::string_view path = without_prefix(member, m_root);
    return member.starts_with(m_root) && (path.starts_with("lib/") || path.starts_with("share/")) ? torch / path
                                                                                                  : Path();
  };
  m_wheel.unpack([&](std::string_view member) { return is_file(place_of(member)) ? Path() : place_of(member); },
                 "the libraries");
}

void ReleaseWheel::summarise(const Path& torch, const std::string& library, Extent extent) {
  const std::string name = m_root + "lib/" + library;
  const ZipMember* member = m_wheel.find(name);
  const Path file = torch / "lib" / library;
  // A small one is as quickly fetched whole, and then has its CRC compared.
  if (extent == Extent::Symbols && member != nullptr && member->packed_size > limits::mebibyte &&
      library.ends_with(".so") && !m_wheel.is_downloaded()) {
    m_wheel.say(fmt::format("fetching the symbols of {} of {}", library, m_wheel.wheel().file));
    MemberEnds ends(m_wheel.file(), *member);
    if (const auto summary = binary::summary_of_symbols(std::bind_front(&MemberEnds::read, &ends), library))
      return replace_file(summary_path(file, Extent::Symbols), *summary);
  }
  // The name is always the same, so that the next fetch removes what a killed one left.
  const Path whole = torch / "library";
  m_wheel.unpack([&](std::string_view each) { return each == name ? whole : Path(); }, library);
  const std::shared_ptr<void> removal(nullptr, [&](void* /*nothing*/) { std::remove(whole.string().c_str()); });
  try {
    replace_file(summary_path(file, Extent::Whole), binary::summary_of(whole));
  } catch (const Error& error) {
    if (error.place().file != whole) throw;
    throw environment_error({m_wheel.file().name + "/" + name}, error.what(), "Use another index.");
  }
}

void ReleaseWheel::summarise_all(const Path& torch) {
  for (const std::string& library : origin().libraries) {
    const bool is_read = is_api_library(without_prefix(Path(library).stem().string(), "lib"));
    if (is_read && stand_in_for(torch / "lib" / library, Extent::Whole).empty())
      summarise(torch, library, Extent::Whole);
  }
}

}  // namespace tora::install
