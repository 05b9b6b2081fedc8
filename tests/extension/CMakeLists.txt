# To prove what one release's schemas give against another's headers, here those of 2.10.0 against 2.14.1:
#   cmake --preset default -B build/cross -DTORA_TESTS=ON -DTORA_WERROR=ON \
#     -DTORA_LIBTORCH="$(scripts/get-libtorch --runtime 2.14.1)" \
#     -DTORA_TEST_SOURCE="$(scripts/get-libtorch)/site-packages/torchgen/packaged/ATen/native/native_functions.yaml"
#   cmake --build build/cross --target tora-proofs
#   build/cross/bin/tora-proofs '[dispatch]'
set(TORA_TEST_SOURCE "" CACHE FILEPATH "Prove what is generated from this schema, in place of the libtorch's own")
find_package(PkgConfig REQUIRED)
pkg_check_modules(FFI REQUIRED IMPORTED_TARGET libffi)

# That these two build, with warnings as errors and no undefined symbol, is the first proof.
add_library(all-nodes MODULE)
tora_generate(all-nodes LIBTORCH "${TORA_LIBTORCH}" SOURCE "${TORA_TEST_SOURCE}" OPTIONS --all)
add_library(all-wrappers SHARED)
tora_generate(all-wrappers KIND c SHARDS 2 LIBTORCH "${TORA_LIBTORCH}" SOURCE "${TORA_TEST_SOURCE}")

# A faulty template, which the other proofs must catch.
set(template "${PROJECT_SOURCE_DIR}/templates/node.hpp.mustache")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${template}")
file(READ "${template}" text)
string(REGEX REPLACE "{{#arguments}}.*{{/arguments}}" "*in_other, *in_self" text "${text}")
file(CONFIGURE OUTPUT swapped/node.hpp.mustache CONTENT "@text@" @ONLY)
set(swapped "${CMAKE_CURRENT_BINARY_DIR}/swapped")
add_custom_command(OUTPUT swapped/GeneratedProcessorsManifest.hpp DEPENDS tora "${swapped}/node.hpp.mustache" VERBATIM
  COMMAND tora gen --libtorch "${TORA_LIBTORCH}" --templates "${swapped}" --out "${swapped}" --all
          --include "^(atan2|fmod\\.Tensor)$" --exclude "\\.out$")

add_custom_target(swapped-nodes DEPENDS swapped/GeneratedProcessorsManifest.hpp)

file(GLOB sources CONFIGURE_DEPENDS proofs/*.cpp)
add_executable(tora-proofs ${sources})
target_include_directories(tora-proofs PRIVATE "${swapped}" "${PROJECT_SOURCE_DIR}/extensions/GF.Extensions.PyTorch/include")
target_link_libraries(tora-proofs PRIVATE tora_host_loader tora_catch PkgConfig::FFI nlohmann_json::nlohmann_json ${CMAKE_DL_LIBS})
target_compile_options(tora-proofs PRIVATE -O0)
string(COMPARE EQUAL "${TORA_TEST_SOURCE}" "" own_schemas)
target_compile_definitions(tora-proofs PRIVATE
  ALL_NODES="$<TARGET_FILE:all-nodes>" ALL_WRAPPERS="$<TARGET_FILE:all-wrappers>"
  GENERATED="${CMAKE_CURRENT_BINARY_DIR}" TABLES="${CMAKE_CURRENT_SOURCE_DIR}/proofs"
  OWN_SCHEMAS=${own_schemas})
tora_link_libtorch(tora-proofs "${TORA_LIBTORCH}")
add_dependencies(tora-proofs all-nodes all-wrappers swapped-nodes)
foreach(proof dispatch execution answers wrappers cuda)
  add_test(NAME ${proof} COMMAND tora-proofs "[${proof}]")
endforeach()
set_tests_properties(cuda PROPERTIES SKIP_REGULAR_EXPRESSION "SKIPPED: ")

add_executable(c-program c_program.c)
set_target_properties(c-program PROPERTIES C_STANDARD 99 C_STANDARD_REQUIRED ON C_EXTENSIONS OFF UNITY_BUILD OFF)
target_compile_options(c-program PRIVATE -fsanitize=leak)
target_link_options(c-program PRIVATE -fsanitize=leak LINKER:--allow-shlib-undefined)
target_link_libraries(c-program PRIVATE all-wrappers Threads::Threads)
add_test(NAME c-program COMMAND c-program)
set_tests_properties(c-program PROPERTIES ENVIRONMENT
  "LSAN_OPTIONS=suppressions='${CMAKE_CURRENT_SOURCE_DIR}/known_leaks.txt'")

add_executable(schema-oracle schema_oracle.cpp)
tora_link_libtorch(schema-oracle "${TORA_LIBTORCH}")

add_executable(registered-schemas registered_schemas.cpp)
tora_link_libtorch(registered-schemas "${TORA_LIBTORCH}")

add_executable(tora-bench-process EXCLUDE_FROM_ALL bench_process.cpp)
target_include_directories(tora-bench-process PRIVATE "${PROJECT_SOURCE_DIR}/extensions/GF.Extensions.PyTorch/include")
target_link_libraries(tora-bench-process PRIVATE tora_host_runner)
tora_link_libtorch(tora-bench-process "${TORA_LIBTORCH}")
