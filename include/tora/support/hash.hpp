#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>

struct evp_md_ctx_st;  // NOLINT(*-identifier-naming): OpenSSL's

namespace tora {

std::array<std::uint8_t, 20> sha1(std::string_view bytes);
std::string sha256_hex(std::string_view bytes);
std::string to_hex(std::span<const std::uint8_t> bytes);

/// The SHA-256 of bytes that come in pieces.
class Sha256 {
 public:
  Sha256();
  void add(std::string_view bytes);
  std::string hex();  ///< Once, at the end.

 private:
  std::shared_ptr<evp_md_ctx_st> m_context;
};

/// A cache key. Each field has a tag and a length, so that two different lists of fields never give the same bytes.
class KeyBuilder {
 public:
  KeyBuilder& add(std::string_view tag, std::string_view value);
  std::string digest() const { return sha256_hex(m_fields); }

 private:
  std::string m_fields;
};

}  // namespace tora
