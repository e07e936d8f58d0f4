// A running `bagh serve` on 127.0.0.1, and a client that sends it just the bytes that it is given.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "io/system/descriptor.hpp"
#include "support/program.hpp"

namespace bagh {

struct HttpReply {
  int status = 0;
  std::map<std::string, std::string> headers;
  std::string body;
};

/// Every byte but letters and digits as %XX.
std::string url_encoded(std::string_view text);

/// `headers` are whole lines.
std::string request_for(const std::string& target, const std::string& headers = "",
                        const std::string& method = "GET");

/// One connection. It throws if that fails, or is silent for a minute.
class HttpClient {
 public:
  explicit HttpClient(int port);

  /// False if the other end has gone.
  bool send(std::string_view bytes) const;
  HttpReply read_reply();
  /// Of a reply to HEAD.
  HttpReply read_head();
  HttpReply get(const std::string& target, const std::string& headers = "");

  /// Waits until the other end hangs up, and returns what it has sent until then.
  std::string read_to_end();

 private:
  bool read_some();
  void read_more();

  Descriptor socket_;
  std::string unread_;
};

class RunningServer {
 public:
  /// `options` follow `bagh serve`. Returns once it listens.
  explicit RunningServer(const std::vector<std::string>& options, int port = 0);

  const std::string& url() const { return url_; }
  int port() const { return port_; }
  Process& process() { return process_; }

  /// Each on a connection of its own.
  HttpReply get(const std::string& target, const std::string& headers = "") const;
  HttpReply reply_to(std::string_view bytes) const;

 private:
  Process process_;
  std::string url_;
  int port_;
};

}  // namespace bagh
