#include "module.hpp"

#include "gil.hpp"

PYBIND11_MODULE(_core, module) {
  using namespace bagh::python;
  module.doc() = "The compiled half of bagh. Use the names that the package itself exports.";
  module.attr("version") = BAGH_VERSION;
  guard_exit_and_fork();
  translate_errors();
  bind_games(module);
  bind_planes(module);
  bind_tablebase(module);
  bind_play(module);
  bind_batch(module);
  bind_exam(module);
  bind_solve(module);
}
