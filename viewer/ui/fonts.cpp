#include "viewer/ui/fonts.hpp"

#include <cstdlib>
#include <fstream>
#include <map>
#include <sstream>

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

}  // namespace

std::vector<std::filesystem::path> font_folders(const std::filesystem::path& program) {
  std::vector<std::filesystem::path> folders;
  const auto add = [&](const char* variable, const char* below) {
    const char* const value = std::getenv(variable);
    std::istringstream list(value == nullptr ? "" : value);
    for (std::string each; std::getline(list, each, ':');) {
      folders.push_back(std::filesystem::path(each) / below);
    }
  };
  add("XDG_DATA_HOME", "fonts");
  add("HOME", ".local/share/fonts");
  add("HOME", ".fonts");
  add("CONDA_PREFIX", "fonts");
  add("XDG_DATA_DIRS", "fonts");
  folders.insert(folders.end(), {program.parent_path().parent_path() / "fonts",
                                 "/usr/local/share/fonts", "/usr/share/fonts"});
  return folders;
}

Typeface find_typeface(const std::vector<std::filesystem::path>& folders) {
  namespace fs = std::filesystem;
  std::multimap<std::string, fs::path> files;
  for (const fs::path& folder : folders) {
    std::error_code error;
    for (fs::recursive_directory_iterator each(
             folder, fs::directory_options::skip_permission_denied, error);
         each != fs::end(each); each.increment(error)) {
      files.emplace(each->path().stem(), each->path());
    }
  }
  const auto find = [&](const char* stem) {
    for (auto [each, last] = files.equal_range(stem); each != last; ++each) {
      if (is_readable_font(each->second)) {
        return each->second;
      }
    }
    return fs::path();
  };
  for (const auto& [regular, bold] : {std::pair{"Inter-Regular", "Inter-SemiBold"},
                                      {"NotoSans-Regular", "NotoSans-Bold"},
                                      {"Ubuntu-R", "Ubuntu-M"},
                                      {"LiberationSans-Regular", "LiberationSans-Bold"},
                                      {"DejaVuSansCondensed", "DejaVuSansCondensed-Bold"},
                                      {"DejaVuSans", "DejaVuSans"}}) {
    if (const Typeface found{find(regular), find(bold)}; !found.regular.empty()) {
      return {found.regular, found.bold.empty() ? found.regular : found.bold};
    }
  }
  return {};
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
