bagh_layer(viewer USES engine db solver analysis)
target_link_libraries(bagh_viewer PRIVATE bagh_imgui SDL2::SDL2 PkgConfig::SDL2_image
                                          PkgConfig::pango nlohmann_json::nlohmann_json bagh_xxhash)
# The window has no hot loops of its own, and more optimising only delays its first start.
target_compile_options(bagh_viewer PRIVATE $<$<CONFIG:Release>:-O1>)

# The drawings become string constants for ui/art.cpp.
file(GLOB drawings CONFIGURE_DEPENDS art/*.svg)
list(APPEND drawings "${PROJECT_SOURCE_DIR}/packaging/bagh.svg")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${drawings})
set(constants "")
foreach(path IN LISTS drawings)
  cmake_path(GET path STEM name)
  file(READ "${path}" svg)
  string(APPEND constants "constexpr std::string_view ${name}_svg = R\"svg(${svg})svg\";\n")
endforeach()
file(CONFIGURE OUTPUT generated/drawings.inc CONTENT "@constants@" @ONLY)
target_include_directories(bagh_viewer PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/generated")

add_executable(bagh-viewer main.cpp)
target_link_libraries(bagh-viewer PRIVATE bagh_viewer)
