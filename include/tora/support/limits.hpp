#pragma once

#include <cstddef>

/// Past these Tora refuses its input. Real use is far below them: a native_functions.yaml has 0.6 MB, 28,000 values in
/// 6 levels and no schema over 1,000 bytes, a snapshot has 10 to 16 MB, and a libtorch has about 12,000 files, of which
/// under 2 GB are unpacked.
namespace tora::limits {

inline constexpr std::size_t mebibyte = std::size_t{1} << 20U;
inline constexpr std::size_t file_size = 16 * mebibyte;        ///< Of a file that is read or downloaded.
inline constexpr std::size_t snapshot_size = 96 * mebibyte;    ///< Without any compression.
inline constexpr std::size_t database_size = 64 * mebibyte;    ///< Of a compile_commands.json.
inline constexpr std::size_t binary_size = 1024 * mebibyte;    ///< Of a library in a wheel. Any other is only mapped.
inline constexpr std::size_t unpacked_size = 8192 * mebibyte;  ///< Of what is needed from a libtorch's archive.
inline constexpr std::size_t cache_size = 8192 * mebibyte;     ///< Past it, the least used entries go.
inline constexpr std::size_t archive_entries = 100'000;        ///< In a zip or a wheel.
inline constexpr std::size_t nesting = 64;                     ///< Of YAML, JSON and C++ types.
inline constexpr std::size_t values = 500'000;                 ///< In a YAML file, keys included.
inline constexpr std::size_t alias_expansion = 250'000;        ///< YAML nodes that aliases may add to a file.
inline constexpr std::size_t schema_size = 16'384;             ///< Bytes in one `func:`.
inline constexpr std::size_t broad_waivers = 1000;             ///< With a pattern or a cause, in one file.

}  // namespace tora::limits
