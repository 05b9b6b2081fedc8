#include "tora/support/download.hpp"

#include <curl/curl.h>
#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <functional>
#include <thread>

#include "tora/support/error.hpp"
#include "tora/support/hash.hpp"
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

/// A fault that may pass, and so is worth another try.
class Passing : public Unreachable {
 public:
  using Unreachable::Unreachable;
};

/// The system's file of trusted certificates. A bundled libcurl does not know where that is.
std::string usual_authorities() {
  if (const std::optional<std::string> named = environment("SSL_CERT_FILE")) return *named;
  for (const char* file : {"/etc/ssl/certs/ca-certificates.crt", "/etc/pki/tls/certs/ca-bundle.crt",
                           "/etc/ssl/ca-bundle.pem", "/etc/ssl/cert.pem"}) {
    if (is_file(file)) return file;
  }
  return "";
}

bool is_trusted(const std::string& url, const Route& route) {
  Url parts;
  parts.set(CURLUPART_URL, url);
  const std::string host = parts.get(CURLUPART_HOST);
  return std::ranges::any_of(route.trusted_hosts, [&](const std::string& trusted) {
    return trusted == host || trusted == host + ":" + parts.get(CURLUPART_PORT);
  });
}

/// `attempt` again after each passing fault, with a pause that doubles.
template <class Attempt>
auto with_retries(int retries, const Attempt& attempt) {
  for (int failures = 0;; ++failures) {
    try {
      return attempt();
    } catch (const Passing&) {
      if (failures >= retries) throw;
      std::this_thread::sleep_for(std::chrono::milliseconds(100 << std::min(failures, 7)));
    }
  }
}

}  // namespace

/// Requests for one URL, which share a connection.
class Transfer {
 public:
  /// Returns whether to go on.
  using Receive = std::function<bool(std::string_view)>;

  Transfer(const std::string& url, const Route& route) : m_url(url), m_route(route), m_place{public_url(url)} {
    if (!m_curl) throw environment_error(m_place, "libcurl does not start", "Download the file and name it instead.");
    set(CURLOPT_USERAGENT, "tora/" TORA_VERSION);
#if LIBCURL_VERSION_NUM >= 0x075500
    set(CURLOPT_PROTOCOLS_STR, "http,https");
#else
    set(CURLOPT_PROTOCOLS, static_cast<long>(CURLPROTO_HTTP | CURLPROTO_HTTPS));
#endif
    set(CURLOPT_NOSIGNAL, 1L);
    set(CURLOPT_NETRC, static_cast<long>(CURL_NETRC_OPTIONAL));
    set(CURLOPT_CONNECTTIMEOUT, patience_in_seconds());
    set(CURLOPT_LOW_SPEED_LIMIT, 1L);
    set(CURLOPT_LOW_SPEED_TIME, patience_in_seconds());
    set(CURLOPT_FAILONERROR, 1L);
    set(CURLOPT_ERRORBUFFER, m_detail.data());
    if (!route.proxy.empty()) set(CURLOPT_PROXY, route.proxy.c_str());
    const std::string authorities = route.authorities.empty() ? usual_authorities() : route.authorities;
    if (!authorities.empty()) set(is_folder(authorities) ? CURLOPT_CAPATH : CURLOPT_CAINFO, authorities.c_str());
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
  bool run(const Receive& receive) {
    const auto is_redirect = [&] { return get<long>(CURLINFO_RESPONSE_CODE) / 100 == 3; };
    // One step at a time, since only some hosts are trusted.
    std::string url = m_url;
    for (int steps = 0; steps <= most_redirects; ++steps) {
      const bool is_whole = request(url, [&](std::string_view piece) { return is_redirect() || receive(piece); });
      if (!is_redirect()) return is_whole;
      if (header("Location").empty()) fail_by_status();
      url = url_from(url, header("Location"));
    }
    throw Unreachable(fault(CURLE_TOO_MANY_REDIRECTS, "Check the URL."));
  }

 private:
  static constexpr int most_redirects = 10;

  bool request(const std::string& url, Receive receive) {
    set(CURLOPT_URL, url.c_str());
    set(CURLOPT_SSL_VERIFYPEER, is_trusted(url, m_route) ? 0L : 1L);
    set(CURLOPT_SSL_VERIFYHOST, is_trusted(url, m_route) ? 0L : 2L);
    set(
        CURLOPT_WRITEFUNCTION, +[](char* data, std::size_t /*size*/, std::size_t count, void* target) {
          return (*static_cast<Receive*>(target))({data, count}) ? count : 0;
        });
    set(CURLOPT_WRITEDATA, &receive);
    switch (const CURLcode code = curl_easy_perform(m_curl.get())) {
      case CURLE_OK: return true;
      case CURLE_WRITE_ERROR:
      case CURLE_FILESIZE_EXCEEDED: return false;
      case CURLE_HTTP_RETURNED_ERROR: fail_by_status();
      case CURLE_PEER_FAILED_VERIFICATION:
      case CURLE_SSL_CACERT_BADFILE:
      case CURLE_SSL_CERTPROBLEM:
        throw Unreachable(fault(code, "Name the file of your authority's certificate in PIP_CERT or SSL_CERT_FILE."));
      case CURLE_URL_MALFORMAT:
      case CURLE_UNSUPPORTED_PROTOCOL: throw Unreachable(fault(code, "Check the URL."));
      default: throw Passing(fault(code, "Check the network and any proxy, or download the file and name it instead."));
    }
  }

  Error fault(CURLcode code, std::string remedy) const {
    // libcurl quotes a proxy's URL as it was given.
    static const RE2 secret(R"((://|')[^ ']*@)");
    std::string detail = m_detail[0] != 0 ? m_detail.data() : curl_easy_strerror(code);
    RE2::GlobalReplace(&detail, secret, "\\1");
    return environment_error(m_place, "cannot download: " + detail, std::move(remedy));
  }

  [[noreturn]] void fail_by_status() const {
    const long status = get<long>(CURLINFO_RESPONSE_CODE);
    const auto error = [&](const char* remedy) {
      return environment_error(m_place, fmt::format("the server answered HTTP {}", status), remedy);
    };
    if (status == 408 || status == 429 || status >= 500) throw Passing(error("Try again later."));
    if (status == 401 || status == 407) throw error("Check the user name and the password.");
    if (status == 403) throw NotFound(error("Check the URL, the user name and the password."), status);
    if (status == 404 || status == 410) throw NotFound(error("Check the URL, and the tag or branch in it."), status);
    throw error("Check the URL.");
  }

  std::string m_url;
  Route m_route;
  Place m_place;
  std::array<char, CURL_ERROR_SIZE> m_detail{};
  std::unique_ptr<CURL, void (*)(CURL*)> m_curl{curl_easy_init(), curl_easy_cleanup};
};

bool is_url(std::string_view text) {
  const std::string start = lower(text.substr(0, 8));
  return start.starts_with("http://") || start.starts_with("https://");
}

std::string public_url(std::string_view url) {
  // A password with a bare `/` or `?` makes the URL invalid, and may then be anywhere before the last `@`.
  // So may one that starts with digits, which then look like a port.
  static const RE2 doubtful(R"(^\w+://[^/?#@.:\[]*:\d*[/?#].*@)");
  if (const std::size_t at = url.rfind('@');
      at != std::string_view::npos &&
      (!Url().set(CURLUPART_URL, std::string(url)) || RE2::PartialMatch(std::string(url), doubtful)))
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

std::string unescaped(std::string_view url) {
  const std::unique_ptr<char, void (*)(void*)> text(curl_easy_unescape(nullptr, std::string(url).c_str(), 0, nullptr),
                                                    curl_free);
  return text ? text.get() : "";
}

Page download(const std::string& url, const Route& route) {
  Transfer transfer(url, route);
  transfer.set(CURLOPT_TIMEOUT, 10 * patience_in_seconds());
  transfer.set(CURLOPT_MAXFILESIZE, static_cast<long>(limits::file_size));
  transfer.set(CURLOPT_ACCEPT_ENCODING, "");
  std::string body;
  const auto attempt = [&] {
    body.clear();
    return transfer.run([&](std::string_view piece) { return (body += piece).size() <= limits::file_size; });
  };
  if (with_retries(route.retries, attempt))
    return {url_from(url, transfer.get<const char*>(CURLINFO_EFFECTIVE_URL)), std::move(body)};
  throw input_error(transfer.place(),
                    fmt::format("the download is over the limit of {} MiB", limits::file_size / limits::mebibyte),
                    "Check that the URL names the file itself, not an archive.");
}

struct RemoteFile::State {
  State(const std::string& url, const Route& route) : transfer(url, route), retries(route.retries) {}

  bool has_part() const { return transfer.get<long>(CURLINFO_RESPONSE_CODE) == status_partial; }

  /// Asks for the first byte, and gets that or the whole file.
  void open(const std::string& sha256, const Progress& progress) {
    Sha256 digest;
    size = 0;
    whole = nameless_file();
    transfer.set(CURLOPT_RANGE, "0-0");
    const bool is_saved = transfer.run([&](std::string_view piece) {
      size += piece.size();
      if (has_part()) return size == 1;
      digest.add(piece);
      progress(size);
      return size <= limits::unpacked_size && whole &&
             std::fwrite(piece.data(), 1, piece.size(), whole.get()) == piece.size();
    });
    if (has_part()) {
      whole = nullptr;
      // As in "bytes 0-0/1234".
      size = parse_integer<std::uint64_t>(split(transfer.header("Content-Range"), "/").back()).value_or(0);
    } else if (!is_saved || (whole && std::fflush(whole.get()) != 0)) {
      throw environment_error(transfer.place(), "the server gives only the whole file, and that cannot be saved",
                              "Check the free space in TMPDIR, or else in /tmp.");
    } else if (!sha256.empty() && digest.hex() != sha256) {
      throw Passing(environment_error(transfer.place(), "the file is damaged: its SHA-256 is not the one in the index",
                                      "Try again later, or use another index."));
    }
  }

  /// Appends to `bytes` what it still lacks of the `count` bytes at `offset`.
  void fetch(std::uint64_t offset, std::uint64_t count, std::string& bytes) {
    const std::uint64_t start = offset + bytes.size();
    const std::string range = fmt::format("{}-{}", start, offset + count - 1);
    transfer.set(CURLOPT_RANGE, range.c_str());
    std::uint64_t skipped = 0;
    transfer.run([&](std::string_view piece) {
      if (has_part())
        return contains(transfer.header("Content-Range"), range + "/") && (bytes += piece).size() <= count;
      // One of the servers behind an address may ignore ranges.
      const std::uint64_t early = std::min<std::uint64_t>(start - skipped, piece.size());
      skipped += early;
      return (bytes += piece.substr(early, count - bytes.size())).size() < count;
    });
    if (bytes.size() == count) return;
    bytes.clear();
    throw Passing(environment_error(transfer.place(), "the server gave another part than was asked for",
                                    "Try again. If it goes on, check any proxy, or use another index."));
  }

  Transfer transfer;
  int retries;
  OpenFile whole;  ///< Null if the server takes ranges.
  std::uint64_t size = 0;
};

RemoteFile::RemoteFile(const std::string& url, const Route& route, const std::string& sha256, const Progress& progress)
    : m_state(std::make_unique<State>(url, route)) {
  with_retries(route.retries, [&] { m_state->open(sha256, progress); });
}

RemoteFile::~RemoteFile() = default;

std::uint64_t RemoteFile::size() const { return m_state->size; }

bool RemoteFile::is_downloaded() const { return m_state->whole != nullptr; }

std::string RemoteFile::read(std::uint64_t offset, std::uint64_t count) {
  if (is_downloaded()) return read_part(m_state->whole.get(), offset, count);
  std::string bytes;
  // A cut that brought some bytes is no failure, however often it happens.
  while (bytes.size() < count) {
    with_retries(m_state->retries, [&] {
      const std::size_t before = bytes.size();
      try {
        m_state->fetch(offset, count, bytes);
      } catch (const Passing&) {
        if (bytes.size() <= before) throw;
      }
    });
  }
  return bytes;
}

}  // namespace tora
