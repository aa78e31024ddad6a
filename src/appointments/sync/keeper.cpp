#include "appointments/sync/keeper.hpp"

#include "api/messages.hpp"
#include "base/crypto.hpp"
#include "base/log.hpp"
#include "net/url.hpp"

namespace readback {
namespace {

constexpr Duration between_syncs = 1min;
constexpr const char* consent_return_path = "/hooks/calendar";

}  // namespace

CalendarKeeper::CalendarKeeper(AppointmentSettings settings, const Clock& clock, Options options)
    : settings_(std::move(settings)), clock_(clock), options_(std::move(options)) {
  if (settings_.calendar) thread_ = std::thread([this] { run(); });
}

CalendarKeeper::~CalendarKeeper() {
  stopping_ = true;
  wake();
  if (thread_.joinable()) thread_.join();
}

void CalendarKeeper::wake() {
  const std::scoped_lock lock(mutex_);
  asked_ = true;
  woken_.notify_one();
}

void CalendarKeeper::run() {
  std::optional<Database> database;
  CalendarAccount account(*settings_.calendar, options_.data_directory, options_.mode, &stopping_);
  for (Instant next; !stopping_;) {
    std::unique_lock lock(mutex_);
    const bool was_asked = woken_.wait_for(lock, 1s, [this] { return std::exchange(asked_, false); });
    lock.unlock();
    try {
      if (!database) database.emplace(options_.database_location);
      const SyncState state = load_sync_state(*database);
      const bool has_news =
          !state.trouble && !Book(*database, Instant()).changed_after(state.pushed, 1).empty();
      if (stopping_ || !(was_asked || has_news || SystemClock().now() >= next)) continue;
      next = SystemClock().now() + between_syncs;
      sync_calendar(*database, settings_, account, clock_);
    } catch (const std::exception& error) {
      log_event(LogLevel::error, "calendar.failed", {{"cause", NumberMask().apply(error.what())}});
    }
  }
}

const CalendarSettings& CalendarKeeper::calendar() const {
  if (!settings_.calendar) throw ApiError(409, "No calendar is configured.");
  return *settings_.calendar;
}

Answer CalendarKeeper::status(const ApiCall& call) const {
  const auto& calendar = settings_.calendar;
  SyncState state = load_sync_state(*call.database);
  if (!calendar || state.identity != calendar->identity()) state = {};
  const bool lacks_token = calendar && calendar->kind != CalendarKind::caldav &&
                           !std::filesystem::exists(CalendarAccount::token_path(options_.data_directory));
  return json_reply({{"kind", calendar ? Json(calendar->kind) : Json()},
                     {"needs_consent", lacks_token},
                     {"synced_at", state.synced_at ? Json(format_time(*state.synced_at)) : Json()},
                     {"trouble", state.trouble}});
}

Answer CalendarKeeper::start_consent(const ApiCall& call) {
  if (calendar().kind == CalendarKind::caldav) throw ApiError(409, "This calendar needs no consent.");
  const std::string origin =
      options_.public_url.empty() ? "http://" + header(call.http.headers, "host") : options_.public_url;
  const std::scoped_lock lock(mutex_);
  consent_ = ask_consent(calendar(), origin + consent_return_path);
  return json_reply({{"url", consent_->url}});
}

// Its `state`, which only the operator's browser was given, is its credential.
Answer CalendarKeeper::finish_consent(const ApiCall& call) {
  std::unique_lock lock(mutex_);
  if (!consent_ || !same_secret(consent_->state, query_value(call.http.url, "state")))
    throw ApiError(403, "This link is wrong, or has been used.");
  const Consent consent = *std::exchange(consent_, std::nullopt);
  lock.unlock();
  try {
    const std::string code = query_value(call.http.url, "code");
    if (!code.empty())
      CalendarAccount(calendar(), options_.data_directory, options_.mode).finish_consent(consent, code);
  } catch (const CalendarTrouble& trouble) {
    throw ApiError(503, trouble.what());
  }
  wake();
  return HttpResponse{303, {{"location", "/book/practice"}}};
}

void CalendarKeeper::add_routes(Routes& routes) {
  const auto sync_now = [this](const ApiCall& /*call*/) {
    calendar();
    wake();
    return no_content();
  };
  routes.insert(
      routes.end(),
      {
          {"GET", "/api/v1/calendar", Scope::viewer, std::bind_front(&CalendarKeeper::status, this)},
          {"POST", "/api/v1/calendar/sync", Scope::operate, sync_now},
          {"POST", "/api/v1/calendar/consent", Scope::admin,
           std::bind_front(&CalendarKeeper::start_consent, this)},
          {"GET", "/hooks/calendar", std::nullopt, std::bind_front(&CalendarKeeper::finish_consent, this)},
      });
}

}  // namespace readback
