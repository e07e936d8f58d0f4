// Asks Fontconfig which of the installed typefaces to use for each character.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include <fontconfig/fontconfig.h>

namespace bagh::viewer {

struct Typeface {
  std::string file;
  int index = 0;  ///< Among the faces in that file.
  const FcCharSet* characters = nullptr;

  bool has(char32_t code) const { return FcCharSetHasChar(characters, code) == FcTrue; }
};

/// The faces of one weight: Inter or its like, and then those that add characters to it.
class Typefaces {
 public:
  /// Throws MachineError if no font is installed.
  explicit Typefaces(bool bold);

  const Typeface& first() const { return faces_.front(); }
  /// The first of all, if none has that character.
  const Typeface& best_for(char32_t code) const;

 private:
  std::unique_ptr<FcFontSet, decltype(&FcFontSetDestroy)> sorted_;
  std::vector<Typeface> faces_;
};

}  // namespace bagh::viewer
