cmake_minimum_required(VERSION 3.25)
project(bagh VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "Exact solver, database and perfect opponent for tiger-and-goat games")

option(BAGH_VIEWER "Build the window" ON)
option(BAGH_TESTS "Build the tests" ON)
option(BAGH_BENCHMARKS "Build the benchmarks" OFF)
option(BAGH_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

include(cmake/compiler.cmake)
include(cmake/dependencies.cmake)
include(cmake/layers.cmake)

add_subdirectory(engine)
add_subdirectory(db)
add_subdirectory(solver)
add_subdirectory(analysis)
add_subdirectory(cli)
if(BAGH_VIEWER)
  add_subdirectory(viewer)
endif()
if(BAGH_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
