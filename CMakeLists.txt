cmake_minimum_required(VERSION 3.22)
project(Tora VERSION 0.1.0 LANGUAGES C CXX
        DESCRIPTION "Generates libtorch bindings that are verified against the installed headers")

option(TORA_WERROR "Treat warnings in Tora's source as errors" OFF)
option(TORA_TESTS "Build the tests" OFF)
option(TORA_FUZZ "Build the libFuzzer targets (needs clang)" OFF)
option(TORA_BUNDLED "Build for a package that holds its libraries and Clang's headers" OFF)
set(TORA_LIBTORCH "" CACHE PATH "A libtorch to build the extensions against; the tool itself needs none")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")
list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")

find_program(TORA_CCACHE ccache)
if(TORA_CCACHE AND NOT DEFINED CMAKE_CXX_COMPILER_LAUNCHER)
  # Relative paths let checkouts share results; the sloppiness is what precompiled headers need.
  set(CMAKE_CXX_COMPILER_LAUNCHER "${CMAKE_COMMAND}" -E env "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}"
      CCACHE_SLOPPINESS=pch_defines,time_macros "${TORA_CCACHE}")
endif()

if(MSVC)
  add_compile_options(/W4 /utf-8 /bigobj $<$<BOOL:${TORA_WERROR}>:/WX>)
else()
  # Designated initializers leave members at their defaults on purpose.
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
                      $<$<BOOL:${TORA_WERROR}>:-Werror>)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  add_compile_options(-Wno-restrict) # GCC bug 105329: a false alarm in std::string
elseif(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  add_compile_options(-Wno-dangling-reference) # It takes any result by reference for one of a temporary argument.
endif()

find_package(nlohmann_json 3.10 REQUIRED)
find_package(CLI11 2.1 REQUIRED)
find_package(Threads REQUIRED)

add_subdirectory(src)
add_subdirectory(extensions/host)

include(ToraGenerate)
if(TORA_LIBTORCH)
  add_subdirectory(extensions/GF.Extensions.PyTorch)
  add_subdirectory(extensions/c-api)
endif()
if(TORA_TESTS OR TORA_FUZZ)
  enable_testing()
  add_subdirectory(tests)
endif()
include(ToraPackage)
