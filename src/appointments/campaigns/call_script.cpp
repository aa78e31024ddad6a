#include "appointments/campaigns/call_script.hpp"

#include "base/embedded.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "calls/spoken_time.hpp"

namespace readback {

std::span<const EmbeddedFile> campaign_files();

namespace {

constexpr std::array<std::string_view, 3> editable_placeholders{"name", "caller", "time"};

}  // namespace

Setting campaign_lines(const std::string& language) {
  // Reading a setting notes that it was read, so threads cannot share one.
  thread_local std::map<std::string, Setting> parsed;
  const std::string name = language + ".toml";
  if (!parsed.contains(name))
    parsed[name] = Setting::parse(find_embedded(campaign_files(), name).value(), name);
  return parsed[name];
}

std::string usual_message(CampaignKind kind, const std::string& language) {
  return campaign_lines(language)[name_of(kind)]["message"].text();
}

void check_message(const std::string& message) {
  const TextTemplate checked(message, editable_placeholders);
  if (checked.fill({{"name", "-"}, {"caller", "-"}, {"time", "-"}}).empty())
    throw BadInput("is missing, empty or not text");
}

Script write_campaign_call(const Practice& practice, const Campaign& campaign, const Person& person,
                           std::optional<Instant> about, const std::vector<Slot>& offers) {
  const std::string language = language_of(person.locale);
  const Setting lines = campaign_lines(language);
  const auto spoken = [&](Instant time) {
    return SpokenTime{practice.on_the_wall(time),
                      spoken_day_and_time(practice.on_the_wall(time), person.locale)};
  };
  Script script = begin_script(person.locale, practice.name, person.name);
  if (about) script.slot = spoken(*about);
  for (const Slot& offer : offers) script.offers.push_back(spoken(offer.from));

  const Facts facts{{"name", person.name},
                    {"caller", practice.name},
                    {"time", about ? script.slot->words : ""},
                    {"address", practice.address}};
  const auto filled = [](const std::string& line, const Facts& with) {
    return TextTemplate(line, std::array<std::string_view, 4>{"name", "caller", "time", "address"})
        .fill(with);
  };
  const Facts with_gap{{"time", std::string(time_slot)}};
  // Nobody hears a message in a language that is not theirs.
  script.message = filled(
      language == campaign.language ? campaign.message : usual_message(campaign.kind, language), facts);
  script.question = filled(lines[name_of(campaign.kind)]["question"].text_or(""), facts);
  script.wish_question = lines["wish_question"].text();
  script.offer_question = filled(lines["offer_question"].text(), with_gap);
  script.read_back = filled(lines["read_back"].text(), with_gap);
  if (is_about_an_appointment(campaign.kind)) script.refusal_read_back = lines["refusal_read_back"].text();
  script.when = filled(lines["when"].text(), facts);
  script.where = filled(lines["where"].text(), facts);
  return script;
}

}  // namespace readback
