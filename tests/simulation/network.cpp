#include "simulation/network.hpp"

#include "net/url.hpp"
#include "simulation/checks.hpp"
#include "simulation/node.hpp"

namespace readback::simulation {
namespace {

Duration delay_in(World& world) {
  return world.chance.up_to(world.happens(&Weather::lost_messages) ? 6'000ms : 120ms);
}

// Empty unless it asks for a call.
std::string intent_dialled_by(const HttpRequest& request) {
  if (request.method != "POST") return "";
  if (request.url.ends_with("/v2/calls")) return Json::parse(request.body)["metadata"]["readback_intent"];
  const std::string url =
      request.url.ends_with("/Calls.json") ? form_value(read_form(request.body), "Url") : "";
  return query_value(url.substr(0, url.find('#')), "call");
}

void when_awake(Node& node, const std::weak_ptr<Node::Life>& life, const std::function<void()>& work) {
  if (life.expired()) return;
  node.is_awake() ? work()
                  : node.world.after(node.frozen_until - node.world.clock.now(),
                                     [&node, life, work] { when_awake(node, life, work); });
}

// It may come after the sender has died.
void arrive(World& world, HttpRequest request, Duration timeout,
            const std::function<void(Duration, HttpResult)>& answer) {
  const HttpResult timed_out{.failure = "Timeout was reached"};
  if (world.happens(&Weather::lost_messages)) return answer(timeout, timed_out);
  if (world.happens(&Weather::refusals)) {
    const HttpResponse throttled{
        429, {{"retry-after", "2"}}, R"({"code": 20429, "error": {"code": "rate_limit_exceeded"}})"};
    return answer(delay_in(world), {world.chance.below(2) == 0 ? throttled : HttpResponse{503}});
  }
  const std::string intent = intent_dialled_by(request);
  const bool is_twilio = request.url.starts_with(twilio_url);
  request.url.erase(0, std::string_view(is_twilio ? twilio_url : calle_url).size());
  const std::optional<HttpResponse> response =
      is_twilio ? world.twilio->handle(request) : world.calle->handle_all({&request, 1})[0];
  if (!intent.empty() && response && response->status / 100 == 2)
    note_call_made(world, intent, Json::parse(response->body)[is_twilio ? "sid" : "id"]);
  !response || world.happens(&Weather::lost_messages) ? answer(timeout, timed_out)
                                                      : answer(delay_in(world), {response});
}

}  // namespace

void Network::send(HttpRequest request, Duration timeout, std::function<void(HttpResult)> done) {
  World& world = node_.world;
  const std::string intent = intent_dialled_by(request);
  if (!intent.empty()) check_guards(world, node_, intent);
  ++in_flight_;
  const std::weak_ptr life = node_.life;
  const auto answer = [this, &node = node_, life, done](Duration delay, const HttpResult& result) {
    node.world.after(delay, [this, &node, life, done, result] {
      when_awake(node, life, [this, done, result] {
        --in_flight_;
        done(result);
        node_.next_step = node_.world.clock.now();
      });
    });
  };
  // The worst moment: it has committed to the request, and not sent it.
  if (world.happens(&Weather::freezes)) node_.freeze(world.chance.up_to(intent.empty() ? 8s : 90s));
  when_awake(node_, life, [&world, request = std::move(request), timeout, answer, intent] {
    if (world.clock.now() < world.outage_until || (request.may_send && !request.may_send()))
      return answer(10ms, {.may_have_arrived = false, .failure = "Couldn't connect to server"});
    if (!intent.empty()) check_still_wanted(world, intent);
    world.after(delay_in(world),
                [&world, request, timeout, answer] { arrive(world, request, timeout, answer); });
  });
}

void Webhooks::send(HttpRequest request, Duration timeout, std::function<void(HttpResult)> done) {
  if (world_.happens(&Weather::lost_messages))
    world_.after(world_.chance.up_to(1min), [this, request] { take(request); });
  world_.after(delay_in(world_), [this, request = std::move(request), timeout, done = std::move(done)] {
    const HttpResult result = world_.happens(&Weather::lost_messages) ? HttpResult{} : take(request);
    result.response && !world_.happens(&Weather::lost_messages) ? done(result)
                                                                : world_.after(timeout, [done] { done({}); });
  });
}

HttpResult Webhooks::take(const HttpRequest& request) {
  Node& node = *world_.nodes[world_.chance.below(static_cast<int>(world_.nodes.size()))];
  if (!node.is_awake()) return {};
  Routes routes;
  add_webhook_route(routes, node.life->runtime.switchboard.get());
  ApiCall call{.http = request};
  const Commit commit = std::get<Commit>(find_route(routes, call)->handle(call));
  HttpResponse response;
  return {node.step([&](Office& /*office*/) { response = commit.work(); }) ? response : HttpResponse{503}};
}

}  // namespace readback::simulation
