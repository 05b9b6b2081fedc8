#pragma once

#include <llvm/ADT/StringRef.h>
#include <llvm/Support/Error.h>
#include <llvm/TargetParser/Triple.h>

#include <algorithm>
#include <array>
#include <bit>
#include <list>

#include "tora/binary/imports.hpp"

// A reader for each format of code.
namespace tora::binary {

/// What a reader finds. The views are of the bytes that it was given, or of `own_texts`.
struct Tables {
  Linkage linkage;  ///< Without its file, its exports and its names.
  std::vector<std::string_view> exports;
  std::vector<std::string_view> constants;  ///< The stretches that hold string constants.
  std::vector<std::string_view> code;       ///< Those that hold instructions.
  std::list<std::string> own_texts;
};

/// What each reader throws for a fault in the file. The caller knows whose file it is, and what to advise.
class Damaged : public std::exception {};

template <class Value>
Value or_damaged(llvm::Expected<Value> expected) {
  if (expected) return std::move(*expected);
  llvm::consumeError(expected.takeError());
  throw Damaged();
}

inline void or_damaged(llvm::Error failure) {
  if (llvm::errorToBool(std::move(failure))) throw Damaged();
}

/// The record at the start of `bytes`, however they are aligned.
template <class Record>
Record record_in(llvm::StringRef bytes) {
  if (bytes.size() < sizeof(Record)) throw Damaged();
  std::array<char, sizeof(Record)> copy;  // NOLINT(*-member-init): filled at once
  std::copy_n(bytes.begin(), copy.size(), copy.data());
  return std::bit_cast<Record>(copy);
}

template <class Record>
Record nth(llvm::StringRef records, std::uint64_t index) {
  return record_in<Record>(records.substr(index * sizeof(Record)));
}

/// The string at the start of `bytes`, which a zero must end.
std::string_view string_in(llvm::StringRef bytes);

std::string platform_of(llvm::Triple::ObjectFormatType format, llvm::Triple::ArchType processor);

/// From the fields `e_machine` and `EI_DATA` of an ELF header.
llvm::Triple::ArchType processor_of(std::uint16_t elf_machine, unsigned char byte_order);

std::string write_summary(const Tables& tables);

/// Nothing for any other file.
std::optional<Tables> read_summary(llvm::StringRef bytes);

/// An ELF library or program, as the loader reads it: by its segments, since it need not have sections.
Tables read_elf_image(llvm::StringRef bytes);

/// A DLL or a Windows program.
Tables read_pe_image(llvm::StringRef bytes);

/// An object file of any format, or any Mach-O file.
Tables read_symbol_table(llvm::StringRef bytes);

/// An object of Clang's -flto.
Tables read_bitcode(llvm::StringRef bytes);

}  // namespace tora::binary
