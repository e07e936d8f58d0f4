// Short messages near the foot of the window, which go away by themselves.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace bagh::viewer {

class Ui;

class Notices {
 public:
  /// Both take a clause, as errors have.
  void tell(std::string_view clause) { add(clause, false); }
  void warn(std::string_view clause) { add(clause, true); }

  /// With the tip of the control under the pointer, or the whole of a text there that was cut.
  void draw(Ui& ui);

 private:
  struct Notice {
    std::string text;
    bool is_warning = false;
    std::optional<double> until;
  };

  void add(std::string_view clause, bool is_warning);

  std::vector<Notice> notices_;
};

}  // namespace bagh::viewer
