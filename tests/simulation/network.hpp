#pragma once

#include "simulation/world.hpp"

namespace readback::simulation {

inline constexpr const char* calle_url = "https://calle.example.com";
inline constexpr const char* twilio_url = "https://twilio.example.com";

// From a node to the carriers. Messages are delayed, so they overtake each other, and in a storm lost or
// refused.
class Network final : public Transport {
 public:
  explicit Network(Node& node) : node_(node) {}

  void send(HttpRequest request, Duration timeout, std::function<void(HttpResult)> done) override;
  void wait(Duration /*most*/) override {}
  bool busy() const override { return in_flight_ > 0; }

 private:
  Node& node_;
  int in_flight_ = 0;
};

// From Twilio to whichever node is up. Its webhooks are delayed, lost and repeated.
class Webhooks final : public Transport {
 public:
  explicit Webhooks(World& world) : world_(world) {}

  void send(HttpRequest request, Duration timeout, std::function<void(HttpResult)> done) override;
  void wait(Duration /*most*/) override {}
  bool busy() const override { return false; }

 private:
  HttpResult take(const HttpRequest& request);

  World& world_;
};

}  // namespace readback::simulation
