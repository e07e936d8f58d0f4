bagh_layer(analysis USES engine db)
target_link_libraries(bagh_analysis PRIVATE PkgConfig::libxxhash)
