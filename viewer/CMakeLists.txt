find_package(SDL2 REQUIRED)
pkg_check_modules(SDL2_image REQUIRED IMPORTED_TARGET SDL2_image>=2.6)

# Debian describes ImGui to pkg-config. conda-forge's CMake package would also ask for GLFW and
# Vulkan, which only the stock back ends need, so there the library is found by itself.
add_library(bagh_imgui INTERFACE)
find_path(BAGH_IMGUI_INCLUDE imgui.h PATH_SUFFIXES imgui REQUIRED)
find_library(BAGH_IMGUI_LIBRARY imgui REQUIRED)
target_include_directories(bagh_imgui SYSTEM INTERFACE "${BAGH_IMGUI_INCLUDE}")
target_link_libraries(bagh_imgui INTERFACE "${BAGH_IMGUI_LIBRARY}")
if(BAGH_IMGUI_LIBRARY MATCHES "\\.a$")
  pkg_check_modules(imgui REQUIRED imgui)
  list(REMOVE_ITEM imgui_LIBRARIES imgui)
  target_link_libraries(bagh_imgui INTERFACE ${imgui_LIBRARIES})
endif()

bagh_layer(viewer USES engine db solver analysis)
target_link_libraries(bagh_viewer PRIVATE bagh_imgui SDL2::SDL2 PkgConfig::SDL2_image
                                          nlohmann_json::nlohmann_json)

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
