#include "viewer/ui/ui.hpp"

#include <array>
#include <limits>
#include <utility>

#include "viewer/platform/imgui_version.hpp"

namespace bagh::viewer {
namespace {

/// What a click changes is drawn in the next frame, and a scrolled view follows in the one after.
constexpr int frames_after_input = 3;

/// Closes an ImGui window even if what is drawn in it throws.
class Closing {
 public:
  explicit Closing(void (*close)()) : close_(close) {}
  Closing(const Closing&) = delete;
  Closing& operator=(const Closing&) = delete;
  ~Closing() { close_(); }

 private:
  void (*close_)();
};

void set_imgui_style() {
  ImGuiStyle& style = ImGui::GetStyle();
  style.WindowPadding = style.ItemSpacing = {0, 0};
  style.WindowBorderSize = 0;
  style.AntiAliasedLinesUseTex = false;
  style.CircleTessellationMaxError = 0.1F;
  style.Colors[ImGuiCol_ScrollbarBg] = {0, 0, 0, 0};
  style.Colors[ImGuiCol_ScrollbarGrab] = {1, 1, 1, 0.25F};
  style.Colors[ImGuiCol_ScrollbarGrabHovered] = {1, 1, 1, 0.4F};
  style.Colors[ImGuiCol_ScrollbarGrabActive] = {1, 1, 1, 0.5F};
}

/// ImGui draws no text here, but its shapes take their colour from a white pixel among its letters.
Texture make_atlas(Display& display) {
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  unsigned char* pixels = nullptr;
  int width = 0;
  int height = 0;
  atlas.GetTexDataAsRGBA32(&pixels, &width, &height);
  Texture texture = display.make_texture(pixels, width, height);
  atlas.SetTexID(texture_id(texture.get()));
  return texture;
}

/// The part that a scrolled view does not hide.
Rect part_in_view(Rect box, double scale) {
  const ImVec2 corner = ImGui::GetWindowPos();
  const ImVec2 size = ImGui::GetWindowSize();
  const bool is_scrolled = corner.y > 0;
  return is_scrolled
             ? box.overlap({corner.x / scale, corner.y / scale, size.x / scale, size.y / scale})
             : box;
}

}  // namespace

Ui::Ui(Display& display, const Language& language)
    : Painter(display, language), context_(ImGui::CreateContext(), ImGui::DestroyContext) {
  ImGui::SetCurrentContext(context_.get());
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
  atlas_ = make_atlas(display);
  set_imgui_style();
}

void Ui::send(Event event) {
  queue_.push(std::move(event));
  animate();
}

void Ui::frame(double now, const std::function<void()>& draw) {
  ImGui::SetCurrentContext(context_.get());
  prepare_frame();
  frames_owed_ = queue_.empty() ? std::max(frames_owed_ - 1, 0) : frames_after_input;
  input_ = queue_.next_frame();
  move_focus();

  ImGuiIO& io = ImGui::GetIO();
  io.DisplaySize = to_pixels(canvas().at(1, 1));
  io.DeltaTime = static_cast<float>(std::max(now - now_, 1e-4));
  feed_imgui(input_.pointer, input_.button_down, input_.wheel);
  ImGui::GetStyle().ScrollbarSize = to_pixels(scroll_bar_width);

  now_ = now;
  wake_ = std::numeric_limits<double>::infinity();
  busy_ = awaits_work_ = false;
  targets_.clear();
  controls_.clear();
  messages_.clear();
  tab_order_.clear();
  tip_.clear();
  ImGui::NewFrame();
  const Closing closing(ImGui::Render);
  draw();
  if (frames_owed_ > 0 && !awaits_work_) {
    animate();
  }
}

void Ui::animate() {
  busy_ = true;
  wake_at(now_);
}

void Ui::await_work() {
  busy_ = awaits_work_ = true;
  frames_owed_ = frames_after_input;
  wake_at(now_ + (queue_.empty() ? 0.03 : 0));
}

void Ui::present() {
  ImGui::SetCurrentContext(context_.get());
  display().present(*ImGui::GetDrawData());
}

void Ui::layer(Layer layer, bool live, const std::function<void()>& draw) {
  // A window that is never brought to the front starts behind the others, and one that is starts
  // in front of them; ImGui keeps a tooltip above both.
  constexpr std::array<const char*, 3> names{"screen", "dialog", "notices"};
  constexpr std::array<ImGuiWindowFlags, 3> depths{ImGuiWindowFlags_NoBringToFrontOnFocus,
                                                   ImGuiWindowFlags_None, ImGuiWindowFlags_Tooltip};
  const auto index = static_cast<std::size_t>(layer);
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
  ImGui::Begin(names.at(index), nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground |
                   ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoNav |
                   ImGuiWindowFlags_NoScrollWithMouse | depths.at(index) |
                   (live ? 0 : ImGuiWindowFlags_NoInputs | ImGuiWindowFlags_NoFocusOnAppearing));
  const Closing closing(ImGui::End);
  live_ = live;
  if (live) {
    live_layer_ = layer;
    first_live_caption_ = captions().size();
  }
  draw();
}

void Ui::move_focus() {
  focus_moved_ = input_.key && input_.key->key == Key::tab && !tab_order_.empty();
  const auto current = std::ranges::find(tab_order_, focus_);
  if (focus_moved_ && input_.key->shift) {
    focus_ = current == tab_order_.begin() ? tab_order_.back() : *(current - 1);
  } else if (focus_moved_) {
    focus_ = tab_order_.end() - current > 1 ? *(current + 1) : tab_order_.front();
  } else if (current == tab_order_.end() || input_.pressed) {
    drop_focus();
  }
  if (current == tab_order_.end() && !focus_moved_) {
    field_ = 0;
  }
}

bool Ui::pressed(KeyPress key) {
  const bool answers_dialog =
      live_layer_ == Layer::dialog && (key.key == Key::escape || key.key == Key::enter);
  const bool is_for_the_focus =
      is_typing() ? !answers_dialog
                  : focus_ != 0 && (key.key == Key::enter || key.key == Key::space);
  if (!live_ || input_.key != key || is_for_the_focus) {
    return false;
  }
  input_.key.reset();
  return true;
}

void Ui::landmark(std::string name, Rect box) {
  if (live_) {
    targets_.push_back({std::move(name), box});
  }
}

std::string_view Ui::cut_text_at_pointer() const {
  for (std::size_t i = first_live_caption_; i < captions().size(); ++i) {
    if (const Caption& each = captions()[i]; each.is_cut && each.box.contains(pointer())) {
      return each.text;
    }
  }
  return "";
}

std::size_t Ui::id_of(std::string_view name) const {
  return std::hash<std::string_view>()(name) + std::ranges::count(targets_, name, &Caption::text);
}

Touch Ui::control(const Message& label, Rect box, bool enabled) {
  const std::string name = key_of(label);
  if (const Rect shown = part_in_view(box, scale()); live_ && shown.area() > 0) {
    controls_.push_back({name, shown});
  }
  if (!live_ || !enabled) {
    return {};
  }
  // ImGui gives meanings to "##" in a label, so it is given only a number.
  const std::size_t id = id_of(name);
  landmark(name, box);
  tab_order_.push_back(id);
  ImGui::SetCursorScreenPos(to_pixels(box.at(0, 0)));
  ImGui::PushID(static_cast<int>(id));
  Touch touch;
  touch.clicked = ImGui::InvisibleButton("", to_pixels(Vec2{std::max(box.w, 1.0), box.h}));
  touch.hovered = ImGui::IsItemHovered();
  touch.held = ImGui::IsItemActive();
  ImGui::PopID();
  if (id == focus_ && !is_typing()) {
    outline(box.inset(-3), colours::advice, corner_radius + 2, 2);
    if (input_.key == KeyPress{Key::enter} || input_.key == KeyPress{Key::space}) {
      touch.clicked = true;
      input_.key.reset();
    }
    if (focus_moved_ && ImGui::GetWindowPos().y > 0) {
      ImGui::SetScrollHereY();
    }
  }
  return touch;
}

void Ui::scroll(const char* name, Rect view, double height, const std::function<void(Rect)>& draw,
                std::optional<double> reveal) {
  ImGui::SetCursorScreenPos(to_pixels(view.at(0, 0)));
  ImGui::SetNextWindowContentSize({0, to_pixels(height)});
  ImGui::BeginChild(name, to_pixels(Vec2{view.w, view.h}), {},
                    ImGuiWindowFlags_NoNav | ImGuiWindowFlags_NoBackground);
  const Closing closing(ImGui::EndChild);
  if (reveal) {
    ImGui::SetScrollY(std::max(to_pixels(*reveal - view.h / 2), 0.0F));
    animate();
  }
  draw({view.x, view.y - ImGui::GetScrollY() / scale(),
        view.w - (height > view.h ? scroll_bar_width + 2 : 0), height});
}

bool Ui::is_in_view(Rect box) const {
  // A row's margin lets Tab reach the next row.
  return ImGui::IsRectVisible(to_pixels(box.at(0, -1.5)), to_pixels(box.at(1, 2.5)));
}

FieldTouch Ui::field(const Message& label, Rect box, bool keeps_keyboard) {
  if (!live_) {
    return {};
  }
  const std::size_t id = id_of(key_of(label));
  const bool is_clicked = input_.pressed && part_in_view(box, scale()).contains(pointer());
  if (is_clicked || (keeps_keyboard && focus_ == 0)) {
    focus_ = id;
  }
  if (focus_ == id && std::exchange(field_, id) != id) {
    field_state_ = {};
  }
  return {control(label, box), focus_ == id ? &field_state_ : nullptr};
}

std::optional<KeyPress> Ui::take_editing_key(bool is_multiline) {
  if (!input_.key || !input_.composed.empty()) {
    return std::nullopt;
  }
  const KeyPress key = *input_.key;
  if (key.key != Key::escape && (key.key != Key::enter || (is_multiline && !key.control))) {
    return std::exchange(input_.key, std::nullopt);
  }
  if (live_layer_ != Layer::dialog) {
    input_.key.reset();
    drop_focus();
  }
  return std::nullopt;
}

void Ui::place_input_method(Rect caret) {
  display().place_input_method(
      {caret.x * scale(), caret.y * scale(), caret.w * scale(), caret.h * scale()});
}

}  // namespace bagh::viewer
