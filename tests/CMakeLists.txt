find_package(GTest CONFIG REQUIRED)
find_package(rapidcheck CONFIG REQUIRED)
include(GoogleTest)

# Optimising test code costs far more time than it saves.
add_compile_options(-O0)
add_compile_definitions(READBACK_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
include_directories(${CMAKE_CURRENT_SOURCE_DIR})

foreach(name loopback_only crash_at)
  add_library(${name} SHARED preload/${name}.cpp)
  target_compile_options(${name} PRIVATE -fno-sanitize=all)
  target_link_options(${name} PRIVATE -fno-sanitize=all)
endforeach()

# A few programs, not one for each folder: each pays once for the test framework's headers.
function(readback_tests name library)
  list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
  file(GLOB sources CONFIGURE_DEPENDS ${patterns})
  add_executable(${name} ${sources})
  target_link_libraries(${name} PRIVATE -Wl,--push-state,--no-as-needed loopback_only -Wl,--pop-state
                                        ${library} GTest::gmock_main rapidcheck)
  set_target_properties(${name} PROPERTIES UNITY_BUILD_BATCH_SIZE 16)
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST TEST_FILTER "-*OnPostgres.*" PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1")
endfunction()

readback_tests(judge_tests readback_judge language judge)
readback_tests(part_tests readback_app base formats calls media net ledger dialogue carriers sandbox)
readback_tests(scenario_tests readback_app support store engine oncall twilio appointments outreach review line probe app service)
target_link_libraries(part_tests PRIVATE pugixml::pugixml)
target_link_libraries(scenario_tests PRIVATE ${re2_LIBRARY} ${zip_LIBRARY})

target_compile_definitions(scenario_tests PRIVATE
  READBACK_PROGRAM="$<TARGET_FILE:readback>"
  LOOPBACK_ONLY_LIBRARY="$<TARGET_FILE:loopback_only>"
  CRASH_AT_LIBRARY="$<TARGET_FILE:crash_at>")
add_dependencies(scenario_tests readback crash_at)

# The store's and the scenarios' tests again, and those that need it, on a PostgreSQL server of our own. Left out is
# what has no database, or is about SQLite's file or several data directories.
set(url_file ${CMAKE_CURRENT_BINARY_DIR}/postgres.url)
add_test(NAME postgres.start COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/postgres start ${url_file} "fsync = off")
add_test(NAME postgres.stop COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/postgres stop ${url_file})
set_tests_properties(postgres.start PROPERTIES FIXTURES_SETUP postgres)
set_tests_properties(postgres.stop PROPERTIES FIXTURES_CLEANUP postgres)
set(not_again "Reviewing*:Listening*:LineScreening*:Layout.*:Suggesting.*:*DeathTest.*:Crash.*:Probing.TheExample*")
string(APPEND not_again ":Served.TheShowcase*:Program.PagesTheSampleTeam*:Program.TheExamples*:Program.*Init*:SelfDescription.*:Manual.*:*ManualPage.*")
gtest_discover_tests(
  scenario_tests TEST_PREFIX postgres. TEST_FILTER "-${not_again}" DISCOVERY_MODE PRE_TEST
  PROPERTIES FIXTURES_REQUIRED postgres ENVIRONMENT "RC_PARAMS=seed=1 max_success=10" ENVIRONMENT_MODIFICATION
             POSTGRES_URL_FILE=set:${url_file})

add_test(NAME installed COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/installed ${PROJECT_BINARY_DIR})

add_subdirectory(simulation)
add_subdirectory(fuzz)
