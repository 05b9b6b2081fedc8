cmake_minimum_required(VERSION 3.22)
project(MyNodes CXX)

find_package(Tora REQUIRED)
add_library(my_nodes MODULE)
tora_generate(my_nodes LIBTORCH "${LIBTORCH}" CATALOG operations.yaml)
