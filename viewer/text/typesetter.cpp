// SDL2_ttf shapes with HarfBuzz, but only text of one font and one script, and it must be told the
// script: it neither guesses that nor falls back on other fonts. So a line is set run by run.

#include "viewer/text/typesetter.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <string>
#include <unordered_map>

#include <SDL_ttf.h>
#include <hb.h>

#include "io/errors.hpp"
#include "io/text.hpp"
#include "viewer/text/characters.hpp"
#include "viewer/text/typefaces.hpp"

namespace bagh::viewer {
namespace {

constexpr ErrorCode text_not_set{"text-not-drawn", "cannot draw text: {reason}"};

/// SDL2_ttf takes whole points, and at this resolution a point is an eighth of a pixel.
constexpr int dots_per_inch = 9;

int points_of(Type type) {
  return static_cast<int>(std::lround(type.em_pixels * 72 / dots_per_inch));
}

struct TextRun {
  std::string text;
  const Typeface* face = nullptr;
  hb_script_t script = HB_SCRIPT_LATIN;
};

/// The run in which a character that starts with `code` belongs, without its text.
TextRun run_for(char32_t code, const Typefaces& faces, const TextRun& before) {
  const hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), code);
  // Spaces stay with the words around them, and a danda with the sentence that it ends.
  const bool is_shared = script == HB_SCRIPT_COMMON || script == HB_SCRIPT_INHERITED;
  const bool may_stay =
      is_shared ? code == ' ' || !faces.first().has(code) : script == before.script;
  if (may_stay && before.face->has(code)) {
    return {"", before.face, before.script};
  }
  return {"", &faces.best_for(code), is_shared ? HB_SCRIPT_LATIN : script};
}

std::vector<TextRun> runs_of(std::string_view text, const Typefaces& faces) {
  std::vector<TextRun> runs{{"", &faces.first()}};
  while (!text.empty()) {
    std::string_view character = text.substr(0, next_character(text, 0));
    const std::size_t bytes = character.size();
    TextRun run = run_for(take_code_point(character), faces, runs.back());
    if (run.face != runs.back().face || run.script != runs.back().script) {
      runs.push_back(std::move(run));
    }
    runs.back().text += text.substr(0, bytes);
    text.remove_prefix(bytes);
  }
  return runs;
}

using SetRun = std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)>;

void copy_ink(const SDL_Surface& run, SetLine& line, int left, int top) {
  for (int y = 0; y < run.h; ++y) {
    const auto* const row =
        static_cast<const std::uint8_t*>(run.pixels) + std::ptrdiff_t{y} * run.pitch;
    std::copy_n(row, run.w, line.ink.begin() + std::ptrdiff_t{top + y} * line.width + left);
  }
}

}  // namespace

class Typesetter::Fonts {
 public:
  std::vector<TextRun> runs(std::string_view text, Type type) const {
    return runs_of(printable(text), type.bold ? bold_ : regular_);
  }

  /// Ready for that run, until the next call.
  TTF_Font* font_for(const TextRun& run, Type type) {
    TTF_Font* const font = open(*run.face, points_of(type));
    std::array<char, 5> script{};
    hb_tag_to_string(hb_script_to_iso15924_tag(run.script), script.data());
    TTF_SetFontScriptName(font, script.data());
    const bool runs_left = hb_script_get_horizontal_direction(run.script) == HB_DIRECTION_RTL;
    TTF_SetFontDirection(font, runs_left ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR);
    return font;
  }

  int width_of(std::string_view text, Type type) {
    constexpr std::size_t most_remembered = 20'000;
    std::unordered_map<std::string, int>& widths = widths_[{points_of(type), type.bold}];
    if (widths.size() > most_remembered) {
      widths.clear();
    }
    const auto [entry, is_new] = widths.try_emplace(std::string(text));
    if (is_new) {
      for (const TextRun& run : runs(text, type)) {
        int width = 0;
        TTF_SizeUTF8(font_for(run, type), run.text.c_str(), &width, nullptr);
        entry->second += width;
      }
    }
    return entry->second;
  }

  void forget() {
    open_.clear();
    widths_.clear();
  }

 private:
  class TtfLibrary {
   public:
    TtfLibrary() {
      if (TTF_Init() != 0) {
        throw MachineError(text_not_set, TTF_GetError());
      }
    }
    TtfLibrary(const TtfLibrary&) = delete;
    TtfLibrary& operator=(const TtfLibrary&) = delete;
    ~TtfLibrary() { TTF_Quit(); }
  };

  using OpenFont = std::unique_ptr<TTF_Font, decltype(&TTF_CloseFont)>;

  TTF_Font* open(const Typeface& face, int points) {
    if (const auto found = open_.find({&face, points}); found != open_.end()) {
      return found->second.get();
    }
    // Each holds a file open.
    constexpr std::size_t most_open = 96;
    if (open_.size() >= most_open) {
      open_.clear();
    }
    OpenFont font(
        TTF_OpenFontIndexDPI(face.file.c_str(), points, face.index, dots_per_inch, dots_per_inch),
        TTF_CloseFont);
    if (!font) {
      throw MachineError(text_not_set, TTF_GetError());
    }
    // Letters keep their true widths, so that what fits at one scale fits at another.
    TTF_SetFontHinting(font.get(), TTF_HINTING_LIGHT_SUBPIXEL);
    return open_.emplace(std::pair(&face, points), std::move(font)).first->second.get();
  }

  TtfLibrary library_;
  Typefaces regular_{false};
  Typefaces bold_{true};
  std::map<std::pair<const Typeface*, int>, OpenFont> open_;
  std::map<std::pair<int, bool>, std::unordered_map<std::string, int>> widths_;
};

Typesetter::Typesetter() : fonts_(std::make_unique<Fonts>()) {}
Typesetter::~Typesetter() = default;

int Typesetter::width_of(std::string_view text, Type type) const {
  return fonts_->width_of(text, type);
}

SetLine Typesetter::set(std::string_view text, Type type) const {
  SetLine line;
  int descent = 0;
  std::vector<std::pair<SetRun, int>> runs_and_ascents;
  for (const TextRun& run : fonts_->runs(text, type)) {
    TTF_Font* const font = fonts_->font_for(run, type);
    // A byte a pixel, from the background at 0 to the ink at 255. A run of no width gives none.
    SetRun pixels(
        TTF_RenderUTF8_Shaded(font, run.text.c_str(), {255, 255, 255, 255}, {0, 0, 0, 255}),
        SDL_FreeSurface);
    if (pixels) {
      const int ascent = TTF_FontAscent(font);
      line.width += pixels->w;
      line.baseline = std::max(line.baseline, ascent);
      descent = std::max(descent, pixels->h - ascent);
      runs_and_ascents.emplace_back(std::move(pixels), ascent);
    }
  }
  line.height = line.baseline + descent;
  line.ink.resize(static_cast<std::size_t>(line.width) * line.height);
  int left = 0;
  for (const auto& [pixels, ascent] : runs_and_ascents) {
    copy_ink(*pixels, line, left, line.baseline - ascent);
    left += pixels->w;
  }
  return line;
}

void Typesetter::forget() {
  fonts_->forget();
}

}  // namespace bagh::viewer
