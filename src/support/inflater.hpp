#pragma once

#define ZLIB_CONST
#include <zlib.h>

#include <array>
#include <cstdint>
#include <new>
#include <string_view>

namespace tora {

/// zlib's decoder, on a stream without any header.
class Inflater {
 public:
  enum class State : std::uint8_t { WantsMore, Ended, Failed };

  Inflater() {
    if (inflateInit2(&m_stream, -MAX_WBITS) != Z_OK) throw std::bad_alloc();
  }
  Inflater(const Inflater&) = delete;
  Inflater& operator=(const Inflater&) = delete;
  ~Inflater() { inflateEnd(&m_stream); }

  /// Starts anew within a stream: after `before`, with the lowest `count` of `bits`.
  void resume(std::string_view before, int count, int bits) {
    inflateReset(&m_stream);
    inflateSetDictionary(&m_stream, bytes_of(before), static_cast<uInt>(before.size()));
    inflatePrime(&m_stream, count, bits);
  }

  /// `take` gets each piece of the result, and returns whether to go on.
  template <class Take>
  State feed(std::string_view packed, const Take& take) {
    m_stream.next_in = bytes_of(packed);
    m_stream.avail_in = static_cast<uInt>(packed.size());
    for (;;) {
      m_stream.next_out = reinterpret_cast<Bytef*>(m_piece.data());
      m_stream.avail_out = static_cast<uInt>(m_piece.size());
      const int status = inflate(&m_stream, Z_NO_FLUSH);
      if (status != Z_OK && status != Z_STREAM_END && status != Z_BUF_ERROR) return State::Failed;
      if (!take(std::string_view(m_piece.data(), m_piece.size() - m_stream.avail_out))) return State::Failed;
      if (status == Z_STREAM_END) return State::Ended;
      if (m_stream.avail_out != 0) return State::WantsMore;
    }
  }

  /// How many bytes it left of what it was last fed.
  std::size_t left() const { return m_stream.avail_in; }

  static const Bytef* bytes_of(std::string_view text) { return reinterpret_cast<const Bytef*>(text.data()); }

 private:
  z_stream m_stream{};
  std::array<char, 65536> m_piece{};
};

}  // namespace tora
