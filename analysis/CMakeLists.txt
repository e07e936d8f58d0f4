bagh_layer(analysis ROOMS answers causes coach course diagrams explorer puzzles reports review sounds studies
                          training words
           USES engine probe)
target_link_libraries(bagh_analysis PRIVATE nlohmann_json::nlohmann_json bagh_xxhash)

bagh_embed(bagh_analysis course_file.inc course/course.json)

# A search reads whole classes, on all threads.
if(BAGH_SOLVER)
  bagh_layer(find ROOMS find sample USES analysis db)
  bagh_layer(agents ROOMS agents USES analysis db)
endif()
