bagh_layer(analysis ROOMS answers coach diagrams explorer puzzles review studies training words
           USES engine probe)
target_link_libraries(bagh_analysis PRIVATE nlohmann_json::nlohmann_json bagh_xxhash)

# A search reads whole classes, on all threads.
if(BAGH_SOLVER)
  bagh_layer(find ROOMS find sample USES analysis db)
endif()
