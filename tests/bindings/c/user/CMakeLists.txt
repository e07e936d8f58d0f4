# A user's project, which knows only an installed libbagh.
cmake_minimum_required(VERSION 3.25)
project(lookup LANGUAGES C)

set(CMAKE_C_STANDARD 99)
set(CMAKE_C_EXTENSIONS OFF)
find_package(bagh 0.1 REQUIRED)
find_package(Threads REQUIRED)

add_executable(lookup lookup.c)
target_compile_options(lookup PRIVATE -Wall -Wextra -Wpedantic -Werror)
target_link_libraries(lookup PRIVATE bagh::bagh Threads::Threads)
