# Outside the fuzz preset these are never built, but the linter reads them.
add_custom_target(tora-fuzzers)
foreach(name schema editor snapshot inputs symbol)
  add_executable(fuzz-${name} EXCLUDE_FROM_ALL ${name}.cpp)
  target_link_libraries(fuzz-${name} PRIVATE tora_check)
  target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
  add_dependencies(tora-fuzzers fuzz-${name})
endforeach()
