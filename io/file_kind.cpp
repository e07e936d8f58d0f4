#include "io/file_kind.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <string_view>

#include "io/errors.hpp"
#include "io/text.hpp"

namespace bagh {
namespace {

struct KindOfFile {
  FileKind kind;
  std::string_view words;
  std::string_view extensions;  ///< The usual one comes first.
};

/// An extension that several kinds may have names the first of them.
constexpr std::array kinds_of_file{
    KindOfFile{FileKind::text, "plain text", ".txt .text"},
    KindOfFile{FileKind::records, "game records as text", ".txt .text .pgn"},
    KindOfFile{FileKind::json, "JSON", ".json .jsonl .ndjson .txt .text"},
    KindOfFile{FileKind::html, "a web page", ".html .htm"},
    KindOfFile{FileKind::svg, "a picture in SVG", ".svg .xml"},
    KindOfFile{FileKind::pack, "a pack", ".baghpack"},
};

constexpr std::string_view foreign_extensions =
    ".doc .docx .epub .mht .mhtml .odp .odt .pages .pdf .ppt .pptx .ps .rtf .tex .xhtml .xps "
    ".arrow .csv .db .h5 .npy .npz .ods .parquet .pkl .sqlite .toml .tsv .xls .xlsx .yaml .yml "
    ".avif .bmp .emf .eps .gif .heic .ico .jpeg .jpg .png .svgz .tif .tiff .webp .wmf "
    ".7z .br .bz2 .gz .lz4 .rar .tar .tgz .xz .zip .zst "
    ".apk .avi .cbh .cbv .exe .mov .mp3 .mp4 .sgf .wav .webm";

bool ends_in_one_of(const std::filesystem::path& file, std::string_view extensions) {
  return std::ranges::count(split_words(extensions), to_lower(file.extension().string())) > 0;
}

}  // namespace

std::optional<FileKind> kind_named_by(const std::filesystem::path& file) {
  for (const KindOfFile& each : kinds_of_file) {
    if (ends_in_one_of(file, each.extensions)) {
      return each.kind;
    }
  }
  return std::nullopt;
}

void check_file_name(const std::filesystem::path& file, FileKind kind) {
  const KindOfFile& written = *std::ranges::find(kinds_of_file, kind, &KindOfFile::kind);
  const bool promises = kind_named_by(file) || ends_in_one_of(file, foreign_extensions);
  if (promises && !ends_in_one_of(file, written.extensions)) {
    throw InputError({"name-of-another-kind",
                      "{file:quoted} names another kind of file: this is {kind}, so end its name "
                      "in {extension}"},
                     file.filename(), written.words, split_words(written.extensions).front());
  }
}

}  // namespace bagh
