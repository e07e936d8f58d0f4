bagh_layer(engine USES io)
target_link_libraries(bagh_engine PUBLIC Threads::Threads PRIVATE nlohmann_json::nlohmann_json)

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
target_include_directories(bagh_engine PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/generated")
