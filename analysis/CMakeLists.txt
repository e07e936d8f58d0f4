bagh_layer(analysis ROOMS diagrams explorer puzzles review USES engine)
target_link_libraries(bagh_analysis PRIVATE bagh_xxhash)

# A search reads whole classes, on all threads.
if(BAGH_SOLVER)
  bagh_layer(find ROOMS find USES analysis db)
endif()
