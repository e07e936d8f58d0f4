#include "io/text_input.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <iterator>
#include <utility>

#include <utf8.h>

#include "io/errors.hpp"
#include "io/system/descriptor.hpp"

namespace bagh {
namespace {

/// After a system call has failed.
[[noreturn]] void fail_to_read(const std::string& name) {
  constexpr std::array of_the_name{ENOENT, ENOTDIR, EISDIR, ELOOP, ENAMETOOLONG,
                                   EACCES, EPERM,   ENXIO,  EBADF, EINVAL};
  const std::error_code reason = last_system_error();
  if (std::ranges::count(of_the_name, reason.value()) > 0) {
    throw InputError(cannot_read, name, reason);
  }
  throw MachineError(cannot_read, name, reason);
}

}  // namespace

/// The bytes of a descriptor or a string, piece by piece, as UTF-8.
class TextInput::Source {
 public:
  Source(Descriptor descriptor, std::string name)
      : descriptor_(std::move(descriptor)), name_(std::move(name)) {}
  explicit Source(std::string bytes) : raw_(std::move(bytes)) {}

  bool is_ready() const {
    return !descriptor_ || becomes_readable(descriptor_, std::chrono::milliseconds(0));
  }

  /// Appends the next piece, which may be empty. False at the end.
  bool read(std::string& text) {
    const bool more = read_raw();
    if (!encoding_ && !find_encoding(more)) {
      return more;
    }
    if (encoding_ == Encoding::utf8) {
      text += std::exchange(raw_, "");
    } else {
      convert(text);
    }
    if (!more && !raw_.empty()) {
      text += "\uFFFD";
    }
    return more;
  }

 private:
  enum class Encoding : std::uint8_t { utf8, utf16_little, utf16_big };

  bool read_raw() {
    if (!descriptor_) {
      return false;
    }
    constexpr std::size_t piece = 1U << 16U;
    const std::size_t kept = raw_.size();
    raw_.resize(kept + piece);
    const std::ptrdiff_t count = read_some(descriptor_, std::span(raw_).subspan(kept));
    if (count < 0) {
      fail_to_read(name_);
    }
    raw_.resize(kept + count);
    return count > 0;
  }

  /// False while the bytes so far could be the start of a byte-order mark.
  bool find_encoding(bool more) {
    constexpr std::string_view utf8_mark = "\uFEFF";
    if (more && raw_.size() < utf8_mark.size() && static_cast<unsigned char>(raw_[0]) >= 0xEF) {
      return false;
    }
    encoding_ = Encoding::utf8;
    if (raw_.starts_with(utf8_mark)) {
      raw_.erase(0, utf8_mark.size());
    } else if (raw_.starts_with("\xFF\xFE") || raw_.starts_with("\xFE\xFF")) {
      encoding_ = raw_.starts_with('\xFF') ? Encoding::utf16_little : Encoding::utf16_big;
      raw_.erase(0, 2);
    }
    return true;
  }

  void convert(std::string& text) {
    const std::size_t high = encoding_ == Encoding::utf16_little ? 1 : 0;
    const auto byte = [&](std::size_t i) { return static_cast<unsigned char>(raw_[i]); };
    std::u16string units(raw_.size() / 2, 0);
    for (std::size_t i = 0; i < units.size(); ++i) {
      units[i] = static_cast<char16_t>(byte(2 * i + high) * 256 + byte(2 * i + 1 - high));
    }
    // The first half of a surrogate pair waits for the next piece.
    if (!units.empty() && units.back() >= 0xD800 && units.back() < 0xDC00) {
      units.pop_back();
    }
    try {
      utf8::utf16to8(units.begin(), units.end(), std::back_inserter(text));
    } catch (const utf8::invalid_utf16&) {
      throw InputError({"not-utf16", "{file} starts as UTF-16 text but is not"}, name_);
    }
    raw_.erase(0, 2 * units.size());
  }

  Descriptor descriptor_;
  std::string name_ = "the text";
  std::string raw_;
  std::optional<Encoding> encoding_;
};

TextInput::TextInput(std::unique_ptr<Source> source) : source_(std::move(source)) {}
TextInput::TextInput(TextInput&&) noexcept = default;
TextInput& TextInput::operator=(TextInput&&) noexcept = default;
TextInput::~TextInput() = default;

TextInput::TextInput(const std::filesystem::path& path) {
  Descriptor file = open_file(path, OpenTo::read);
  if (!file) {
    fail_to_read(path.native());
  }
  source_ = std::make_unique<Source>(std::move(file), path.native());
}

TextInput TextInput::standard_input() {
  Descriptor input = share_descriptor(static_cast<int>(Stream::input));
  return TextInput(std::make_unique<Source>(std::move(input), "standard input"));
}

TextInput TextInput::from_bytes(std::string bytes) {
  return TextInput(std::make_unique<Source>(std::move(bytes)));
}

bool TextInput::fill() {
  if (ended_) {
    return false;
  }
  pending_.erase(0, std::exchange(consumed_, 0));
  std::string piece;
  ended_ = !source_->read(piece);
  for (const char c : piece) {
    if (c != '\n' || !after_return_) {
      pending_ += c == '\r' ? '\n' : c;
    }
    after_return_ = c == '\r';
  }
  return true;
}

std::optional<TextInput::InputLine> TextInput::read_line(std::size_t limit) {
  std::string text;
  do {
    const std::size_t end = std::min(pending_.find('\n', consumed_), pending_.size());
    const bool ends_line = end < pending_.size();
    if (!dropping_) {
      text.append(pending_, consumed_, end - consumed_);
    }
    consumed_ = end + (ends_line ? 1 : 0);
    // A long line is reported before its end is found: a device's may have none.
    if (text.size() > limit) {
      dropping_ = !ends_line;
      text.resize(limit);
      return InputLine{std::move(text), true};
    }
    if (ends_line && !std::exchange(dropping_, false)) {
      return InputLine{std::move(text)};
    }
  } while (consumed_ < pending_.size() || fill());
  return text.empty() ? std::nullopt : std::optional(InputLine{std::move(text)});
}

std::optional<std::string> TextInput::read_all(std::size_t limit) {
  std::string text;
  while (const std::optional<InputLine> line = read_line(limit)) {
    if (line->too_long || text.size() + line->text.size() > limit) {
      return std::nullopt;
    }
    text += line->text;
    text += '\n';
  }
  return text;
}

bool TextInput::line_is_ready() {
  if (dropping_) {
    return false;
  }
  while (!ended_ && pending_.find('\n', consumed_) == std::string::npos) {
    if (!source_->is_ready() || pending_.size() - consumed_ > max_line_bytes) {
      return false;
    }
    fill();
  }
  return true;
}

}  // namespace bagh
