#include "line/keeper.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/files.hpp"
#include "base/log.hpp"
#include "inbox/inbox.hpp"

namespace readback::line {

Keeper::Keeper(std::span<const Agent> agents, const std::string& database_location,
               const std::string& key_path, Duration longest_call)
    : agents_(agents),
      longest_call_(longest_call),
      database_(database_location),
      ledger_(database_, key_path, clock_, random_),
      thread_([this](const std::stop_token& stop) { work(stop); }) {}

void Keeper::began(const Session& session) {
  changes_.put([this, session] { store_.open(session); });
}

void Keeper::heard_emergency(const Session& session) {
  if (session.is_synthetic) return;
  changes_.put([this, session] {
    const std::string message = fmt::format(
        "A caller to {} spoke of an emergency, and was given the fixed instruction.", session.tenant);
    Inbox(database_).add(session.trace, {danger_notice, message}, clock_.now());
  });
}

void Keeper::ended(EndedCall call) {
  changes_.put([this, kept = std::move(call)] { record(kept); });
}

void Keeper::sweep() {
  changes_.put([this] {
    for (Session& session : store_.open_since_before(clock_.now() - longest_call_ - 1min)) {
      session.end_reason = EndReason::crashed;
      record({session, {}, Json::array(), Screening({})});
    }
    retries_archives_ = true;
  });
}

void Keeper::work(const std::stop_token& stop) {
  std::deque<std::function<void()>> waiting;
  while (true) {
    if (waiting.empty()) {
      auto next = changes_.wait_and_take(stop);
      if (!next) return;
      waiting.push_back(*std::move(next));
    }
    std::ranges::move(changes_.take_all(), std::back_inserter(waiting));
    try {
      database_.transaction([&] {
        for (const auto& change : waiting) change();
      });
      waiting.clear();
      if (std::exchange(retries_archives_, false)) archive(Archived::failed);
      archive(Archived::pending);
    } catch (const std::exception& error) {
      log_event(LogLevel::error, "line.store_failed", {{"cause", error.what()}, {"waiting", waiting.size()}});
      if (stop.stop_requested()) return;
      std::this_thread::sleep_for(1s);
    }
  }
}

void Keeper::record(const EndedCall& call) {
  const Session& session = call.session;
  const Agent* agent = find_agent(agents_, session.tenant);
  const Fault fault = agent != nullptr ? agent->tenant.fault : Fault::none;
  if (!store_.end(session.trace, *session.end_reason) || fault == Fault::no_record) return;
  const std::vector<std::string>& screened = call.screening.screened();
  const Json details{
      {"timeline", call.timeline}, {"screened", screened}, {"transcript", call.screening.transcript()}};
  for (int copies = fault == Fault::two_records ? 2 : 1; copies > 0; --copies)
    store_.add_record(session, fault == Fault::zero_duration ? 0ms : call.duration, details);

  constexpr std::array endings{"The caller hung up.",      "The stream was lost.",
                               "The model failed.",        "It reached the time limit.",
                               "The service was stopped.", "The service crashed, and its words are lost."};
  std::string card = fmt::format("A call to {} lasted {} s. {}", session.tenant, whole_seconds(call.duration),
                                 endings.at(static_cast<std::size_t>(*session.end_reason)));
  if (!screened.empty()) card += fmt::format(" Screened: {}.", fmt::join(screened, ", "));
  Inbox(database_).add(session.trace, {call_card, card}, clock_.now());
  // A synthetic call must leave nothing once it is deleted.
  if (session.is_synthetic) return;
  ledger_.append(session.trace, {.type = "line.call",
                                 .data = {{"tenant", session.tenant},
                                          {"duration_ms", call.duration},
                                          {"end_reason", session.end_reason},
                                          {"screened", screened}}});
}

void Keeper::archive(Archived state) {
  for (const std::int64_t id : store_.records_in(state)) {
    Json report;
    database_.read_together([&] { report = store_.report(id); });
    const Agent* agent = find_agent(agents_, text_member(report, "tenant"));
    if (agent == nullptr) continue;
    const std::string trace = report["trace"];
    std::string failure;
    try {
      report.erase("archive");
      std::filesystem::create_directories(agent->archive);
      write_private_file(archive_file(*agent, trace), to_line(report) + "\n");
    } catch (const std::system_error& error) {
      failure = error.code().message();
    }
    if (!failure.empty() && state == Archived::failed) continue;
    if (!failure.empty())
      log_event(LogLevel::error, "line.archive_failed", {{"trace", trace}, {"cause", failure}});
    database_.transaction([&] {
      std::error_code absent;
      // It was deleted meanwhile.
      if (!store_.session(trace)) return void(std::filesystem::remove(archive_file(*agent, trace), absent));
      store_.set_archived(id, failure.empty() ? Archived::done : Archived::failed);
      if (failure.empty()) return Inbox(database_).withdraw(trace, archive_notice, clock_.now());
      const std::string message = fmt::format(
          "A call to {} is recorded and counted, but its archive was refused: {}", agent->tenant.id, failure);
      Inbox(database_).add(trace, {archive_notice, message}, clock_.now());
    });
  }
}

}  // namespace readback::line
