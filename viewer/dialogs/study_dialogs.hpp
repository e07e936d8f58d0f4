// The dialogs in which a person types into a study. They pass on each change as it is made, so
// nothing that ends them loses it; "Discard" passes on what they began with.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "analysis/studies/study_tags.hpp"
#include "viewer/app/app.hpp"

namespace bagh::viewer {

ScreenPtr comment_dialog(App& app, Message title, std::string comment,
                         std::function<void(const std::string&)> use, std::function<void()> done);

/// For the record's names and result. If `use` throws InputError, the dialog shows why and stays.
ScreenPtr details_dialog(App& app, const Record& record,
                         std::function<void(const Names&, std::optional<Winner>)> use,
                         std::function<void()> done);

}  // namespace bagh::viewer
