#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>
#include <cctype>
#include <functional>
#include <tuple>

#include "judge/judge.hpp"
#include "judge/labelled_cases.hpp"

namespace readback {
namespace {

const std::vector<JudgeCase>& every_case() {
  static const std::vector<JudgeCase> cases = [] {
    std::vector<JudgeCase> all;
    for (const char* file : case_files) std::ranges::copy(load_cases(file), std::back_inserter(all));
    return all;
  }();
  return cases;
}

Reading judged(const JudgeCase& call) { return Judge().read(call.question, call.transcript); }
auto verdict_of(const JudgeCase& call) {
  const Reading reading = judged(call);
  return std::tuple(reading.outcome, reading.minutes, reading.at, reading.opt_out);
}

// RapidCheck's ranges start small, and every case deserves the same chance.
template <typename Item>
const Item& any_of(const std::vector<Item>& items) {
  return items[*rc::gen::resize(rc::kNominalSize, rc::gen::inRange<std::size_t>(0, items.size()))];
}

// A real call with some of its turns replaced by turns of other calls, or by noise.
JudgeCase spliced_call() {
  JudgeCase call = any_of(every_case());
  for (Turn& turn : call.transcript) {
    const int roll = *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, 8));
    if (roll == 0) turn = any_of(any_of(every_case()).transcript);
    if (roll == 1) turn.text += " " + any_of(any_of(every_case()).transcript).text;
    if (roll == 2) turn.text += *rc::gen::arbitrary<std::string>();
  }
  return call;
}

// Each run of a property tries this many calls.
void for_many_calls(const std::function<void(JudgeCase)>& check) {
  for (int count = 0; count < 30; ++count) check(spliced_call());
}

using Replacements = std::vector<std::pair<std::string, std::string>>;

std::string replaced(std::string text, const Replacements& replacements) {
  for (const auto& [from, to] : replacements) {
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
      text.replace(at, from.size(), to);
    }
  }
  return text;
}

std::string shouted(std::string text) {
  std::ranges::transform(text, text.begin(), [](unsigned char letter) { return std::toupper(letter); });
  return replaced(text, {{"é", "É"}, {"í", "Í"}, {"ñ", "Ñ"}, {"à", "À"}, {"ç", "Ç"}});
}

std::string without_accents(const std::string& text) {
  return replaced(text, {{"á", "a"},
                         {"à", "a"},
                         {"é", "e"},
                         {"è", "e"},
                         {"ê", "e"},
                         {"í", "i"},
                         {"î", "i"},
                         {"ó", "o"},
                         {"ô", "o"},
                         {"ú", "u"},
                         {"û", "u"},
                         {"ñ", "n"},
                         {"ç", "c"},
                         {"É", "E"}});
}

std::string without_punctuation(const std::string& text) {
  return replaced(text + " ", {{"... ", " "},
                               {". ", " "},
                               {", ", " "},
                               {": ", " "},
                               {";", " "},
                               {"!", " "},
                               {"¿", " "},
                               {"¡", " "},
                               {"-", " "}});
}

const std::vector<std::function<std::string(const std::string&)>>& restylings() {
  static const std::vector<std::function<std::string(const std::string&)>> all{
      shouted,
      without_accents,
      without_punctuation,
      [](const std::string& text) { return replaced(text, {{" ", ", "}}); },
      [](const std::string& text) { return replaced(text, {{"'", "’"}}); },
      [](const std::string& text) { return replaced(text, {{"’", "`"}, {"'", "´"}}); }};
  return all;
}

RC_GTEST_PROP(JudgeProperties, QuotesStandInRecipientTurnsAndBackEveryConfirmation, ()) {
  for_many_calls([](const JudgeCase& call) {
    const Reading reading = judged(call);
    const auto has = [&](Role role) { return std::ranges::count(reading.evidence, role, &Quote::role) > 0; };
    RC_ASSERT(!reading.reason.empty());
    RC_ASSERT(!confirms(reading.outcome) || has(Role::commitment));
    RC_ASSERT(!confirms(reading.outcome) || call.question.ask != Ask::ownership ||
              (has(Role::eta) && reading.minutes > 0));
    for (const Quote& quote : reading.evidence) {
      const Turn& turn = call.transcript.at(quote.turn);
      RC_ASSERT(turn.speaker == Speaker::user);
      RC_ASSERT(!quote.text.empty() && turn.text.find(quote.text) != std::string::npos);
    }
  });
}

RC_GTEST_PROP(JudgeProperties, StyleOfWritingChangesNothing, ()) {
  for (int count = 0; count < 30; ++count) {
    const JudgeCase& call = any_of(every_case());
    JudgeCase restyled = call;
    for (Turn& turn : restyled.transcript) turn.text = any_of(restylings())(any_of(restylings())(turn.text));
    RC_LOG() << call.id << "\n";
    RC_ASSERT(verdict_of(restyled) == verdict_of(call));
  }
}

RC_GTEST_PROP(JudgeProperties, ARetractionUnconfirms, ()) {
  const std::vector<std::string> retractions{"Actually, no.",         "Wait, scratch that, I can't.",
                                             "I take that back.",     "Sorry, I'm not sure after all.",
                                             "Actually no, I can't.", "No, espera, no puedo.",
                                             "Pensándolo bien, no.",  "En fait non, je ne peux pas.",
                                             "Finalement, non."};
  for_many_calls([&](JudgeCase call) {
    if (!confirms(judged(call).outcome)) return;
    call.transcript.push_back({.speaker = Speaker::user, .text = any_of(retractions)});
    RC_LOG() << call.id << " " << call.transcript.back().text << "\n";
    RC_ASSERT(!confirms(judged(call).outcome));
  });
}

RC_GTEST_PROP(JudgeProperties, OnlyTheRecipientConfirms, ()) {
  for_many_calls([](JudgeCase call) {
    for (Turn& turn : call.transcript) {
      if (turn.speaker == Speaker::user) turn.speaker = *rc::gen::element(Speaker::bot, Speaker::unknown);
    }
    const Reading reading = judged(call);
    RC_ASSERT(reading.outcome == Outcome::unclear && reading.evidence.empty());
  });
}

}  // namespace
}  // namespace readback
