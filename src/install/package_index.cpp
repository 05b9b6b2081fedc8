#include "package_index.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>

#include "pip_settings.hpp"
#include "tora/support/platform.hpp"
#include "tora/support/text.hpp"

namespace tora::install {
namespace {

/// Nothing for one that Tora cannot name, such as `musllinux_1_2_s390x`.
std::optional<std::string> platform_of_tag(std::string_view tag) {
  if (tag == "any") return "";
  const char* system = tag.starts_with("win")                                     ? "windows-"
                       : tag.starts_with("macosx")                                ? "macos-"
                       : tag.starts_with("manylinux") || tag.starts_with("linux") ? "linux-"
                                                                                  : nullptr;
  const char* processor = tag.ends_with("x86_64") || tag.ends_with("amd64")    ? "x86_64"
                          : tag.ends_with("aarch64") || tag.ends_with("arm64") ? "aarch64"
                                                                               : nullptr;
  return system != nullptr && processor != nullptr ? std::optional(std::string(system) + processor) : std::nullopt;
}

std::optional<Wheel> wheel_named(const std::string& file, const std::string& project) {
  static const RE2 form(R"(([^-]+)-([^-]+)(?:-\d[^-]*)?-[^-]+-[^-]+-([^-]+)\.whl)");
  static const RE2 glibc(R"(manylinux_(\d+_\d+))");
  std::string name;
  std::string text;
  std::string tag;
  if (!RE2::FullMatch(file, form, &name, &text, &tag) || project_name(name) != project) return std::nullopt;
  const std::optional<Version> version = Version::parse(text);
  const std::optional<std::string> platform = platform_of_tag(tag);
  if (!version || !platform) return std::nullopt;
  Wheel wheel{file, {*version, *platform, device_of(version->local)}};
  if (RE2::PartialMatch(tag, glibc, &text)) wheel.glibc = replace_all(text, "_", ".");
  return wheel;
}

void add_wheels_on(const Page& page, const std::string& project, std::vector<Wheel>& wheels) {
  static const RE2 link(
      R"re((?i)<a\s([^>]*?)href=["']([^"'#]*)(?:#sha256=([0-9a-f]{64}))?((?:[^>]*?="[^"]*")*[^>]*)>)re");
  re2::StringPiece rest(page.body);
  for (std::string before, target, digest, after;
       RE2::FindAndConsume(&rest, link, &before, &target, &digest, &after);) {
    std::optional<Wheel> wheel = wheel_named(unescaped(split(split(target, "?").front(), "/").back()), project);
    if (!wheel) continue;
    wheel->url = is_url(page.url) || is_url(target)
                     ? url_from(page.url, replace_all(target, "&amp;", "&"))
                     : (Path(page.url).parent_path() / unescaped(without_prefix(target, "file://"))).string();
    // A page on a server may not lead to a file of this machine.
    if (is_url(page.url) && !is_url(wheel->url)) continue;
    wheel->sha256 = lower(digest);
    wheel->is_yanked = contains(before + after, "data-yanked");
    wheels.push_back(std::move(*wheel));
  }
}

void add_wheels_in(const std::string& place, const std::string& project, std::vector<Wheel>& wheels) {
  const Path path =
      std::filesystem::absolute(place.starts_with("file://") ? unescaped(without_prefix(place, "file://")) : place);
  const Path page = is_file(path) ? path : path / "index.html";
  if (is_file(page) && ending_of(page) != ".whl")
    return add_wheels_on({page.string(), read_file(page)}, project, wheels);
  for (const std::string& file : is_file(path) ? std::vector{path.string()} : files_under(path)) {
    if (std::optional<Wheel> wheel = wheel_named(Path(file).filename().string(), project))
      wheels.emplace_back(std::move(*wheel)).url = file;
  }
}

}  // namespace

std::string shown_place(const std::string& url) {
  return contains(url, "://")                   ? public_url(url)
         : contains(url, "@") && is_absent(url) ? std::string(split(url, "@").back())
                                                : url;
}

Route route_of_pip() {
  const PipSettings settings;
  std::string authorities = settings.text("cert");
  for (const char* variable : {"REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE"}) {
    if (authorities.empty()) authorities = environment(variable).value_or("");
  }
  const auto with_home = [](const std::string& path) {
    return path.starts_with("~/") ? environment("HOME").value_or("") + path.substr(1) : path;
  };
  constexpr int usual_retries = 4;
  return {settings.text("proxy"), with_home(authorities), with_home(settings.text("client-cert")),
          settings.list("trusted-host"), parse_integer<int>(settings.text("retries")).value_or(usual_retries)};
}

PackageIndex::PackageIndex(const FetchOptions& options) : m_indexes(options.index_urls), m_route(route_of_pip()) {
  if (const PipSettings settings; m_indexes.empty()) {
    m_flat = settings.list("find-links");
    if (!settings.is_on("no-index")) {
      const std::string named = settings.text("index-url");
      m_indexes = settings.list("extra-index-url");
      m_indexes.insert(m_indexes.begin(), named.empty() ? TORA_DEFAULT_INDEX : named);
    }
  }
  m_indexes.insert(m_indexes.end(), options.extra_index_urls.begin(), options.extra_index_urls.end());
  std::erase(m_indexes, "");
  for (std::string& index : m_indexes) {
    // pip takes the last @ for the end of the password, so the user's name may be a mail address.
    static const RE2 early_sign("^(\\w+://[^/@]*)@([^/]*@)");
    while (RE2::Replace(&index, early_sign, "\\1%40\\2")) continue;
    if (contains(index, "#") && is_url(index))
      throw input_error({}, "the URL of an index has a #", "If that is in a password, write it as %23.");
    if (!is_url(index) && !is_folder(unescaped(without_prefix(index, "file://"))))
      throw input_error({shown_place(index)}, "this index is neither an http(s) URL nor a folder",
                        "Check --index-url, PIP_INDEX_URL and pip.conf.");
  }
  if (m_indexes.empty() && m_flat.empty())
    throw environment_error({}, "pip's settings leave no index to fetch from", "Name one with --index-url.");
}

std::string PackageIndex::name() const { return join(m_indexes.empty() ? m_flat : m_indexes, ", ", shown_place); }

const std::vector<Wheel>& PackageIndex::wheels_of(const std::string& project) {
  const std::scoped_lock lock(m_mutex);
  if (!m_wheels.contains(project)) m_wheels.emplace(project, ask_for(project));
  return m_wheels.at(project);
}

std::vector<Wheel> PackageIndex::ask_for(const std::string& project) const {
  std::vector<std::string> places = m_flat;
  for (const std::string& index : m_indexes)
    places.push_back(fmt::format("{}/{}/", without_suffix(index, "/"), project));
  std::vector<Wheel> wheels;
  std::exception_ptr refusal;
  for (const std::string& place : places) {
    try {
      is_url(place) ? add_wheels_on(download(place, m_route), project, wheels) : add_wheels_in(place, project, wheels);
    } catch (const NotFound& error) {
      // A token that has run out must not lead to another index's build.
      if (error.may_be_refusal() && project == "torch") throw;
      if (!refusal)
        refusal = std::make_exception_ptr(
            environment_error(error.place(), error.what(), "Check the index's URL, and any user name and password."));
    } catch (const Unreachable& error) {
      throw Unreachable(environment_error(error.place(), error.what(),
                                          error.remedy() + " --offline takes only the releases that are stored."));
    }
  }
  if (wheels.empty() && refusal) std::rethrow_exception(refusal);
  std::ranges::stable_sort(wheels, {}, [](const Wheel& wheel) { return wheel.flavour.version; });
  return wheels;
}

}  // namespace tora::install
