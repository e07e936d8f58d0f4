# One executable for each folder of tests. support/ holds what they share.

# The benchmark uses these too, so they know nothing of Catch2.
file(GLOB tools CONFIGURE_DEPENDS support/*.cpp)
list(FILTER tools EXCLUDE REGEX "/property\\.cpp$")
add_library(bagh_test_tools STATIC ${tools})
target_include_directories(bagh_test_tools PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(bagh_test_tools PUBLIC bagh_solver PRIVATE hwy::hwy)

add_library(bagh_test_support STATIC support/property.cpp)
target_link_libraries(bagh_test_support PUBLIC bagh_test_tools Catch2::Catch2WithMain rapidcheck
                                               nlohmann_json::nlohmann_json)
target_compile_definitions(bagh_test_support PUBLIC BAGH_CATCH_VERSION=${Catch2_VERSION_MAJOR})
set_source_files_properties(support/places.cpp PROPERTIES COMPILE_DEFINITIONS
  "BAGH_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";BAGH_BINARY_DIR=\"${PROJECT_BINARY_DIR}\"")

# bagh_tests(FOLDER library...) makes FOLDER_tests from the sources in tests/FOLDER.
function(bagh_tests folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${folder}_tests ${sources})
  set_target_properties(${folder}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
  target_link_libraries(${folder}_tests PRIVATE bagh_test_support ${ARGN})
  # Tests take longer to optimise than to run.
  target_compile_options(${folder}_tests PRIVATE -O0)
  add_dependencies(${folder}_tests bagh)
  add_test(NAME ${folder} COMMAND ${folder}_tests)
  set_tests_properties(${folder} PROPERTIES TIMEOUT 900)
endfunction()

bagh_tests(io)
bagh_tests(engine)
bagh_tests(db)
bagh_tests(solver)
add_library(bagh_faults MODULE faults/faults.cpp)
target_link_libraries(bagh_faults PRIVATE ${CMAKE_DL_LIBS})
add_dependencies(solver_tests bagh_faults)
if(IS_DIRECTORY /dev/shm)
  # Its thousand small solves would otherwise spend their time waiting for the disk.
  set_tests_properties(solver PROPERTIES ENVIRONMENT TMPDIR=/dev/shm)
endif()
bagh_tests(analysis bagh_find)
bagh_tests(cli bagh_cli)
if(BAGH_VIEWER)
  add_dependencies(cli_tests bagh-viewer)
  bagh_tests(viewer bagh_viewer)
  add_dependencies(viewer_tests bagh-viewer)
endif()
