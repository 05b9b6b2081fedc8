add_subdirectory(fuzz)
if(NOT TORA_TESTS)
  return()
endif()

find_package(Catch2 REQUIRED)
add_library(tora_catch INTERFACE)
target_include_directories(tora_catch INTERFACE support)
target_link_libraries(tora_catch INTERFACE Catch2::Catch2WithMain)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS unit/*.cpp)
add_executable(tora-unit-tests ${sources})
target_link_libraries(tora-unit-tests PRIVATE tora_engine tora_catch)
target_include_directories(tora-unit-tests PRIVATE "${PROJECT_SOURCE_DIR}/src")
target_compile_definitions(tora-unit-tests PRIVATE TORA_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                           TORA_PROGRAM="$<TARGET_FILE:tora>")
add_dependencies(tora-unit-tests tora) # It does the parses of a check.
if(NOT MSVC)
  target_compile_options(tora-unit-tests PRIVATE -O0)
endif()
add_test(NAME unit COMMAND tora-unit-tests)

if(TORA_LIBTORCH)
  add_subdirectory(extension)
endif()
