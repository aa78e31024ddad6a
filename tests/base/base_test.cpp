#include <rapidcheck.h>

#include "base/json.hpp"
#include "base/limits.hpp"
#include "base/lines.hpp"
#include "base/text.hpp"
#include "support/expect.hpp"
#include "support/scratch.hpp"

namespace readback {

TEST(ParseJson, NamesTheLineAndColumnButQuotesNothing) {
  const std::string message = refusal_of([] { parse_json("{\n  \"a\": secret\n}", "in.json"); });
  EXPECT_THAT(message, AllOf(StartsWith("in.json:2:8: not valid JSON"), Not(HasSubstr("secret"))));
  EXPECT_THAT(refusal_of([] { parse_json("", "in.json"); }), StartsWith("in.json:1:1:"));
}

TEST(ParseJson, RefusesDepthButNotBracketsInText) {
  EXPECT_THAT(refusal_of([] { parse_json(std::string(100'000, '['), "in.json"); }),
              HasSubstr("1:65: nested deeper"));
  EXPECT_TRUE(parse_json("\"\\\"" + std::string(100, '[') + "\"", "in.json").is_string());
}

TEST(ParseJson, ReadsWhatTheReferenceParserReads) {
  for (const char* text :
       {R"({"a": [1, -2, 3.5, 1e3, 18446744073709551615, 123456789012345678901234567890]})",
        R"({"a": 1, "a": 2, "": null})", R"(["\u00e9\ud83d\ude00\u0000", true, false, {}, []])", " 7 "})
    EXPECT_EQ(parse_json(text, "in.json").dump(), Json::parse(text).dump());
}

TEST(OneLine, FlattensAndCuts) {
  EXPECT_EQ(one_line(" a\r\n\tb\x1b[31m \u202Ec ", 100), "a b c");
  EXPECT_EQ(one_line("día de sol", 3), "día…");
}

TEST(OneLine, AlwaysGivesUtf8WithoutControlCharacters) {
  EXPECT_TRUE(rc::check([](const std::string& bytes) {
    const std::string line = one_line(bytes, 40);
    RC_ASSERT(std::ranges::none_of(line, [](unsigned char byte) { return byte < ' '; }));
    RC_ASSERT(Json::parse(to_line(line)) == line);
  }));
}

TEST(ToLine, GivesTheBytesThatTheLibraryWould) {
  EXPECT_TRUE(rc::check([](const std::string& bytes, std::int64_t integer, std::uint64_t large, double real) {
    std::string ascii = bytes;
    for (char& byte : ascii) byte = static_cast<char>(byte & 0x7F);
    for (const std::string& text : {bytes, ascii + "é\u2028"}) {
      const Json value{{text, {text, integer, large, real, true, false, nullptr}},
                       {"[", Json::array()},
                       {"{", Json::object()}};
      RC_ASSERT(to_line(value) == value.dump(-1, ' ', false, Json::error_handler_t::replace));
    }
  }));
}

TEST(LineReader, NumbersLinesAndSurvivesAnOverlongOne) {
  const Scratch scratch;
  LineReader reader(scratch.write(
      "in", "\xEF\xBB\xBFone\r\n\n" + std::string(limits::line_bytes + limits::mebibyte, 'x') + "\nlast"));
  std::vector<std::string> seen;
  for (LineBatch batch = reader.next(); !batch.lines.empty(); batch = reader.next()) {
    for (const Line& line : batch.lines)
      seen.push_back(std::to_string(line.number) + (line.too_long ? "!" : std::string(line.text)));
  }
  EXPECT_THAT(seen, ElementsAre("1one", "3!", "4last"));
}

TEST(ReadFile, RefusesPastItsLimit) {
  const Scratch scratch;
  const std::string path = scratch.write("big", std::string(limits::mebibyte + 1, ' '));
  EXPECT_THAT(refusal_of([&] { read_file(path, limits::mebibyte); }),
              HasSubstr("big: larger than the limit of 1 MiB"));
  EXPECT_THAT(refusal_of([&] { read_file(scratch.path(), 1); }), HasSubstr("Is a directory"));
}

}  // namespace readback
