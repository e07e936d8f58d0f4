// The part that loads the server with many clients.

#include "support/serving.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <future>
#include <optional>
#include <stdexcept>

#include "engine/notation/notation.hpp"
#include "reading_tools.hpp"

namespace bagh {
namespace {

constexpr int clients = 64;
constexpr std::chrono::seconds load_time(60);

struct Load {
  std::vector<double> seconds;  ///< Of each request that was answered.
  int errors = 0;
};

/// Asks for one position after another on one connection, and makes a new one after an error.
Load keep_asking(int port, const std::function<const std::string&()>& next_position) {
  Load load;
  std::optional<HttpClient> client;
  const auto end = std::chrono::steady_clock::now() + load_time;
  while (std::chrono::steady_clock::now() < end) {
    const std::string& position = next_position();
    try {
      load.seconds.push_back(seconds_for([&] {
        if (!client) {
          client.emplace(port);
        }
        const HttpReply reply = client->get("/api/query?position=" + url_encoded(position));
        if (reply.status != 200 || reply.body.find(position) == std::string::npos) {
          throw std::runtime_error(reply.body);
        }
      }));
    } catch (const std::exception&) {
      ++load.errors;
      client.reset();
    }
  }
  return load;
}

Load load_from_all(int port, const std::vector<std::string>& positions) {
  std::atomic<std::size_t> asked = 0;
  const auto next_position = [&]() -> const std::string& {
    return positions[asked++ % positions.size()];
  };
  std::vector<std::future<Load>> loads(clients);
  for (std::future<Load>& load : loads) {
    load = std::async(std::launch::async, keep_asking, port, next_position);
  }
  Load all;
  for (std::future<Load>& each : loads) {
    const Load load = each.get();
    all.seconds.insert(all.seconds.end(), load.seconds.begin(), load.seconds.end());
    all.errors += load.errors;
  }
  return all;
}

}  // namespace

void bench_serve(Bench& bench) {
  Report::heading("The server, with 64 clients asking about random positions for a minute");
  // Far more than its cache has blocks for.
  std::vector<std::string> positions;
  for (const Position& position : random_positions(bench.game, 200'000, 4)) {
    positions.push_back(format_position(bench.game, position));
  }
  const RunningServer server({"--game", bench.game.name(), "--db", bench.root});
  Load load;
  const double seconds = seconds_for([&] { load = load_from_all(server.port(), positions); });

  bench.report.at_most("Errors", load.errors, "", 0);
  Report::figure("Answers", static_cast<double>(load.seconds.size()) / seconds, "a second");
  if (!load.seconds.empty()) {
    std::ranges::sort(load.seconds);
    Report::figure("The wait, median", 1e3 * load.seconds[load.seconds.size() / 2], "ms");
    Report::figure("The wait, 99th percentile", 1e3 * load.seconds[load.seconds.size() * 99 / 100],
                   "ms");
    Report::figure("The wait, longest", 1e3 * load.seconds.back(), "ms");
  }
}

}  // namespace bagh
