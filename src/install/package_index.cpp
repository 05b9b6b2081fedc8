#include "package_index.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>
#include <map>

#include "tora/support/platform.hpp"
#include "tora/support/text.hpp"

namespace tora::install {
namespace {

/// In the root folder, since Python would take a `pip` in the current one for the real one.
std::string pip_output(std::string_view arguments) {
  return command_output(fmt::format("cd / && COLUMNS=1000 python3 -m pip {}", arguments)).value_or("");
}

/// The settings of `pip download`, by the names of its options.
class PipSettings {
 public:
  PipSettings() {
    static const RE2 line(R"((?m)^([^=\n]+)=['"](.*)['"]$)");
    const std::string text = pip_output("config list");
    re2::StringPiece rest(text);
    for (std::string key, value; RE2::FindAndConsume(&rest, line, &key, &value);)
      m_values[key] = replace_all(value, "\\n", " ");
  }

  /// Empty if it is not set.
  std::string value_of(const std::string& name, const char* variable) const {
    if (const std::optional<std::string> value = environment(variable)) return *value;
    for (const char* section : {"download.", "install.", "global."}) {
      if (const auto found = m_values.find(section + name); found != m_values.end()) return found->second;
    }
    return "";
  }

 private:
  std::map<std::string, std::string> m_values;
};

/// pip tells its own default only in its help.
std::string default_index() {
  std::string url;
  RE2::PartialMatch(pip_output("download --help"), RE2(R"((?s)--index-url.*?\(default\s+(http[^\s)]+))"), &url);
  return url;
}

void add_wheels_on(const Page& page, std::vector<Wheel>& wheels) {
  static const RE2 link(R"re((?i)<a\s([^>]*?)href=["']([^"'#]*)([^>]*)>)re");
  static const RE2 wheel(
      R"(-(\d+(?:\.\d+)*(?:\.post\d+)?)(?:(?:\+|%2B)([\w.]+))?-[^/]*(?:linux[^/]*x86_64|-any)\.whl(?:\?.*)?$)");
  re2::StringPiece rest(page.body);
  for (std::string before, target, after; RE2::FindAndConsume(&rest, link, &before, &target, &after);) {
    if (Wheel found; !contains(before + after, "data-yanked") &&
                     RE2::PartialMatch(target.substr(target.rfind('/', target.find('?')) + 1), wheel, &found.version,
                                       &found.build)) {
      found.url = url_from(page.url, replace_all(target, "&amp;", "&"));
      wheels.push_back(std::move(found));
    }
  }
}

}  // namespace

PackageIndex::PackageIndex() {
  const PipSettings settings;
  const std::string named = settings.value_of("index-url", "PIP_INDEX_URL");
  m_urls = shell_words((named.empty() ? default_index() : named) + " " +
                       settings.value_of("extra-index-url", "PIP_EXTRA_INDEX_URL"));
  std::erase_if(m_urls, [](const std::string& url) { return !is_url(url); });
  const std::string no_index = lower(settings.value_of("no-index", "PIP_NO_INDEX"));
  if (m_urls.empty() || contains(" 1 y yes t true on ", " " + no_index + " "))
    throw environment_error({}, "pip names no package index", "Install pip, or set PIP_INDEX_URL to an http(s) URL.");
  m_route = {settings.value_of("proxy", "PIP_PROXY"), settings.value_of("cert", "PIP_CERT"),
             settings.value_of("client-cert", "PIP_CLIENT_CERT")};
}

std::vector<Wheel> PackageIndex::wheels_of(const std::string& project) const {
  std::vector<Wheel> wheels;
  std::exception_ptr failure;
  for (const std::string& url : m_urls) {
    try {
      add_wheels_on(download(fmt::format("{}/{}/", without_suffix(url, "/"), project), m_route), wheels);
    } catch (const Error&) {
      if (!failure) failure = std::current_exception();
    }
  }
  if (wheels.empty() && failure) std::rethrow_exception(failure);
  if (wheels.empty()) throw environment_error({public_url(m_urls.front())}, "it has no wheel of " + project, "");
  std::ranges::stable_sort(wheels, {}, [](const Wheel& wheel) {
    return std::tuple(version_numbers(wheel.version), wheel.build.empty(), wheel.build.starts_with("cu"));
  });
  return wheels;
}

}  // namespace tora::install
