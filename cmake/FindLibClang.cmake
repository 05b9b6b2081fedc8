# Finds libclang's C interface and defines LibClang::LibClang. Set LibClang_ROOT to choose one.
set(hints /opt/homebrew/opt/llvm /usr/local/opt/llvm "$ENV{ProgramFiles}/LLVM")
foreach(version 19 20 21 22 18 17 16 15)
  list(APPEND hints "/usr/lib/llvm-${version}")
endforeach()
find_path(LibClang_INCLUDE_DIR clang-c/Index.h HINTS ${hints} PATH_SUFFIXES include)
find_library(LibClang_LIBRARY NAMES clang libclang HINTS "${LibClang_INCLUDE_DIR}/.." PATH_SUFFIXES lib)

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(LibClang REQUIRED_VARS LibClang_LIBRARY LibClang_INCLUDE_DIR
  REASON_FAILURE_MESSAGE "Install libclang-19-dev, or set LibClang_ROOT to an LLVM prefix.")

if(LibClang_FOUND AND NOT TARGET LibClang::LibClang)
  add_library(LibClang::LibClang UNKNOWN IMPORTED)
  set_target_properties(LibClang::LibClang PROPERTIES
    IMPORTED_LOCATION "${LibClang_LIBRARY}" INTERFACE_INCLUDE_DIRECTORIES "${LibClang_INCLUDE_DIR}")
endif()
