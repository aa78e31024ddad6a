#include "net/http_server.hpp"

// Boost 1.74 uses <utility> without including it.
#include <utility>

#include <fmt/compile.h>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/basic_parser.hpp>
#include <boost/beast/http/status.hpp>
#include <sstream>
#include <thread>

#include <atomic>
#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "net/event_loop.hpp"
#include "net/url.hpp"

namespace readback {

// What the connections of one server share.
struct Hall {
  HttpServer::Handler handler;
  HttpServer::Upgrade upgrade;
  std::atomic<std::size_t> connections = 0;
  std::atomic<std::size_t> bytes_arriving = 0;
};

namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
using Tcp = asio::ip::tcp;
using Socket = asio::basic_stream_socket<Tcp, asio::io_context::executor_type>;

// For a whole request to arrive, or a reply to be taken.
constexpr Duration slow_client_timeout = 30s;
constexpr std::size_t read_size = 4096;

std::string_view view(beast::string_view text) { return {text.data(), text.size()}; }

// Has Beast parse straight into our own request.
class RequestParser final : public http::basic_parser<true> {
 public:
  RequestParser() {
    body_limit(limits::http_body_bytes);
    header_limit(limits::http_header_bytes);
  }

  HttpRequest request;

 private:
  using Text = beast::string_view;
  using Error = beast::error_code;

  void on_request_impl(http::verb /*verb*/, Text method, Text target, int /*version*/,
                       Error& /*error*/) override {
    request.method = view(method);
    request.url = view(target);
  }
  void on_field_impl(http::field /*field*/, Text name, Text value, Error& /*error*/) override {
    request.headers[lowercase(view(name))] = view(value);
  }
  std::size_t on_body_impl(Text bytes, Error& /*error*/) override {
    request.body += view(bytes);
    return bytes.size();
  }
  std::size_t on_chunk_body_impl(std::uint64_t /*left*/, Text bytes, Error& error) override {
    return on_body_impl(bytes, error);
  }
  void on_response_impl(int /*code*/, Text /*reason*/, int /*version*/, Error& /*error*/) override {}
  void on_header_impl(Error& /*error*/) override {}
  void on_body_init_impl(const boost::optional<std::uint64_t>& /*length*/, Error& /*error*/) override {}
  void on_chunk_header_impl(std::uint64_t /*size*/, Text /*extensions*/, Error& /*error*/) override {}
  void on_finish_impl(Error& /*error*/) override {}
};

// In one piece, so that it takes one system call.
std::string wire_form(const HttpResponse& response, bool keep_alive) {
  std::string text;
  text.reserve(256 + response.body.size());
  fmt::format_to(std::back_inserter(text), FMT_COMPILE("HTTP/1.1 {} {}\r\n"), response.status,
                 view(http::obsolete_reason(http::int_to_status(response.status))));
  for (const auto& [name, value] : response.headers) {
    text.append(name).append(": ").append(value, 0, value.find_first_of("\r\n")).append("\r\n");
  }
  if (response.status != 204)
    text.append("content-length: ").append(std::to_string(response.body.size())).append("\r\n");
  text.append(keep_alive ? "connection: keep-alive\r\n\r\n" : "connection: close\r\n\r\n")
      .append(response.body);
  return text;
}

HttpResponse too_busy(const char* cause) {
  return {503,
          {{"content-type", "application/json"}, {"retry-after", "1"}},
          fmt::format(R"({{"error":{{"code":"unavailable","message":"{}"}}}})", cause)};
}

class Connection : public std::enable_shared_from_this<Connection> {
 public:
  Connection(Socket socket, Hall& hall)
      : socket_(std::move(socket)), timer_(socket_.get_executor()), hall_(hall) {
    ++hall_.connections;
    beast::error_code gone;
    std::ignore = socket_.set_option(Tcp::no_delay(true), gone);
    std::ignore = socket_.non_blocking(true, gone);
    peer_ = socket_.remote_endpoint(gone).address().to_string();
  }

  ~Connection() {
    --hall_.connections;
    hall_.bytes_arriving -= bytes_counted_;
  }

  void start() {
    hall_.connections > limits::http_connections
        ? turn_away("There are more connections than the limit of 4,096.")
        : begin_request();
    watch();
  }

 private:
  // One timer that looks at the deadline now and then costs far less than one for each read and write.
  void watch() {
    timer_.expires_at(std::min(deadline_, SteadyClock::now() + slow_client_timeout / 6));
    timer_.async_wait([weak = weak_from_this()](beast::error_code error) {
      const auto self = error ? nullptr : weak.lock();
      if (self) SteadyClock::now() >= self->deadline_ ? self->close() : self->watch();
    });
  }

  void close() {
    beast::error_code ignored;
    std::ignore = socket_.close(ignored);
  }

  void turn_away(const char* cause) {
    parser_.reset();
    count_arriving(0);
    write(too_busy(cause), false);
    deadline_ = SteadyClock::now() + 1s;
  }

  void count_arriving(std::size_t bytes) {
    hall_.bytes_arriving += bytes - std::exchange(bytes_counted_, bytes);
  }

  void begin_request() {
    parser_.emplace();
    deadline_ = SteadyClock::now() + slow_client_timeout;
    parse();
  }

  void parse() {
    beast::error_code error;
    while (!error && buffer_.size() > 0 && !parser_->is_done())
      buffer_.consume(parser_->put(buffer_.data(), error));
    count_arriving(error == http::error::need_more || (!error && !parser_->is_done())
                       ? parser_->request.body.size()
                       : 0);
    // Small requests, which alerts are, always get through.
    if (bytes_counted_ > limits::http_header_bytes * 2 &&
        hall_.bytes_arriving > limits::http_bytes_arriving) {
      turn_away("More than the limit of 512 MiB is arriving at once.");
    } else if (error == http::error::body_limit) {
      pass_on({.too_large = true}, false);
    } else if (error && (error != http::error::need_more || buffer_.size() > limits::http_header_bytes)) {
      write({.status = error == http::error::header_limit ? 431 : 400}, false);
    } else if (parser_->is_done() && parser_->upgrade() && hall_.upgrade.take &&
               path_of(parser_->request.url) == hall_.upgrade.path) {
      hall_.upgrade.take(std::move(parser_->request), socket_.release(error));
    } else if (parser_->is_done()) {
      pass_on(std::move(parser_->request), parser_->keep_alive());
    } else {
      if (parser_->is_header_done() && parser_->request.headers.erase("expect") > 0) {
        asio::write(socket_, asio::buffer(std::string_view("HTTP/1.1 100 Continue\r\n\r\n")), error);
      }
      read(&Connection::parse);
    }
  }

  void read(void (Connection::*then)()) {
    socket_.async_read_some(buffer_.prepare(read_size),
                            [self = shared_from_this(), then](beast::error_code error, std::size_t bytes) {
                              self->buffer_.commit(bytes);
                              if (!error) ((*self).*then)();
                            });
  }

  // Closing on unread bytes would reset the connection, and could take our reply with it.
  void drain() {
    buffer_.clear();
    read(&Connection::drain);
  }

  void pass_on(HttpRequest request, bool keep_alive) {
    request.peer = peer_;
    deadline_ = SteadyClock::time_point::max();
    const bool head_only = request.method == "HEAD";
    if (head_only) request.method = "GET";
    hall_.handler(std::move(request), [self = shared_from_this(), keep_alive,
                                       head_only](std::optional<HttpResponse> response) {
      asio::post(self->socket_.get_executor(), [self, keep_alive, head_only, answer = std::move(response)] {
        answer ? self->write(*answer, keep_alive, head_only) : self->close();
      });
    });
  }

  void write(const HttpResponse& response, bool keep_alive, bool head_only = false) {
    reply_ = wire_form(response, keep_alive);
    if (head_only) reply_.resize(reply_.size() - response.body.size());
    deadline_ = SteadyClock::now() + slow_client_timeout;
    asio::async_write(
        socket_, asio::buffer(reply_),
        [self = shared_from_this(), keep_alive](beast::error_code error, std::size_t /*bytes*/) {
          if (!error && !keep_alive) std::ignore = self->socket_.shutdown(Tcp::socket::shutdown_send, error);
          if (!error) keep_alive ? self->begin_request() : self->drain();
        });
  }

  Socket socket_;
  asio::steady_timer timer_;
  SteadyClock::time_point deadline_;
  Hall& hall_;
  std::size_t bytes_counted_ = 0;
  std::string peer_;
  beast::flat_buffer buffer_;
  std::optional<RequestParser> parser_;
  std::string reply_;
};

}  // namespace

struct HttpServer::Listener {
  void accept() {
    acceptor.async_accept(context, [this](beast::error_code error, Socket socket) {
      if (!error) {
        std::make_shared<Connection>(std::move(socket), hall)->start();
        accept();
        return;
      }
      // Out of file descriptors, most likely: trying again at once would spin.
      pause.expires_after(50ms);
      pause.async_wait([this](beast::error_code /*cancelled*/) { accept(); });
    });
  }

  Hall hall;
  asio::io_context context{1};
  Tcp::acceptor acceptor{context};
  asio::steady_timer pause{context};
  std::thread thread;
};

HttpServer::HttpServer(const std::string& address, std::uint16_t port, Handler handler, Upgrade upgrade)
    : listener_(std::make_unique<Listener>()) {
  listener_->hall.handler = std::move(handler);
  listener_->hall.upgrade = std::move(upgrade);
  try {
    listener_->acceptor = Tcp::acceptor(listener_->context, {asio::ip::make_address(address), port});
  } catch (const boost::system::system_error& error) {
    throw BadInput(fmt::format("{}:{}: cannot be listened on: {}", address, port, error.code().message()));
  }
  listener_->accept();
  listener_->thread = std::thread([this] { listener_->context.run(); });
}

HttpServer::~HttpServer() { stop(); }

void HttpServer::stop() {
  listener_->context.stop();
  if (listener_->thread.joinable()) listener_->thread.join();
}

std::string HttpServer::url() const {
  std::ostringstream text;
  text << "http://" << listener_->acceptor.local_endpoint();
  return text.str();
}

bool is_ip_address(const std::string& text) {
  beast::error_code error;
  asio::ip::make_address(text, error);
  return !error;
}

}  // namespace readback
