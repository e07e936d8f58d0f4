# libbagh, with its header, its pkg-config file and its CMake package.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

# It links the very objects that the command does. With hidden symbols, position-independent code is
# inlined and called as directly as a program's.
set(layers bagh_io bagh_engine_core bagh_engine bagh_probe)
if(BAGH_SOLVER)
  list(APPEND layers bagh_db)
endif()
set_target_properties(${layers} PROPERTIES POSITION_INDEPENDENT_CODE ON
                      CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
set(exports "${CMAKE_CURRENT_SOURCE_DIR}/exports.map")
add_library(bagh_c SHARED ${sources})
add_library(bagh::bagh ALIAS bagh_c)
target_include_directories(bagh_c PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>")
target_compile_definitions(bagh_c PRIVATE BAGH_VERSION="${PROJECT_VERSION}"
                                          BAGH_READS_FOLDERS=$<BOOL:${BAGH_SOLVER}>)
target_link_libraries(bagh_c PRIVATE ${layers})
target_link_options(bagh_c PRIVATE "LINKER:--version-script=${exports}")
set_target_properties(bagh_c PROPERTIES OUTPUT_NAME bagh EXPORT_NAME bagh SOVERSION 1
                      LINK_DEPENDS "${exports}" INSTALL_RPATH_USE_LINK_PATH ON)

file(RELATIVE_PATH headers "${CMAKE_INSTALL_FULL_LIBDIR}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
configure_file(bagh.pc.in bagh.pc @ONLY)
write_basic_package_version_file(bagh-config-version.cmake COMPATIBILITY AnyNewerVersion)

# A build of the command alone can be installed too, and then brings none of this.
install(CODE [[
  if(NOT EXISTS "$<TARGET_FILE:bagh_c>")
    return()
  endif()
]])
set(made "${CMAKE_CURRENT_BINARY_DIR}")
set(package "${CMAKE_INSTALL_LIBDIR}/cmake/bagh")
install(TARGETS bagh_c EXPORT bagh INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(FILES include/bagh.h TYPE INCLUDE)
install(FILES "${made}/bagh.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
install(EXPORT bagh NAMESPACE bagh:: FILE bagh-config.cmake DESTINATION "${package}")
install(FILES "${made}/bagh-config-version.cmake" DESTINATION "${package}")
