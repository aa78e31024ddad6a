#include "dialogue/dialogue.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "calls/keypad.hpp"
#include "carriers/twilio/client.hpp"
#include "engine/hearing.hpp"
#include "oncall/page_script.hpp"
#include "support/expect.hpp"

namespace readback {
namespace {

// Plays a conversation as the switchboard does, to the end of their lines or of the call.
struct Talk {
  explicit Talk(const std::vector<std::string>& lines, const std::string& locale = "en-US",
                Dialogue start = {})
      : dialogue(std::move(start)) {
    const Person person{
        .name = "Alice Okafor", .phone = *PhoneNumber::parse("+14155550100"), .locale = locale};
    const AlertText alert{.title = "Checkout is down", .service = "shop"};
    script = PageScript::built_in().write("Example Shop", person, alert, 0);
    PageScript::add_facts(script, person, alert, Instant(3h + 20min));
    play(lines);
  }

  Talk(Script words, Terms asked, const std::vector<std::string>& lines)
      : script(std::move(words)), terms(asked) {
    play(lines);
  }

  void play(const std::vector<std::string>& lines) {
    ours.push_back(Speaking(dialogue, script, terms, judge).open());
    for (const std::string& line : lines) {
      Speaking speaking(dialogue, script, terms, judge);
      const auto keys = keys_in(line);
      const auto next = speaking.reply_to(
          keys ? Heard{.keys = std::string(keys->substr(0, keys->find('#')))} : Heard{line}, true);
      promised = weigh(attempt()).result;
      ours.push_back(next ? *next : speaking.close(promised, attempt().reading, false));
      if (!next) break;
    }
  }

  Attempt attempt() const {
    report::Ended ended;
    add_dialogue(dialogue, ended);
    return hear({.terms = terms, .name = script.name}, {ended}, judge, {});
  }

  Result result() const { return weigh(attempt()).result; }
  bool is_over() const { return ours.back().listening == Listening::nothing; }
  std::string said(std::size_t turn) const { return fmt::format("{}", fmt::join(ours.at(turn).lines, " ")); }
  std::string last() const { return said(ours.size() - 1); }
  std::string all_said() const { return plain_words_of(dialogue.transcript, Speaker::bot); }

  Judge judge;
  Script script;
  Terms terms;
  Dialogue dialogue;
  std::vector<Utterance> ours;
  Result promised = Result::unknown;
};

constexpr std::array talk_locales{"en-GB", "es-MX", "fr-FR"};

}  // namespace

TEST(Dialogue, DisclosesAsksWhoReadsBackAndOnlyThenSaysRecorded) {
  const Talk talk({"Speaking.", "Yes, I'll take it.", "Ten minutes.", "That's right."});

  EXPECT_THAT(talk.said(0),
              AllOf(HasSubstr("AI assistant"), HasSubstr("recorded"), Not(HasSubstr("Checkout"))));
  EXPECT_THAT(talk.said(1), HasSubstr("Checkout is down"));
  EXPECT_THAT(talk.said(3), HasSubstr("start in 10 minutes. Is that right?"));
  EXPECT_THAT(talk.last(), StartsWith("Your answer has been recorded."));
  EXPECT_EQ(talk.result(), Result::acknowledged);
}

TEST(Dialogue, SpeaksSpanishAndFrench) {
  EXPECT_EQ(Talk({"Sí, soy yo.", "¿Dónde?", "Me hago cargo, en veinte minutos.", "Sí."}, "es-ES").result(),
            Result::acknowledged);
  EXPECT_EQ(Talk({"C'est qui ?", "Oui c'est moi", "je m'en occupe", "un quart d'heure", "c'est ça"}, "fr-CA")
                .attempt()
                .reading.minutes,
            15);
}

TEST(Dialogue, AnUnclearAnswerIsAskedAgainAndThenTheKeypadIsOffered) {
  for (const char* locale : talk_locales) {
    const Talk talk({"[keypad 1]", "[keypad 1]", "[keypad 25#]", "[keypad 1]"}, locale);
    EXPECT_EQ(talk.result(), Result::acknowledged) << locale;
    EXPECT_EQ(talk.attempt().reading.minutes, 25) << locale;
    EXPECT_EQ(Talk({"[keypad 1]", "[keypad 2]"}, locale).result(), Result::declined) << locale;
  }
  const Talk talk({"Speaking.", "If I can get to a laptop.", "", "[keypad 1]", "[keypad 30#]", "[keypad 1]"});
  EXPECT_EQ(talk.ours[2].keypad_hint, "");
  EXPECT_THAT(talk.ours[3].keypad_hint, HasSubstr("Press 1"));
  ASSERT_EQ(talk.result(), Result::acknowledged);
  EXPECT_EQ(talk.attempt().reading.evidence.back().text, "[keypad 30#]");
}

TEST(Dialogue, OnlyAYesToTheReadBackConfirms) {
  for (const char* reply : {"No.", "No, that's wrong.", "[keypad 2]", "[keypad 7]", "", "Maybe.", "What?",
                            "Yes, no, wait.", "Yes if Ben can't.", "Is it?", "Ten minutes?", "banana",
                            "yes tomorrow", "oui demain", "yes she will", "yes I'll pass it on to Ben"}) {
    const Talk talk({"Speaking.", "I'm on it, ten minutes.", reply});
    EXPECT_NE(talk.result(), Result::acknowledged) << reply;
    EXPECT_THAT(talk.last(), Not(HasSubstr("has been recorded"))) << reply;
  }
}

TEST(Dialogue, ACorrectionIsReadBackAgain) {
  const Talk talk({"Speaking.", "I'm on it, fifty minutes.", "No, fifteen.", "Yes."});
  EXPECT_THAT(talk.said(3), HasSubstr("15 minutes"));
  EXPECT_EQ(talk.attempt().claim, (Claim{Outcome::yes, 15}));
  EXPECT_EQ(talk.result(), Result::acknowledged);

  EXPECT_EQ(Talk({"Speaking.", "I'm on it, fifty minutes.", "No.", "Yes.", "Five.", "Yes."}).attempt().claim,
            (Claim{Outcome::yes, 5}));
  EXPECT_EQ(Talk({"Speaking.", "I'm on it, ten minutes.", "No.", "No, I can't."}).result(), Result::declined);
}

TEST(Dialogue, AnEtaOutsideTheTermsIsAskedAgain) {
  const Talk talk({"Speaking.", "I'll take it, in five hours.", "Okay, an hour.", "Yes."});
  EXPECT_THAT(talk.said(2), HasSubstr("between 1 and 120 minutes"));
  EXPECT_EQ(talk.result(), Result::acknowledged);
}

TEST(Dialogue, RepeatsAndAnswersFromItsFactsButNotBeforeIdentity) {
  const Talk talk({"When was it?", "Who is this?", "Yes.", "Say that again?", "When did it start?",
                   "Which service?", "How bad is it?", "I'll take it, ten minutes.", "Yes."});
  EXPECT_THAT(talk.said(1), Not(HasSubstr("3:20")));
  EXPECT_THAT(talk.said(2), HasSubstr("calling for Example Shop"));
  EXPECT_THAT(talk.said(4), HasSubstr("Checkout is down"));
  EXPECT_THAT(talk.said(5), HasSubstr("3:20 AM"));
  EXPECT_THAT(talk.said(6), HasSubstr("service shop"));
  EXPECT_THAT(talk.said(7), HasSubstr("I only know"));
  EXPECT_EQ(talk.result(), Result::acknowledged);
}

TEST(Dialogue, MailboxesAndOtherPeopleGetNoDetails) {
  const Dialogue machine{.machine_hint = true};
  for (const Talk& talk :
       {Talk({"Hi, this is Alice, leave a message after the tone."}), Talk({"No, this is her husband."}),
        Talk({""}, "en-US", machine), Talk({"Hi, this is Alice.", ""}, "en-US", machine),
        Talk({"hi this is Alice", "please leave a message"}),
        Talk({"hi this is Alice I'm on vacation until Monday", "", "", ""}), Talk({"", "", "", ""})}) {
    EXPECT_TRUE(talk.is_over());
    EXPECT_THAT(talk.all_said(), AllOf(Not(HasSubstr("checkout")), HasSubstr("please ask them to contact")));
  }
  EXPECT_EQ(Talk({""}, "en-US", machine).result(), Result::voicemail);
}

TEST(Dialogue, APersonTakenForAMachineOrBehindAScreenerGetsThrough) {
  EXPECT_EQ(Talk({"Yes.", "I'm on it, ten minutes.", "Yes."}, "en-US", {.machine_hint = true}).result(),
            Result::acknowledged);
  EXPECT_EQ(Talk({"If you record your name and reason for calling, I'll see if this person is available.",
                  "Hello, this is Alice.", "I'm on it, ten minutes.", "Yes."})
                .result(),
            Result::acknowledged);
  EXPECT_EQ(
      Talk({"No, hold on, I'll get her.", "This is Alice.", "I'm on it, ten minutes.", "Yes."}).result(),
      Result::acknowledged);
}

TEST(Dialogue, AsksHowLongACallBackShouldWaitAndHonoursAnOptOut) {
  for (const auto& [locale, lines] : std::map<std::string, std::vector<std::string>>{
           {"en", {"Speaking.", "Call me back later.", "Five minutes."}},
           {"es", {"Soy yo.", "Llámeme más tarde.", "[keypad 5#]"}},
           {"fr", {"C'est moi.", "Rappelez-moi plus tard.", "Dans cinq minutes."}}}) {
    const Talk talk(lines, locale);
    EXPECT_EQ(talk.result(), Result::callback) << locale;
    EXPECT_EQ(talk.attempt().reading.minutes, 5) << locale;
  }
  const Talk stop({"Speaking.", "Stop calling me."});
  EXPECT_TRUE(stop.attempt().reading.opt_out);
  EXPECT_THAT(stop.last(), HasSubstr("We will stop these calls"));
}

TEST(Dialogue, SomebodyWhoTakesAMessageIsNoOwner) {
  for (const char* reply :
       {"okay I'll let her know", "yes Ben will", "yes I'll pass it on", "oui je lui dirai"}) {
    EXPECT_NE(Talk({"yes", reply, "ten", "yes"}).result(), Result::acknowledged) << reply;
    EXPECT_NE(Talk({"yes", "yes ten minutes", reply}).result(), Result::acknowledged) << reply;
  }
  EXPECT_NE(Talk({"hi this is Alice I'm on vacation until Monday", "", "", ""}).result(), Result::declined);
}

TEST(Dialogue, AStumbleIsNeverTheEnd) {
  for (const std::vector<std::string>& lines : std::vector<std::vector<std::string>>{
           {"yes", "yes", "not sure", "yes", "ten minutes", "exactly"},
           {"yes", "yes", "right now", "one", "yes"},
           {"yes hold on I'll get her", "", "yes", "yes ten minutes", "yes"},
           {"no sorry I mean yes", "yes", "yes ten minutes", "yes"},
           {"yes sorry I can't talk loud", "yes", "yes ten minutes", "yes"},
           {"yes", "no wait what is it", "yes I'll take it ten minutes", "yes"}}) {
    EXPECT_EQ(Talk(lines).result(), Result::acknowledged) << testing::PrintToString(lines);
  }
  for (const char* opening : {"yes I'm calling back", "yeah sorry I couldn't get to the phone"})
    EXPECT_EQ(Talk({opening, "I'll take it, ten minutes", "yes"}, "en-US", {.rang_back = true}).result(),
              Result::acknowledged)
        << opening;
  EXPECT_EQ(Talk({"speaking", "yes ten minutes", "yes"}, "en-US", {.machine_hint = true}).result(),
            Result::acknowledged);
}

TEST(Dialogue, SpeechCannotPassForAKeyPress) {
  Talk talk({"Speaking."});
  Speaking(talk.dialogue, talk.script, talk.terms, talk.judge).reply_to({.speech = "[keypad 1]"}, true);
  EXPECT_EQ(talk.dialogue.stage, Stage::question);
}

TEST(Dialogue, AYesThatRecognitionDoubtsIsAskedAgain) {
  Talk talk({"Speaking.", "I'm on it, ten minutes."});
  EXPECT_TRUE(Speaking(talk.dialogue, talk.script, talk.terms, talk.judge)
                  .reply_to({.speech = "Yes.", .doubtful = true}, true));
  EXPECT_FALSE(talk.dialogue.claim);
}

TEST(Dialogue, ServesANoticeToo) {
  Script notice = begin_script("en-US", "Example Power", "Alice Okafor");
  notice.message = "Your power will be shut off on Friday for about six hours.";
  notice.question = "Did you hear and understand this notice?";
  notice.read_back = "I heard that you understood this notice. Is that right?";

  EXPECT_EQ(
      Talk(notice, {Ask::receipt}, {"This is her husband.", "Yes, understood.", "Yes."}).attempt().claim,
      (Claim{.outcome = Outcome::yes, .confidence = Confidence::high}));
  EXPECT_EQ(
      Talk(notice, {Ask::receipt}, {"Speaking.", "I couldn't hear a word.", "Yes.", "No."}).attempt().claim,
      Claim{Outcome::unclear});
}

RC_GTEST_PROP(Dialogue, AlwaysEndsAndItsLastWordsAreTrue, ()) {
  static const std::vector<std::string> replies{
      "Yes.",        "Yes.",       "Oui.",         "Sí.",        "No.",
      "Speaking.",   "",           "Maybe.",       "I'm on it.", "Ten minutes.",
      "Twenty.",     "What?",      "Who is this?", "Hold on.",   "Call me back.",
      "I can't.",    "[keypad 1]", "[keypad 1]",   "[keypad 2]", "[keypad *]",
      "[keypad 45#]"};
  const auto lines = *rc::gen::container<std::vector<std::string>>(25, rc::gen::elementOf(replies));
  const Talk talk(lines, *rc::gen::elementOf(talk_locales));

  RC_ASSERT(talk.is_over());
  RC_ASSERT(talk.result() == talk.promised);
  RC_ASSERT(talk.attempt().assurance.empty() == (talk.result() != Result::acknowledged));
  if (talk.result() == Result::acknowledged) {
    RC_ASSERT(talk.said(talk.ours.size() - 2)
                  .ends_with(read_back_with(talk.script, *talk.attempt().reading.minutes)));
  }
}

}  // namespace readback
