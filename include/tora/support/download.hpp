#pragma once

#include <string>
#include <string_view>

namespace tora {

bool is_url(std::string_view text);

/// `url` without a user name, password or query, which may be secrets: the form to print or save.
std::string public_url(std::string_view url);

/// The body of an http(s) URL, after redirects. Throws for an error status, a stall or a body over the size limit.
/// TORA_TIMEOUT gives the seconds to wait for a connection or for more data.
std::string download(const std::string& url);

}  // namespace tora
