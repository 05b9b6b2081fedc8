# The runner links no tensor library: it reaches libtorch through the extension that it loads.
add_library(tora_host_loader STATIC src/loader.cpp)
target_include_directories(tora_host_loader PUBLIC include src)
target_link_libraries(tora_host_loader PRIVATE ${CMAKE_DL_LIBS})
target_compile_definitions(tora_host_loader PRIVATE
  TORA_DEFAULT_EXTENSION="../lib/${CMAKE_SHARED_MODULE_PREFIX}GF.Extensions.PyTorch${CMAKE_SHARED_MODULE_SUFFIX}")

add_library(tora_host_runner STATIC src/commands.cpp src/document.cpp src/given.cpp src/graph.cpp src/order.cpp
            src/program.cpp src/safetensors.cpp src/safetensors_layout.cpp src/values.cpp)
target_link_libraries(tora_host_runner PUBLIC tora_host_loader nlohmann_json::nlohmann_json)

add_executable(tora-host src/main.cpp)
target_link_libraries(tora-host PRIVATE tora_host_runner CLI11::CLI11)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  # A process loads one libstdc++.so, and conda-forge's libtorch needs its own, newer than the system's.
  target_link_options(tora-host PRIVATE -static-libstdc++ LINKER:--exclude-libs,ALL)
endif()
