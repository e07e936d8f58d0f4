#include "viewer/text/typefaces.hpp"

#include <algorithm>

#include "io/errors.hpp"

namespace bagh::viewer {
namespace {

/// Left to itself, Fontconfig may choose a serif face for a script, or one that cannot shape it.
constexpr const char* preferred_families =
    "Inter,Noto Sans,Ubuntu,Liberation Sans,DejaVu Sans Condensed,DejaVu Sans,"
    "Noto Sans Devanagari,Noto Sans Bengali,Noto Sans Oriya,Noto Sans Gurmukhi,Noto Sans Tamil,"
    "Noto Sans Kannada,sans\\-serif";

FcFontSet* sort_installed_fonts(bool bold) {
  const std::unique_ptr<FcConfig, decltype(&FcConfigDestroy)> config(FcInitLoadConfigAndFonts(),
                                                                     FcConfigDestroy);
  const std::string wanted =
      std::string(preferred_families) + ":lang=en:outline=true:" + (bold ? "demibold" : "regular");
  const std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)> pattern(
      FcNameParse(reinterpret_cast<const FcChar8*>(wanted.c_str())), FcPatternDestroy);
  FcConfigSubstitute(config.get(), pattern.get(), FcMatchPattern);
  FcDefaultSubstitute(pattern.get());
  FcResult result{};
  return FcFontSort(config.get(), pattern.get(), FcTrue, nullptr, &result);
}

}  // namespace

Typefaces::Typefaces(bool bold) : sorted_(sort_installed_fonts(bold), FcFontSetDestroy) {
  for (int i = 0; sorted_ && i < sorted_->nfont; ++i) {
    const FcPattern* const font = sorted_->fonts[i];
    FcChar8* file = nullptr;
    int index = 0;
    FcCharSet* characters = nullptr;
    FcBool has_outlines = FcFalse;
    FcPatternGetString(font, FC_FILE, 0, &file);
    FcPatternGetInteger(font, FC_INDEX, 0, &index);
    FcPatternGetCharSet(font, FC_CHARSET, 0, &characters);
    FcPatternGetBool(font, FC_OUTLINE, 0, &has_outlines);
    if (file != nullptr && characters != nullptr && has_outlines == FcTrue) {
      faces_.push_back({reinterpret_cast<const char*>(file), index, characters});
    }
  }
  if (faces_.empty()) {
    throw MachineError({"no-font", "the window needs a font, and Fontconfig finds none"});
  }
}

const Typeface& Typefaces::best_for(char32_t code) const {
  const auto found =
      std::ranges::find_if(faces_, [code](const Typeface& face) { return face.has(code); });
  return found == faces_.end() ? first() : *found;
}

}  // namespace bagh::viewer
