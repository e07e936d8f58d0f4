# The engine of the phone page. Natively it is only a library, for the tests; scripts/build-wasm
# makes bagh.mjs and bagh.wasm of it.

bagh_layer(web USES analysis)
target_link_libraries(bagh_web PUBLIC nlohmann_json::nlohmann_json)
if(NOT EMSCRIPTEN)
  return()
endif()

# All is compiled for size, but for the search and the decoding of blocks. Vectors halve the
# time of a reply, and every browser that can run the page has them.
set(root "${PROJECT_SOURCE_DIR}")
file(GLOB hot_sources CONFIGURE_DEPENDS
  "${root}/engine/players/search/alpha_beta.cpp" "${root}/engine/players/search/evaluation.cpp"
  "${root}/db/pack/class_coder.cpp" "${root}/db/pack/*_block.cpp" "${root}/db/pack/geometry.cpp")
set_source_files_properties(${hot_sources} TARGET_DIRECTORY bagh_engine bagh_probe
                            PROPERTIES COMPILE_OPTIONS "-O3;-msimd128")

add_executable(bagh_wasm main.cpp)
set_target_properties(bagh_wasm PROPERTIES OUTPUT_NAME bagh SUFFIX .mjs)
target_link_libraries(bagh_wasm PRIVATE bagh_web)
target_link_options(bagh_wasm PRIVATE
  -O1 # Above this, Emscripten calls a wasm-opt that conda-forge has only in too old a version.
  --no-entry -sENVIRONMENT=worker -sFILESYSTEM=0 -sASSERTIONS=0
  -sDYNAMIC_EXECUTION=0 # The page forbids eval.
  -sSTACK_SIZE=1MB -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=256MB
  -sINCOMING_MODULE_JS_API=wasmBinary
  LINKER:--compress-relocations
  -sEXPORTED_FUNCTIONS=_malloc,_free -sEXPORTED_RUNTIME_METHODS=stringToNewUTF8,UTF8ToString)
