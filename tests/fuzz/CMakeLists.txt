# One program for all the targets. Outside the fuzz preset it is only compiled, so that it cannot rot.
if(READBACK_FUZZ)
  add_executable(fuzz targets.cpp)
  target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
else()
  add_library(fuzz OBJECT targets.cpp)
endif()
target_link_libraries(fuzz PRIVATE readback_carriers readback_ledger readback_media readback_review)
