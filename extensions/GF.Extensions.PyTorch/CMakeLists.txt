# Builds the nodes that `tora gen` wrote into a library that tora-host loads. It also works on its own:
#   cmake -S extensions/GF.Extensions.PyTorch -B DIR -DTORA_LIBTORCH=PATH
if(CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
  cmake_minimum_required(VERSION 3.22)
  project(GF.Extensions.PyTorch CXX)
  include(../../cmake/ToraGenerate.cmake)
endif()
set(TORA_LIBTORCH "" CACHE PATH "The libtorch to build against")
set(TORA_NODES_DIR "${CMAKE_CURRENT_SOURCE_DIR}/generated" CACHE PATH "Where tora gen wrote the nodes")

file(GLOB registration CONFIGURE_DEPENDS "${TORA_NODES_DIR}/registration/all.cpp")
if(registration)
  add_library(GF.Extensions.PyTorch MODULE)
  tora_use_nodes(GF.Extensions.PyTorch "${TORA_NODES_DIR}" "${TORA_LIBTORCH}")
elseif(PROJECT_NAME STREQUAL "GF.Extensions.PyTorch")
  message(FATAL_ERROR "There are no nodes in ${TORA_NODES_DIR}. Run 'tora gen' first.")
endif()
