#pragma once

#include <cstdint>
#include <string>
#include <vector>

// What the prover, which is built with ATen, shares with the library of calls, which is built for the stable ABI.

/// An argument or a result.
struct Plain {
  enum class Kind : std::uint8_t { None, Flag, Integer, Real, Text, Tensor, Device, List };

  Kind kind = Kind::None;
  std::int64_t integer = 0;  ///< Also a flag, an enumerator or the type of a device.
  double real = 0;           ///< Also the index of a device.
  std::string text;
  void* tensor = nullptr;  ///< The handle of an argument is lent, and that of a result is given.
  std::vector<Plain> items;
};

/// One way to call a wrapper.
struct Call {
  const char* operation;
  const char* given;  ///< For each of the schema's arguments: `v` for a value, `n` for None, `d` for its default.
  std::vector<Plain> (*run)(const std::vector<Plain>& arguments);
};

/// They end at one that has no operation.
extern "C" const Call calls[];
