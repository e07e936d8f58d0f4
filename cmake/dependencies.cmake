# The system's libraries that the chosen parts need. All that are missing are named at once.

find_package(Threads REQUIRED)

set(missing_libraries "")

# bagh_need(VARIABLE description) notes the library as missing unless the variable is true.
macro(bagh_need found description)
  if(NOT ${found})
    string(APPEND missing_libraries "  ${description}\n")
  endif()
endmacro()

macro(bagh_need_package name description)
  find_package(${name} CONFIG QUIET)
  bagh_need(${name}_FOUND "${description}")
endmacro()

macro(bagh_need_module name module description)
  pkg_check_modules(${name} QUIET IMPORTED_TARGET ${module})
  bagh_need(${name}_FOUND "${description}")
endmacro()

# bagh_need_header(TARGET header description) makes a target of a library used by its headers alone.
macro(bagh_need_header target header description)
  string(TOUPPER "${target}_INCLUDE" folder)
  find_path(${folder} "${header}" ${ARGN})
  bagh_need(${folder} "${description}")
  add_library(${target} INTERFACE)
  target_include_directories(${target} SYSTEM INTERFACE "${${folder}}")
endmacro()

bagh_need_package(nlohmann_json "nlohmann/json (nlohmann-json3-dev)")
bagh_need_header(bagh_utfcpp utf8.h "utfcpp (libutfcpp-dev)" PATH_SUFFIXES utf8cpp)
bagh_need_header(bagh_xxhash xxhash.h "xxHash (libxxhash-dev)")
target_compile_definitions(bagh_xxhash INTERFACE XXH_INLINE_ALL)

if(BAGH_SOLVER)
  find_package(PkgConfig REQUIRED)
  if(NOT SKBUILD)
    bagh_need_package(CLI11 "CLI11 (libcli11-dev)")
  endif()
  bagh_need_package(hwy "Highway (libhwy-dev)")
  bagh_need_package(TBB "oneTBB (libtbb-dev)")
  # RocksDB's CMake package would also ask for the headers of every compressor that it can use.
  bagh_need_module(rocksdb rocksdb "RocksDB (librocksdb-dev)")
  bagh_need_module(libzstd libzstd "Zstandard (libzstd-dev)")
  # Where libraries are linked anyway, fmt's saves compiling it into every file.
  bagh_need_package(fmt "fmt (libfmt-dev)")
  add_library(bagh_fmt INTERFACE)
  target_link_libraries(bagh_fmt INTERFACE fmt::fmt)
else()
  bagh_need_header(bagh_fmt fmt/format.h "fmt (libfmt-dev)")
  target_compile_definitions(bagh_fmt INTERFACE FMT_HEADER_ONLY)
endif()

if(BAGH_COMMAND)
  bagh_need_module(icu "icu-i18n;icu-uc" "ICU (libicu-dev), for every command but solve")
endif()

if(BAGH_VIEWER)
  bagh_need_package(SDL2 "SDL 2 (libsdl2-dev), for the window")
  bagh_need_module(SDL2_image "SDL2_image>=2.6" "SDL2_image 2.6 (libsdl2-image-dev), for the window")
  bagh_need_module(pango "pangocairo>=1.50" "Pango 1.50 (libpango1.0-dev), for the window")

  # Debian describes ImGui to pkg-config. conda-forge's CMake package would also ask for GLFW and
  # Vulkan, which only the stock back ends need, so the library is found by itself.
  # A machine may have two versions, so the header is looked for beside the library first.
  find_library(BAGH_IMGUI_LIBRARY imgui)
  if(BAGH_IMGUI_LIBRARY)
    cmake_path(GET BAGH_IMGUI_LIBRARY PARENT_PATH imgui_folder)
    find_path(BAGH_IMGUI_INCLUDE imgui.h HINTS "${imgui_folder}/../include" PATH_SUFFIXES imgui)
  endif()
  bagh_need(BAGH_IMGUI_INCLUDE "Dear ImGui (libimgui-dev), for the window")
  add_library(bagh_imgui INTERFACE)
  target_include_directories(bagh_imgui SYSTEM INTERFACE "${BAGH_IMGUI_INCLUDE}")
  target_link_libraries(bagh_imgui INTERFACE "${BAGH_IMGUI_LIBRARY}")
  if(BAGH_IMGUI_LIBRARY MATCHES "\\.a$")
    pkg_check_modules(imgui QUIET imgui)
    list(REMOVE_ITEM imgui_LIBRARIES imgui)
    target_link_libraries(bagh_imgui INTERFACE ${imgui_LIBRARIES})
  endif()
endif()

if(BAGH_SERVER)
  bagh_need_module(microhttpd "libmicrohttpd>=0.9.75" "libmicrohttpd (libmicrohttpd-dev), for the server")
endif()

if(BAGH_TESTS)
  bagh_need_package(Catch2 "Catch2 (catch2), for the tests")
  bagh_need_package(rapidcheck "RapidCheck (librapidcheck-dev), for the tests")
endif()

if(missing_libraries)
  message(FATAL_ERROR "These libraries were not found (Debian's names are in brackets):\n"
                      "${missing_libraries}"
                      "-DBAGH_VIEWER=OFF, -DBAGH_SERVER=OFF and -DBAGH_TESTS=OFF leave those "
                      "parts out. docs/install.md shows how to get them all from conda-forge.")
endif()
