#include <fmt/format.h>
#include <re2/re2.h>

#include "base/crypto.hpp"
#include "carriers/twilio/rest.hpp"
#include "net/url.hpp"
#include "sandbox/twilio/fake_twilio.hpp"

namespace readback {
namespace {

HttpResponse twilio_json(int status, const Json& body) {
  return {status, {{"content-type", "application/json"}}, to_line(body)};
}

HttpResponse twilio_error(int status, int code) {
  return twilio_json(status,
                     {{"code", code}, {"message", "The sandbox refused the request."}, {"status", status}});
}

// Silence, as frames of MPEG-1 Layer III: 32 kbit/s, 32 kHz, mono, 36 ms each.
std::string silent_mp3(Duration length) {
  std::string frame("\xFF\xFB\x18\xC0");
  frame.resize(144);
  std::string audio;
  for (Duration played{}; played < length; played += 36ms) audio += frame;
  return audio;
}

}  // namespace

std::optional<HttpResponse> FakeTwilio::handle(const HttpRequest& request) {
  static const RE2 address(
      R"(/2010-04-01/Accounts/(\w+)/(Calls|Messages|Recordings)(?:/(\w+))?(/Recordings)?\.(?:json|mp3)(?:\?.*)?)");
  const std::scoped_lock lock(mutex_);
  if (header(request.headers, "authorization") !=
      "Basic " + to_base64(fmt::format("{}:{}", account_sid, token)))
    return twilio_error(401, 20003);
  std::string account;
  std::string resource;
  std::string sid;
  std::string below;
  if (!RE2::FullMatch(request.url, address, &account, &resource, &sid, &below) || account != account_sid)
    return invalid(
        fmt::format("{} {} is not in the contract", request.method, readback::path_of(request.url)));
  if (request.method == "POST" && header(request.headers, "content-type") != form_content_type)
    return invalid("a body that is no form");
  if (resource == "Messages") return send_text(read_form(request.body));
  if (resource == "Recordings") return use_recording(request, sid);
  if (sid.empty()) return request.method == "POST" ? create(read_form(request.body)) : list(request.url);
  const auto leg = find(sid);
  return leg ? use_call(request, *leg, below) : twilio_error(404, 20404);
}

std::optional<HttpResponse> FakeTwilio::create(const Form& form) {
  const Cast::Member person = cast_.with_number(form_value(form, "To"));
  if (form_value(form, "From") != settings_.from.reveal()) return twilio_error(400, 21210);
  if (!person) return twilio_error(400, 21211);
  if (!form_value(form, "Url").starts_with(settings_.public_url))
    return invalid("a call with no Url of ours");
  const std::vector<std::string>& countries = settings_.countries;
  if (!countries.empty() && std::ranges::count(countries, person->person.phone.region()) == 0)
    return twilio_error(400, 21215);

  const std::string& id = person->person.id;
  Leg leg = new_leg(LegKind::outbound, id, person->call(counts_.of(id)), clock_.now());
  leg.request = form;
  std::erase_if(leg.request, [](const auto& field) { return field.first == "To" || field.first == "From"; });
  leg.dial();
  database_.transaction([&] {
    counts_.add(id);
    save(leg);
    const Instant afterwards = leg.ended_at.value_or(leg.created_at + 60 * leg.second);
    if (const auto delay = leg.script.rings_back_after)
      arrive(LegKind::ring_back, id, {.says = leg.script.says}, afterwards + *delay / 1s * leg.second);
    if (!leg.script.texts_back.empty()) arrive(LegKind::text, id, leg.script, afterwards);
  });
  return leg.script.has(Quirk::loses_reply) ? std::nullopt : std::optional(twilio_json(201, call_json(leg)));
}

HttpResponse FakeTwilio::list(const std::string& target) {
  Json calls = Json::array();
  if (const Cast::Member person = cast_.with_number(query_value(target, "To"))) {
    for (const Leg& leg : legs_with(person->person.id)) {
      if (leg.kind == LegKind::outbound && !leg.script.has(Quirk::unlisted))
        calls.insert(calls.begin(), call_json(leg));
    }
  }
  return twilio_json(200, {{"calls", calls}, {"next_page_uri", nullptr}});
}

HttpResponse FakeTwilio::use_call(const HttpRequest& request, Leg leg, const std::string& below) {
  if (!below.empty()) {
    const Json recording{{"sid", leg.recording_sid()},
                         {"duration", std::to_string(whole_seconds(leg.talk_time()))}};
    return twilio_json(200, {{"recordings", leg.has_recording ? Json::array({recording}) : Json::array()}});
  }
  if (request.method == "POST") {
    if (form_value(read_form(request.body), "Status") != "canceled")
      return invalid("a change other than cancelling");
    if (leg.status(clock_.now()) != "queued") return twilio_error(400, 21220);
    leg.planned.clear();
    leg.answered_at.reset();
    leg.end(clock_.now(), "canceled");
    save(leg);
  }
  return twilio_json(200, call_json(leg));
}

HttpResponse FakeTwilio::use_recording(const HttpRequest& request, const std::string& sid) {
  auto leg = sid.starts_with("RE") ? find("CA" + sid.substr(2)) : std::nullopt;
  if (!leg || !leg->has_recording) return twilio_error(404, 20404);
  if (request.method == "GET") return {200, {{"content-type", "audio/mpeg"}}, silent_mp3(leg->talk_time())};
  // It is no step of the call, so a webhook in flight still counts.
  --leg->version;
  leg->has_recording = false;
  save(*leg);
  return {.status = 204};
}

HttpResponse FakeTwilio::send_text(const Form& form) {
  const Cast::Member person = cast_.with_number(form_value(form, "To"));
  if (!person || form_value(form, "From") != settings_.from.reveal()) return twilio_error(400, 21211);
  database_.run("INSERT INTO texts (person, words) VALUES (?, ?)", person->person.id,
                form_value(form, "Body"));
  return twilio_json(201, {{"sid", "SM" + random_->id()}, {"status", "queued"}});
}

Json FakeTwilio::call_json(const Leg& leg) const {
  const std::string status = leg.status(clock_.now());
  const Cast::Member person = cast_.with_id(leg.person);
  return {{"sid", leg.sid},
          {"to", person ? person->person.phone.reveal() : ""},
          {"from", settings_.from.reveal()},
          {"status", status},
          {"direction", leg.kind == LegKind::outbound ? "outbound-api" : "inbound"},
          {"date_created", cctz::format(twilio_time_format, leg.created_at, cctz::utc_time_zone())},
          {"duration",
           status == leg.final_status ? Json(std::to_string(whole_seconds(leg.talk_time()))) : Json()}};
}

HttpResponse FakeTwilio::invalid(const std::string& why) {
  violations_.push_back("request: " + why);
  return twilio_error(400, 20001);
}

}  // namespace readback
