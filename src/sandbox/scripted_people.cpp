#include "sandbox/scripted_people.hpp"

#include <algorithm>
#include <map>

#include "calls/script.hpp"

namespace readback {
namespace {

std::vector<std::string> usual_words(const Person& person, Pickup pickup) {
  const std::string language = language_of(person.locale);
  if (pickup == Pickup::voicemail) {
    if (language == "es") return {"Ahora no puedo atender. Deje su mensaje después de la señal."};
    if (language == "fr") return {"Je ne suis pas disponible. Laissez un message après le bip."};
    return {"I can't take your call right now. Please leave a message after the tone."};
  }
  if (language == "es") return {"Sí, soy yo.", "Sí, me hago cargo.", "En diez minutos.", "Correcto."};
  if (language == "fr")
    return {"Oui, c'est moi.", "Oui, je m'en occupe.", "Dans dix minutes.", "C'est exact."};
  return {"Yes, this is " + person.name + ".", "Yes, I'm taking it.", "Ten minutes.", "That's right."};
}

}  // namespace

ScriptedCall read_scripted_call(const Setting& table) {
  ScriptedCall call{.pickup = table["pickup"].choice_or(Pickup::answers)};
  for (const Setting& line : table["says"].items()) call.says.push_back(line.text());
  for (const Setting& quirk : table["quirks"].items()) call.quirks.insert(quirk.choice_or(Quirk{}));
  if (const Setting claim = table["claim"]; claim.given()) {
    call.claim = {claim["outcome"].choice_or(Outcome::yes),
                  static_cast<int>(claim["minutes"].integer_or(0, 0, 100'000))};
    call.claim->confidence = claim["confidence"].choice_or(Confidence::high);
    if (claim["at"].given())
      call.claim->at = cctz::civil_minute(claim["at"].local_time(cctz::utc_time_zone()));
  }
  if (const Setting delay = table["rings_back_after_seconds"]; delay.given())
    call.rings_back_after = 1s * delay.integer(0, 86'400);
  call.texts_back = table["texts_back"].text_or("");
  for (const Setting& turn : table["replay"].items()) {
    call.replay.push_back({turn["speaker"].choice_or(Speaker::unknown), turn["text"].text()});
  }
  return call;
}

ScriptedCall ScriptedPerson::call(std::size_t index) const {
  ScriptedCall chosen = calls.empty()
                            ? ScriptedCall{}
                            : calls[starts_over ? index % calls.size() : std::min(index, calls.size() - 1)];
  if (chosen.says.empty()) chosen.says = usual_words(person, chosen.pickup);
  return chosen;
}

std::vector<ScriptedPerson> read_scripted_people(const Setting& table, const People& people) {
  std::map<std::string, std::vector<ScriptedCall>> calls;
  for (const Setting& call : table["calls"].items()) {
    if (!call["name"].given()) calls[people.named_by(call["person"]).id].push_back(read_scripted_call(call));
  }
  std::vector<ScriptedPerson> scripted;
  for (const auto& [id, person] : people.by_id()) scripted.push_back({person, calls[id]});
  return scripted;
}

}  // namespace readback
