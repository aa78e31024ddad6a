#include "api/front.hpp"

#include <set>
#include "api/french.hpp"
#include "api/messages.hpp"
#include "base/error.hpp"
#include "base/log.hpp"
#include "base/phone_number.hpp"
#include "net/url.hpp"

namespace readback {
namespace {

constexpr int reader_count = 2;
constexpr std::size_t most_waiting_reads = 1'000;

bool is_for_programs(std::string_view path) {
  return path.starts_with("/api/") || path.starts_with("/hooks/") || path.starts_with("/v2/");
}

}  // namespace

HttpResponse reply_to_failure() {
  try {
    throw;
  } catch (const ApiError& error) {
    return error_reply(error.status, error.what());
  } catch (const BadInput& error) {
    return error_reply(400, NumberMask().apply(error.what()));
  } catch (const std::exception& error) {
    log_event(LogLevel::error, "request.failed", {{"cause", NumberMask().apply(error.what())}});
    return error_reply(503, "It could not be done, and nothing was changed. Try again.");
  }
}

bool commit_alone(Database& database, PendingCommit& pending) {
  HttpResponse reply;
  bool committed = true;
  try {
    database.transaction([&] { reply = pending.commit.work(); });
  } catch (const std::exception&) {
    committed = false;
    reply = reply_to_failure();
  }
  pending.respond(std::move(reply));
  return committed;
}

Front::Front(Routes routes, const Gate& gate, Options options)
    : routes_(std::move(routes)),
      gate_(gate),
      options_(std::move(options)),
      server_(
          options_.address, options_.port,
          [this](HttpRequest request, HttpServer::Respond respond) {
            const bool wants_french = header(request.headers, "accept-language").starts_with("fr") &&
                                      request.url.starts_with("/api/");
            receive(std::move(request),
                    [this, wants_french, send = std::move(respond)](std::optional<HttpResponse> response) {
                      if (wants_french) translate_reply(*response);
                      send(finished(*std::move(response)));
                    });
          },
          options_.upgrade) {
  std::set<std::string> taken;
  for (const Route& route : routes_) {
    if (!taken.insert(route.method + route.path).second)
      throw std::logic_error("two routes share " + route.path);
  }
  for (int index = 0; index < reader_count && !options_.database_location.empty(); ++index) {
    readers_.emplace_back([this](const std::stop_token& stop) { read(stop); });
  }
}

Front::~Front() {
  server_.stop();
  readers_.clear();
  // They hold connections, which must not outlive the server.
  commits_.take_all();
}

void Front::receive(HttpRequest request, HttpServer::Respond respond) {
  PendingCall pending{nullptr, {.http = std::move(request)}, std::move(respond)};
  HttpRequest& http = pending.call.http;
  try {
    if (http.too_large) throw ApiError(413, "The body is larger than the limit of 4 MiB.");
    pending.route = find_route(routes_, pending.call);
    if (pending.route == nullptr &&
        (http.method != "GET" || !options_.other_pages || is_for_programs(path_of(http.url)))) {
      throw ApiError(404, "There is nothing at this address.");
    }
    if (pending.route != nullptr && !pending.route->quick) rate_limit_.count(http.peer, SystemClock().now());
    if (pending.route == nullptr) {
      pending.respond(options_.other_pages(http));
    } else if (pending.route->quick) {
      pass_on(answer_to(pending), pending);
    } else if (reads_.size() < most_waiting_reads) {
      reads_.put(std::move(pending));
    } else {
      throw ApiError(503, "Too many requests are waiting.");
    }
  } catch (const std::exception&) {
    pending.respond(reply_to_failure());
  }
}

Answer Front::answer_to(PendingCall& pending) {
  const std::shared_lock lock(settings_lock_);
  gate_.admit(*pending.route, pending.call);
  return pending.route->handle(pending.call);
}

void Front::pass_on(Answer answer, PendingCall& pending) {
  if (auto* response = std::get_if<HttpResponse>(&answer)) {
    pending.respond(std::move(*response));
  } else if (commits_.put({std::get<Commit>(std::move(answer)), std::move(pending.respond)}) == 0) {
    options_.wake_writer();
  }
}

void Front::read(const std::stop_token& stop) {
  std::optional<Database> database;
  while (auto pending = reads_.wait_and_take(stop)) {
    Answer answer;
    try {
      pending->call.database = database ? &*database : &database.emplace(options_.database_location);
      database->read_together([&] { answer = answer_to(*pending); });
    } catch (const std::exception&) {
      answer = reply_to_failure();
    }
    pass_on(std::move(answer), *pending);
  }
}

HttpResponse Front::finished(HttpResponse response) const {
  response.headers.emplace("readback-mode", name_of(options_.mode));
  if (response.status == 429) response.headers.emplace("retry-after", "1");
  if (response.status != 202) {
    response.headers.emplace("x-content-type-options", "nosniff");
    response.headers.emplace("cache-control", "no-store");
  }
  if (options_.on_reply) options_.on_reply(response.status);
  return response;
}

}  // namespace readback
