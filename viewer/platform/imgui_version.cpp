#include "viewer/platform/imgui_version.hpp"

#include <array>
#include <utility>

#include "viewer/platform/display.hpp"

namespace bagh::viewer {
namespace {

/// The keys that ImGui's text field understands.
constexpr auto editing_keys = std::to_array<std::pair<Key, decltype(ImGuiKey_A)>>({
    {Key::left, ImGuiKey_LeftArrow},
    {Key::right, ImGuiKey_RightArrow},
    {Key::home, ImGuiKey_Home},
    {Key::end, ImGuiKey_End},
    {Key::erase, ImGuiKey_Delete},
    {Key::backspace, ImGuiKey_Backspace},
    {Key::a, ImGuiKey_A},
    {Key::c, ImGuiKey_C},
    {Key::v, ImGuiKey_V},
    {Key::x, ImGuiKey_X},
    {Key::y, ImGuiKey_Y},
    {Key::z, ImGuiKey_Z},
});

Display& connected_display() {
  return *static_cast<Display*>(ImGui::GetIO().UserData);
}

}  // namespace

// The id is a pointer in older versions, and a 64-bit number in newer ones.
ImTextureID texture_id(void* texture) {
#if IMGUI_VERSION_NUM >= 19140
  return reinterpret_cast<std::uintptr_t>(texture);
#else
  return texture;
#endif
}

void* texture_in(const ImDrawCmd& command) {
#if IMGUI_VERSION_NUM >= 19140
  return reinterpret_cast<void*>(static_cast<std::uintptr_t>(command.GetTexID()));
#else
  return command.GetTexID();
#endif
}

void connect_imgui(Display& display) {
  ImGuiIO& io = ImGui::GetIO();
  io.UserData = &display;
  const auto paste = [](auto*) { return connected_display().clipboard().c_str(); };
  const auto copy = [](auto*, const char* text) { connected_display().set_clipboard(text); };
#if IMGUI_VERSION_NUM >= 19110
  ImGui::GetPlatformIO().Platform_GetClipboardTextFn = paste;
  ImGui::GetPlatformIO().Platform_SetClipboardTextFn = copy;
#else
  io.GetClipboardTextFn = paste;
  io.SetClipboardTextFn = copy;
#endif
#if IMGUI_VERSION_NUM >= 18700
  io.ConfigInputTrickleEventQueue = false;
#else
  for (const auto& [key, theirs] : editing_keys) {
    io.KeyMap[theirs] = static_cast<int>(key);
  }
#endif
}

void feed_imgui(Vec2 pointer, bool button_down, double wheel, const std::optional<KeyPress>& key) {
  ImGuiIO& io = ImGui::GetIO();
  const ImVec2 place(static_cast<float>(pointer.x), static_cast<float>(pointer.y));
#if IMGUI_VERSION_NUM >= 18700
  io.AddMousePosEvent(place.x, place.y);
  io.AddMouseButtonEvent(0, button_down);
  io.AddMouseWheelEvent(0, static_cast<float>(wheel));
#if IMGUI_VERSION_NUM >= 18900
  io.AddKeyEvent(ImGuiMod_Ctrl, key && key->control);
  io.AddKeyEvent(ImGuiMod_Shift, key && key->shift);
#else
  io.AddKeyEvent(ImGuiKey_ModCtrl, key && key->control);
  io.AddKeyEvent(ImGuiKey_ModShift, key && key->shift);
#endif
  for (const auto& [ours, theirs] : editing_keys) {
    io.AddKeyEvent(theirs, key && key->key == ours);
  }
#else
  io.MousePos = place;
  io.MouseDown[0] = button_down;
  io.MouseWheel = static_cast<float>(wheel);
  io.KeyCtrl = key && key->control;
  io.KeyShift = key && key->shift;
  for (const auto& [ours, theirs] : editing_keys) {
    io.KeysDown[io.KeyMap[theirs]] = key && key->key == ours;
  }
#endif
}

void stroke_path(ImDrawList& list, ImU32 colour, float width, bool closed) {
  const ImDrawFlags flags = closed ? ImDrawFlags_Closed : ImDrawFlags_None;
#if IMGUI_VERSION_NUM >= 19280
  list.PathStroke(colour, width, flags);
#else
  list.PathStroke(colour, flags, width);
#endif
}

}  // namespace bagh::viewer
