#include "viewer/ui/input_queue.hpp"

#include "support/catch.hpp"

namespace bagh::viewer {

TEST_CASE("Each key spells its sign once, and types what the layout gives it") {
  InputQueue queue;
  for (const Event& event :
       std::vector<Event>{LatinSign{'a'}, Typing{"ा"}, LatinSign{'1'}, Typing{"1"}, Typing{"1"},
                          LatinSign{'2'}, Typing{"२"}}) {
    queue.push(event);
  }
  std::string spelt;
  std::string typed;
  while (!queue.empty()) {
    const FrameInput input = queue.next_frame();
    spelt += input.spelt;
    typed += input.typed;
  }
  CHECK(spelt == "a112");
  CHECK(typed == "ा11२");
}

}  // namespace bagh::viewer
