#include "io/text_input.hpp"

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <utility>

#include <fcntl.h>
#include <fmt/format.h>
#include <iconv.h>
#include <poll.h>
#include <unistd.h>

#include "io/errors.hpp"
#include "io/files.hpp"

namespace bagh {

/// The bytes of a descriptor or a string, piece by piece, as UTF-8.
class TextInput::Source {
 public:
  Source(Descriptor descriptor, std::string name)
      : descriptor_(std::move(descriptor)), name_(std::move(name)) {}
  explicit Source(std::string bytes) : raw_(std::move(bytes)) {}

  bool is_ready() const {
    pollfd wanted{descriptor_.get(), POLLIN, 0};
    return !descriptor_ || poll(&wanted, 1, 0) != 0;
  }

  /// Appends the next piece, which may be empty. False at the end.
  bool read(std::string& text) {
    const bool more = read_raw();
    if (!encoding_known_ && !find_encoding(more)) {
      return more;
    }
    if (utf16_) {
      convert(text);
    } else {
      text += std::exchange(raw_, "");
    }
    if (!more && !raw_.empty()) {
      text += "\uFFFD";
    }
    return more;
  }

 private:
  bool read_raw() {
    if (!descriptor_) {
      return false;
    }
    constexpr std::size_t piece = 1U << 16U;
    const std::size_t kept = raw_.size();
    raw_.resize(kept + piece);
    ssize_t count = 0;
    do {
      count = ::read(descriptor_.get(), &raw_[kept], piece);
    } while (count < 0 && errno == EINTR);
    if (count < 0) {
      throw InputError(fmt::format("cannot read {}: {}", name_, std::strerror(errno)));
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
    if (raw_.starts_with(utf8_mark)) {
      raw_.erase(0, utf8_mark.size());
    } else if (raw_.starts_with("\xFF\xFE") || raw_.starts_with("\xFE\xFF")) {
      iconv_t converter = iconv_open("UTF-8", "UTF-16");
      if (reinterpret_cast<std::intptr_t>(converter) == -1) {
        throw MachineError("this system cannot convert UTF-16 text");
      }
      utf16_.reset(converter);
    }
    encoding_known_ = true;
    return true;
  }

  void convert(std::string& text) {
    char* in = raw_.data();
    std::size_t in_left = raw_.size();
    std::string converted(raw_.size() * 2, '\0');
    char* out = converted.data();
    std::size_t out_left = converted.size();
    // Half a character at the end is no error: it waits for the next piece.
    if (iconv(utf16_.get(), &in, &in_left, &out, &out_left) == std::size_t(-1) && errno != EINVAL) {
      throw InputError(fmt::format("{} starts as UTF-16 text but is not", name_));
    }
    text.append(converted.data(), out);
    raw_.erase(0, raw_.size() - in_left);
  }

  Descriptor descriptor_;
  std::string name_ = "the text";
  std::string raw_;
  bool encoding_known_ = false;
  std::unique_ptr<void, int (*)(iconv_t)> utf16_{nullptr, iconv_close};
};

TextInput::TextInput(std::unique_ptr<Source> source) : source_(std::move(source)) {}
TextInput::TextInput(TextInput&&) noexcept = default;
TextInput& TextInput::operator=(TextInput&&) noexcept = default;
TextInput::~TextInput() = default;

TextInput::TextInput(const std::filesystem::path& path) {
  const std::string name = printable(path.string());
  Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file) {
    throw InputError(fmt::format("cannot read {}: {}", name, std::strerror(errno)));
  }
  source_ = std::make_unique<Source>(std::move(file), name);
}

TextInput TextInput::standard_input() {
  Descriptor input(fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0));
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
