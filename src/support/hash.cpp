#include "tora/support/hash.hpp"

#include <fmt/format.h>
#include <openssl/evp.h>

#include "tora/support/error.hpp"

namespace tora {
namespace {

#ifdef TORA_BUNDLED
// A bundled OpenSSL would look for its configuration, and so for modules to load, at a path of the machine that built
// it.
[[maybe_unused]] const int starts_unconfigured = OPENSSL_init_crypto(OPENSSL_INIT_NO_LOAD_CONFIG, nullptr);
#endif

template <std::size_t Size>
std::array<std::uint8_t, Size> digest_of(std::string_view bytes, const EVP_MD* algorithm) {
  std::array<std::uint8_t, Size> digest{};
  if (algorithm == nullptr || EVP_Digest(bytes.data(), bytes.size(), digest.data(), nullptr, algorithm, nullptr) != 1) {
    throw environment_error({}, "OpenSSL refuses to compute a SHA-1 or SHA-256 hash", "Check its configuration.");
  }
  return digest;
}

}  // namespace

// Each algorithm is fetched once: that takes longer than hashing a schema.
std::array<std::uint8_t, 20> sha1(std::string_view bytes) {
  static const EVP_MD* const algorithm = EVP_MD_fetch(nullptr, "SHA1", nullptr);
  return digest_of<20>(bytes, algorithm);
}

std::string sha256_hex(std::string_view bytes) {
  static const EVP_MD* const algorithm = EVP_MD_fetch(nullptr, "SHA256", nullptr);
  return to_hex(digest_of<32>(bytes, algorithm));
}

std::string to_hex(std::span<const std::uint8_t> bytes) {
  constexpr std::string_view digits = "0123456789abcdef";
  std::string hex;
  hex.reserve(2 * bytes.size());
  for (const unsigned byte : bytes) {
    hex += digits[byte >> 4U];
    hex += digits[byte & 0xFU];
  }
  return hex;
}

Sha256::Sha256() : m_context(EVP_MD_CTX_new(), EVP_MD_CTX_free) { EVP_DigestInit(m_context.get(), EVP_sha256()); }

void Sha256::add(std::string_view bytes) { EVP_DigestUpdate(m_context.get(), bytes.data(), bytes.size()); }

std::string Sha256::hex() {
  std::array<std::uint8_t, 32> digest{};
  EVP_DigestFinal(m_context.get(), digest.data(), nullptr);
  return to_hex(digest);
}

KeyBuilder& KeyBuilder::add(std::string_view tag, std::string_view value) {
  m_fields += fmt::format("{}:{}:{}\n", tag, value.size(), value);
  return *this;
}

}  // namespace tora
