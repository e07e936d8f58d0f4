# The baseline is the tests' plain solver, so the benchmark needs the tests.
if(NOT BAGH_TESTS)
  message(FATAL_ERROR "BAGH_BENCHMARKS needs BAGH_TESTS")
endif()

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(bagh-benchmark ${sources})
target_link_libraries(bagh-benchmark PRIVATE bagh_test_tools bagh_analysis)
add_dependencies(bagh-benchmark bagh)
