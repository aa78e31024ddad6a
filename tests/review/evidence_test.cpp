#include <fmt/format.h>
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "review/reviewing.hpp"

namespace readback::review {
namespace {

struct Said {
  Json value;
  std::string words;
  const char* key = "value";
};

TEST_F(Reviewing, AFigureIsSupportedInAnySpelling) {
  for (const Said& said :
       std::vector<Said>{{15, "Fifteen."},
                         {15, "Quince."},
                         {92, "Quatre-vingt-douze."},
                         {"15 minutes", "A quarter of an hour."},
                         {2500, "Two thousand five hundred."},
                         {2500, "It's 2,500."},
                         {12.5, "Twelve dollars and fifty cents."},
                         {12.5, "Doce coma cinco."},
                         {4471, "Four four seven one."},
                         {"09:30", "Half past nine."},
                         {"14:00", "A las dos de la tarde."},
                         {"2 pm", "À quatorze heures."},
                         {"2027-01-08", "The eighth of January."},
                         {"2027-01-08T09:00", "Friday at nine in the morning."},
                         {"Zoë Okafor", "Zoe Okafor.", "name"},
                         {"Ruiz", "R, U, I, Z.", "last_name"},
                         {"+14155550123", "Four one five, five five five, oh one two three."},
                         {"maya@example.com", "It's maya at example dot com."},
                         {"0wen@example.com", "It's 0wen@example.com."},
                         {"lee@example.com", "L, E, E at example dot com."}}) {
    EXPECT_EQ(support_for({{said.key, said.value}}, "bot: Please go ahead.\nuser: " + said.words),
              "supported")
        << said.value << " by " << said.words;
  }
}

TEST_F(Reviewing, AnotherFigureContradictsIt) {
  for (const Said& said : std::vector<Said>{{15, "Fifty."},
                                            {5, "Twenty five."},
                                            {1, "It is 12."},
                                            {12, "Not twelve, twenty."},
                                            {"09:00", "Nine in the evening."},
                                            {"2027-01-08", "The ninth of January."},
                                            {"+14155550123", "415 555 0124."}}) {
    EXPECT_EQ(support_for({{said.key, said.value}}, "bot: Please go ahead.\nuser: " + said.words),
              "contradicted")
        << said.value << " by " << said.words;
  }
}

TEST_F(Reviewing, WhatWasNotSaidOrNotSettledIsNotSupported) {
  EXPECT_EQ(support_for({{"count", 3}}, "bot: How many?\nuser: I'll let you know."), "unsupported");
  EXPECT_EQ(support_for({{"name", "Ann"}}, "bot: Your name?\nuser: Joanna."), "unsupported");
  EXPECT_EQ(support_for({{"count", 3}}, "bot: How many?\nuser: Maybe three."), "needs_reading");
  EXPECT_EQ(support_for({{"count", 3}}, "bot: How many?\nuser: Three. Actually, make it four."),
            "contradicted");
  EXPECT_EQ(support_for({{"count", 3}}, "bot: I will put you down for three. Goodbye."), "needs_reading");
  EXPECT_EQ(support_for({{"count", 3}}, "bot: Is three right?\nuser: No."), "contradicted");
  EXPECT_EQ(support_for({{"count", 3}}, "bot: Is three right?\nuser: Yes."), "supported");
}

TEST_F(Reviewing, AValueThatWasSaidOfSomethingElseIsNotApproved) {
  for (const auto& [result, dialogue] : std::vector<std::pair<const char*, const char*>>{
           {R"({"food": 3, "service": 5})",
            "bot: How was the food?\nuser: Five.\nbot: And the service?\nuser: Three."},
           {R"({"adults": 3, "children": 2})", "bot: Who is coming?\nuser: Two adults and three children."},
           {R"({"quantity": 42})", "bot: How many?\nuser: Two.\nbot: Where to?\nuser: 42 Elm Street."},
           {R"({"rating": 10})", "bot: How was it?\nuser: Four out of ten."},
           {R"({"quantity": 1})", "bot: How many?\nuser: Which one is that? The blue one?"},
           {R"({"quantity": 1})", "bot: ¿Cuántas?\nuser: Un momento."},
           {R"({"quantity": 12})", "bot: How many?\nuser: Half a dozen."},
           {R"({"degrees": 18})", "bot: How cold is it?\nuser: Minus eighteen."},
           {R"({"eta_minutes": 2})", "bot: How long?\nuser: Two hours."},
           {R"({"day": "2026-12-05"})", "bot: When?\nuser: December fifth, 2027."},
           {R"({"time": "07:00"})", "bot: When is dinner tonight?\nuser: Seven o'clock."},
           {R"({"sum": 50})",
            "bot: How much?\nuser: Fifty.\nbot: Fifty dollars, correct?\nuser: No, that's wrong."},
           {R"({"count": 3})", "bot: How many?\nuser: Three.\nbot: Good.\nuser: Cancel the whole order."},
           {R"({"sum": 480})", "bot: It is 480 dollars. Can you hear me?\nuser: Yes."},
           {R"({"name": "Sarah Lee"})", "bot: Your name?\nuser: Daniel Lee. My wife Sarah booked it."},
           {R"({"name": "Ava"})", "bot: My name is Ava. Shall I go on?\nuser: Yes."},
           {R"({"city": "Boston"})", "bot: Are you still in Boston?\nuser: Yeah, we moved to Denver."},
           {R"({"quote": "I will pay"})", "bot: Will you?\nuser: I never said I will pay."}})
    EXPECT_NE(report_on(call_of(opening + std::string(dialogue), Json::parse(result)))["verdict"], "approve")
        << dialogue;
}

TEST_F(Reviewing, OtherFiguresInACleanCallDoNoHarm) {
  for (const auto& [result, dialogue] : std::vector<std::pair<const char*, const char*>>{
           {R"({"food": 5, "service": 3})",
            "bot: How was the food?\nuser: Five.\nbot: And the service?\nuser: Three."},
           {R"({"adults": 2, "children": 3})", "bot: Who is coming?\nuser: Two adults and three children."},
           {R"({"rating": 9})", "bot: How was it?\nuser: Nine out of ten."},
           {R"({"count": 12})", "bot: How many?\nuser: A dozen.\nbot: They will come within 3 days."},
           {R"({"price": 1250})", "bot: How much?\nuser: Twelve hundred and fifty."},
           {R"({"degrees": -18})", "bot: How cold is it?\nuser: Minus eighteen."},
           {R"({"eta_minutes": 120})", "bot: How long?\nuser: Two hours."},
           {R"({"time": "14:00"})", "bot: It is on Thursday at 2 pm. Can you make it?\nuser: Yes."},
           {R"({"address": "42 Elm Street"})", "bot: Where to?\nuser: Forty-two Elm Street."}})
    EXPECT_EQ(report_on(call_of(opening + std::string(dialogue), Json::parse(result)))["verdict"], "approve")
        << dialogue;
}

TEST_F(Reviewing, ATiedFieldThatWasLeftEmptyNeedsReading) {
  settings = "fields.coming.ask = 'booking'";
  EXPECT_EQ(support_for({{"coming", nullptr}, {"note", nullptr}}, "bot: Can you come?\nuser: No."),
            "needs_reading");
}

TEST_F(Reviewing, AChoiceIsNeverMatchedByItsWord) {
  for (const Json& value : {Json(true), Json("yes"), Json("confirmed")})
    EXPECT_EQ(support_for({{"coming", value}}, "bot: Can you come?\nuser: Yes, true, confirmed."),
              "needs_reading");
}

TEST_F(Reviewing, TheJudgeDecidesAChoiceThatIsTiedToAnAsk) {
  settings = "fields.coming = { ask = 'booking', values = { ATTENDING = 'yes' } }";
  const std::string asked = "bot: You have an appointment on Friday at ten. Can you come?\nuser: ";
  EXPECT_EQ(support_for({{"coming", true}}, asked + "Yes, I'll be there."), "supported");
  EXPECT_EQ(support_for({{"coming", "attending"}}, asked + "Yes, I'll be there."), "supported");
  EXPECT_EQ(support_for({{"coming", "tentative"}}, asked + "Yes, I'll be there."), "needs_reading");
  EXPECT_EQ(support_for({{"coming", true}}, asked + "No, I can't make it."), "contradicted");
  EXPECT_EQ(support_for({{"coming", false}}, asked + "No, I can't make it."), "supported");
  EXPECT_EQ(support_for({{"coming", true}}, asked + "Yes, if I can get the day off."), "unsupported");
}

TEST_F(Reviewing, ABookingAtAnotherTimeHoldsOnlyIfTheResultNamesIt) {
  settings = "fields.booked.ask = 'booking'";
  const std::string moved =
      "bot: I have Friday at 2:15 or Friday at 4:50 in the afternoon.\nuser: Friday at 4:50, please.";
  EXPECT_EQ(support_for({{"booked", true}, {"time", "16:50"}}, moved), "supported");
  EXPECT_EQ(support_for({{"booked", true}, {"time", "14:15"}}, moved), "needs_reading");
  EXPECT_EQ(support_for({{"booked", true}}, moved), "needs_reading");
}

TEST_F(Reviewing, AChoiceThatIsTiedToAQuestionFollowsItsAnswerAlone) {
  settings = "fields.text.question = 'a reminder'";
  const std::string asked = "bot: Can you come?\nuser: Yes.\nbot: Would you like a reminder?\nuser: ";
  EXPECT_EQ(support_for({{"text", true}}, asked + "Yes, please."), "supported");
  EXPECT_EQ(support_for({{"text", true}}, asked + "No, thanks."), "contradicted");
  EXPECT_EQ(support_for({{"text", true}}, asked + "Yes, but maybe not."), "needs_reading");
  EXPECT_EQ(support_for({{"text", true}}, "bot: Can you come?\nuser: Yes."), "unsupported");
}

TEST_F(Reviewing, OnlyACallWithNothingLeftUncheckedIsApproved) {
  const std::string dialogue = opening + std::string("bot: How many?\nuser: Three.");
  const auto verdict = [&](const Json& result, const Json& more = Json::object()) {
    return report_on(call_of(dialogue, result, more))["verdict"];
  };
  EXPECT_EQ(verdict({{"count", 3}}), "approve");
  EXPECT_EQ(verdict({{"count", 4}}), "reject");
  EXPECT_EQ(verdict(nullptr), "needs_human");
  EXPECT_EQ(verdict({{"count", 3}, {"note", "A friendly customer"}}), "needs_human");
  EXPECT_EQ(verdict({{"count", 3}}, {{"status", "in_progress"}}), "needs_human");
  EXPECT_EQ(verdict({{"count", 3}}, {{"transcript", Json::array()}}), "needs_human");
  EXPECT_EQ(verdict({{"count", 3}}, {{"locale", "de-DE"}}), "needs_human");
  EXPECT_EQ(verdict({{"count", 3}}, {{"task_completed", false}}), "needs_human");
  EXPECT_EQ(verdict({{"count", 3}}, {{"completion_confidence", {{"score", 0.79}}}}), "needs_human");
  settings = "ignore = ['note']";
  EXPECT_EQ(verdict({{"count", 3}, {"note", "A friendly customer"}}), "approve");
  EXPECT_EQ(verdict({{"note", "A friendly customer"}}), "needs_human");
}

TEST_F(Reviewing, AResultIsHeldToItsSchema) {
  const auto flags = [&](const char* schema) {
    return report_on(call_of(opening + std::string("bot: How many?\nuser: Three."), {{"count", 3}},
                             {{"result_schema", Json::parse(schema)}}))["flags"];
  };
  EXPECT_THAT(flags(R"({"properties": {"count": {"type": "integer"}}})"), IsEmpty());
  EXPECT_THAT(flags(R"({"required": ["day"]})"), ElementsAre("schema"));
  EXPECT_THAT(flags(R"({"$ref": "#"})"), ElementsAre("schema"));
}

RC_GTEST_FIXTURE_PROP(Reviewing, AFigureIsSupportedOnlyByItself, ()) {
  const int said = *rc::gen::inRange(2, 5'000);
  const int claimed =
      *rc::gen::oneOf(rc::gen::just(said), rc::gen::just(said / 10), rc::gen::inRange(2, 5'000));
  const std::string status =
      support_for({{"count", claimed}}, fmt::format("bot: How many?\nuser: I need {}.", said));
  RC_ASSERT((status == "supported") == (claimed == said));
}

RC_GTEST_FIXTURE_PROP(Reviewing, EveryQuoteIsInItsTurn, ()) {
  settings = "fields.coming.ask = 'booking'";
  const auto words = rc::gen::container<std::vector<std::string>>(
      rc::gen::element<std::string>("yes ", "no, ", "three ", "at 9:30 ", "Maya ", "555 0123 ", "é… ", "? ",
                                    "\nbot: ", "\nuser: ", "Friday ", "a@b.co "));
  const Json report =
      report_on(call_of(fmt::format("bot: {}", fmt::join(*words, "")),
                        {{"coming", true}, {"count", 3}, {"name", "Maya"}, {"phone", "555 0123"}}));
  for (const Json& evidence : report["evidence"]) {
    RC_ASSERT(evidence["status"] != "supported" || evidence["turn"].is_number());
    if (evidence["turn"].is_null()) continue;
    const std::string turn = report["turns"].at(evidence["turn"].get<std::size_t>())["text"];
    RC_ASSERT(turn.find(evidence["quote"].get<std::string>()) != std::string::npos);
  }
}

}  // namespace
}  // namespace readback::review
