#include "server/page_files.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include <fmt/format.h>

#include "io/errors.hpp"
#include "io/system/file_facts.hpp"
#include "io/text.hpp"

namespace bagh::server {
namespace {

constexpr std::string_view page_not_built =
    "The page has not been built. In a clone of Bagh, `./run web` builds and serves it, and\n"
    "`bagh serve --page DIR` serves one that lies elsewhere. /api/query works without it.\n";

std::string media_type_of(const std::filesystem::path& name) {
  using Entry = std::pair<std::string_view, std::string_view>;
  static constexpr std::array types{
      Entry{".css", "text/css; charset=utf-8"},
      Entry{".html", "text/html; charset=utf-8"},
      Entry{".ico", "image/x-icon"},
      Entry{".js", "text/javascript; charset=utf-8"},
      Entry{".json", "application/json"},
      Entry{".map", "application/json"},
      Entry{".mjs", "text/javascript; charset=utf-8"},
      Entry{".png", "image/png"},
      Entry{".svg", "image/svg+xml"},
      Entry{".txt", "text/plain; charset=utf-8"},
      Entry{".wasm", "application/wasm"},
      Entry{".webmanifest", "application/manifest+json"},
      Entry{".woff2", "font/woff2"},
  };
  const std::string extension = to_lower(name.extension().string());
  const auto* const found = std::ranges::find(types, extension, &Entry::first);
  return std::string(found != types.end() ? found->second : "application/octet-stream");
}

/// The plain file that the URL's path names, with every link followed, if it lies in the folder.
std::optional<std::filesystem::path> file_inside(const std::filesystem::path& folder,
                                                 const std::string& path) {
  if (!path.starts_with('/') || path.find("/.") != std::string::npos) {
    return std::nullopt;
  }
  std::error_code absent;
  const std::filesystem::path root = canonical(folder, absent);
  if (absent) {
    return std::nullopt;
  }
  const std::filesystem::path file = std::filesystem::canonical(root.string() + path, absent);
  const bool is_inside = std::ranges::mismatch(root, file).in1 == root.end();
  return is_inside && is_regular_file(file, absent) ? std::optional(file) : std::nullopt;
}

std::optional<std::uint64_t> parse_offset(std::string_view text) {
  std::uint64_t offset = 0;
  const char* const end = std::to_address(text.end());
  const std::from_chars_result read = std::from_chars(std::to_address(text.begin()), end, offset);
  return read.ec == std::errc() && read.ptr == end ? std::optional(offset) : std::nullopt;
}

/// What "bytes=5-9", "bytes=5-" or "bytes=-5" asks for, which is empty if it lies past the end.
/// Nothing for any other header, such as a list of ranges, to which HTTP allows the whole file.
std::optional<FilePart> part_asked_for(std::string_view range, const FilePart& whole) {
  constexpr std::string_view unit = "bytes=";
  const std::size_t dash = range.find('-');
  if (!range.starts_with(unit) || dash == std::string_view::npos) {
    return std::nullopt;
  }
  const auto first = parse_offset(range.substr(unit.size(), dash - unit.size()));
  const auto last = range.ends_with('-') ? whole.size : parse_offset(range.substr(dash + 1));
  if (!last || range.find(',') != std::string_view::npos) {
    return std::nullopt;
  }
  const std::uint64_t start = first.value_or(whole.size - std::min(*last, whole.size));
  const std::uint64_t end = first && *last < whole.size ? *last + 1 : whole.size;
  return FilePart{start, end - std::min(start, end)};
}

Reply reply_with_part(Reply whole, const FilePart& part) {
  const std::uint64_t size = whole.part.size;
  if (part.size == 0) {
    Reply refusal = error_reply(Status::range_not_satisfiable, "the range lies outside the file");
    refusal.headers["Content-Range"] = fmt::format("bytes */{}", size);
    return refusal;
  }
  whole.status = Status::partial_content;
  whole.part = part;
  whole.headers["Content-Range"] =
      fmt::format("bytes {}-{}/{}", part.offset, part.offset + part.size - 1, size);
  return whole;
}

}  // namespace

Reply reply_with_file(const std::filesystem::path& folder, const Request& request) {
  const std::string path = request.path + (request.path.ends_with('/') ? "index.html" : "");
  const std::optional<std::filesystem::path> found = file_inside(folder, path);
  if (!found) {
    return path == "/index.html"
               ? Reply{Status::not_found, "text/plain; charset=utf-8", std::string(page_not_built)}
               : error_reply(Status::not_found, "there is no file " + in_quotes(request.path));
  }
  Descriptor file = open_file(*found, OpenTo::read);
  const std::optional<FileFacts> facts = file ? facts_of_file(file) : std::nullopt;
  if (!facts) {
    const std::error_code reason = last_system_error();
    return error_reply(Status::server_error,
                       fmt::format("cannot read {}: {}", in_quotes(path), reason.message()));
  }

  const std::string tag = fmt::format(R"("{:x}-{:x}")", facts->size, facts->changed);
  Reply whole{.type = media_type_of(path),
              .file = std::move(file),
              .part = {0, facts->size},
              .headers = {{"Accept-Ranges", "bytes"}, {"ETag", tag}}};
  if (request.if_none_match.find(tag) != std::string::npos) {
    whole.status = Status::not_modified;  // The library leaves out the body.
  } else if (const std::optional<FilePart> part = part_asked_for(request.range, whole.part);
             part && (request.if_range.empty() || request.if_range == tag)) {
    return reply_with_part(std::move(whole), *part);
  }
  return whole;
}

}  // namespace bagh::server
