#include "probe/caller.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "probe/schedule.hpp"
#include "support/expect.hpp"
#include "support/tones.hpp"

namespace readback::probe {
namespace {

// A call with no clock or socket. What the service does is set for given moments.
class Listening : public testing::Test {
 protected:
  void service_sends(Duration at, std::string audio) {
    events_.emplace(samples_in(at),
                    [this, at, sent = std::move(audio)] { playback.queue(sent, samples_in(at)); });
  }

  void service_clears(Duration at) {
    events_.emplace(samples_in(at), [this, at] { playback.clear(samples_in(at)); });
  }

  Figures call() {
    for (Caller::Step step; !step.hangs_up; step = caller.step()) {
      if (step.key != 0) keys += step.key;
      for (; !events_.empty() && events_.begin()->first <= caller.now() + frame_samples;
           events_.erase(events_.begin()))
        events_.begin()->second();
    }
    return caller.figures();
  }

  Scenario scenario{.moves = {{beep(1s)}}};
  Playback playback;
  Caller caller{scenario, playback};
  std::string keys;

 private:
  std::multimap<Moment, std::function<void()>> events_;
};

TEST_F(Listening, HearsTheGreetingOutSpeaksAndHangsUpAfterThreeQuietSeconds) {
  // Two seconds of it come at once, behind some silence.
  service_sends(300ms, hush(100ms) + beep(2s));
  service_sends(4'950ms, beep(500ms));
  const Figures figures = call();
  EXPECT_EQ(figures.greeting, 400ms);
  EXPECT_EQ(length_of(figures.turns.at(0).spoken.begin), 3'400ms);
  EXPECT_EQ(figures.turns[0].reply, 550ms);
  EXPECT_EQ(length_of(caller.now()), 8'480ms);
  EXPECT_THAT(figures.gaps, IsEmpty());
}

TEST_F(Listening, SilenceHissAConstantAndAClickAreNothing) {
  service_sends(0ms, hush(1s) + to_mulaw(tone(1s, 440, phone_rate, 60)) + std::string(phone_rate, '\0'));
  service_sends(5s, beep(20ms));
  const Figures figures = call();
  EXPECT_FALSE(figures.heard_anything);
  EXPECT_EQ(figures.greeting, std::nullopt);
  EXPECT_EQ(length_of(figures.turns.at(0).spoken.begin), 10s);
}

TEST_F(Listening, AudioThatIsClearedBeforeItsTurnWasNeverHeard) {
  service_sends(0ms, hush(2s) + beep(1s));
  service_clears(1s);
  EXPECT_FALSE(call().heard_anything);
}

TEST_F(Listening, AnInterruptionIsTimedUntilTheServiceGoesQuiet) {
  scenario.moves[0].interrupts_after = 500ms;
  service_sends(0ms, beep(10s));
  service_clears(740ms);
  service_sends(2s, beep(200ms));
  const TurnFigures turn = call().turns.at(0);
  EXPECT_EQ(turn.yielded, 240ms);
  EXPECT_EQ(turn.reply, 500ms);
}

TEST_F(Listening, APauseIsNotYieldingAndWhatFollowsItIsNoReply) {
  scenario.moves[0].interrupts_after = 500ms;
  service_sends(0ms, beep(1'400ms) + hush(300ms) + beep(2'300ms));
  service_sends(5s, beep(200ms));
  const TurnFigures turn = call().turns.at(0);
  EXPECT_EQ(turn.yielded, 3'500ms);
  EXPECT_EQ(turn.reply, 3'500ms);
}

TEST_F(Listening, EndlessMusicDoesNotHoldTheCallerForEver) {
  scenario.moves[0].interrupts_after = 500ms;
  service_sends(0ms, beep(200s));
  const TurnFigures turn = call().turns.at(0);
  EXPECT_EQ(turn.yielded, std::nullopt);
  EXPECT_EQ(turn.reply, std::nullopt);
  EXPECT_LT(length_of(caller.now()), 32s);
}

TEST_F(Listening, RunningDryInTheMiddleOfASoundIsAGap) {
  service_sends(0ms, beep(400ms) + hush(300ms) + beep(300ms));
  service_sends(1'250ms, beep(400ms));
  const std::vector<Span> gaps = call().gaps;
  ASSERT_EQ(gaps.size(), 1U);
  EXPECT_EQ(length_of(gaps[0].end - gaps[0].begin), 250ms);
}

TEST_F(Listening, KeysArePressedOneAtATime) {
  scenario.moves = {{.keys = "12#"}};
  service_sends(0ms, beep(200ms));
  service_sends(2s, beep(200ms));
  EXPECT_EQ(call().turns.at(0).reply, 380ms);
  EXPECT_EQ(keys, "12#");
}

TEST_F(Listening, AMarkIsDueWhenItsAudioHasBeenPlayedOrCleared) {
  playback.mark("at once");
  playback.queue(beep(1s), 0);
  playback.mark("played");
  playback.queue(beep(1s), 0);
  playback.mark("cleared");
  EXPECT_EQ(playback.take_due_mark(0), "at once");
  EXPECT_EQ(playback.take_due_mark(samples_in(999ms)), std::nullopt);
  EXPECT_EQ(playback.take_due_mark(samples_in(1s)), "played");
  playback.clear(samples_in(1'200ms));
  EXPECT_EQ(playback.take_due_mark(samples_in(1'200ms)), "cleared");
}

RC_GTEST_FIXTURE_PROP(Listening, TheGreetingIsTimedAlikeHoweverItIsCut, ()) {
  const Duration delay(*rc::gen::inRange(0, 5'000));
  const Duration lead(*rc::gen::inRange(0, 500));
  const std::string audio = hush(lead) + beep(400ms);
  const std::size_t piece = *rc::gen::inRange<std::size_t>(1, 4'000);
  for (std::size_t at = 0; at < audio.size(); at += piece) service_sends(delay, audio.substr(at, piece));
  RC_ASSERT(std::chrono::abs(call().greeting.value() - delay - lead) <= 1ms);
}

TEST(ProbeSchedule, KeepsItsHourWhenTheClocksChangeAndMissesNoNight) {
  const Schedule nightly =
      read_schedules(
          Setting::parse("p = {scenario = 'a.toml', at = '02:30', timezone = 'Europe/Paris'}", "f")["p"])
          .at(0);
  const auto next = [&](const char* last) { return format_time(nightly.next_after(parse_time(last))); };
  EXPECT_EQ(next("2027-01-04T00:00:00Z"), "2027-01-04T01:30:00.000Z");
  EXPECT_EQ(next("2027-01-04T01:30:00Z"), "2027-01-05T01:30:00.000Z");
  EXPECT_EQ(next("2027-03-27T01:30:00Z"), "2027-03-28T01:00:00.000Z");
  EXPECT_EQ(next("2027-03-28T01:00:00Z"), "2027-03-29T00:30:00.000Z");
}

}  // namespace
}  // namespace readback::probe
