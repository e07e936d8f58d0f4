// An outside program as an entrant of a match.
#pragma once

#include <string>

#include "cli/play/ugi_program.hpp"
#include "engine/players/match.hpp"

namespace bagh {

/// Starts the program, and throws InputError if it does not answer in UGI. Games that are played at
/// once each have their own copy. A copy goes on to the next game unless it has forfeited, and the
/// last ones end with the entrant.
Entrant outside_entrant(const std::string& command, const UgiLimits& limits,
                        Repetition repetition = Repetition::draw);

}  // namespace bagh
