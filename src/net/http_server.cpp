#include "net/http_server.hpp"

// Boost 1.74 uses <utility> without including it.
#include <utility>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/core/tcp_stream.hpp>
#include <boost/beast/http.hpp>
#include <sstream>
#include <thread>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"

namespace readback {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
using Tcp = asio::ip::tcp;

constexpr Duration slow_client_timeout = 30s;

class Connection : public std::enable_shared_from_this<Connection> {
 public:
  Connection(Tcp::socket socket, const HttpServer::Handler& handler)
      : stream_(std::move(socket)), handler_(handler) {
    beast::error_code gone;
    stream_.socket().set_option(Tcp::no_delay(true), gone);
    peer_ = stream_.socket().remote_endpoint(gone).address().to_string();
  }

  void read() {
    parser_.emplace();
    parser_->body_limit(limits::http_body_bytes);
    stream_.expires_after(slow_client_timeout);
    http::async_read(stream_, buffer_, *parser_,
                     [self = shared_from_this()](beast::error_code error, std::size_t /*bytes*/) {
                       if (!error) self->handle(self->parser_->release());
                       if (error == http::error::body_limit) self->pass_on({.too_large = true}, false);
                     });
  }

 private:
  void handle(http::request<http::string_body> message) {
    HttpRequest request{.method = std::string(message.method_string()),
                        .url = std::string(message.target()),
                        .body = std::move(message.body())};
    for (const auto& field : message) {
      request.headers[lowercase(std::string(field.name_string()))] = std::string(field.value());
    }
    pass_on(std::move(request), message.keep_alive());
  }

  void pass_on(HttpRequest request, bool keep_alive) {
    request.peer = peer_;
    handler_(std::move(request), [self = shared_from_this(),
                                  keep_alive](std::optional<HttpResponse> response) {
      asio::post(self->stream_.get_executor(), [self, keep_alive, answer = std::move(response)]() mutable {
        answer ? self->write(std::move(*answer), keep_alive) : self->stream_.close();
      });
    });
  }

  void write(HttpResponse response, bool keep_alive) {
    reply_ = {};
    reply_.result(response.status);
    for (const auto& [name, value] : response.headers) reply_.set(name, value);
    reply_.body() = std::move(response.body);
    reply_.keep_alive(keep_alive);
    reply_.prepare_payload();
    stream_.expires_after(slow_client_timeout);
    http::async_write(
        stream_, reply_,
        [self = shared_from_this(), keep_alive](beast::error_code error, std::size_t /*bytes*/) {
          if (!error && keep_alive) self->read();
        });
  }

  beast::tcp_stream stream_;
  const HttpServer::Handler& handler_;
  beast::flat_buffer buffer_;
  std::string peer_;
  std::optional<http::request_parser<http::string_body>> parser_;
  http::response<http::string_body> reply_;
};

}  // namespace

struct HttpServer::Listener {
  void accept() {
    acceptor.async_accept([this](beast::error_code error, Tcp::socket socket) {
      if (!error) {
        std::make_shared<Connection>(std::move(socket), handler)->read();
        accept();
        return;
      }
      // Out of file descriptors, most likely: trying again at once would spin.
      pause.expires_after(50ms);
      pause.async_wait([this](beast::error_code /*cancelled*/) { accept(); });
    });
  }

  asio::io_context context{1};
  Handler handler;
  Tcp::acceptor acceptor{context};
  asio::steady_timer pause{context};
  std::thread thread;
};

HttpServer::HttpServer(const std::string& address, std::uint16_t port, Handler handler)
    : listener_(std::make_unique<Listener>()) {
  listener_->handler = std::move(handler);
  try {
    listener_->acceptor = Tcp::acceptor(listener_->context, {asio::ip::make_address(address), port});
  } catch (const boost::system::system_error& error) {
    throw BadInput(address + ":" + std::to_string(port) +
                   ": cannot be listened on: " + error.code().message());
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
