#include "tora/support/download.hpp"

#include <curl/curl.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <functional>

#include "tora/support/error.hpp"
#include "tora/support/limits.hpp"
#include "tora/support/platform.hpp"
#include "tora/support/text.hpp"

namespace tora {
namespace {

constexpr long status_partial = 206;

long patience_in_seconds() {
  const std::string text = environment("TORA_TIMEOUT").value_or("30");
  if (const std::optional<long> seconds = parse_integer<long>(trim(text))) return std::clamp(*seconds, 1L, 3600L);
  throw input_error({"TORA_TIMEOUT"}, fmt::format("'{}' is not a whole number of seconds", one_line(text)),
                    "Set it to one such as 30, or unset it.");
}

}  // namespace

/// Requests for one URL, which share a connection.
class Transfer {
 public:
  /// Returns whether to go on.
  using Receive = std::function<bool(std::string_view)>;

  Transfer(const std::string& url, const Route& route) : m_place{public_url(url)} {
    if (!m_curl) throw environment_error(m_place, "libcurl does not start", "Download the file and name it instead.");
    set(CURLOPT_URL, url.c_str());
    set(CURLOPT_USERAGENT, "tora/" TORA_VERSION);
    set(CURLOPT_FOLLOWLOCATION, 1L);
    set(CURLOPT_MAXREDIRS, 10L);
#if LIBCURL_VERSION_NUM >= 0x075500
    set(CURLOPT_PROTOCOLS_STR, "http,https");
#else
    set(CURLOPT_PROTOCOLS, static_cast<long>(CURLPROTO_HTTP | CURLPROTO_HTTPS));
#endif
    set(CURLOPT_NOSIGNAL, 1L);
    set(CURLOPT_CONNECTTIMEOUT, patience_in_seconds());
    set(CURLOPT_LOW_SPEED_LIMIT, 1L);
    set(CURLOPT_LOW_SPEED_TIME, patience_in_seconds());
    set(CURLOPT_FAILONERROR, 1L);
    set(CURLOPT_ERRORBUFFER, m_detail.data());
    if (!route.proxy.empty()) set(CURLOPT_PROXY, route.proxy.c_str());
    if (!route.authorities.empty()) set(CURLOPT_CAINFO, route.authorities.c_str());
    if (!route.client_certificate.empty()) set(CURLOPT_SSLCERT, route.client_certificate.c_str());
  }
  Transfer(const Transfer&) = delete;
  Transfer& operator=(const Transfer&) = delete;

  template <class Value>
  void set(CURLoption option, Value value) {
    curl_easy_setopt(m_curl.get(), option, value);
  }

  template <class Value>
  Value get(CURLINFO what) const {
    Value value{};
    curl_easy_getinfo(m_curl.get(), what, &value);
    return value;
  }

  /// Of the last response. Empty if it has none.
  std::string header(const char* name) const {
    curl_header* found = nullptr;
    return curl_easy_header(m_curl.get(), name, 0, CURLH_HEADER, -1, &found) == CURLHE_OK ? found->value : "";
  }

  const Place& place() const { return m_place; }

  /// Returns whether the body was taken to its end.
  bool run(Receive receive) {
    set(
        CURLOPT_WRITEFUNCTION, +[](char* data, std::size_t /*size*/, std::size_t count, void* target) {
          return (*static_cast<Receive*>(target))({data, count}) ? count : 0;
        });
    set(CURLOPT_WRITEDATA, &receive);
    switch (const CURLcode code = curl_easy_perform(m_curl.get())) {
      case CURLE_OK: return true;
      case CURLE_WRITE_ERROR:
      case CURLE_FILESIZE_EXCEEDED: return false;
      case CURLE_HTTP_RETURNED_ERROR:
        throw environment_error(m_place, fmt::format("the server answered HTTP {}", get<long>(CURLINFO_RESPONSE_CODE)),
                                "Check the URL, and the tag or branch in it.");
      default:
        throw Unreachable(environment_error(
            m_place, fmt::format("cannot download: {}", m_detail[0] != 0 ? m_detail.data() : curl_easy_strerror(code)),
            "Check the network, or download the file and name it instead."));
    }
  }

 private:
  Place m_place;
  std::array<char, CURL_ERROR_SIZE> m_detail{};
  std::unique_ptr<CURL, void (*)(CURL*)> m_curl{curl_easy_init(), curl_easy_cleanup};
};

namespace {

class Url {
 public:
  bool set(CURLUPart part, const std::string& text) {
    return curl_url_set(m_handle.get(), part, text.c_str(), CURLU_ALLOW_SPACE) == CURLUE_OK;
  }

  /// Empty if it has no such part.
  std::string get(CURLUPart part) const {
    char* text = nullptr;
    curl_url_get(m_handle.get(), part, &text, part == CURLUPART_PORT ? CURLU_DEFAULT_PORT : 0);
    const std::unique_ptr<char, void (*)(void*)> owned(text, curl_free);
    return owned ? owned.get() : "";
  }

  std::string origin() const { return get(CURLUPART_SCHEME) + "://" + get(CURLUPART_HOST) + ":" + get(CURLUPART_PORT); }

 private:
  std::unique_ptr<CURLU, void (*)(CURLU*)> m_handle{curl_url(), curl_url_cleanup};
};

}  // namespace

bool is_url(std::string_view text) {
  const std::string start = lower(text.substr(0, 8));
  return start.starts_with("http://") || start.starts_with("https://");
}

std::string public_url(std::string_view url) {
  // A password with a bare `/` or `?` makes the URL invalid, and may then be anywhere before the last `@`.
  if (const std::size_t at = url.rfind('@');
      at != std::string_view::npos && !Url().set(CURLUPART_URL, std::string(url)))
    return public_url(fmt::format("{}://{}", split(url, "://").front(), url.substr(at + 1)));
  std::string shown(url.substr(0, url.find('?')));
  const std::size_t host = shown.find("://") + 3;
  const std::size_t at = shown.rfind('@', shown.find('/', host));
  return at == std::string::npos ? shown : shown.erase(host, at + 1 - host);
}

std::string url_from(const std::string& base, const std::string& link) {
  Url page;
  Url target;
  if (!page.set(CURLUPART_URL, base) || !target.set(CURLUPART_URL, base) || !target.set(CURLUPART_URL, link))
    return link;
  for (const CURLUPart secret : {CURLUPART_USER, CURLUPART_PASSWORD}) {
    if (target.origin() == page.origin() && target.get(secret).empty() && !page.get(secret).empty())
      target.set(secret, page.get(secret));
  }
  return target.get(CURLUPART_URL);
}

Page download(const std::string& url, const Route& route) {
  Transfer transfer(url, route);
  transfer.set(CURLOPT_TIMEOUT, 10 * patience_in_seconds());
  transfer.set(CURLOPT_MAXFILESIZE, static_cast<long>(limits::file_size));
  transfer.set(CURLOPT_ACCEPT_ENCODING, "");
  std::string body;
  if (transfer.run([&](std::string_view piece) { return (body += piece).size() <= limits::file_size; }))
    return {url_from(url, transfer.get<const char*>(CURLINFO_EFFECTIVE_URL)), std::move(body)};
  throw input_error(transfer.place(),
                    fmt::format("the download is over the limit of {} MiB", limits::file_size / limits::mebibyte),
                    "Check that the URL names the file itself, not an archive.");
}

struct RemoteFile::State {
  State(const std::string& url, const Route& route) : transfer(url, route) {}

  Transfer transfer;
  TemporaryFolder folder;
  std::fstream whole{folder.path() / "whole", std::ios::in | std::ios::out | std::ios::trunc | std::ios::binary};
  bool takes_ranges = false;
  std::uint64_t size = 0;
};

RemoteFile::RemoteFile(const std::string& url, const Route& route) : m_state(std::make_unique<State>(url, route)) {
  auto& [transfer, folder, whole, takes_ranges, size] = *m_state;
  transfer.set(CURLOPT_RANGE, "0-0");
  const bool is_saved = transfer.run([&state = *m_state](std::string_view piece) {
    state.size += piece.size();
    return state.size <= limits::unpacked_size && (state.whole << piece).flush();
  });
  if (!is_saved) {
    throw environment_error(transfer.place(), "the server gives only the whole file, and that cannot be saved",
                            "Check the free space in " + folder.path().parent_path().string() + ".");
  }
  takes_ranges = transfer.get<long>(CURLINFO_RESPONSE_CODE) == status_partial;
  // As in "bytes 0-0/1234".
  if (takes_ranges)
    size = parse_integer<std::uint64_t>(split(transfer.header("Content-Range"), "/").back()).value_or(0);
}

RemoteFile::~RemoteFile() = default;

std::uint64_t RemoteFile::size() const { return m_state->size; }

std::string RemoteFile::read(std::uint64_t offset, std::uint64_t count) {
  Transfer& transfer = m_state->transfer;
  std::string bytes;
  if (!m_state->takes_ranges) {
    bytes.resize(count);
    m_state->whole.seekg(static_cast<std::streamoff>(offset)).read(bytes.data(), std::ssize(bytes));
    bytes.resize(static_cast<std::size_t>(m_state->whole.gcount()));
  } else if (count != 0) {
    transfer.set(CURLOPT_RANGE, fmt::format("{}-{}", offset, offset + count - 1).c_str());
    transfer.run([&](std::string_view piece) { return (bytes += piece).size() <= count; });
  }
  if (bytes.size() != count)
    throw environment_error(transfer.place(), "the server gave another part than was asked for", "Try again.");
  return bytes;
}

}  // namespace tora
