readback_folder(PUBLIC readback_oncall readback_appointments readback_outreach readback_review readback_line readback_probe readback_assist readback_sandbox PRIVATE ${prometheus-cpp-core_LIBRARY} ${re2_LIBRARY})
target_compile_definitions(readback_app PUBLIC READBACK_VERSION="${PROJECT_VERSION}")
readback_embed(readback_app sample_files samples *.toml)
readback_embed(readback_app review_examples ${PROJECT_SOURCE_DIR}/examples/review *)
readback_embed(readback_app line_examples ${PROJECT_SOURCE_DIR}/examples/line *.toml)
readback_embed(readback_app openapi_files ${PROJECT_SOURCE_DIR}/docs openapi.json)

include(${PROJECT_SOURCE_DIR}/cmake/console.cmake)
readback_embed(readback_app console_files ${console_directory}/dist * MADE_WITH ${console_directory}/dist/index.html)

add_executable(readback main.cpp)
target_link_libraries(readback PRIVATE readback_app CLI11::CLI11)
if(CMAKE_BUILD_TYPE STREQUAL Release)
  # A fifth of the service's time went on the C library's allocator. The sanitizers need their own.
  target_link_libraries(readback PRIVATE -Wl,--push-state,--no-as-needed ${mimalloc_LIBRARY} -Wl,--pop-state)
endif()
set_target_properties(readback  PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
install(TARGETS readback)
