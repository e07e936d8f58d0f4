# One executable for each folder of tests. support/ holds what they share.

# The benchmark uses these too, so they know nothing of Catch2.
file(GLOB tools CONFIGURE_DEPENDS support/*.cpp)
list(FILTER tools EXCLUDE REGEX "/(generators|property)\\.cpp$")
add_library(bagh_test_tools STATIC ${tools})
target_include_directories(bagh_test_tools PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(bagh_test_tools PUBLIC bagh_solver PRIVATE hwy::hwy)

add_library(bagh_test_support STATIC support/generators.cpp support/property.cpp)
target_link_libraries(bagh_test_support PUBLIC bagh_test_tools bagh_language Catch2::Catch2WithMain rapidcheck
                                               nlohmann_json::nlohmann_json)
target_compile_definitions(bagh_test_support PUBLIC BAGH_CATCH_VERSION=${Catch2_VERSION_MAJOR})
set_source_files_properties(support/places.cpp PROPERTIES COMPILE_DEFINITIONS
  "BAGH_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";BAGH_BINARY_DIR=\"${PROJECT_BINARY_DIR}\"")

include(Catch)
# Catch2 2 would pass a name that matches nothing, as one with a semicolon does once CMake has it.
set(catch_options "")
if(Catch2_VERSION_MAJOR LESS 3)
  set(catch_options EXTRA_ARGS --warn NoTests)
endif()

# Under the sanitizers, these few would take longer than all the others together.
if(BAGH_SANITIZE)
  list(APPEND catch_options TEST_SPEC "~[long]~[.]")
endif()

# bagh_tests(FOLDER library...) makes FOLDER_tests from the sources in tests/FOLDER. ctest knows
# each of its cases as "FOLDER/name", and runs it in a process of its own.
function(bagh_tests folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${folder}_tests ${sources})
  set_target_properties(${folder}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
  target_link_libraries(${folder}_tests PRIVATE bagh_test_support ${ARGN})
  # Tests take longer to optimise than to run.
  target_compile_options(${folder}_tests PRIVATE -O0)
  add_dependencies(${folder}_tests bagh)
  # A case whose loops never ran has checked nothing.
  set(properties TIMEOUT 900 SKIP_REGULAR_EXPRESSION "SKIPPED:"
                 FAIL_REGULAR_EXPRESSION "assertions:.-.none")
  if(IS_DIRECTORY /dev/shm AND folder STREQUAL "solver")
    # Its thousand small solves would otherwise spend their time waiting for the disk.
    list(APPEND properties ENVIRONMENT TMPDIR=/dev/shm)
  endif()
  catch_discover_tests(${folder}_tests TEST_PREFIX ${folder}/ ${catch_options}
                       PROPERTIES ${properties})
endfunction()

bagh_tests(io)
bagh_tests(engine)
bagh_tests(language PkgConfig::icu)
bagh_tests(db)
bagh_tests(solver)
add_library(bagh_faults MODULE faults/faults.cpp)
target_link_libraries(bagh_faults PRIVATE ${CMAKE_DL_LIBS})
add_dependencies(solver_tests bagh_faults bagh-solve)
bagh_tests(analysis bagh_agents bagh_find)
bagh_tests(bindings bagh_c bagh_web)
target_compile_definitions(bindings_tests PRIVATE BAGH_SANITIZED=$<BOOL:${BAGH_SANITIZE}>)
bagh_tests(cli bagh_cli)
if(BAGH_VIEWER)
  add_dependencies(cli_tests bagh-viewer)
  bagh_tests(viewer bagh_viewer)
  add_dependencies(viewer_tests bagh-viewer)
endif()
if(BAGH_SERVER)
  bagh_tests(server bagh_server)
  add_dependencies(server_tests bagh-server)
  add_dependencies(cli_tests bagh-server)
endif()
