#include "cli/play/outside_player.hpp"

#include <cstdint>
#include <memory>
#include <mutex>
#include <utility>
#include <vector>

#include "io/errors.hpp"

namespace bagh {
namespace {

/// The copies that are between games. Starting one can take far longer than a game.
class IdlePrograms {
 public:
  IdlePrograms(std::string command, const UgiLimits& limits, Repetition repetition)
      : command_(std::move(command)), limits_(limits), repetition_(repetition) {
    give_back(std::make_unique<UgiProgram>(command_, limits_, repetition_));
  }
  IdlePrograms(const IdlePrograms&) = delete;
  IdlePrograms& operator=(const IdlePrograms&) = delete;
  ~IdlePrograms() {
    for (const std::unique_ptr<UgiProgram>& program : idle_) {
      program->quit();
    }
  }

  std::unique_ptr<UgiProgram> take_for_game(std::uint64_t seed) {
    std::unique_ptr<UgiProgram> program = take_idle();
    // One that has died since its last game has not lost this one.
    if (!program || !begins_game(*program, seed)) {
      program.reset();
      program = std::make_unique<UgiProgram>(command_, limits_, repetition_);
      program->begin_game(seed);
    }
    return program;
  }

  void give_back(std::unique_ptr<UgiProgram> program) {
    const std::scoped_lock lock(mutex_);
    idle_.push_back(std::move(program));
  }

 private:
  static bool begins_game(UgiProgram& program, std::uint64_t seed) {
    try {
      program.begin_game(seed);
      return true;
    } catch (const Forfeit&) {
      return false;
    }
  }

  std::unique_ptr<UgiProgram> take_idle() {
    const std::scoped_lock lock(mutex_);
    if (idle_.empty()) {
      return nullptr;
    }
    std::unique_ptr<UgiProgram> program = std::move(idle_.back());
    idle_.pop_back();
    return program;
  }

  std::string command_;
  UgiLimits limits_;
  Repetition repetition_;
  std::mutex mutex_;
  std::vector<std::unique_ptr<UgiProgram>> idle_;
};

/// For one game, on one thread. It cannot be stopped, but it has its time limit.
class OutsidePlayer final : public Player {
 public:
  OutsidePlayer(std::shared_ptr<IdlePrograms> idle, std::uint64_t seed)
      : idle_(std::move(idle)), seed_(seed) {}
  ~OutsidePlayer() override {
    if (program_) {
      idle_->give_back(std::move(program_));
    }
  }

  Move choose(const LiveGame& live, const StopFlag& /*stop*/) const override {
    live.check_going_on();
    // While it is held here, a forfeit ends it.
    std::unique_ptr<UgiProgram> program =
        program_ ? std::move(program_) : idle_->take_for_game(seed_);
    const Move move = program->choose(live);
    program_ = std::move(program);
    return move;
  }

 private:
  std::shared_ptr<IdlePrograms> idle_;
  std::uint64_t seed_;
  mutable std::unique_ptr<UgiProgram> program_;
};

}  // namespace

Entrant outside_entrant(const std::string& command, const UgiLimits& limits,
                        Repetition repetition) {
  std::shared_ptr<IdlePrograms> idle;
  try {
    idle = std::make_shared<IdlePrograms>(command, limits, repetition);
  } catch (const Forfeit& forfeit) {
    throw InputError({"no-ugi-program", "cannot start {command:quoted} as a UGI program: {cause}"},
                     command, forfeit);
  }
  return {
      .make = [idle](std::uint64_t seed) { return std::make_unique<OutsidePlayer>(idle, seed); },
      .discusses_draws = false};
}

}  // namespace bagh
