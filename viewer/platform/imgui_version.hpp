// All that differs between the versions of Dear ImGui that users have, from 1.86 to 1.92.
#pragma once

#include <optional>

#include <imgui.h>

#include "viewer/platform/event.hpp"

namespace bagh::viewer {

class Display;

ImTextureID texture_id(void* texture);
void* texture_in(const ImDrawCmd& command);

/// Gives the current context its keys and the display's clipboard.
void connect_imgui(Display& display);

/// The input of the next frame. The key, if any, is down for that frame alone.
void feed_imgui(Vec2 pointer, bool button_down, double wheel, const std::optional<KeyPress>& key);

void stroke_path(ImDrawList& list, ImU32 colour, float width, bool closed);

}  // namespace bagh::viewer
