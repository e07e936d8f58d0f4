# The targets are compiled with the tests, so that they stay in step; scripts/fuzz links and runs them.

add_library(bagh_fuzz_targets OBJECT entry.cpp text_targets.cpp block_target.cpp pack_target.cpp)
target_compile_definitions(bagh_fuzz_targets PRIVATE
  BAGH_FIXTURES="${PROJECT_SOURCE_DIR}/tests/fixtures")
target_link_libraries(bagh_fuzz_targets PUBLIC bagh_db bagh_engine PkgConfig::libzstd)

if(BAGH_FUZZ)
  add_executable(bagh-fuzz)
  target_link_libraries(bagh-fuzz PRIVATE bagh_fuzz_targets -fsanitize=fuzzer)
endif()
