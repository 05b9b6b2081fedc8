# Finds Clang 19: its C interface, its C++ library, and the LLVM library that both load. Defines LibClang::LibClang,
# LibClang::Cpp, LibClang::LLVM and LibClang_PREFIX. Set LibClang_ROOT to choose one.
set(hints /usr/lib/llvm-19 /usr/lib64/llvm19 /opt/homebrew/opt/llvm@19 /usr/local/opt/llvm@19 "$ENV{ProgramFiles}/LLVM")
find_path(LibClang_INCLUDE_DIR clang-c/Index.h HINTS ${hints} PATH_SUFFIXES include)
cmake_path(GET LibClang_INCLUDE_DIR PARENT_PATH LibClang_PREFIX)
find_library(LibClang_LIBRARY NAMES clang libclang HINTS "${LibClang_PREFIX}" PATH_SUFFIXES lib)
# Only beside libclang: two releases of LLVM in one process do not work.
find_path(LibClang_LLVM_INCLUDE_DIR llvm/Object/ObjectFile.h PATHS "${LibClang_INCLUDE_DIR}" NO_DEFAULT_PATH)
find_library(LibClang_LLVM_LIBRARY LLVM PATHS "${LibClang_PREFIX}" PATH_SUFFIXES lib lib64 NO_DEFAULT_PATH)
find_library(LibClang_CPP_LIBRARY clang-cpp PATHS "${LibClang_PREFIX}" PATH_SUFFIXES lib lib64 NO_DEFAULT_PATH)
if(EXISTS "${LibClang_INCLUDE_DIR}/clang/Basic/Version.inc")
  file(STRINGS "${LibClang_INCLUDE_DIR}/clang/Basic/Version.inc" version_line REGEX "define CLANG_VERSION ")
  string(REGEX MATCH "[0-9]+\\.[0-9.]+" LibClang_VERSION "${version_line}")
endif()

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(LibClang
  REQUIRED_VARS LibClang_LIBRARY LibClang_INCLUDE_DIR LibClang_CPP_LIBRARY LibClang_LLVM_LIBRARY
                LibClang_LLVM_INCLUDE_DIR LibClang_VERSION
  VERSION_VAR LibClang_VERSION HANDLE_VERSION_RANGE
  REASON_FAILURE_MESSAGE
    "Install libclang-19-dev, libclang-cpp19-dev and llvm-19-dev, or set LibClang_ROOT to a prefix of LLVM 19.")

if(LibClang_FOUND AND NOT TARGET LibClang::LibClang)
  add_library(LibClang::LibClang UNKNOWN IMPORTED)
  set_target_properties(LibClang::LibClang PROPERTIES
    IMPORTED_LOCATION "${LibClang_LIBRARY}" INTERFACE_INCLUDE_DIRECTORIES "${LibClang_INCLUDE_DIR}")
  add_library(LibClang::LLVM UNKNOWN IMPORTED)
  set_target_properties(LibClang::LLVM PROPERTIES
    IMPORTED_LOCATION "${LibClang_LLVM_LIBRARY}" INTERFACE_INCLUDE_DIRECTORIES "${LibClang_LLVM_INCLUDE_DIR}")
  add_library(LibClang::Cpp UNKNOWN IMPORTED)
  set_target_properties(LibClang::Cpp PROPERTIES
    IMPORTED_LOCATION "${LibClang_CPP_LIBRARY}" INTERFACE_LINK_LIBRARIES LibClang::LLVM)
endif()
