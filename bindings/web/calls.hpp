// The calls of web/src/engine/protocol.ts, which says what each is given and what it answers.
#pragma once

#include <cstdint>

#include "bindings/web/json_forms.hpp"
#include "bindings/web/open_packs.hpp"
#include "bindings/web/request.hpp"

namespace bagh::web {

/// The effort of the page's `perfect`, on every device: a slow phone replies within a second. It
/// decides only how hard the problems are that it sets, and never whether a move is sound.
inline constexpr std::int64_t perfect_effort_on_page = 100'000;

/// Over a network `perfect` looks no further than it must, as each position costs data and time.
inline std::int64_t effort_within_reach(const OpenPacks& packs, const Game& game,
                                        std::int64_t effort) {
  return packs.is_distant(game) ? 0 : effort;
}

using Call = Json(const Request& request, OpenPacks& packs);

// record_calls.cpp
Call games_call;
Call compose_call;
Call read_call;
Call summarise_call;
Call lessons_call;

// play_calls.cpp
Call begin_call;
Call play_call;
Call prepare_call;
Call hint_call;
Call coach_call;
Call offer_draw_call;
Call sound_call;

// study_calls.cpp
Call line_call;
Call explore_call;
Call vary_call;
Call book_call;

// review_calls.cpp
Call review_call;
Call doubt_call;
Call task_call;
Call try_call;
Call explain_call;
Call comment_call;

// exercise_calls.cpp
Call course_call;
Call exercise_call;
Call puzzle_call;
Call is_forced_call;
Call practice_call;

// training_call.cpp
Call training_call;

}  // namespace bagh::web
