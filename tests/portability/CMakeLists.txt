# A project of its own, which scripts/check-portability builds for other machines. Only headers are
# to be had for those, so its two programs do without Catch2.
cmake_minimum_required(VERSION 3.25)
project(bagh_portability LANGUAGES CXX)

cmake_path(SET root NORMALIZE "${PROJECT_SOURCE_DIR}/../..")
include("${root}/cmake/compiler.cmake")
set(BAGH_SOLVER OFF)
add_subdirectory("${root}" bagh)

add_executable(replay_games replay_games.cpp ../support/plain_solver.cpp
                            ../support/seeded_games.cpp)
target_include_directories(replay_games PRIVATE ..)
target_link_libraries(replay_games PRIVATE bagh_engine)
set_target_properties(bagh_engine bagh_engine_core PROPERTIES COMPILE_WARNING_AS_ERROR ON)

if(KERNEL_OPTIONS)
  file(GLOB_RECURSE kernels "${root}/db/*_vector.cpp" "${root}/solver/*_vector.cpp")
  list(TRANSFORM kernels REPLACE "_vector\\.cpp$" ".cpp" OUTPUT_VARIABLE twins)
  set_source_files_properties(${kernels} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
    COMPILE_OPTIONS "-O2;${KERNEL_OPTIONS}")
  add_executable(compare_kernels compare_kernels.cpp ${kernels} ${twins}
                                 "${root}/db/kernel/transpose.cpp")
  set_target_properties(compare_kernels PROPERTIES COMPILE_WARNING_AS_ERROR ON)
  target_include_directories(compare_kernels PRIVATE "${root}")
  # With one instruction set, Highway needs no library. Nor is one of ours needed, once the linker
  # has dropped what else stands in the twins' files.
  target_compile_definitions(compare_kernels PRIVATE HWY_COMPILE_ONLY_STATIC)
  target_compile_options(compare_kernels PRIVATE -ffunction-sections -fdata-sections)
  target_link_options(compare_kernels PRIVATE LINKER:--gc-sections)
endif()
