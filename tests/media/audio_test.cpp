#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "media/clips.hpp"
#include "media/live_messages.hpp"
#include "media/stream_messages.hpp"
#include "support/expect.hpp"
#include "support/scratch.hpp"
#include "support/tones.hpp"

namespace readback {
namespace {

TEST(Audio, DecodesTheKnownCodes) {
  EXPECT_THAT(from_mulaw(std::string("\xFF\x00\x80", 3)), ElementsAre(0, -32124, 32124));
}

TEST(Audio, OnlyASoundIsAudible) {
  EXPECT_TRUE(is_audible(tone(10ms)));
  EXPECT_FALSE(is_audible(tone(10ms, 440, phone_rate, 60)));
  EXPECT_FALSE(is_audible(from_mulaw(hush(10ms))));
  EXPECT_FALSE(is_audible(from_mulaw(std::string(40, '\0') + hush(5ms))));
}

TEST(Downsampler, KeepsSpeechAndStopsWhatWouldFoldIntoIt) {
  const auto loudness_after = [](double hertz) {
    return loudness_of(from_mulaw(Downsampler(24'000).take(pcm_bytes(tone(500ms, hertz, 24'000))))) /
           loudness_of(tone(500ms));
  };
  EXPECT_NEAR(loudness_after(300), 1, 0.05);
  EXPECT_NEAR(loudness_after(2'500), 1, 0.05);
  EXPECT_LT(loudness_after(5'000), 0.02);
  EXPECT_THAT(refusal_of([] { const Downsampler odd(22'050); }), HasSubstr("22050 Hz"));
}

RC_GTEST_PROP(Downsampler, GivesTheSameHoweverItsInputIsCut, ()) {
  const Samples input = tone(100ms, 700, 24'000);
  Downsampler in_pieces(24'000);
  std::string output;
  for (std::string_view rest = pcm_bytes(input); !rest.empty();) {
    const std::string_view piece = rest.substr(0, *rc::gen::inRange(1, 999));
    output += in_pieces.take(piece);
    rest.remove_prefix(piece.size());
  }
  RC_ASSERT(output == Downsampler(24'000).take(pcm_bytes(input)));
  RC_ASSERT(output.size() == samples_in(100ms));
}

TEST(Clips, LoseTheirSilentEndsAndTheirSecondChannel) {
  const Scratch scratch;
  const std::string path = scratch.write("clip.wav", stereo_wav(hush(200ms) + beep(300ms) + hush(1s), ""));
  EXPECT_EQ(load_clip(path).size(), samples_in(300ms));
  EXPECT_NEAR(loudness_of(load_clip(path, 24'000)), loudness_of(tone(300ms)) / 2, 150);
}

TEST(Clips, ThatCannotBePlayedAreRefusedByName) {
  const Scratch scratch;
  const auto refusal = [&](const std::string& bytes) {
    return refusal_of([&] { load_clip(scratch.write("clip.wav", bytes)); });
  };
  EXPECT_THAT(refusal("hello"), HasSubstr("clip.wav: is not a WAV or FLAC"));
  EXPECT_THAT(refusal(stereo_wav(hush(1s), "")), HasSubstr("nothing that can be heard"));
  EXPECT_THAT(refusal(stereo_wav(beep(121s), "")), HasSubstr("longer than the limit"));
}

TEST(Clips, TextIsNeverTakenForAnOption) { EXPECT_GT(speak("--version", "en-US").size(), samples_in(200ms)); }

RC_GTEST_PROP(StreamMessages, CarryAnyAudioAndAnyName, (const std::string& audio)) {
  const std::string name = *rc::gen::element<std::string>("plain", "a\"b\\", "é\n");
  RC_ASSERT(read_stream_message(CallerMessages("AC1", "CA1", "MZ1").frame(audio)).content == audio);
  const StreamMessage mark = read_stream_message(ServiceMessages(name).mark(name));
  RC_ASSERT(mark.content == name && mark.stream_sid == name);
}

TEST(StreamMessages, OfAnyShapeAreRead) {
  for (const char* text :
       {"", "[1]", "7", R"({"event": 3})", R"({"event": "start", "start": {"customParameters": [1]}})",
        R"({"event": "media", "media": 1})", R"({"serverContent": {"modelTurn": {"parts": 5}}})"}) {
    EXPECT_THAT(read_stream_message(text).content, IsEmpty()) << text;
    EXPECT_THAT(read_live_event(text).pcm, IsEmpty()) << text;
  }
}

}  // namespace
}  // namespace readback
