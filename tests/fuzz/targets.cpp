// libFuzzer's targets. FUZZ_TARGET names the one to run; `./dev fuzz` runs them all.
#include <cstdlib>
#include <map>

#include "base/environment.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "carriers/calle/replies.hpp"
#include "carriers/twilio/replies.hpp"
#include "carriers/twilio/twiml.hpp"
#include "language/health.hpp"
#include "language/phrase_file.hpp"
#include "language/redaction.hpp"
#include "ledger/verifier.hpp"
#include "media/live_messages.hpp"
#include "media/stream_messages.hpp"
#include "review/call_files.hpp"
#include "review/report.hpp"

namespace readback {
namespace {

void require(bool holds) {
  if (!holds) std::abort();
}

// The first byte is the ask. Then the agent and the person have a line each, by turns.
void fuzz_judge(std::string_view input) {
  if (input.empty()) return;
  Transcript turns;
  for (const std::string_view line : parts_of(input.substr(1), '\n'))
    turns.push_back({turns.size() % 2 == 0 ? Speaker::bot : Speaker::user, std::string(line)});
  const Question question{.ask = static_cast<Ask>(static_cast<unsigned char>(input[0]) % 3),
                          .name = "Alice Okafor",
                          .now = cctz::civil_minute(2027, 1, 4, 9, 0)};
  const Reading reading = Judge().read(question, turns);
  require(!confirms(reading.outcome) || !reading.evidence.empty());
  for (const Quote& quote : reading.evidence)
    require(turns.at(quote.turn).speaker == Speaker::user &&
            turns[quote.turn].text.find(quote.text) != std::string::npos);
}

void fuzz_redactor(std::string_view input) {
  without_health_words(redact(input));
  require(!redact(std::string(input) + "\nThe number is (415) 555-0123 thanks").ends_with("555-0123 thanks"));
}

// Each record is given its right hash, or nothing would get past that check.
void fuzz_verifier(std::string_view input) {
  static const Judge judge;
  Verifier verifier({.rejudge = &judge});
  Head head;
  for (const std::string_view text : parts_of(input, '\n')) {
    Json line = parse_json_or_null(text);
    if (!member(line, "record").is_object()) {
      verifier.add(text);
      continue;
    }
    const std::string personal = line.contains("personal") ? to_line(line["personal"]) : "";
    const std::string record = link_record(std::move(line["record"]), personal, head);
    verifier.add(ChainLine{head.hash, record, personal}.text());
  }
  verification_report(verifier.finish());
}

void fuzz_carriers(std::string_view input) {
  const CallTicket ticket{"key", R"({"result_schema": {"type": "object"}, "metadata": {}})", "call_1",
                          PhoneNumber::restore("+14155550100")};
  const Json body = parse_json_or_null(input);
  for (const int status : {200, 409, 422, 429}) {
    const HttpResult result{HttpResponse{status, {}, std::string(input)}};
    const auto reply = read_calle_reply(status == 200 ? CalleRequest::read : CalleRequest::create, result);
    if (const auto* call = std::get_if<CalleCall>(&reply))
      report_on_calle_call(*call, ticket, read_calle_events(body).value_or(std::vector<CalleEvent>()));
    after_failed_twilio_create({result, body});
  }
  ending_of(status_of(body), true);
  match_lost_call(member(body, "calls"), ticket, 15s);

  static review::CallReader reader;
  const review::Rules rules{
      .ties = {{"confirmed", {Ask::booking}}, {"wants_reminder", {.question = "reminder"}}}};
  for (const JsonPiece& piece : review::pieces_of(input, "input")) {
    for (const review::Review& review : review_piece(piece, reader, rules, Judge()).reviews)
      to_line(summary_of(review));
  }
}

void fuzz_streams(std::string_view input) {
  const StreamMessage message = read_stream_message(input);
  require(read_stream_message(ServiceMessages("MZ1").media(message.content)).content == message.content);
  live_audio(message.content);
  stream_in_twiml(input);
  const LiveEvent event = read_live_event(input);
  is_audible(from_mulaw(Downsampler(event.rate).take(event.pcm).substr(0, frame_samples)));
}

}  // namespace
}  // namespace readback

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  using namespace readback;
  static const auto target = std::map<std::string, void (*)(std::string_view)>{
      {"judge", fuzz_judge},
      {"redactor", fuzz_redactor},
      {"verifier", fuzz_verifier},
      {"carriers", fuzz_carriers},
      {"streams", fuzz_streams}}.at(environment("FUZZ_TARGET").value());
  try {
    target({reinterpret_cast<const char*>(bytes), size});
  } catch (const BadInput&) {
    // A clear refusal is a right answer.
    return 0;
  }
  return 0;
}
