# Finds libclang's C interface, and the LLVM library that it loads. Defines LibClang::LibClang and LibClang::LLVM.
# Set LibClang_ROOT to choose one.
set(hints /opt/homebrew/opt/llvm /usr/local/opt/llvm "$ENV{ProgramFiles}/LLVM")
foreach(version 19 20 21 22 18 17 16 15)
  list(APPEND hints "/usr/lib/llvm-${version}")
endforeach()
find_path(LibClang_INCLUDE_DIR clang-c/Index.h HINTS ${hints} PATH_SUFFIXES include)
find_library(LibClang_LIBRARY NAMES clang libclang HINTS "${LibClang_INCLUDE_DIR}/.." PATH_SUFFIXES lib)
# Only beside libclang: two releases of LLVM in one process do not work.
find_path(LibClang_LLVM_INCLUDE_DIR llvm/Object/ObjectFile.h PATHS "${LibClang_INCLUDE_DIR}" NO_DEFAULT_PATH)
find_library(LibClang_LLVM_LIBRARY LLVM PATHS "${LibClang_INCLUDE_DIR}/.." PATH_SUFFIXES lib lib64 NO_DEFAULT_PATH)

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(LibClang
  REQUIRED_VARS LibClang_LIBRARY LibClang_INCLUDE_DIR LibClang_LLVM_LIBRARY LibClang_LLVM_INCLUDE_DIR
  REASON_FAILURE_MESSAGE "Install libclang-19-dev and llvm-19-dev, or set LibClang_ROOT to an LLVM prefix.")

if(LibClang_FOUND AND NOT TARGET LibClang::LibClang)
  add_library(LibClang::LibClang UNKNOWN IMPORTED)
  set_target_properties(LibClang::LibClang PROPERTIES
    IMPORTED_LOCATION "${LibClang_LIBRARY}" INTERFACE_INCLUDE_DIRECTORIES "${LibClang_INCLUDE_DIR}")
  add_library(LibClang::LLVM UNKNOWN IMPORTED)
  set_target_properties(LibClang::LLVM PROPERTIES
    IMPORTED_LOCATION "${LibClang_LLVM_LIBRARY}" INTERFACE_INCLUDE_DIRECTORIES "${LibClang_LLVM_INCLUDE_DIR}")
endif()
