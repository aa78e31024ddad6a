#include "ledger/checked_record.hpp"

#include <fmt/core.h>
#include <simdjson.h>

#include "base/crypto.hpp"
#include "ledger/entry.hpp"

namespace readback {
namespace {

using Element = simdjson::dom::element;
using Elements = simdjson::dom::array;

class RecordFault : public std::runtime_error {
  using std::runtime_error::runtime_error;
};

std::string text_of(Element value) { return std::string(std::string_view(value)); }

int number_of(Element value) {
  const auto number = std::int64_t(value);
  if (!std::in_range<int>(number)) throw RecordFault("a number is out of range");
  return static_cast<int>(number);
}

std::optional<int> number_or_null(Element value) {
  return value.is_null() ? std::nullopt : std::optional(number_of(value));
}

template <NamedEnum Enum>
Enum enum_of(Element value) {
  const auto found = from_name<Enum>(std::string_view(value));
  if (!found) throw RecordFault("it holds a value that the format does not have");
  return *found;
}

std::optional<cctz::civil_minute> time_or_null(Element value) {
  if (value.is_null()) return std::nullopt;
  if (const auto time = parse_civil(text_of(value))) return time;
  throw RecordFault("it holds a time that is none");
}

Terms read_terms(Element terms) {
  return {enum_of<Ask>(terms["ask"]), number_of(terms["least_minutes"]), number_of(terms["most_minutes"]),
          time_or_null(terms["now"]), time_or_null(terms["slot"]),       bool(terms["slot_is_new"])};
}

Attempt read_attempt(Element data) {
  Attempt attempt{.intent = text_of(data["intent"]),
                  .person = text_of(data["person"]),
                  .terms = read_terms(data["terms"]),
                  .reach = enum_of<Reach>(data["reach"]),
                  .named = bool(data["named"])};
  if (const Element claim = data["claim"]; !claim.is_null()) {
    attempt.claim = {enum_of<Outcome>(claim["outcome"]), number_of(claim["minutes"]),
                     time_or_null(claim["at"])};
    if (const Element confidence = claim["confidence"]; !confidence.is_null())
      attempt.claim->confidence = enum_of<Confidence>(confidence);
  }
  if (const Element reading = data["reading"]; !reading.is_null()) {
    attempt.reading.outcome = enum_of<Outcome>(reading["outcome"]);
    attempt.reading.minutes = number_or_null(reading["minutes"]);
    attempt.reading.at = time_or_null(reading["at"]);
    for (const Element place : Elements(reading["evidence"])) {
      attempt.reading.evidence.push_back(
          {.turn = std::uint64_t(place["turn"]), .role = enum_of<Role>(place["role"])});
    }
  }
  return attempt;
}

Transcript read_turns(Element personal) {
  Transcript transcript;
  for (const Element turn : Elements(personal["transcript"])) {
    const Element offset = turn["offset_seconds"];
    transcript.push_back({enum_of<Speaker>(turn["speaker"]), text_of(turn["text"]), number_or_null(offset)});
  }
  return transcript;
}

void check_quotes(const std::vector<Quote>& places, Elements quotes, const Transcript& transcript) {
  if (quotes.size() != places.size()) throw RecordFault("its quotes do not match its evidence");
  auto place = places.begin();
  for (const Element element : quotes) {
    const std::string_view quote = element;
    const Turn* turn = place->turn < transcript.size() ? &transcript[place->turn] : nullptr;
    if (quote.empty() || turn == nullptr || turn->speaker != Speaker::user ||
        turn->text.find(quote) == std::string::npos) {
      throw RecordFault(fmt::format("its {} quote is not in the recipient's turn {} of the transcript",
                                    name_of(place->role), place->turn));
    }
    ++place;
  }
}

std::string describe(const Reading& reading, const Terms& terms) {
  const auto at = time_agreed(reading, terms);
  return fmt::format("{}{}{}", name_of(reading.outcome),
                     reading.minutes ? fmt::format(" ({} minutes)", *reading.minutes) : "",
                     at ? " at " + format_civil(*at) : "");
}

recorded::Call read_call(Element data, std::string_view personal_bytes, const Judge* rejudge) {
  recorded::Call call{.attempt = read_attempt(data), .result = enum_of<Result>(data["result"])};
  if (personal_bytes.empty()) return call;

  thread_local simdjson::dom::parser parser;
  const Element personal = parser.parse(personal_bytes.data(), personal_bytes.size());
  const Transcript transcript = read_turns(personal);
  check_quotes(call.attempt.reading.evidence, personal["quotes"], transcript);
  if (rejudge != nullptr && call.attempt.reach == Reach::answered) {
    const Terms& terms = call.attempt.terms;
    const std::string then = describe(call.attempt.reading, terms);
    const std::string today =
        describe(rejudge->read(question_of(terms, text_of(personal["name"])), transcript), terms);
    if (today != then) call.rejudged = fmt::format("recorded as {}, read today as {}", then, today);
  }
  return call;
}

Agreement checked_agreement(Element data) {
  std::vector<SourceLook> sources;
  for (const Element source : Elements(data["sources"])) {
    sources.push_back(
        {.same_call = {enum_of<Agreement>(source["same_call"]["result"])},
         .same_acknowledgement = {enum_of<Agreement>(source["same_acknowledgement"]["result"])}});
  }
  const Agreement derived = agreement_of(sources);
  if (derived != enum_of<Agreement>(data["result"])) {
    throw RecordFault(
        fmt::format("it says {}, but its checks give {}", text_of(data["result"]), name_of(derived)));
  }
  return derived;
}

void read_content(CheckedRecord& checked, Element data, std::string_view personal, const Judge* rejudge) {
  const std::string& type = checked.type;
  if (type == record_type::attempt) {
    checked.content = read_call(data, personal, rejudge);
  } else if (type == record_type::intent) {
    checked.content =
        recorded::Intent{text_of(data["intent"]), text_of(data["person"]), read_terms(data["terms"])};
  } else if (type == record_type::verdict) {
    const Element owner = data["owner"];
    checked.content = Verdict{enum_of<Standing>(data["standing"]),
                              owner.is_null() ? std::nullopt : std::optional(text_of(owner)),
                              number_or_null(data["eta_minutes"]), bool(data["by_hand"])};
  } else if (type == record_type::second_look) {
    if (checked_agreement(data) == Agreement::contradicted)
      checked.content = recorded::Contradiction{text_of(data["intent"])};
  } else if (type == record_type::confirmed_by_hand) {
    checked.content = recorded::ByHand{text_of(data["person"])};
  } else if (type == record_type::reopened) {
    checked.content = recorded::Reopening{};
  } else if (type == record_type::rules) {
    checked.content = recorded::Rules{bool(data["decline_is_final"])};
  } else if (type == record_type::resolved) {
    checked.content = recorded::Resolution{};
  } else if (type == record_type::ledger_erased) {
    auto& erasure = checked.content.emplace<recorded::Erasure>();
    for (const Element seq : Elements(data["records"])) erasure.records.push_back(std::int64_t(seq));
  } else if (type == record_type::key_changed) {
    checked.content = recorded::KeyChange{text_of(data["public_key"]), text_of(data["signature"])};
  } else if (type == record_type::restored) {
    checked.content = recorded::Restore{};
  } else if (type == record_type::ledger_opened) {
    checked.content =
        recorded::Opening{std::int64_t(data["format"]), text_of(data["mode"]), text_of(data["public_key"])};
  }
}

void read_record(CheckedRecord& checked, const ChainLine& line, const Judge* rejudge) {
  thread_local simdjson::dom::parser parser;
  const Element record = parser.parse(line.record.data(), line.record.size());
  checked.seq = std::int64_t(record["seq"]);
  checked.type = text_of(record["type"]);
  checked.hash = sha256_hex(line.record);
  if (checked.hash != line.hash) throw RecordFault("it was edited: it does not match its hash");
  checked.prev = text_of(record["prev"]);
  checked.case_id = text_of(record["case"]);

  std::string_view personal_hash;
  // An attempt always has its words, or its quotes could escape the check by never having been sealed.
  const bool has_personal =
      record["personal_hash"].get(personal_hash) == simdjson::SUCCESS || checked.type == record_type::attempt;
  checked.personal_is_missing = has_personal && line.personal.empty();
  if (!line.personal.empty() && sha256_hex(line.personal) != personal_hash) {
    throw RecordFault("its names, quotes or transcript were edited: they do not match their hash");
  }
  read_content(checked, record["data"], line.personal, rejudge);
}

}  // namespace

CheckedRecord check_record(std::string_view line, const Judge* rejudge) {
  CheckedRecord checked;
  try {
    if (const auto parts = ChainLine::split(line)) {
      read_record(checked, *parts, rejudge);
    } else if (const auto checkpoint = Checkpoint::read(parse_json_or_null(line));
               checkpoint && checkpoint->text() == line) {
      checked.content = *checkpoint;
    } else {
      checked.fault = "it was edited or cut short: it is not laid out as a ledger line";
    }
  } catch (const RecordFault& fault) {
    checked.fault = fault.what();
  } catch (const simdjson::simdjson_error&) {
    checked.fault = "it was edited: it is not a well-formed record";
  }
  return checked;
}

}  // namespace readback
