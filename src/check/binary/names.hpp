#pragma once

#include "tora/binary/imports.hpp"

// What the name of a symbol or of a library says of its owner, where no release at hand tells.
namespace tora::check {

/// Whether a symbol is in one of libtorch's namespaces, or has a prefix that only libtorch uses.
bool has_libtorchs_name(const std::string& symbol);

/// The same, or it starts with `torch_`. The stable ABI has that prefix, but so have other bindings.
bool may_have_libtorchs_name(const std::string& symbol);

/// Whether a function passes one of libtorch's classes that the stable ABI does not have.
bool passes_classes(const std::string& symbol);

/// Whether it is of the libraries of C or C++, the compiler or Python. A file need not name those that it uses.
bool has_runtimes_name(const std::string& symbol);

/// The library that a symbol of libtorch's seems to be from: `torch_cuda`, `torch_hip`, `torch_xpu`, `torch_python` or
/// `torch_cpu`.
std::string_view likely_home_of(const std::string& symbol);

/// Whether every machine that runs the code has this library, as it has those of C, C++ and Python.
bool is_system_library(std::string_view file);

/// Whether this library could export a symbol that libtorch once did, as one for BLAS can, and a GPU's runtime cannot.
bool may_stand_in(std::string_view file);

}  // namespace tora::check
