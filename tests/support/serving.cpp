#include "support/serving.hpp"

#include <array>
#include <sstream>
#include <stdexcept>
#include <utility>

#include <fmt/format.h>
#include <netinet/in.h>
#include <poll.h>
#include <sys/socket.h>

#include "io/text.hpp"

namespace bagh {
namespace {

Descriptor connect_to(int port) {
  Descriptor socket(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
  const sockaddr_in address{
      AF_INET, htons(static_cast<std::uint16_t>(port)), {htonl(INADDR_LOOPBACK)}};
  if (connect(socket.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0) {
    throw std::runtime_error("cannot connect to the server");
  }
  return socket;
}

std::vector<std::string> serve_on(int port, std::vector<std::string> options) {
  options.insert(options.begin(), {"serve", "--port", std::to_string(port)});
  return bagh_command(options);
}

}  // namespace

std::string url_encoded(std::string_view text) {
  std::string encoded;
  for (const char c : text) {
    encoded += is_letter(c) || is_digit(c) ? std::string(1, c)
                                           : fmt::format("%{:02X}", static_cast<unsigned char>(c));
  }
  return encoded;
}

std::string request_for(const std::string& target, const std::string& headers,
                        const std::string& method) {
  return fmt::format("{} {} HTTP/1.1\r\nHost: 127.0.0.1\r\n{}\r\n", method, target, headers);
}

HttpClient::HttpClient(int port) : socket_(connect_to(port)) {}

bool HttpClient::send(std::string_view bytes) const {
  return ::send(socket_.get(), bytes.data(), bytes.size(), MSG_NOSIGNAL) == std::ssize(bytes);
}

HttpReply HttpClient::read_head() {
  constexpr std::string_view end = "\r\n\r\n";
  while (unread_.find(end) == std::string::npos) {
    read_more();
  }
  const std::size_t size = unread_.find(end);
  std::istringstream lines(unread_.substr(0, size));
  unread_.erase(0, size + end.size());

  HttpReply reply;
  std::string line;
  lines >> line >> reply.status;
  for (std::getline(lines, line); std::getline(lines, line);) {
    const std::size_t colon = line.find(':');
    reply.headers[line.substr(0, colon)] = trim(std::string_view(line).substr(colon + 1));
  }
  return reply;
}

HttpReply HttpClient::read_reply() {
  HttpReply reply = read_head();
  const std::size_t size = reply.status == 304 ? 0 : std::stoul(reply.headers.at("Content-Length"));
  while (unread_.size() < size) {
    read_more();
  }
  reply.body = unread_.substr(0, size);
  unread_.erase(0, size);
  return reply;
}

HttpReply HttpClient::get(const std::string& target, const std::string& headers) {
  send(request_for(target, headers));
  return read_reply();
}

std::string HttpClient::read_to_end() {
  while (read_some()) {
  }
  return std::exchange(unread_, "");
}

bool HttpClient::read_some() {
  pollfd wanted{socket_.get(), POLLIN, 0};
  if (poll(&wanted, 1, 60'000) == 0) {
    throw std::runtime_error("the server was silent for a minute");
  }
  std::array<char, 16'384> piece{};
  const ssize_t count = recv(socket_.get(), piece.data(), piece.size(), 0);
  unread_.append(piece.data(), count > 0 ? count : 0);
  return count > 0;
}

void HttpClient::read_more() {
  if (!read_some()) {
    throw std::runtime_error("the server hung up");
  }
}

RunningServer::RunningServer(const std::vector<std::string>& options, int port)
    : process_(serve_on(port, options)),
      url_(process_.read_line()),
      port_(std::stoi(url_.substr(url_.rfind(':') + 1))) {}

HttpReply RunningServer::get(const std::string& target, const std::string& headers) const {
  return reply_to(request_for(target, headers));
}

HttpReply RunningServer::reply_to(std::string_view bytes) const {
  HttpClient client(port_);
  client.send(bytes);
  return client.read_reply();
}

}  // namespace bagh
