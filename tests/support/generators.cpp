#include "support/generators.hpp"

#include <algorithm>
#include <memory>
#include <optional>
#include <ostream>
#include <utility>

#include <fmt/format.h>

#include "engine/notation/catalog.hpp"
#include "engine/notation/game_file.hpp"
#include "engine/notation/notation.hpp"
#include "engine/records/record.hpp"
#include "engine/rules/moves.hpp"
#include "io/errors.hpp"
#include "support/samples.hpp"

namespace bagh {

void showValue(const Game& game, std::ostream& out) {
  out << "game: " << format_game_on_one_line(game);
}

void showValue(const Situation& situation, std::ostream& out) {
  showValue(situation.game, out);
  out << "\nposition: " << format_position(situation.game, situation.position);
}

void showValue(const LiveGame& live, std::ostream& out) {
  showValue(Situation{live.game(), live.start()}, out);
  if (!live.moves().empty()) {
    out << "\nmoves: " << format_moves(live.game(), live.moves())
        << "\nleading to: " << format_position(live.game(), live.position());
  }
}

void showValue(const Record& record, std::ostream& out) {
  out << format_record(record);
}

namespace gen {
namespace {

// The functions named draw_ run inside rc::gen::exec, which shrinks each draw in its turn.

Point draw_point(PointSet from) {
  return *std::next(from.begin(), *between(0, from.size() - 1));
}

PointSet draw_points(PointSet from, int count) {
  PointSet chosen;
  while (chosen.size() < count) {
    chosen = chosen.with(draw_point(from - chosen));
  }
  return chosen;
}

Line draw_line(PointSet points, Point through) {
  const PointSet chosen = draw_points(points.without(through), *between(1, 3)).with(through);
  Line line(chosen.begin(), PointSet::end());
  std::ranges::rotate(line, line.begin() + *between(0, chosen.size() - 1));
  return line;
}

/// Each line comes with its images under a rotation of `fold` points at a time.
std::vector<Line> draw_lines(int size, int fold) {
  const auto turned = [&](Point point) {
    const int i = index_of(point);
    return i >= size - size % fold ? point : point_at(i - i % fold + (i + 1) % fold);
  };
  const PointSet points = PointSet::first(size);
  std::vector<Line> lines;
  int more = *between(0, 4);
  for (PointSet unused = points; !unused.empty() || more-- > 0;) {
    Line line = draw_line(points, draw_point(unused.empty() ? points : unused));
    for (int turn = 0; turn < fold; ++turn) {
      lines.push_back(line);
      for (Point& point : line) {
        unused = unused.without(point);
        point = turned(point);
      }
    }
  }
  return lines;
}

std::vector<Place> grid_places(int size) {
  std::vector<Place> places;
  places.reserve(size);
  for (int i = 0; i < size; ++i) {
    const int column = i % 4;
    const int row = i / 4;
    places.push_back({fmt::format("{}{}", "ABCD"[column], row + 1), static_cast<double>(column),
                      static_cast<double>(row)});
  }
  return places;
}

Game draw_game(int most_points) {
  const int size = *between(4, most_points);
  const int tigers = *between(1, std::min(3, size - 2));
  const int goats = *between(1, size - tigers);
  const int captures = *between(1, std::min(goats, 4));
  const int opening = *between(1, std::min(goats, 3));
  const PointSet tiger_starts = draw_points(PointSet::first(size), tigers);
  // Lines that contradict each other are drawn again. A symmetry makes that more likely, so it is
  // given up in the end.
  const int fold = *between(1, std::min(size, 5));
  for (int attempt = 0;; ++attempt) {
    try {
      return {"random",
              std::make_shared<const Board>(grid_places(size),
                                            draw_lines(size, attempt < 30 ? fold : 1)),
              Rules{tiger_starts, goats, captures, opening}};
    } catch (const InputError&) {
      continue;
    }
  }
}

Game draw_village_game(int most_points) {
  const Game plain = draw_game(most_points);
  Rules rules = plain.with({.opening_goats = 1}).rules();
  rules.first = *one_in(2) ? Side::tigers : Side::goats;
  rules.kills_compulsory = *one_in(2);
  const PointSet free = plain.board().points() - rules.tiger_starts;
  GoatStarts& starts = rules.goat_starts;
  starts.points = draw_points(free, *between(0, std::min(rules.goats, 3)));
  if (!*one_in(3)) {
    // The piles are often mirror images, so that some symmetry is left.
    const std::vector<Symmetry>& symmetries = plain.board().symmetries();
    const Symmetry& mirror = symmetries[*between(0, static_cast<int>(symmetries.size()) - 1)];
    const PointSet first = PointSet::of(draw_point(free));
    for (const Point point : (first | mirror(first) | mirror(mirror(first))) & free) {
      starts = {starts.points.with(point), starts.piles.with(point, *between(1, 2))};
    }
    for (const Point point : starts.points - starts.piles.points()) {
      starts.piles = starts.piles.with(point, *one_in(4) ? *between(1, 3) : 0);
    }
    rules.goats = starts.count();
    rules.captures_to_win = *between(1, rules.goats);
  }
  return plain.with_rules(rules);
}

Position draw_position(const Game& game) {
  Position position;
  position.to_move = *one_in(2) ? Side::tigers : Side::goats;
  position.killed = *between(0, game.captures_to_win() - 1);
  position.tigers = draw_points(game.board().points(), game.tigers());
  if (game.has_piles()) {
    std::mt19937_64 random(*seeds());
    return random_position(game, random);
  }
  const int opening = game.opening_goats() > 1 ? game.opening_goats() : 0;
  const int alive = game.goats() - position.killed;
  position.goats = draw_points(game.board().points() - position.tigers,
                               *between(std::max(0, opening - position.killed), alive));
  position.shed = alive - position.goats.size();
  return position;
}

/// An odd choice takes back the mover's last step, if it can.
Move chosen_move(const LiveGame& live, int choice) {
  const std::vector<Move> moves = legal_moves(live.game(), live.position());
  if (choice % 2 == 1 && live.quiet_plies() >= 2) {
    const Move last = live.moves()[live.moves().size() - 2];
    if (const Move back = Move::step(last.to, last.from); std::ranges::count(moves, back) == 1) {
      return back;
    }
  }
  return moves[choice / 2 % moves.size()];
}

}  // namespace

rc::Gen<int> between(int least, int most) {
  return rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least, most + 1));
}

rc::Gen<bool> one_in(int times) {
  return rc::gen::map(between(1, times), [=](int drawn) { return drawn == times; });
}

rc::Gen<std::uint64_t> seeds() {
  return rc::gen::noShrink(rc::gen::cast<std::uint64_t>(between(0, 999'999)));
}

rc::Gen<std::string> bytes(int longest) {
  return rc::gen::map(lists(longest, rc::gen::cast<char>(between(0, 255))),
                      [](std::vector<char> all) { return std::string(all.begin(), all.end()); });
}

rc::Gen<Game> games(int most_points) {
  return rc::gen::exec([=] { return draw_game(most_points); });
}

rc::Gen<Game> village_games(int most_points) {
  return rc::gen::exec([=] { return draw_village_game(most_points); });
}

rc::Gen<Game> built_in_games() {
  return rc::gen::map(between(0, static_cast<int>(catalog().size()) - 1),
                      [](int i) { return built_in_game(catalog()[i].name); });
}

rc::Gen<Situation> positions(const rc::Gen<Game>& of) {
  return rc::gen::mapcat(of, [](const Game& game) { return positions(game); });
}

rc::Gen<Situation> positions(const Game& game) {
  return rc::gen::exec([=] { return Situation{game, draw_position(game)}; });
}

rc::Gen<Situation> starts(const rc::Gen<Game>& of) {
  return rc::gen::map(of, [](const Game& game) { return Situation{game, game.start()}; });
}

rc::Gen<LiveGame> open_games(const Game& game, const std::function<bool(const Position&)>& suits) {
  const auto is_wanted = [=](const Situation& at) {
    return !ending_of(at.game, at.position) && (!suits || suits(at.position));
  };
  return rc::gen::map(rc::gen::suchThat(positions(game), is_wanted),
                      [](const Situation& at) { return LiveGame(at.game, at.position); });
}

rc::Gen<LiveGame> histories(const rc::Gen<Situation>& from, int most_plies) {
  return rc::gen::apply(
      [](const Situation& start, const std::vector<int>& choices) {
        LiveGame live(start.game, start.position);
        for (std::size_t i = 0; i < choices.size() && !live.is_over(); ++i) {
          live.play(chosen_move(live, choices[i]));
        }
        return live;
      },
      from, lists(most_plies, between(0, 255)));
}

}  // namespace gen
}  // namespace bagh
