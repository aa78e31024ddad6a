readback_folder(PUBLIC readback_oncall readback_assist readback_sandbox)
readback_embed(readback_app sample_files samples *.toml)

add_executable(readback main.cpp)
target_link_libraries(readback PRIVATE readback_app CLI11::CLI11)
target_compile_definitions(readback PRIVATE READBACK_VERSION="${PROJECT_VERSION}")
set_target_properties(readback PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
install(TARGETS readback)
