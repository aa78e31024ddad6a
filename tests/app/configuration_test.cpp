#include "app/configuration.hpp"

#include "support/team.hpp"

namespace readback {
namespace {

std::string refusal_of_edit(const std::string& old_text, const std::string& new_text) {
  std::string text = usual_team();
  text.replace(text.find(old_text), old_text.size(), new_text);
  return refusal_of([&] { parse_configuration(text, "team.toml"); });
}

std::string refusal_of_addition(const std::string& more) {
  return refusal_of([&] { parse_configuration(usual_team() + more, "team.toml"); });
}

}  // namespace

TEST(Configuration, NamesTheLineSettingAndCause) {
  EXPECT_THAT(refusal_of_edit("+14155550100", "4155550100"),
              StartsWith("team.toml:5: people[1].phone: has no country code"));
  EXPECT_THAT(refusal_of_edit("+14155550100", "+1415555"),
              HasSubstr("people[1].phone: is not a possible phone number"));
  EXPECT_THAT(refusal_of_edit("\"+14155550100\"", "+14155550100"),
              HasSubstr("people[1].phone: must be text in quotes"));
  EXPECT_THAT(refusal_of_edit("Europe/Lisbon", "Lisbon"),
              HasSubstr("people[2].timezone: \"Lisbon\" is not a time zone"));
  EXPECT_THAT(refusal_of_edit("name = \"Ben Mensah\"", ""),
              StartsWith("team.toml:8: people[2].name: is missing"));
  EXPECT_THAT(refusal_of_edit("id = \"ben\"", "id = \"alice\""), HasSubstr("another person has this id"));
  EXPECT_THAT(refusal_of_edit("es-ES", "de-DE"), HasSubstr("languages that we speak: en, es, fr"));
  EXPECT_THAT(refusal_of_edit("[\"alice\", \"ben\"]", "[]"), HasSubstr("rungs: must list at least one"));
  EXPECT_THAT(refusal_of_edit("[[people]]", "[[people]"), HasSubstr("not valid TOML"));
}

TEST(Configuration, AMisspeltSettingIsNeverIgnored) {
  EXPECT_THAT(refusal_of_addition("on_declin = 'stop'"),
              AllOf(HasSubstr("on_declin: is not a setting"), HasSubstr("on_decline")));
  EXPECT_THAT(refusal_of_addition("on_decline = 'halt'"), HasSubstr(R"(must be one of "next", "stop")"));
  EXPECT_THAT(refusal_of_addition("[cale]"), HasSubstr("cale: is not a setting"));
  EXPECT_THAT(refusal_of_addition("[calle]\nconcurrency = 0"), HasSubstr("from 1 to 1000"));
  EXPECT_THAT(refusal_of_addition("min_eta_minutes = 200"), HasSubstr("is above max_eta_minutes"));
}

TEST(Configuration, AScriptMustBeWhole) {
  const std::string script = "[oncall.scripts.own.en]\nquestion = 'Will you?'\nminutes_question = 'When?'\n";
  EXPECT_THAT(refusal_of_addition(script + "message = '{titel}'\nread_back = '{minutes}'"),
              HasSubstr("{titel} is not a placeholder"));
  EXPECT_THAT(refusal_of_addition(script + "message = '{title}'\nread_back = 'Right?'"),
              HasSubstr("must say {minutes}"));
  EXPECT_THAT(refusal_of_addition("script = 'own'"), HasSubstr("there is no [oncall.scripts.own]"));
}

TEST(Configuration, TakesAFileAsPeopleTypeIt) {
  const Configuration read = parse_configuration(
      "\xEF\xBB\xBF[[people]]\r\nid = 'a'\r\nname = ' Ana '\r\nphone = '+44 (0)20 7946 0958'\r\ntimezone = "
      "'UTC'\r\n"
      "locale = 'EN_gb'\r\n[[oncall.ladders]]\r\nid = 'x'\r\nrungs = 'a'\r\non_decline = 'Stop'\r\n",
      "team.toml");

  EXPECT_EQ(read.people.find("a")->phone.reveal(), "+442079460958");
  EXPECT_EQ(read.people.find("a")->locale, "en-GB");
  EXPECT_EQ(read.oncall.ladders[0].on_decline, OnDecline::stop);
}

}  // namespace readback
