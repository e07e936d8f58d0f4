bagh_layer(probe ROOMS index pack probe USES engine_core)
target_link_libraries(bagh_probe PRIVATE nlohmann_json::nlohmann_json bagh_xxhash)

if(BAGH_SOLVER)
  include(../cmake/static_rocksdb.cmake)
  bagh_layer(db ROOMS codec kernel store USES probe)
  target_link_libraries(bagh_db PRIVATE bagh_rocksdb PkgConfig::libzstd PUBLIC TBB::tbb)
  bagh_vector_kernels(bagh_db)
endif()
