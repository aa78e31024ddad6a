# Makes the current folder one library, readback_<folder>, from every .cpp file below it but those in cli/.
function(readback_folder)
  cmake_parse_arguments(PARSE_ARGV 0 arg "" "" "PUBLIC;PRIVATE")
  get_filename_component(folder ${CMAKE_CURRENT_SOURCE_DIR} NAME)
  file(GLOB_RECURSE sources RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS *.cpp)
  list(FILTER sources EXCLUDE REGEX "^cli/")
  add_library(readback_${folder} STATIC ${sources})
  target_include_directories(readback_${folder} PUBLIC ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(readback_${folder} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
endfunction()

# Builds the files that match `pattern` below `directory` into `target`, sorted by path, as
# `std::span<const EmbeddedFile> readback::<function>()`. For files that the build itself makes,
# MADE_WITH names one of them.
function(readback_embed target function directory pattern)
  cmake_parse_arguments(PARSE_ARGV 4 arg "" "MADE_WITH" "")
  get_filename_component(directory ${directory} ABSOLUTE)
  set(files ${arg_MADE_WITH})
  if(NOT files)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${directory}/${pattern})
  endif()
  set(output ${CMAKE_CURRENT_BINARY_DIR}/${function}.embedded.cpp)
  add_custom_command(
    OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} -Dfunction=${function} -Ddirectory=${directory} -Dpattern=${pattern}
            -Doutput=${output} -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
    DEPENDS ${files} ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
    VERBATIM)
  target_sources(${target} PRIVATE ${output})
  set_source_files_properties(${output} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -w)
endfunction()

# For code that runs once for each word: as one batch, so that its small functions can be inlined.
function(readback_optimise_fully target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O3>)
endfunction()
