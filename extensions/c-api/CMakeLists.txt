# Builds the wrappers that `tora gen --target c` wrote into libtorch_api. It also works on its own:
#   cmake -S extensions/c-api -B DIR -DTORA_LIBTORCH=PATH
if(CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
  cmake_minimum_required(VERSION 3.22)
  project(torch_api CXX)
  include(../../cmake/ToraGenerate.cmake)
endif()
set(TORA_LIBTORCH "" CACHE PATH "The libtorch to build against")
set(TORA_C_DIR "${CMAKE_CURRENT_SOURCE_DIR}/generated" CACHE PATH "Where tora gen --target c wrote the wrappers")

file(GLOB wrappers CONFIGURE_DEPENDS "${TORA_C_DIR}/torch_api_generated*.cpp")
if(wrappers)
  add_library(torch_api SHARED)
  tora_use_wrappers(torch_api "${TORA_C_DIR}" "${TORA_LIBTORCH}" ${wrappers})
elseif(PROJECT_NAME STREQUAL "torch_api")
  message(FATAL_ERROR "There are no wrappers in ${TORA_C_DIR}. Run 'tora gen --target c' first.")
endif()
