bagh_layer(engine CORE rules notation CORE_USES io
           LINKS Threads::Threads PRIVATE nlohmann_json::nlohmann_json)

# A seed gives the same game everywhere only if each operation on doubles is rounded alike.
target_compile_options(bagh_engine PRIVATE -ffp-contract=off)
if(CMAKE_SIZEOF_VOID_P EQUAL 4 AND CMAKE_SYSTEM_PROCESSOR MATCHES "^(i.86|x86_64)$")
  target_compile_options(bagh_engine PRIVATE -msse2 -mfpmath=sse)
endif()

# The files in games/ become a list of string literals for catalog.cpp.
file(GLOB game_files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/games/*.json")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${game_files})
set(literals "")
foreach(path IN LISTS game_files)
  cmake_path(GET path STEM name)
  file(READ "${path}" json)
  string(APPEND literals "EmbeddedFile{\"${name}\", R\"json(${json})json\"},\n")
endforeach()
file(CONFIGURE OUTPUT generated/game_files.inc CONTENT "@literals@" @ONLY)
target_include_directories(bagh_engine_core PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/generated")
