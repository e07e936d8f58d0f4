bagh_layer(io)
target_link_libraries(bagh_io PUBLIC bagh_fmt PRIVATE nlohmann_json::nlohmann_json bagh_utfcpp Threads::Threads ${CMAKE_DL_LIBS})
# Apart from the rest, so that the option compiles only this again.
set_source_files_properties(system/linux_parts.cpp PROPERTIES
                            COMPILE_DEFINITIONS BAGH_LINUX=$<BOOL:${BAGH_LINUX}>)
