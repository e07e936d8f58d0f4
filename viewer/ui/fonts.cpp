#include "viewer/ui/fonts.hpp"

#include <cmath>
#include <fstream>
#include <memory>
#include <string>

#include <fontconfig/fontconfig.h>

#include "viewer/platform/imgui_version.hpp"

namespace bagh::viewer {
namespace {

struct FontMeasure {
  double size;
  bool bold;
};

/// In the order of `Font`.
constexpr std::array<FontMeasure, font_count> font_measures{
    {{16, false}, {15.5, true}, {18.5, false}, {18.5, true}, {27, true}, {50, true}, {96, true}}};

/// Latin, Greek, Cyrillic and punctuation, for users' text; the largest sizes show only ours.
constexpr auto text_glyphs =
    std::to_array<ImWchar>({0x20, 0x17F, 0x386, 0x3CE, 0x400, 0x45F, 0x2010, 0x2026, 0});
constexpr auto ascii_glyphs = std::to_array<ImWchar>({0x20, 0x7E, 0});

/// ImGui stops the program on a font that it cannot read.
bool is_readable_font(const std::filesystem::path& path) {
  std::string signature(4, '?');
  std::ifstream(path, std::ios::binary).read(signature.data(), 4);
  return signature == "OTTO" || signature == std::string_view("\0\1\0\0", 4);
}

/// Empty if no installed font will do. ImGui reads the first face of a file, and cannot vary one.
std::filesystem::path best_font(FcConfig* config, const std::string& weight) {
  const std::string wanted =
      "Inter,Noto Sans,Ubuntu,Liberation Sans,DejaVu Sans Condensed,DejaVu Sans:lang=en:" + weight;
  const std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)> pattern(
      FcNameParse(reinterpret_cast<const FcChar8*>(wanted.c_str())), FcPatternDestroy);
  FcConfigSubstitute(config, pattern.get(), FcMatchPattern);
  FcDefaultSubstitute(pattern.get());
  FcResult result{};
  const std::unique_ptr<FcFontSet, decltype(&FcFontSetDestroy)> found(
      FcFontSort(config, pattern.get(), FcFalse, nullptr, &result), FcFontSetDestroy);
  for (int i = 0; found && i < found->nfont; ++i) {
    FcChar8* file = nullptr;
    int face = 0;
    FcBool varies = FcFalse;
    FcPatternGetString(found->fonts[i], FC_FILE, 0, &file);
    FcPatternGetInteger(found->fonts[i], FC_INDEX, 0, &face);
    FcPatternGetBool(found->fonts[i], FC_VARIABLE, 0, &varies);
    const char* const path = reinterpret_cast<const char*>(file);
    if (path != nullptr && face == 0 && varies == FcFalse && is_readable_font(path)) {
      return path;
    }
  }
  return {};
}

}  // namespace

Typeface find_typeface() {
  const std::unique_ptr<FcConfig, decltype(&FcConfigDestroy)> config(FcInitLoadConfigAndFonts(),
                                                                     FcConfigDestroy);
  return {best_font(config.get(), "regular"), best_font(config.get(), "demibold")};
}

void Fonts::rebuild(Display& display, double scale) {
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.Clear();
  for (std::size_t i = 0; i < font_count; ++i) {
    const FontMeasure measure = font_measures.at(i);
    const std::filesystem::path& file = measure.bold ? typeface_.bold : typeface_.regular;
    const bool is_installed = is_readable_font(file);
    ImFontConfig config;
    // ImGui's own font is wide for its height.
    config.SizePixels =
        static_cast<float>(std::round(measure.size * scale * (is_installed ? 1 : 0.75)));
    config.OversampleH = scale < 1.5 ? 2 : 1;
    config.OversampleV = 1;
    config.GlyphRanges = measure.size < 30 ? text_glyphs.data() : ascii_glyphs.data();
    sized_.at(i) = {is_installed
                        ? atlas.AddFontFromFileTTF(file.c_str(), config.SizePixels, &config)
                        : atlas.AddFontDefault(&config),
                    config.SizePixels};
  }
  unsigned char* pixels = nullptr;
  int width = 0;
  int height = 0;
  atlas.GetTexDataAsRGBA32(&pixels, &width, &height);
  atlas_ = display.make_texture(pixels, width, height);
  atlas.SetTexID(texture_id(atlas_.get()));
}

double line_height(Font font) {
  return std::ceil(font_measures.at(static_cast<std::size_t>(font)).size * 1.16);
}

}  // namespace bagh::viewer
