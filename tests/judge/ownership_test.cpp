#include <gtest/gtest.h>

#include "judge/calls.hpp"
#include "language/redaction.hpp"

namespace readback {
namespace {

Reading page(const std::vector<std::string>& lines) { return read_call(Ask::ownership, lines); }
Reading answer_page(const std::string& answer) {
  return page({"Checkout has been down for 12 minutes. Are you taking it, and in how many minutes?", answer});
}

TEST(Ownership, SeveralIncidentsAreTakenAllOrNotAtAll) {
  const auto outcome = [](const char* answer) {
    return page({"There are 3 incidents. Are you taking all of these incidents?", answer,
                 "In how many minutes?", "Ten."})
        .outcome;
  };
  for (const char* all : {"Yes, I'll take them.", "I've got all three incidents.", "Sí, los tomo todos.",
                          "Oui, je les prends."}) {
    EXPECT_EQ(outcome(all), Outcome::yes) << all;
  }
  for (const char* some : {"Yes, but only the login one.", "I'll take them, apart from the last.",
                           "Sí, los tomo, menos el de pagos.", "Je les prends, sauf le dernier."}) {
    EXPECT_EQ(outcome(some), Outcome::unclear) << some;
  }
}

TEST(Ownership, AnUnknownSpeakerCanOnlyUnconfirm) {
  const auto after = [](const char* words) {
    return Judge()
        .read({}, {{Speaker::bot, "Are you taking this incident?"},
                   {Speaker::user, "I'll take it, ten minutes."},
                   {Speaker::unknown, words}})
        .outcome;
  };
  EXPECT_EQ(after("No wait, I can't take it."), Outcome::unclear);
  EXPECT_EQ(after("Who is it, dear?"), Outcome::yes);
}

TEST(Ownership, TheScriptGivesThreeQuotesInEachLanguage) {
  const std::vector<std::vector<std::string>> calls{
      {"Am I speaking with Alice Okafor?", "Speaking.", "Are you taking this incident?", "Yes.",
       "In how many minutes will you start working on it?", "Ten.",
       "I heard that you are taking this incident and will start in 10 minutes. Is that right?", "Yes.",
       "Thank you. Goodbye."},
      {"¿Hablo con Alice Okafor?", "Sí, soy yo.", "¿Se hace cargo de este incidente?", "Sí.",
       "¿En cuántos minutos empezará a trabajar en él?", "Diez.",
       "He entendido que se hace cargo de este incidente y que empezará en 10 minutos. ¿Es correcto?",
       "Correcto."},
      {"Suis-je bien en ligne avec Alice Okafor ?", "Elle-même.", "Prenez-vous cet incident en charge ?",
       "Oui.", "Dans combien de minutes commencerez-vous à le traiter ?", "Dix.",
       "J'ai compris que vous prenez cet incident et que vous commencez dans 10 minutes. Est-ce exact ?",
       "Oui."}};
  for (const auto& call : calls) {
    const Reading reading = page(call);
    EXPECT_EQ(reading.minutes, 10) << call[0];
    for (const Role role : {Role::identity, Role::commitment, Role::eta}) {
      EXPECT_NE(quoted(reading, role), "") << call[0];
    }
  }
}

TEST(Ownership, AReadBackCanBeCorrectedButNeverSuppliesTheNumber) {
  const auto after_read_back = [](const std::string& minutes, const std::string& answer) {
    return page({"Are you taking this incident?", "I'll take it, fifteen minutes.",
                 "I heard that you are taking this incident and will start in " + minutes +
                     " minutes. Is that right?",
                 answer});
  };
  EXPECT_EQ(after_read_back("15", "No, twenty.").minutes, 20);
  EXPECT_EQ(after_read_back("50", "No, not fifty, fifteen.").minutes, 15);
  EXPECT_EQ(after_read_back("15", "No.").outcome, Outcome::unclear);
  EXPECT_EQ(after_read_back("50", "Yes.").outcome, Outcome::unclear);
}

TEST(Ownership, AUsersOwnScriptWorks) {
  EXPECT_EQ(page({"Will you commit to delivering it today?", "Yes, we will deliver it.",
                  "In how many minutes will it arrive?", "Forty-five minutes."})
                .minutes,
            45);
}

TEST(Ownership, AGarbledYesIsNoCommitment) {
  EXPECT_EQ(page({"Are you taking this incident?", "Yes. I'm baking this incident.",
                  "Let me confirm your acknowledgment. How many minutes until you start?",
                  "Okay. Give me 15 minutes."})
                .outcome,
            Outcome::unclear);
}

TEST(Ownership, NearMissesDoNotConfirm) {
  for (const char* answer :
       {"I don't think I'll take it. Ten minutes.", "I'll take it in ten if the VPN works.",
        "Ben is on it, ten minutes.", "I'll take it. It should take thirty minutes to fix.",
        "I'll take it tomorrow, ten minutes.", "I'll take it, at least twenty minutes.",
        "Yes. My flight leaves in ten minutes.", "I have ten minutes.",
        "I'll take it, but Raj gets the last word, ten minutes.", "Get me access and I'm on it in five.",
        "I'll take it, ten minutes. Hmm, my laptop won't boot.",
        "I'll take it, ten minutes. I'm not promising.", "No lo tomo, diez minutos.",
        "Bueno, si me pagan lo tomo en diez minutos.", "Si al final toca lo tomo yo, diez minutos.",
        "Je ne le prends que si c'est grave, dix minutes.", "Je prends dans dix minutes si ça marche."}) {
    EXPECT_NE(answer_page(answer).outcome, Outcome::yes) << answer;
  }
}

TEST(Ownership, AnswersToOtherQuestionsDoNotCount) {
  EXPECT_NE(
      page({"Are you the on-call engineer?", "Yes.", "How soon can you start?", "Ten minutes."}).outcome,
      Outcome::yes);
  EXPECT_NE(page({"Are you taking it or passing it on?", "Yes.", "How soon?", "Ten minutes."}).outcome,
            Outcome::yes);
  EXPECT_NE(
      page({"Will you take it?", "I'll take it.", "How long has it been down?", "Ten minutes."}).outcome,
      Outcome::yes);
}

TEST(Ownership, ACallbackIsQuotedWithItsDelay) {
  const Reading reading = answer_page("I'm driving, call me back in ten minutes.");
  EXPECT_EQ(reading.outcome, Outcome::callback);
  EXPECT_EQ(reading.minutes, 10);
  EXPECT_EQ(quoted(reading, Role::callback), "call me back in ten minutes");
}

TEST(Ownership, ARedactedNumberIsHarmless) {
  EXPECT_EQ(answer_page(redact("Yes, ten minutes. I'm on 415 555 0100.")).minutes, 10);
  EXPECT_EQ(answer_page("Yes, [number], ten minutes.").minutes, 10);
  EXPECT_EQ(answer_page("I'll take it in [number] minutes.").outcome, Outcome::unclear);
}

TEST(Ownership, IdentityIsQuotedOnlyWhenConfirmed) {
  const auto identity = [](const std::string& question, const std::string& answer) {
    return quoted(page({question, answer, "Are you taking it, and how soon?", "Yes, ten minutes."}),
                  Role::identity);
  };
  const std::string who = "Am I speaking with Alice Okafor?";
  for (const char* answer : {"Speaking.", "Yes", "It is.", "This is Alice.", "Alice here",
                             "Yes. This is Alyssa.", "Yes, who's this?"}) {
    EXPECT_NE(identity(who, answer), "") << answer;
  }
  for (const char* answer : {"Hello?", "Yes?", "Who is this?", "Maybe.", "Yes, this is Bob.", "Bob speaking.",
                             "Yes, I'll get her.", "No soy yo."}) {
    EXPECT_EQ(identity(who, answer), "") << answer;
  }
  EXPECT_EQ(identity("This is a call for Alice Okafor. Can you hear me?", "Yes."), "");
}

TEST(Ownership, ThePersonWhoTakesThePhoneOverIsJudged) {
  EXPECT_EQ(page({"Is this Alice?", "Hang on, I'll get her.", "Thank you.", "Hi, this is Alice.",
                  "Are you taking it, and how soon?", "Yes, ten minutes."})
                .minutes,
            10);
}

TEST(AgentClaims, AreFoundInEachLanguage) {
  for (const char* claim :
       {"I have recorded that you are taking this incident.",
        "I've put you down as the owner. Anything else?", "Your acknowledgement has been logged.",
        "Gracias, queda registrado.", "C'est noté, vous prenez l'incident."}) {
    EXPECT_EQ(Judge().agent_claims_recorded(dialogue({"Are you taking it?", "Maybe.", claim})), 2) << claim;
  }
}

TEST(AgentClaims, LeaveOutNoticesQuestionsAndDenials) {
  for (const char* words :
       {"This call is recorded.", "Cet appel est enregistré.", "Esta llamada queda registrada.",
        "I've noted that you are taking it. Is that right?", "Shall I put you down as the owner?",
        "I have not recorded your acknowledgement.", "Nothing has been recorded.", "No queda registrado.",
        "Ce n'est pas enregistré.", "I have recorded that you declined.",
        "Once you confirm, I will record it."}) {
    EXPECT_EQ(Judge().agent_claims_recorded(dialogue({words, "I have recorded that you called."})),
              std::nullopt)
        << words;
  }
}

}  // namespace
}  // namespace readback
