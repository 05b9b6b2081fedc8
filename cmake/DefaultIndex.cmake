# Sets TORA_DEFAULT_INDEX to pip's own default, which it tells only in its help. Tora then needs no pip when it runs.
# This machine's settings are kept out, since they may hold a password.
set(TORA_DEFAULT_INDEX "" CACHE STRING "The package index for a user whose settings of pip name none")
foreach(python python3 /usr/bin/python3)
  if(NOT TORA_DEFAULT_INDEX)
    execute_process(COMMAND "${CMAKE_COMMAND}" -E env --unset=PYTHONPATH PIP_CONFIG_FILE=/dev/null COLUMNS=1000
                            ${python} -I -m pip --isolated download --help OUTPUT_VARIABLE help ERROR_QUIET)
    if(help MATCHES "--index-url[^(]*\\(default (https://[^ )]+)")
      set_property(CACHE TORA_DEFAULT_INDEX PROPERTY VALUE "${CMAKE_MATCH_1}")
    endif()
  endif()
endforeach()
if(NOT TORA_DEFAULT_INDEX)
  message(WARNING "Found no pip to take the default index from. Tora will fetch only where pip's settings name an index.")
endif()
