#include "tora/support/download.hpp"

#include <curl/curl.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <memory>

#include "tora/support/error.hpp"
#include "tora/support/limits.hpp"
#include "tora/support/platform.hpp"
#include "tora/support/text.hpp"

namespace tora {
namespace {

std::size_t receive(char* data, std::size_t /*size*/, std::size_t count, void* target) {
  auto& body = *static_cast<std::string*>(target);
  if (body.size() + count > limits::file_size) return 0;  // Ends the transfer with CURLE_WRITE_ERROR.
  body.append(data, count);
  return count;
}

long patience_in_seconds() {
  const std::string text = environment("TORA_TIMEOUT").value_or("30");
  if (const std::optional<long> seconds = parse_integer<long>(trim(text))) return std::clamp(*seconds, 1L, 3600L);
  throw input_error({"TORA_TIMEOUT"}, fmt::format("'{}' is not a whole number of seconds", one_line(text)),
                    "Set it to one such as 30, or unset it.");
}

}  // namespace

bool is_url(std::string_view text) {
  const std::string start = lower(text.substr(0, 8));
  return start.starts_with("http://") || start.starts_with("https://");
}

std::string public_url(std::string_view url) {
  std::string shown(url.substr(0, url.find('?')));
  const std::size_t host = shown.find("://") + 3;
  const std::size_t at = shown.rfind('@', shown.find('/', host));
  return at == std::string::npos ? shown : shown.erase(host, at + 1 - host);
}

std::string download(const std::string& url) {
  const Place place{public_url(url)};
  const std::unique_ptr<CURL, void (*)(CURL*)> curl(curl_easy_init(), curl_easy_cleanup);
  if (!curl) throw environment_error(place, "libcurl does not start", "Download the file and name it instead.");

  std::string body;
  std::array<char, CURL_ERROR_SIZE> detail{};
  const long patience = patience_in_seconds();
  const auto set = [&](CURLoption option, auto value) { curl_easy_setopt(curl.get(), option, value); };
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
  set(CURLOPT_CONNECTTIMEOUT, patience);
  set(CURLOPT_LOW_SPEED_LIMIT, 1L);
  set(CURLOPT_LOW_SPEED_TIME, patience);
  set(CURLOPT_TIMEOUT, 10 * patience);
  set(CURLOPT_MAXFILESIZE, static_cast<long>(limits::file_size));
  set(CURLOPT_ACCEPT_ENCODING, "");
  set(CURLOPT_FAILONERROR, 1L);
  set(CURLOPT_ERRORBUFFER, detail.data());
  set(CURLOPT_WRITEFUNCTION, receive);
  set(CURLOPT_WRITEDATA, &body);

  switch (const CURLcode code = curl_easy_perform(curl.get())) {
    case CURLE_OK: return body;
    case CURLE_WRITE_ERROR:
    case CURLE_FILESIZE_EXCEEDED:
      throw input_error(place,
                        fmt::format("the download is over the limit of {} MiB", limits::file_size / limits::mebibyte),
                        "Check that the URL names the file itself, not an archive.");
    case CURLE_HTTP_RETURNED_ERROR: {
      long status = 0;
      curl_easy_getinfo(curl.get(), CURLINFO_RESPONSE_CODE, &status);
      throw environment_error(place, fmt::format("the server answered HTTP {}", status),
                              "Check the URL, and the tag or branch in it.");
    }
    default:
      throw environment_error(
          place, fmt::format("cannot download: {}", detail[0] != 0 ? detail.data() : curl_easy_strerror(code)),
          "Check the network, or download the file and name it instead.");
  }
}

}  // namespace tora
