#include "db/store/writing/slice_draft.hpp"

#include <algorithm>
#include <utility>

#include "db/store/table_blocks.hpp"
#include "io/errors.hpp"
#include "io/stopwatch.hpp"

namespace bagh {

ClassEncoder::ClassEncoder(Kernel kernel, Sharing sharing)
    : sharing_(sharing), codecs_([kernel] { return Codec(kernel); }) {}

CodedClass ClassEncoder::encode(std::span<const ValueByte> values, const Shape& shape,
                                BlockKind kind) {
  CodedClass coded{hash_bytes(values), std::vector<std::string>(count_blocks(values.size(), kind))};
  for_each_piece(sharing_, coded.blocks.size(), [&](std::size_t piece) {
    const auto block = static_cast<std::uint32_t>(piece);
    coded.blocks[block] = codecs_.local().encode(block_of(values, block, kind), shape,
                                                 block * block_values(kind), kind);
  });
  return coded;
}

SliceDraft::SliceDraft(Slice slice, ClassId classes,
                       const std::vector<std::filesystem::path>& files, Keys keys, Writing writing)
    : summary_{slice},
      keys_(std::move(keys)),
      writing_(writing),
      tables_(files.size()),
      waiting_(classes),
      hashes_(classes) {
  for (ClassId number = 0; number < files.size(); ++number) {
    Table& table = tables_[number];
    table.file = files[number];
    table.part = {slice, static_cast<ClassId>(files.size()), number};
    table.next = number;
  }
}

void SliceDraft::add(ClassId id, CodedClass coded) {
  Table& table = tables_[id % tables_.size()];
  const std::scoped_lock lock(table.mutex);
  hashes_[id] = coded.hash;
  waiting_[id] = std::move(coded);
  if (writing_ == Writing::at_once) {
    write_what_is_due(table);
  }
}

void SliceDraft::write_what_is_due(Table& table) {
  const Stopwatch stopwatch;
  if (!table.writer) {
    table.writer = std::make_unique<TableWriter>(table.file);
  }
  for (; table.next < waiting_.size(); table.next += table.part.parts) {
    // It is taken first, so that a table that has failed is given nothing more.
    const std::optional<CodedClass> coded = std::exchange(waiting_[table.next], std::nullopt);
    if (!coded) {
      break;
    }
    for (std::uint32_t block = 0; block < coded->blocks.size(); ++block) {
      table.writer->put(keys_.block(table.part, table.next, block), coded->blocks[block]);
    }
  }
  table.seconds += stopwatch.seconds();
}

double SliceDraft::longest_seconds() const {
  return std::ranges::max_element(tables_, {}, &Table::seconds)->seconds;
}

void SliceDraft::summarise(SliceSummary summary) {
  summary_ = std::move(summary);
  summary_.hash = hash_hashes(hashes_);
}

void SliceDraft::finish() {
  if (std::exchange(is_finished_, true)) {
    return;
  }
  const std::string summary = format_summary(summary_);
  for (Table& table : tables_) {
    write_what_is_due(table);
    table.writer->put(keys_.summary(table.part), summary);
    table.writer->finish();
    table.writer.reset();
  }
}

void SliceDraft::read(ClassId number, const Shape& shape, std::span<ValueByte> values,
                      Codec& codec) {
  std::call_once(opened_, [&] {
    const TableCache& cache = cache_.emplace();
    for (Table& table : tables_) {
      table.reader = TableReader::open(table.file, cache);
    }
  });
  const Table& table = tables_[number % tables_.size()];
  if (!table.reader) {
    throw MachineError({"draft-gone", "{file} was deleted during the solve"}, table.file);
  }
  ClassInTable{*table.reader, keys_, table.part, block_kind(summary_.distances), number, shape}
      .read(0, values, codec);
}

}  // namespace bagh
