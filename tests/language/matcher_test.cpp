#include "language/matcher.hpp"

#include <gmock/gmock.h>

#include "base/error.hpp"
#include "language/pattern_compiler.hpp"
#include "language/phrase_file.hpp"
#include "language/spoken.hpp"

namespace readback {
namespace {

class Patterns : public testing::Test {
 protected:
  Matcher::Match match(std::string_view text, std::size_t context = 0) const {
    return Matcher(grammar_, context).longest(spoken(text, vocabulary_));
  }

  Vocabulary vocabulary_ = base_vocabulary();
  Grammar grammar_;
  PatternCompiler compiler_{grammar_, vocabulary_};
};

TEST_F(Patterns, ComposeFromClassesChoicesAndOptions) {
  compiler_.define("<it>", "it | the [whole] (thing|incident)");
  compiler_.add("[I will] (take|own) <it>", 1);
  EXPECT_EQ(match("I'll own the whole incident today").length, 6);
  EXPECT_EQ(match("take it").length, 2);
  EXPECT_EQ(match("take the whole").length, 0);
}

TEST_F(Patterns, LongestWinsAndThenLowestLabel) {
  compiler_.add("no problem", 3);
  compiler_.add("no", 2);
  compiler_.add("no | never", 1);
  EXPECT_EQ(match("no problem").label, 3);
  EXPECT_EQ(match("no thanks").label, 1);
}

TEST_F(Patterns, SymbolsMatchKindsOfWord) {
  compiler_.add("press # | ask _ | tell * now", 1);
  EXPECT_EQ(match("press nine").length, 2);
  EXPECT_EQ(match("ask Zanele").length, 2);
  EXPECT_EQ(match("ask now").length, 0);
  EXPECT_EQ(match("tell press now").length, 3);
  EXPECT_EQ(match("tell? now").length, 0);
}

TEST_F(Patterns, HoldOnlyInTheirContexts) {
  compiler_.add("got it", 1, 0b010);
  EXPECT_EQ(match("got it", 0).length, 0);
  EXPECT_EQ(match("got it", 1).length, 2);
}

TEST_F(Patterns, BadOnesAreRefused) {
  for (const char* pattern : {"(take it", "take it]", "(take]", "<nothing>", "[please]", "take |", "um"}) {
    EXPECT_THROW(compiler_.add(pattern, 1), BadInput) << pattern;
  }
}

TEST(PhraseFile, JoinsIndentedLinesAndNamesTheLineOfABadEntry) {
  std::vector<std::string> choices;
  const auto take = [&](const PhraseEntry& entry) {
    if (entry.name == "bad") throw BadInput("why");
    choices.emplace_back(entry.choices);
  };
  const auto read = [&] {
    read_phrase_file({"en/x.txt", "// note\ngood booking: a\n  // note\n  b | c\n\nbad: d\n"}, take);
  };
  EXPECT_THAT(read, testing::ThrowsMessage<BadInput>("en/x.txt:6: why"));
  EXPECT_THAT(choices, testing::ElementsAre("a|b | c"));
}

}  // namespace
}  // namespace readback
