// Short messages near the foot of the window, which go away by themselves.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/words/message.hpp"

namespace bagh::viewer {

class Ui;

class Notices {
 public:
  void tell(const Message& words) { add(words, false); }
  void warn(const Message& words) { add(words, true); }

  /// With the tip of the control under the pointer, or the whole of a text there that was cut.
  void draw(Ui& ui);

 private:
  struct Notice {
    Message words;
    bool is_warning = false;
    std::optional<double> until;
  };

  void add(const Message& words, bool is_warning);

  std::vector<Notice> notices_;
};

}  // namespace bagh::viewer
