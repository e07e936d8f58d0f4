# Loading RocksDB's shared library takes a quarter of a whole `query`. So a program with the property
# BAGH_QUICK_START links its archive instead, on systems that have one beside it, as Debian does.
# All others get the shared library from bagh_rocksdb.

option(BAGH_STATIC_ROCKSDB "Link RocksDB into the command, which then starts sooner" ON)

set(archive "${rocksdb_LIBDIR}/librocksdb.a" snappy z bz2 lz4 zstd gflags)
set(takes_archive 0)
if(BAGH_COMMAND AND BAGH_STATIC_ROCKSDB)
  include(CheckCXXSourceCompiles)
  block()
    set(CMAKE_REQUIRED_QUIET ON)
    set(CMAKE_REQUIRED_LIBRARIES -Wl,--whole-archive ${archive} Threads::Threads)
    list(INSERT CMAKE_REQUIRED_LIBRARIES 2 -Wl,--no-whole-archive)
    check_cxx_source_compiles("int main() {}" BAGH_ROCKSDB_ARCHIVE_LINKS)
  endblock()
  if(BAGH_ROCKSDB_ARCHIVE_LINKS)
    set(takes_archive "$<BOOL:$<TARGET_PROPERTY:BAGH_QUICK_START>>")
  endif()
endif()

add_library(bagh_rocksdb INTERFACE)
target_include_directories(bagh_rocksdb SYSTEM INTERFACE ${rocksdb_INCLUDE_DIRS})
target_link_libraries(bagh_rocksdb INTERFACE
  "$<${takes_archive}:${archive}>" "$<$<NOT:${takes_archive}>:PkgConfig::rocksdb>")
