bagh_layer(server USES engine db analysis)
target_link_libraries(bagh_server PRIVATE PkgConfig::microhttpd nlohmann_json::nlohmann_json
                                          Threads::Threads)

add_executable(bagh-server main.cpp)
target_link_libraries(bagh-server PRIVATE bagh_server)
