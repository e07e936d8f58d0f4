// All that differs between the versions of Dear ImGui that users have, from 1.86 to 1.92.
#pragma once

#include <imgui.h>

#include "viewer/platform/geometry.hpp"

namespace bagh::viewer {

ImTextureID texture_id(void* texture);
void* texture_in(const ImDrawCmd& command);

/// The pointer of the next frame, which is all the input that ImGui is given.
void feed_imgui(Vec2 pointer, bool button_down, double wheel);

void stroke_path(ImDrawList& list, ImU32 colour, float width, bool closed);

}  // namespace bagh::viewer
