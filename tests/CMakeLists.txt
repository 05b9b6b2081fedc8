if(TORA_LIBTORCH)
add_subdirectory(extension)
endif()
