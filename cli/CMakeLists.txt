bagh_layer(cli USES engine db solver analysis agents find language
           CORE advice command command_line program shared_options signals commands/solve
                printing/console printing/progress printing/solve_progress
           CORE_USES solver_core
           LINKS PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)
# CLI11 takes longer to optimise than any other file, and runs once.
set_source_files_properties(command_line.cpp PROPERTIES COMPILE_OPTIONS -O1
                            COMPILE_DEFINITIONS BAGH_VERSION="${PROJECT_VERSION}")

if(BAGH_COMMAND)
  add_executable(bagh main.cpp)
  target_link_libraries(bagh PRIVATE bagh_cli)
  set_target_properties(bagh PROPERTIES BAGH_QUICK_START ON)
else()
  set_target_properties(bagh_cli PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

add_executable(bagh-solve solve_only/main.cpp)
target_link_libraries(bagh-solve PRIVATE bagh_cli_core)
