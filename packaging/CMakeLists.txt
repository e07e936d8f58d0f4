# What `cmake --install` puts in place, and the Debian package that `cpack` makes of it.

include(GNUInstallDirs)

bagh_layer(packaging USES cli)
add_executable(bagh-manuals main.cpp)
set_target_properties(bagh-manuals PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(bagh-manuals PRIVATE bagh_packaging)

set(made "${CMAKE_CURRENT_BINARY_DIR}")
configure_file(bagh.1.in bagh.1.in @ONLY)
configure_file(bagh.bash.in bagh.bash.in COPYONLY)
add_custom_command(OUTPUT bagh.1 bagh.bash COMMAND bagh-manuals "${made}" VERBATIM
                   DEPENDS bagh-manuals "${made}/bagh.1.in" "${made}/bagh.bash.in")
add_custom_target(manuals DEPENDS bagh.1 bagh.bash)
# So that whatever has been built can be installed.
add_dependencies(bagh manuals)
# A first `./run solve` has built only the solver.
install(CODE "
  if(NOT EXISTS [[${made}/bagh.1]])
    execute_process(COMMAND [[${CMAKE_COMMAND}]] --build [[${PROJECT_BINARY_DIR}]] --target bagh
                    COMMAND_ERROR_IS_FATAL ANY)
  endif()")

set(data "${CMAKE_INSTALL_DATADIR}")
set(programs bagh)
if(BAGH_VIEWER)
  list(APPEND programs bagh-viewer)
  install(FILES bagh.desktop DESTINATION "${data}/applications")
  install(FILES bagh.svg DESTINATION "${data}/icons/hicolor/scalable/apps")
endif()
if(BAGH_SERVER)
  list(APPEND programs bagh-server)
endif()
# Libraries from outside the system's folders, such as conda's, must still be found.
set_target_properties(${programs} PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS ${programs})
install(FILES "${made}/bagh.1" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
install(FILES "${made}/bagh.bash" DESTINATION "${data}/bash-completion/completions" RENAME bagh)
install(DIRECTORY ../games DESTINATION "${data}/bagh")
install(DIRECTORY ../docs TYPE DOC)
install(FILES ../README.md ../CONTRIBUTING.md ../CITATION.cff ../LICENSE TYPE DOC)
install(FILES ../LICENSE TYPE DOC RENAME copyright)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Bagh project")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Bagh solves Bagh-Bakri, Bagh-Chal and their kin, gives the value of any\nposition, and plays in a window or in the terminal.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-inter, fonts-noto-core")
include(CPack)
