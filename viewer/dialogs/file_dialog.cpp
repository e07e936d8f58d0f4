// Chooses a file to open or to save, by browsing or by typing its path.

#include "io/files.hpp"
#include "io/folders.hpp"
#include "io/text.hpp"
#include "viewer/dialogs/dialogs.hpp"
#include "viewer/state/presence.hpp"
#include "viewer/ui/text_field.hpp"
#include "viewer/ui/widgets.hpp"

namespace bagh::viewer {
namespace {

namespace fs = std::filesystem;

class FileDialog final : public Screen {
 public:
  FileDialog(App& app, Message title, std::optional<std::string> name_to_save,
             std::function<void(const fs::path&)> use)
      : app_(app),
        title_(std::move(title)),
        saves_(name_to_save.has_value()),
        name_(std::move(name_to_save).value_or("")),
        use_(std::move(use)) {
    enter(app.paths.browse);
  }

  void draw(Ui& ui) override {
    Rect inside = dialog_sheet(ui, {720, 620}, title_);
    Rect place = inside.take_top(button_height, gap);
    Rect foot = inside.take_bottom(button_height, gap);
    const Rect field = inside.take_bottom(button_height + 4, gap);
    if (button_from_left(ui, place, {say("file.parent"), Icon::up, Look::icon_only})) {
      enter(folder().parent_path());
    }
    ui.text(place.inset(4, 0), folder().string(), {Font::body, colours::faint});
    ui.fill(inside, colours::black.faded(0.22), corner_radius);
    if (trouble_) {
      ui.paragraph(inside.inset(16), sentence(words_for(*trouble_)), {Font::body, colours::bad});
    }
    draw_entries(ui, inside.inset(4));
    text_field(ui, field, {.name = say("file.name"), .keeps_keyboard = true}, name_);

    if (button_from_right(ui, foot,
                          {saves_ ? say("file.save-here") : say("file.open-this"), Icon::none,
                           Look::primary, !trim(name_).empty(), KeyPress{Key::enter}})) {
      accept(typed_path());
    }
    if (button_from_right(ui, foot,
                          {.label = say("button.cancel"), .shortcut = KeyPress{Key::escape}})) {
      app_.navigator.close_dialog();
    }
  }

 private:
  struct Entry {
    bool is_file = false;
    std::string name;

    auto operator<=>(const Entry&) const = default;
  };

  const fs::path& folder() const { return app_.paths.browse; }

  void enter(const fs::path& next) {
    std::error_code ignored;
    const fs::path resolved = canonical(next, ignored);
    app_.paths.browse = resolved.empty() ? next : resolved;
    entries_.clear();
    trouble_.reset();
    std::vector<fs::path> listed;
    try {
      listed = entries_of(folder());
    } catch (const MachineError& error) {
      trouble_ = error;
    }
    for (const fs::path& each : listed) {
      if (!each.filename().string().starts_with('.')) {
        entries_.push_back({!is_directory(each, ignored), each.filename()});
      }
    }
    std::ranges::sort(entries_, std::less());
    scroll_to_ = 0;
  }

  void draw_entries(Ui& ui, Rect view) {
    std::optional<Entry> clicked;
    const auto draw_entry = [&](std::size_t i, Rect row) {
      const Entry& entry = entries_[i];
      clicked = list_row(ui, row, entry.name, entry.name == name_).clicked ? entry : clicked;
      Rect inside = row.inset(12, 0);
      ui.icon(entry.is_file ? Icon::page : Icon::folder, inside.take_left(20, gap).centre(), 19,
              entry.is_file ? colours::faint : colours::saffron);
      ui.text(inside, entry.name);
    };
    list(ui, "files", view, entries_.size(), 32, draw_entry,
         std::exchange(scroll_to_, std::nullopt));
    if (clicked && (!clicked->is_file || clicked->name == name_)) {
      accept(folder() / clicked->name);
    } else if (clicked) {
      name_ = clicked->name;
    }
  }

  fs::path typed_path() const { return folder() / with_home(trim(name_)); }

  void accept(const fs::path& path) {
    std::error_code ignored;
    if (is_directory(path, ignored)) {
      name_ = path == typed_path() ? "" : name_;
      enter(path);
      return;
    }
    bool replaces = false;
    if (saves_ && !app_.attempt(say("failed.save"), [&] { replaces = is_there(path); })) {
      return;
    }
    if (replaces) {
      app_.navigator.open_dialog(
          question_dialog(app_, say("file.replace-title"),
                          say("file.exists", {{"name", excerpt(path.filename().string())}}),
                          {{say("file.replace"), {}, [this, path] { finish(path); }}}));
    } else {
      finish(path);
    }
  }

  void finish(const fs::path& path) {
    // Closed first, as `use_` may open a dialog of its own.
    app_.navigator.close_dialog();
    if (!app_.attempt(saves_ ? say("failed.save") : say("failed.open"), [&] { use_(path); })) {
      app_.navigator.open_dialog(std::make_unique<FileDialog>(*this));
    }
  }

  App& app_;
  Message title_;
  bool saves_;
  std::string name_;
  std::function<void(const fs::path&)> use_;
  std::vector<Entry> entries_;
  std::optional<Error> trouble_;
  std::optional<std::size_t> scroll_to_;
};

}  // namespace

ScreenPtr file_dialog(App& app, Message title, std::optional<std::string> name_to_save,
                      std::function<void(const fs::path&)> use) {
  return std::make_unique<FileDialog>(app, std::move(title), std::move(name_to_save),
                                      std::move(use));
}

}  // namespace bagh::viewer
