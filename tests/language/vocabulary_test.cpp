#include <gmock/gmock.h>

#include <string>

#include "language/spoken.hpp"

namespace readback {
namespace {

std::vector<std::uint64_t> words_of(std::string_view text) {
  std::vector<std::uint64_t> words;
  for (const Token& token : spoken(text)) words.push_back(token.fingerprint);
  return words;
}

TEST(Vocabulary, FoldsCaseAndAccents) {
  EXPECT_EQ(words_of("MIÉRCOLES, Sœur"), words_of("miercoles soeur"));
  EXPECT_EQ(words_of("de\u0301ja\u0300"), words_of("déjà"));
}

TEST(Vocabulary, ContractionsEqualTheirExpansions) {
  for (const char* text : {"I can't", "I can’t", "I canʼt", "I cant", "i cannot", "I can t"}) {
    EXPECT_EQ(words_of(text), words_of("I can not")) << text;
  }
  EXPECT_EQ(words_of("c'est l'après-midi"), words_of("cest lapres midi"));
}

TEST(Vocabulary, DropsHesitationsAndAllMarksButTheQuestionMark) {
  EXPECT_EQ(words_of("¿Um... ten—minutes!?"), words_of("ten minutes?"));
  EXPECT_NE(words_of("ten minutes?"), words_of("ten minutes."));
}

TEST(Vocabulary, KeepsEachWordsPlaceInTheText) {
  const std::string text = "Sí, I’ll go";
  std::vector<std::string> places;
  for (const Token& token : spoken(text)) places.push_back(text.substr(token.begin, token.end - token.begin));
  EXPECT_THAT(places, testing::ElementsAre("Sí", "I", "ll", "go"));
}

TEST(Vocabulary, DigitsInANameAreNoNumber) {
  EXPECT_NE(spoken("p99").at(1).kind, symbol::number);
  EXPECT_EQ(spoken("15h30").at(2).value, 30);
}

TEST(Vocabulary, PassesOverBrokenUtf8) {
  EXPECT_EQ(words_of("ten \xFF\xC3 minutes \xE2\x80"), words_of("ten minutes"));
}

}  // namespace
}  // namespace readback
