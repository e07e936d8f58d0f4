#include "viewer/platform/display.hpp"

#include <array>
#include <optional>
#include <utility>

#include <SDL.h>
#include <SDL_image.h>
#include <imgui.h>

#include "io/errors.hpp"
#include "io/text.hpp"
#include "viewer/platform/imgui_version.hpp"

namespace bagh::viewer {

struct SdlRelease {
  void operator()(SDL_Window* window) const { SDL_DestroyWindow(window); }
  void operator()(SDL_Renderer* renderer) const { SDL_DestroyRenderer(renderer); }
  void operator()(SDL_Surface* surface) const { SDL_FreeSurface(surface); }
  void operator()(char* text) const { SDL_free(text); }
};

template <typename Object>
using Owned = std::unique_ptr<Object, SdlRelease>;

class Video {
 public:
  Video() {
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
    // With no display SDL falls back on a driver whose windows nobody can see.
    const std::string_view driver =
        SDL_Init(SDL_INIT_VIDEO) == 0 ? SDL_GetCurrentVideoDriver() : "";
    if (driver.empty() || driver == "offscreen" || driver == "dummy" || driver == "evdev") {
      SDL_Quit();
      throw MachineError(no_display);
    }
  }
  Video(const Video&) = delete;
  Video& operator=(const Video&) = delete;
  ~Video() { SDL_Quit(); }
};

namespace {

template <typename Object>
Owned<Object> own_or_fail(Object* made) {
  if (made == nullptr) {
    throw MachineError({"window-not-opened", "cannot open the window: {reason}"}, SDL_GetError());
  }
  return Owned<Object>(made);
}

Owned<SDL_Surface> surface_of_svg(std::string_view svg, int width, int height) {
  SDL_RWops* const source = SDL_RWFromConstMem(svg.data(), static_cast<int>(svg.size()));
  Owned<SDL_Surface> surface(IMG_LoadSizedSVG_RW(source, width, height));
  SDL_RWclose(source);
  return surface;
}

Texture texture_of(SDL_Renderer* renderer, const Owned<SDL_Surface>& surface) {
  SDL_Texture* const texture =
      surface ? SDL_CreateTextureFromSurface(renderer, surface.get()) : nullptr;
  if (texture == nullptr) {
    return nullptr;
  }
  SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
  SDL_SetTextureScaleMode(texture, SDL_ScaleModeLinear);
  return {texture, SDL_DestroyTexture};
}

/// The Latin letter or digit that a key stands for, where its typing may not say. A sign that the
/// layout has nowhere is on the key that has it on a US keyboard. So Nepali has them all, and
/// Dvorak keeps its own.
std::optional<char> latin_sign(const SDL_Keysym& pressed) {
  // SDL numbers these keys in this order.
  constexpr std::string_view signs = "abcdefghijklmnopqrstuvwxyz1234567890";
  const auto place = static_cast<std::size_t>(pressed.scancode - SDL_SCANCODE_A);
  // Where Shift gives the digits, they come as typing.
  if (place >= signs.size() || (is_digit(signs[place]) && (pressed.mod & KMOD_SHIFT) != 0)) {
    return std::nullopt;
  }
  // SDL may name a key by a digit even though it types a Devanagari one.
  const char own = pressed.sym < 0x80 ? static_cast<char>(pressed.sym) : '?';
  if (is_digit(own)) {
    return own;
  }
  const bool is_lacking = SDL_GetScancodeFromKey(signs[place]) == SDL_SCANCODE_UNKNOWN;
  return is_lacking && !is_letter(own) ? std::optional(signs[place]) : std::nullopt;
}

std::optional<Event> key_event(const SDL_Keysym& pressed) {
  static constexpr auto keys = std::to_array<std::pair<SDL_Keycode, Key>>({
      {SDLK_TAB, Key::tab},
      {SDLK_LEFT, Key::left},
      {SDLK_RIGHT, Key::right},
      {SDLK_UP, Key::up},
      {SDLK_DOWN, Key::down},
      {SDLK_HOME, Key::home},
      {SDLK_END, Key::end},
      {SDLK_DELETE, Key::erase},
      {SDLK_BACKSPACE, Key::backspace},
      {SDLK_RETURN, Key::enter},
      {SDLK_KP_ENTER, Key::enter},
      {SDLK_ESCAPE, Key::escape},
      {SDLK_SPACE, Key::space},
      {SDLK_a, Key::a},
      {SDLK_c, Key::c},
      {SDLK_e, Key::e},
      {SDLK_h, Key::h},
      {SDLK_m, Key::m},
      {SDLK_n, Key::n},
      {SDLK_o, Key::o},
      {SDLK_p, Key::p},
      {SDLK_s, Key::s},
      {SDLK_v, Key::v},
      {SDLK_x, Key::x},
      {SDLK_y, Key::y},
      {SDLK_z, Key::z},
  });
  const bool with_control = (pressed.mod & (KMOD_CTRL | KMOD_GUI)) != 0;
  const std::optional<char> latin = latin_sign(pressed);
  if (latin && !with_control) {
    return LatinSign{*latin};
  }
  for (const auto& [code, key] : keys) {
    if (code == (latin ? *latin : pressed.sym)) {
      return KeyPress{key, with_control, (pressed.mod & KMOD_SHIFT) != 0};
    }
  }
  return std::nullopt;
}

std::optional<Event> event_of(const SDL_Event& event, double density) {
  const auto place = [&](int x, int y) { return Vec2{x * density, y * density}; };
  switch (event.type) {
    case SDL_QUIT:
      return CloseRequest{};
    case SDL_MOUSEMOTION:
      return PointerMove{place(event.motion.x, event.motion.y)};
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
      if (event.button.button != SDL_BUTTON_LEFT) {
        return std::nullopt;
      }
      return ButtonChange{place(event.button.x, event.button.y), event.type == SDL_MOUSEBUTTONDOWN};
    case SDL_MOUSEWHEEL:
      return WheelTurn{event.wheel.preciseY};
    case SDL_KEYDOWN:
      return key_event(event.key.keysym);
    case SDL_TEXTINPUT:
      return Typing{event.text.text};
    case SDL_TEXTEDITING:
      return Composing{event.edit.text};
    case SDL_TEXTEDITING_EXT:
      return Composing{Owned<char>(event.editExt.text).get()};
    case SDL_DROPFILE:
      return FileDrop{Owned<char>(event.drop.file).get()};
    case SDL_WINDOWEVENT:
      return Exposure{};
    default:
      return std::nullopt;
  }
}

void render_list(SDL_Renderer* renderer, const ImDrawList& list) {
  for (const ImDrawCmd& command : list.CmdBuffer) {
    const ImVec4 box = command.ClipRect;
    const SDL_Rect clip{static_cast<int>(box.x), static_cast<int>(box.y),
                        static_cast<int>(box.z - box.x), static_cast<int>(box.w - box.y)};
    if (command.ElemCount == 0 || clip.w <= 0 || clip.h <= 0) {
      continue;
    }
    SDL_RenderSetClipRect(renderer, &clip);
    const ImDrawVert& first = list.VtxBuffer.Data[command.VtxOffset];
    constexpr int stride = sizeof(ImDrawVert);
    SDL_RenderGeometryRaw(renderer, static_cast<SDL_Texture*>(texture_in(command)), &first.pos.x,
                          stride, reinterpret_cast<const SDL_Color*>(&first.col), stride,
                          &first.uv.x, stride,
                          list.VtxBuffer.Size - static_cast<int>(command.VtxOffset),
                          &list.IdxBuffer.Data[command.IdxOffset],
                          static_cast<int>(command.ElemCount), sizeof(ImDrawIdx));
  }
}

}  // namespace

struct Display::Parts {
  std::optional<Video> video;
  Owned<SDL_Window> window;
  Owned<SDL_Surface> memory;
  Owned<SDL_Renderer> renderer;
  std::string clipboard;

  /// The pixels in one of the desktop's units.
  double density(Vec2 pixels) const {
    int width = 1;
    SDL_GetWindowSize(window.get(), &width, nullptr);
    return pixels.x / width;
  }
};

Display::Display(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}
Display::Display(Display&&) noexcept = default;
Display::~Display() = default;

Display Display::on_desktop(Vec2 shape, std::string_view icon_svg) {
  auto parts = std::make_unique<Parts>();
  parts->video.emplace();
  SDL_Rect desktop{0, 0, 1920, 1080};
  SDL_GetDisplayUsableBounds(0, &desktop);
  // The natural size, less on a small desktop, and more on one with many pixels.
  const double fits = std::min(desktop.w / shape.x, desktop.h / shape.y);
  const Vec2 size = shape * std::clamp(1.0, 0.7 * fits, 0.92 * fits);
  parts->window = own_or_fail(SDL_CreateWindow(
      "Bagh", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, static_cast<int>(size.x),
      static_cast<int>(size.y), SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI));
  SDL_Window* const window = parts->window.get();
  const auto least_side = static_cast<int>(std::min(shape.x, shape.y) / 2);
  SDL_SetWindowMinimumSize(window, least_side, least_side);
  SDL_SetWindowIcon(window, surface_of_svg(icon_svg, 128, 128).get());
  parts->renderer = own_or_fail(SDL_CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC));
  return Display(std::move(parts));
}

Display Display::in_memory(Vec2 pixels) {
  auto parts = std::make_unique<Parts>();
  parts->memory = own_or_fail(SDL_CreateRGBSurfaceWithFormat(
      0, static_cast<int>(pixels.x), static_cast<int>(pixels.y), 32, SDL_PIXELFORMAT_RGB888));
  parts->renderer = own_or_fail(SDL_CreateSoftwareRenderer(parts->memory.get()));
  return Display(std::move(parts));
}

Vec2 Display::pixels() const {
  int width = 0;
  int height = 0;
  SDL_GetRendererOutputSize(parts_->renderer.get(), &width, &height);
  return {std::max<double>(width, 1), std::max<double>(height, 1)};
}

std::vector<Event> Display::wait(double seconds) {
  std::vector<Event> events;
  SDL_Event reported;
  for (int got = SDL_WaitEventTimeout(&reported, static_cast<int>(std::ceil(seconds * 1000)));
       got != 0; got = SDL_PollEvent(&reported)) {
    if (std::optional<Event> event = event_of(reported, parts_->density(pixels()))) {
      events.push_back(*std::move(event));
    }
  }
  return events;
}

Texture Display::make_texture(unsigned char* rgba, int width, int height) {
  return texture_of(parts_->renderer.get(),
                    Owned<SDL_Surface>(SDL_CreateRGBSurfaceWithFormatFrom(
                        rgba, width, height, 32, 4 * width, SDL_PIXELFORMAT_RGBA32)));
}

Texture Display::rasterise(std::string_view svg, int width, int height) {
  return texture_of(parts_->renderer.get(), surface_of_svg(svg, width, height));
}

void Display::present(const ImDrawData& frame) {
  SDL_Renderer* const renderer = parts_->renderer.get();
  SDL_RenderSetClipRect(renderer, nullptr);
  SDL_RenderClear(renderer);
  for (int i = 0; i < frame.CmdListsCount; ++i) {
    render_list(renderer, *frame.CmdLists[i]);
  }
  SDL_RenderPresent(renderer);
}

void Display::save_png(const std::filesystem::path& path) const {
  const Owned<SDL_Surface> opaque(
      SDL_ConvertSurfaceFormat(parts_->memory.get(), SDL_PIXELFORMAT_RGB24, 0));
  if (!opaque || IMG_SavePNG(opaque.get(), path.c_str()) != 0) {
    throw MachineError({"picture-not-written", "cannot write {file}: {reason}"}, path,
                       SDL_GetError());
  }
}

const std::string& Display::clipboard() {
  if (parts_->window) {
    parts_->clipboard = Owned<char>(SDL_GetClipboardText()).get();
  }
  return parts_->clipboard;
}

void Display::set_clipboard(const std::string& text) {
  parts_->clipboard = text;
  if (parts_->window) {
    SDL_SetClipboardText(text.c_str());
  }
}

void Display::place_input_method(Rect caret) {
  if (parts_->window) {
    const auto units = [density = parts_->density(pixels())](double length) {
      return static_cast<int>(length / density);
    };
    const SDL_Rect box{units(caret.x), units(caret.y), units(caret.w), units(caret.h)};
    SDL_SetTextInputRect(&box);
  }
}

}  // namespace bagh::viewer
