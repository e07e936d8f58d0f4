bagh_layer(cli USES engine db solver analysis find)
target_link_libraries(bagh_cli PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)
set_source_files_properties(command_line.cpp PROPERTIES
                            COMPILE_DEFINITIONS BAGH_VERSION="${PROJECT_VERSION}")

add_executable(bagh main.cpp)
target_link_libraries(bagh PRIVATE bagh_cli)
