add_executable(simulate main.cpp checks.cpp network.cpp node.cpp world.cpp)
target_link_libraries(simulate PRIVATE readback_app)
target_compile_options(simulate PRIVATE -O1)
if(CMAKE_BUILD_TYPE STREQUAL Release)
  target_link_libraries(simulate PRIVATE -Wl,--no-as-needed ${mimalloc_LIBRARY} -Wl,--as-needed)
endif()

add_test(NAME simulation COMMAND simulate 1 600)
add_test(NAME simulation.replays COMMAND simulate 1 40 --twice)
