add_executable(make_ledger make_ledger.cpp)
target_link_libraries(make_ledger PRIVATE readback_ledger)

add_executable(line_delay line_delay.cpp)
target_link_libraries(line_delay PRIVATE readback_media readback_net)

add_executable(ledger_append ledger_append.cpp)
target_link_libraries(ledger_append PRIVATE readback_ledger)
