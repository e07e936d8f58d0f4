bagh_layer(db USES engine)
target_link_libraries(bagh_db PRIVATE PkgConfig::rocksdb nlohmann_json::nlohmann_json
                                      PkgConfig::libxxhash PkgConfig::libzstd
                              PUBLIC TBB::tbb)
bagh_vector_kernels(bagh_db)
