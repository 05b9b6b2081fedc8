#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "tora/support/error.hpp"

// TORA_TIMEOUT gives the seconds to wait for a connection or for more data. Redirects are followed, and an error status
// or a stall throws.
namespace tora {

/// A fault of the connection, as opposed to an answer of the server.
class Unreachable : public Error {
 public:
  explicit Unreachable(const Error& error) : Error(error) {}
};

/// The server's answer that it has nothing at that address.
class NotFound : public Error {
 public:
  NotFound(const Error& error, long status) : Error(error), m_status(status) {}

  /// Whether it was HTTP 403, which some servers give for what they lack, and others for a bad password.
  bool may_be_refusal() const { return m_status == 403; }

 private:
  long m_status;
};

bool is_url(std::string_view text);

/// `url` without a user name, password or query, which may be secrets: the form to print or save.
std::string public_url(std::string_view url);

/// Where a link on the page at `base` leads. On the same host it keeps the page's user name and password.
std::string url_from(const std::string& base, const std::string& link);

/// `url` with each escape such as %2B decoded.
std::string unescaped(std::string_view url);

/// How to reach a server. What is empty is left to the system.
struct Route {
  std::string proxy;
  std::string authorities;  ///< A file of certificates.
  std::string client_certificate;
  std::vector<std::string> trusted_hosts;  ///< Those whose certificates are not verified, each perhaps with a port.
  int retries = 0;                         ///< How often to try again after a cut connection, HTTP 503 or the like.
};

struct Page {
  std::string url;  ///< After any redirect.
  std::string body;
};

/// Fetches a whole page into memory. Throws for a body over the size limit.
Page download(const std::string& url, const Route& route = {});

/// A file on a server, read in parts. If the server gives only whole files, it is downloaded once.
class RemoteFile {
 public:
  /// Is called with the number of bytes so far, while a whole file is downloaded.
  using Progress = std::function<void(std::uint64_t)>;

  /// A whole file is compared with `sha256`, unless that is empty.
  RemoteFile(const std::string& url, const Route& route, const std::string& sha256, const Progress& progress);
  RemoteFile(const RemoteFile&) = delete;
  RemoteFile& operator=(const RemoteFile&) = delete;
  ~RemoteFile();

  std::uint64_t size() const;
  bool is_downloaded() const;  ///< Whether the server gave the whole file, so that `read` needs no network.

  /// The part must lie within the file.
  std::string read(std::uint64_t offset, std::uint64_t count);

 private:
  struct State;
  std::unique_ptr<State> m_state;
};

}  // namespace tora
