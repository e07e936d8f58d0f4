# Each folder is one library, and may include only the folders that it names.

# bagh_layer(NAME [USES layer...]) makes bagh_NAME from every source in the folder but main.cpp.
#
# The source root is on no include path. A layer is reached through a folder that holds one link,
# to that layer, so an include that points against the layers does not compile.
function(bagh_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "" USES)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(bagh_${name} STATIC ${sources})

  set(door "${PROJECT_BINARY_DIR}/layers/${name}")
  file(MAKE_DIRECTORY "${door}")
  file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}" "${door}/${name}" SYMBOLIC)
  target_include_directories(bagh_${name} PUBLIC "${door}")

  list(TRANSFORM layer_USES PREPEND bagh_)
  target_link_libraries(bagh_${name} PUBLIC ${layer_USES})
endfunction()

# A file named *_vector.cpp includes itself once for each instruction set, so it must stand alone.
# The kernels are written for vectors of a fixed 16 or 32 bytes, so SVE and the sets above AVX2,
# whose bits are lower, are left out.
function(bagh_vector_kernels target)
  file(GLOB_RECURSE kernels *_vector.cpp)
  set_source_files_properties(${kernels} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
    COMPILE_DEFINITIONS
    "HWY_DISABLED_TARGETS=(HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV|(HWY_AVX2-1))")
  target_link_libraries(${target} PRIVATE hwy::hwy)
endfunction()
