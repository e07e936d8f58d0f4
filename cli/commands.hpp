// Every command. Each is made in the file of its name in cli/commands/.
#pragma once

#include <array>
#include <memory>

#include "cli/command.hpp"

namespace bagh {

std::unique_ptr<Command> view_command();
std::unique_ptr<Command> solve_command();
std::unique_ptr<Command> query_command();
std::unique_ptr<Command> review_command();
std::unique_ptr<Command> course_command();
std::unique_ptr<Command> puzzles_command();
std::unique_ptr<Command> openings_command();
std::unique_ptr<Command> find_positions_command();
std::unique_ptr<Command> sample_command();
std::unique_ptr<Command> diagram_command();
std::unique_ptr<Command> info_command();
std::unique_ptr<Command> verify_command();
std::unique_ptr<Command> pack_command();
std::unique_ptr<Command> stats_command();
std::unique_ptr<Command> games_command();
std::unique_ptr<Command> remove_command();
std::unique_ptr<Command> serve_command();
std::unique_ptr<Command> perft_command();
std::unique_ptr<Command> play_command();
std::unique_ptr<Command> engine_command();
std::unique_ptr<Command> match_command();
std::unique_ptr<Command> exam_command();

/// In the order of the help.
// clang-format off
inline constexpr std::array all_commands{
    view_command,
    solve_command,
    query_command,
    review_command,
    course_command,
    puzzles_command,
    openings_command,
    find_positions_command,
    sample_command,
    diagram_command,
    info_command,
    verify_command,
    pack_command,
    stats_command,
    games_command,
    remove_command,
    serve_command,
    play_command,
    engine_command,
    match_command,
    exam_command,
    perft_command,
};
// clang-format on

}  // namespace bagh
