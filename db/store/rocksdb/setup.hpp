// How RocksDB is set up and what its failures mean. Only the store's own sources include this.
#pragma once

#include <filesystem>

#include <rocksdb/options.h>
#include <rocksdb/status.h>
#include <rocksdb/table.h>

namespace bagh {

inline constexpr int table_format = 5;  ///< Every RocksDB from 6.6 on reads it.
inline constexpr rocksdb::ChecksumType table_checksum = rocksdb::kXXH3;

rocksdb::Options rocksdb_options();

/// Throws DamageError if the bytes were read and are wrong, and MachineError for any other failure.
void check_read(const rocksdb::Status& status, const std::filesystem::path& file);

/// Throws MachineError.
void check_write(const rocksdb::Status& status);

}  // namespace bagh
