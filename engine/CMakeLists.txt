bagh_layer(engine CORE rules notation CORE_USES io
           LINKS Threads::Threads PRIVATE nlohmann_json::nlohmann_json)

# A seed gives the same game everywhere only if each operation on doubles is rounded alike.
target_compile_options(bagh_engine PRIVATE -ffp-contract=off)
if(CMAKE_SIZEOF_VOID_P EQUAL 4 AND CMAKE_SYSTEM_PROCESSOR MATCHES "^(i.86|x86_64)$")
  target_compile_options(bagh_engine PRIVATE -msse2 -mfpmath=sse)
endif()

bagh_embed(bagh_engine_core game_files.inc "${PROJECT_SOURCE_DIR}/games/*.json")
