#include "support/carrier_stage.hpp"

#include "support/expect.hpp"

namespace readback {

HttpResponse calle_error(int status, const std::string& code, const Json& details) {
  return {
      status,
      {},
      to_line({{"error", {{"code", code}, {"message", "No call to +14155550100."}, {"details", details}}}})};
}

CarrierStage::CarrierStage(const std::string& database_path, const std::vector<ScriptedPerson>& people,
                           const Clock& clock, FakeCalle::Options options, Meddler meddler)
    : cast(people),
      calle(database_path, cast, clock, options),
      meddler_(std::move(meddler)),
      server_("127.0.0.1", 0, [this](const HttpRequest& request, const HttpServer::Respond& respond) {
        {
          const std::scoped_lock lock(mutex_);
          requests_.push_back(request);
        }
        const PassOn pass_on = [&] { return calle.handle(request); };
        respond(meddler_ ? meddler_(request, pass_on) : pass_on());
      }) {}

CarrierStage::~CarrierStage() {
  EXPECT_THAT(calle.violations(), IsEmpty());
  for (const HttpRequest& request : requests())
    EXPECT_THAT(request.url, testing::AnyOf(StartsWith("/v2/calls"), "/mcp", "/v1/goals?limit=1"));
}

std::vector<HttpRequest> CarrierStage::requests() {
  const std::scoped_lock lock(mutex_);
  return requests_;
}

}  // namespace readback
