#include "calls/text_template.hpp"

#include <array>

#include "support/expect.hpp"

namespace readback {
namespace {

TextTemplate template_of(const std::string& toml) {
  constexpr std::array<std::string_view, 3> placeholders{"a", "b", "facts."};
  return {Setting::parse("text = " + toml, "t.toml")["text"], placeholders};
}

}  // namespace

TEST(TextTemplate, DropsSentencesThatLackAFactAndExpandsOnce) {
  EXPECT_EQ(template_of("['A is {a}.', 'B is {b}.', '{facts.x}!']").fill({{"a", "{b}"}, {"facts.x", "Go"}}),
            "A is {b}. Go!");
}

TEST(TextTemplate, RefusesStrayBraces) {
  for (const char* text : {"'{a'", "'a}'", "'{{a}}'"}) {
    EXPECT_THAT(refusal_of([&] { template_of(text); }), HasSubstr("brace")) << text;
  }
}

TEST(Speakable, KeepsTheMeaningAndLosesTheMarks) {
  EXPECT_EQ(speakable("**p99 > 3s** see https://example.com/x?y\nIs it <b>down</b>?", 100),
            "p99 ＞ 3s see Is it down");
  EXPECT_EQ(speakable("free<=5% on +1********00", 100), "free ≤ 5% on +1xxx00");
}

}  // namespace readback
