#include "viewer/platform/imgui_version.hpp"

#include <cstdint>

namespace bagh::viewer {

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

void feed_imgui(Vec2 pointer, bool button_down, double wheel) {
  ImGuiIO& io = ImGui::GetIO();
  const ImVec2 place(static_cast<float>(pointer.x), static_cast<float>(pointer.y));
#if IMGUI_VERSION_NUM >= 18700
  io.ConfigInputTrickleEventQueue = false;
  io.AddMousePosEvent(place.x, place.y);
  io.AddMouseButtonEvent(0, button_down);
  io.AddMouseWheelEvent(0, static_cast<float>(wheel));
#else
  io.MousePos = place;
  io.MouseDown[0] = button_down;
  io.MouseWheel = static_cast<float>(wheel);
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
