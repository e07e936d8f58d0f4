bagh_layer(viewer USES engine db solver analysis language)
target_link_libraries(bagh_viewer PRIVATE bagh_imgui SDL2::SDL2 PkgConfig::SDL2_image
                                          PkgConfig::pango nlohmann_json::nlohmann_json bagh_xxhash)
# The window has no hot loops of its own, and more optimising only delays its first start.
target_compile_options(bagh_viewer PRIVATE $<$<CONFIG:Release>:-O1>)

bagh_embed(bagh_viewer drawings.inc art/*.svg "${PROJECT_SOURCE_DIR}/packaging/bagh.svg")

add_executable(bagh-viewer main.cpp)
target_link_libraries(bagh-viewer PRIVATE bagh_viewer)
