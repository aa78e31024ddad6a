#include "line/line.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <future>

#include "base/environment.hpp"

namespace readback::line {
namespace {

std::vector<Agent> prepare_agents(const LineSettings& settings, const Line::Options& options) {
  std::vector<Agent> agents;
  for (const Tenant& tenant : settings.tenants) {
    if (tenant.fault != Fault::none && options.mode == Mode::live)
      throw BadInput(fmt::format("line.tenants: {} has a fault, which is for the sandbox only", tenant.id));
    agents.emplace_back(tenant, options.directory);
  }
  return agents;
}

std::map<std::string, std::string> keys_from_environment(const LineSettings& settings) {
  constexpr std::size_t shortest_key = 16;
  std::map<std::string, std::string> keys;
  for (const Tenant& tenant : settings.tenants) {
    if (tenant.key_variable.empty()) continue;
    const std::string key = secret_from_environment(tenant.key_variable.c_str()).value_or("");
    if (key.size() < shortest_key)
      throw BadInput(fmt::format("{}: must hold the key of {}, of at least {} characters",
                                 tenant.key_variable, tenant.id, shortest_key));
    for (const auto& [other, theirs] : keys) {
      if (theirs == key)
        throw BadInput(fmt::format("{}: holds the key of {} too", tenant.key_variable, other));
    }
    keys[tenant.id] = key;
  }
  return keys;
}

// Patterns and word lists are built when first used.
void rehearse(const Agent& agent) {
  Screening screening(agent.tenant.rules);
  screening.hear(Side::caller, "It is 555 0100, or me@example.com", {});
  screening.transcript();
  read_live_event(live_audio(agent.apology_audio));
}

}  // namespace

Line::Line(LineSettings line_settings, Options line_options)
    : settings(std::move(line_settings)),
      options(std::move(line_options)),
      agents(prepare_agents(settings, options)),
      tokens(settings.token_life),
      keys_(keys_from_environment(settings)),
      keeper_(agents, options.database_location, options.key_path, settings.longest_call),
      exchange_{loop_, settings, options.model, tokens, keeper_},
      thread_([this] { loop_.run(); }) {
  if (options.model.base_url.starts_with("https")) prepare_tls();
  std::promise<void> ready;
  loop_.post([&] {
    rehearse(agents.at(0));
    sweep();
    ready.set_value();
  });
  ready.get_future().wait();
}

Line::~Line() {
  loop_.post([this] {
    while (!exchange_.calls.empty()) exchange_.calls.begin()->second->end(EndReason::service_stopped);
    // For the goodbyes to go out.
    loop_.at(SteadyClock::now() + 20ms, [this] { loop_.stop(); });
  });
}

HttpServer::Upgrade Line::upgrade() {
  return {stream_path, [this](HttpRequest request, int descriptor) {
            loop_.post([this, upgraded = std::move(request), descriptor] {
              // Strangers who open streams and say nothing must not take all our descriptors.
              constexpr std::size_t most_unadmitted = 1'000;
              std::size_t admitted = 0;
              for (const auto& tenant : exchange_.admitted) admitted += tenant.second;
              if (exchange_.calls.size() - admitted >= most_unadmitted) return void(close(descriptor));
              const auto call = std::make_shared<Call>(exchange_);
              exchange_.calls[call.get()] = call;
              call->answer(upgraded, descriptor);
            });
          }};
}

bool Line::is_key_of(const Agent& agent, const std::string& secret) const {
  const auto key = keys_.find(agent.tenant.id);
  return (key != keys_.end() && same_secret(key->second, secret)) ||
         (agent.tenant.is_synthetic && same_secret(probes_key, secret));
}

void Line::sweep() {
  keeper_.sweep();
  loop_.at(SteadyClock::now() + 1min, [this] { sweep(); });
}

}  // namespace readback::line
