// Every reason for which a move is refused. Each is a whole sentence whose facts are only points,
// counts and the user's text, so that a front end can put it into another language.
#pragma once

#include "io/errors.hpp"

namespace bagh::refusals {

// The game is over.
inline constexpr ErrorCode after_last_kill{
    "move-after-last-kill",
    "the game is over: the tigers have killed {killed:goat}, so the tigers have won"};
inline constexpr ErrorCode after_tigers_trapped{
    "move-after-tigers-trapped", "the game is over: the tigers are trapped, so the goats have won"};
inline constexpr ErrorCode after_goats_blocked{
    "move-after-goats-blocked", "the game is over: the goats have no move, so the tigers have won"};

// It is not the turn for such a move.
inline constexpr ErrorCode placement_on_tigers_turn{
    "placement-on-tigers-turn", "it is the tigers' turn, so no goat can be placed"};
inline constexpr ErrorCode shed_empty{"shed-empty",
                                      "the shed is empty, so a goat on the board must step"};
inline constexpr ErrorCode goat_in_shed{"goat-in-shed", "goats cannot step while 1 is in the shed"};
inline constexpr ErrorCode goats_in_shed{"goats-in-shed",
                                         "goats cannot step while {shed} are in the shed"};
inline constexpr ErrorCode opening_not_over{
    "opening-not-over", "the goats place {opening} before the tigers move, and have {left} to go"};
inline constexpr ErrorCode kill_is_compulsory{
    "kill-is-compulsory", "kills are compulsory, and the tiger on {tiger} can kill on {victim}"};

// Only the game's history is against it.
inline constexpr ErrorCode repetition_is_banned{
    "repetition-is-banned", "{from}{to} would repeat a position, and repetition is banned"};

// The side to move has no piece there.
inline constexpr ErrorCode no_goat_there{"no-goat-there", "there is no goat on {point}"};
inline constexpr ErrorCode no_tiger_there{"no-tiger-there", "there is no tiger on {point}"};
inline constexpr ErrorCode tiger_on_goats_turn{"tiger-on-goats-turn",
                                               "it is the goats' turn, and {point} holds a tiger"};
inline constexpr ErrorCode goat_on_tigers_turn{"goat-on-tigers-turn",
                                               "it is the tigers' turn, and {point} holds a goat"};

// The piece cannot get there.
inline constexpr ErrorCode same_point{"same-point",
                                      "the piece on {point} must move to another point"};
inline constexpr ErrorCode too_far_for_goat{
    "too-far-for-goat", "{to} is too far from {from}: a goat steps to the next point"};
inline constexpr ErrorCode too_far_for_tiger{
    "too-far-for-tiger",
    "{to} is too far from {from}: a tiger steps to the next point or jumps one goat"};
inline constexpr ErrorCode not_on_diagonal{"not-on-diagonal", "{point} is not on a diagonal"};
inline constexpr ErrorCode not_on_one_line{"not-on-one-line",
                                           "{from} and {to} are not on one line"};
inline constexpr ErrorCode goat_jumps{"goat-jumps", "goats never jump"};
inline constexpr ErrorCode jump_over_tiger{"jump-over-tiger",
                                           "a tiger cannot jump over the tiger on {point}"};
inline constexpr ErrorCode no_goat_to_jump{"no-goat-to-jump",
                                           "there is no goat on {point} to jump"};
inline constexpr ErrorCode taken_by_tiger{"taken-by-tiger", "{point} is taken by a tiger"};
inline constexpr ErrorCode taken_by_goat{"taken-by-goat", "{point} is taken by a goat"};

// It is written wrongly.
inline constexpr ErrorCode not_a_move{"not-a-move", "{text:quoted} is not a move"};
inline constexpr ErrorCode no_such_point{"no-such-point", "the board has no point {text:quoted}"};
inline constexpr ErrorCode written_for_tigers{"written-for-tigers", "it is the goats' turn"};
inline constexpr ErrorCode written_for_goats{"written-for-goats", "it is the tigers' turn"};
inline constexpr ErrorCode other_victim{"other-victim", "{from}{to} kills {victim}, not {written}"};
inline constexpr ErrorCode no_victim{"no-victim", "{from}{to} kills no goat, not {written}"};

}  // namespace bagh::refusals
