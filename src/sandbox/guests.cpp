#include "sandbox/guests.hpp"

#include "base/embedded.hpp"
#include "base/text.hpp"
#include "calls/script.hpp"

namespace readback {

std::span<const EmbeddedFile> guest_files();

namespace {

// By ask, language and ending: "booking en 91".
const std::map<std::string, std::vector<std::string>>& guest_lines() {
  static const auto all = [] {
    std::map<std::string, std::vector<std::string>> read;
    for (const Setting& ask : Setting::parse(guest_files().front().text, "guests.toml").members()) {
      for (const Setting& language : ask.members()) {
        for (const Setting& ending : language.members()) {
          for (const Setting& line : ending.items())
            read[ask.key() + " " + language.key() + " " + ending.key()].push_back(line.text());
        }
      }
    }
    return read;
  }();
  return all;
}

std::vector<ScriptedCall> calls_by_ending(const std::string& ending, Ask ask) {
  if (ask == Ask::receipt && ending == "88") return {{.pickup = Pickup::busy}, {}};
  if (ask == Ask::receipt && ending == "89")
    return {{.claim = Claim{.outcome = Outcome::yes, .confidence = Confidence::medium}}};
  if (ending == "92") return {{.pickup = Pickup::no_answer}};
  if (ending == "93") return {{.pickup = Pickup::voicemail}};
  if (ending == "98") return {{.quirks = {Quirk::fails_after_connecting}}};
  if (ending == "99") return {{.quirks = {Quirk::never_rings}}, {}};
  return {{}};
}

}  // namespace

GuestScripts read_guest_scripts(const Setting& table) {
  GuestScripts scripts;
  for (const Setting& call : table["calls"].items()) {
    if (call["name"].given()) scripts[search_key(call["name"].text())].push_back(read_scripted_call(call));
  }
  return scripts;
}

ScriptedPerson guest(const Person& person, Ask ask, const GuestScripts& scripts) {
  const auto own = scripts.empty() ? scripts.end() : scripts.find(search_key(person.name));
  const std::string& number = person.phone.reveal();
  const std::string ending = own == scripts.end() ? number.substr(number.size() - 2) : "";
  ScriptedPerson scripted{person, own == scripts.end() ? calls_by_ending(ending, ask) : own->second};
  const std::string prefix = std::string(name_of(ask)) + " " + language_of(person.locale) + " ";
  const std::vector<std::string>& lines =
      guest_lines().at(prefix + (guest_lines().contains(prefix + ending) ? ending : "usual"));
  for (ScriptedCall& call : scripted.calls) {
    if (call.says.empty() && call.pickup != Pickup::voicemail) call.says = lines;
  }
  return scripted;
}

}  // namespace readback
