# One executable for each folder of tests. support/ holds what they share.

find_package(Catch2 REQUIRED)
find_package(rapidcheck REQUIRED)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(bagh_test_support STATIC ${support_sources})
target_include_directories(bagh_test_support PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(bagh_test_support PUBLIC bagh_solver Catch2::Catch2WithMain rapidcheck
                                               nlohmann_json::nlohmann_json)
target_compile_definitions(bagh_test_support PUBLIC BAGH_CATCH_VERSION=${Catch2_VERSION_MAJOR})
set_source_files_properties(support/places.cpp PROPERTIES COMPILE_DEFINITIONS
  "BAGH_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";BAGH_BINARY_DIR=\"${PROJECT_BINARY_DIR}\"")

# bagh_tests(FOLDER library...) makes FOLDER_tests from the sources in tests/FOLDER.
function(bagh_tests folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  if(NOT sources)
    return()
  endif()
  add_executable(${folder}_tests ${sources})
  set_target_properties(${folder}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
  target_link_libraries(${folder}_tests PRIVATE bagh_test_support ${ARGN})
  # Tests take longer to optimise than to run.
  target_compile_options(${folder}_tests PRIVATE -O0)
  add_dependencies(${folder}_tests bagh)
  add_test(NAME ${folder} COMMAND ${folder}_tests)
  set_tests_properties(${folder} PROPERTIES TIMEOUT 900)
endfunction()

bagh_tests(engine)
bagh_tests(db)
bagh_tests(solver)
bagh_tests(analysis bagh_analysis)
bagh_tests(cli)
if(BAGH_VIEWER)
  bagh_tests(viewer bagh_viewer)
  add_dependencies(viewer_tests bagh-viewer)
endif()
