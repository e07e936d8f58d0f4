# Each folder is one library, and may include only the folders that it names.

function(bagh_library name sources door uses)
  add_library(bagh_${name} STATIC ${sources})
  target_include_directories(bagh_${name} PUBLIC "${door}")
  list(TRANSFORM uses PREPEND bagh_)
  target_link_libraries(bagh_${name} PUBLIC ${uses} ${ARGN})
endfunction()

# bagh_layer(NAME [ROOMS folder...] [USES layer...]) makes bagh_NAME from every source but main.cpp
# in the current folder, or in the named rooms of it.
#
# With CORE folder-or-file..., those sources become bagh_NAME_core, which has only the CORE_USES.
# The cores are all that a solve needs compiled. LINKS go to target_link_libraries for both.
#
# The source root is on no include path. A layer is reached through a folder that holds only links
# to that layer, so an include that points against the layers does not compile.
function(bagh_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "ROOMS;USES;CORE;CORE_USES;LINKS")
  set(door "${PROJECT_BINARY_DIR}/doors/${name}")
  file(RELATIVE_PATH places "${PROJECT_SOURCE_DIR}" "${CMAKE_CURRENT_SOURCE_DIR}")
  if(layer_ROOMS)
    list(TRANSFORM layer_ROOMS PREPEND "${places}/" OUTPUT_VARIABLE places)
  endif()

  set(sources "")
  foreach(place IN LISTS places)
    file(GLOB_RECURSE found CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/${place}/*.cpp")
    list(APPEND sources ${found})

    cmake_path(GET place PARENT_PATH parent)
    file(MAKE_DIRECTORY "${door}/${parent}")
    file(CREATE_LINK "${PROJECT_SOURCE_DIR}/${place}" "${door}/${place}" SYMBOLIC)
  endforeach()
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")

  if(layer_CORE)
    set(core "")
    foreach(place IN LISTS layer_CORE)
      file(GLOB_RECURSE found ${place}/*.cpp)
      list(APPEND core ${found})
      if(NOT found)
        list(APPEND core "${CMAKE_CURRENT_SOURCE_DIR}/${place}.cpp")
      endif()
    endforeach()
    list(REMOVE_ITEM sources ${core})
    bagh_library(${name}_core "${core}" "${door}" "${layer_CORE_USES}" ${layer_LINKS})
    list(APPEND layer_USES ${name}_core)
  endif()
  bagh_library(${name} "${sources}" "${door}" "${layer_USES}" ${layer_LINKS})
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

# bagh_embed(TARGET file.inc pattern...) lets the target include the text files that match, as a
# list of {"stem", "text"sv} in the order of their names. Clang will not count so many characters
# while it compiles, hence the suffix.
function(bagh_embed target name)
  file(GLOB paths CONFIGURE_DEPENDS ${ARGN})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${paths})
  set(literals "")
  foreach(path IN LISTS paths)
    cmake_path(GET path STEM stem)
    file(READ "${path}" text)
    string(APPEND literals "{\"${stem}\", R\"embedded(${text})embedded\"sv},\n")
  endforeach()
  file(CONFIGURE OUTPUT "generated/${name}" CONTENT "@literals@" @ONLY)
  target_include_directories(${target} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/generated")
  target_compile_options(${target} PRIVATE -Wno-overlength-strings)
endfunction()
