#include "net/web_socket.hpp"

// Boost 1.74 uses <utility> without including it.
#include <utility>
//
#include <boost/asio/connect.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ssl.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket.hpp>
#include <boost/beast/websocket/ssl.hpp>
#include <deque>

#include "base/limits.hpp"
#include "net/http_server.hpp"
#include "net/url.hpp"

namespace readback {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
using PlainStream = asio::basic_stream_socket<asio::ip::tcp, asio::io_context::executor_type>;
using TlsStream = asio::ssl::stream<PlainStream>;

constexpr Duration time_to_open = 10s;
constexpr Duration time_to_close = 2s;

asio::ssl::context& tls_context() {
  static asio::ssl::context context = [] {
    asio::ssl::context made(asio::ssl::context::tls_client);
    made.set_default_verify_paths();
    made.set_verify_mode(asio::ssl::verify_peer);
    return made;
  }();
  return context;
}

template <typename Stream>
class BeastSocket final : public WebSocket, public std::enable_shared_from_this<BeastSocket<Stream>> {
 public:
  template <typename... More>
  BeastSocket(EventLoop& loop, std::weak_ptr<Listener> listener, More&... more)
      : loop_(loop),
        listener_(std::move(listener)),
        socket_(loop.context().get_executor(), more...),
        resolver_(loop.context()) {
    socket_.auto_fragment(false);
    socket_.read_message_max(limits::web_socket_message_bytes);
  }

  void connect(const std::string& url, const HttpHeaders& headers) {
    address_ = address_in(url);
    socket_.set_option(
        beast::websocket::stream_base::decorator([headers](beast::websocket::request_type& request) {
          request.set("user-agent", "readback");
          for (const auto& [name, value] : headers) request.set(name, value);
        }));
    loop_.at(SteadyClock::now() + time_to_open, this->weak_from_this(), &BeastSocket::give_up_opening);
    // A name takes a trip to another thread.
    if (is_ip_address(address_.host)) {
      const asio::ip::tcp::endpoint endpoint(asio::ip::make_address(address_.host), std::stoi(address_.port));
      return tcp().async_connect(endpoint, then(&BeastSocket::secure));
    }
    resolver_.async_resolve(address_.host, address_.port,
                            [self = this->shared_from_this()](beast::error_code error, const auto& found) {
                              if (error || self->has_ended_) return self->fail(error);
                              asio::async_connect(self->tcp(), found, self->then(&BeastSocket::secure));
                            });
  }

  void accept(const HttpRequest& request, int descriptor) {
    beast::error_code gone;
    std::ignore = tcp().assign(asio::ip::tcp::v6(), descriptor, gone);
    beast::websocket::request_type upgrade(beast::http::verb::get, "/", 11);
    for (const auto& [name, value] : request.headers) upgrade.set(name, value);
    socket_.set_option(beast::websocket::stream_base::decorator(
        [](beast::websocket::response_type& response) { response.set("server", "readback"); }));
    socket_.async_accept(upgrade, then(&BeastSocket::open));
  }

  void send(std::string message) override {
    if (has_ended_ || goodbye_) return;
    waiting_bytes_ += message.size();
    if (waiting_bytes_ > limits::web_socket_backlog_bytes)
      return end_later("it does not read what it is sent");
    waiting_.push_back(std::move(message));
    write();
  }

  void close(int code, const std::string& reason) override {
    if (has_ended_ || goodbye_) return;
    if (!is_open_) return drop();
    goodbye_.emplace(static_cast<beast::websocket::close_code>(code), reason);
    loop_.at(SteadyClock::now() + time_to_close, this->weak_from_this(), &BeastSocket::drop);
    write();
  }

  void drop() override { end_later("it was dropped"); }
  void send_binary_frames() override { socket_.binary(true); }

 private:
  PlainStream& tcp() { return beast::get_lowest_layer(socket_); }

  // A handler that goes on with `step`, unless the last one failed.
  auto then(void (BeastSocket::*step)()) {
    return [self = this->shared_from_this(), step](beast::error_code error, const auto&... /*result*/) {
      error || self->has_ended_ ? self->fail(error) : ((*self).*step)();
    };
  }

  void secure() {
    beast::error_code gone;
    std::ignore = tcp().set_option(asio::ip::tcp::no_delay(true), gone);
    if constexpr (std::is_same_v<Stream, TlsStream>) {
      if (!is_ip_address(address_.host))
        SSL_set_tlsext_host_name(socket_.next_layer().native_handle(), address_.host.c_str());
      socket_.next_layer().set_verify_callback(asio::ssl::host_name_verification(address_.host));
      socket_.next_layer().async_handshake(asio::ssl::stream_base::client, then(&BeastSocket::shake_hands));
    } else {
      shake_hands();
    }
  }

  void shake_hands() {
    socket_.async_handshake(reply_, address_.host_header, address_.target, then(&BeastSocket::open));
  }

  void open() {
    is_open_ = true;
    if (const auto listener = listener_.lock()) listener->opened(*this);
    write();
    read();
  }

  void read() {
    if (listener_.expired()) close(normal, "");
    socket_.async_read(buffer_, then(&BeastSocket::take_message));
  }

  void take_message() {
    if (const auto listener = listener_.lock(); listener && !goodbye_)
      listener->heard(*this, {static_cast<const char*>(buffer_.data().data()), buffer_.size()});
    buffer_.clear();
    read();
  }

  void write() {
    if (!is_open_ || is_writing_ || (waiting_.empty() && !goodbye_)) return;
    is_writing_ = true;
    if (waiting_.empty()) return socket_.async_close(*goodbye_, then(&BeastSocket::drop));
    socket_.async_write(asio::buffer(waiting_.front()), then(&BeastSocket::written));
  }

  void written() {
    is_writing_ = false;
    waiting_bytes_ -= waiting_.front().size();
    waiting_.pop_front();
    write();
  }

  void give_up_opening() {
    if (!is_open_) end({.cause = "it did not answer in time"});
  }

  void fail(beast::error_code error) {
    if (error == beast::websocket::error::upgrade_declined) {
      const int status = static_cast<int>(reply_.result_int());
      return end({.code = status, .cause = "HTTP " + std::to_string(status)});
    }
    // A write may notice the other side's goodbye before the read does.
    const beast::websocket::close_reason& theirs = socket_.reason();
    end({is_open_, theirs.code,
         theirs.reason.empty() ? error.message() : std::string(theirs.reason.c_str())});
  }

  void end_later(const char* cause) {
    loop_.post([self = this->shared_from_this(), cause] {
      self->end({.was_open = self->is_open_, .cause = cause});
    });
  }

  void end(const Closing& closing) {
    if (std::exchange(has_ended_, true)) return;
    beast::error_code ignored;
    resolver_.cancel();
    std::ignore = tcp().close(ignored);
    if (const auto listener = listener_.lock()) listener->closed(*this, closing);
  }

  EventLoop& loop_;
  std::weak_ptr<Listener> listener_;
  beast::websocket::stream<Stream, false> socket_;
  asio::ip::tcp::resolver resolver_;
  Address address_;
  beast::websocket::response_type reply_;
  beast::flat_buffer buffer_;
  std::deque<std::string> waiting_;
  std::size_t waiting_bytes_ = 0;
  std::optional<beast::websocket::close_reason> goodbye_;
  bool is_open_ = false;
  bool is_writing_ = false;
  bool has_ended_ = false;
};

}  // namespace

std::shared_ptr<WebSocket> open_web_socket(EventLoop& loop, const std::string& url,
                                           std::weak_ptr<WebSocket::Listener> listener,
                                           const HttpHeaders& headers) {
  const auto connected = [&](auto socket) -> std::shared_ptr<WebSocket> {
    socket->connect(as_http_url(url), headers);
    return socket;
  };
  return as_http_url(url).starts_with("https")
             ? connected(std::make_shared<BeastSocket<TlsStream>>(loop, std::move(listener), tls_context()))
             : connected(std::make_shared<BeastSocket<PlainStream>>(loop, std::move(listener)));
}

std::shared_ptr<WebSocket> accept_web_socket(EventLoop& loop, const HttpRequest& request, int descriptor,
                                             std::weak_ptr<WebSocket::Listener> listener) {
  auto socket = std::make_shared<BeastSocket<PlainStream>>(loop, std::move(listener));
  socket->accept(request, descriptor);
  return socket;
}

void prepare_tls() { tls_context(); }

}  // namespace readback
