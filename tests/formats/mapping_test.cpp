#include "formats/mapping.hpp"

#include "support/expect.hpp"

namespace readback {

TEST(Mapping, SeesNothingButItsPayload) {
  for (const std::string name : {"env", "$ENV", "input", "inputs", "halt"}) {
    EXPECT_THAT(refusal_of([&] { Mapping("# env\n{a: " + name + "}", "m.jq"); }),
                StartsWith("m.jq:2: a mapping may not use " + name));
  }
  EXPECT_THAT(refusal_of([] { Mapping("import \"x\" as x; .", "m.jq"); }),
              HasSubstr("not a valid jq program"));
  // The check for the name is by eye; what it misses must still find nothing there.
  EXPECT_THAT(Mapping(R"(["#", $ENV][1])", "m.jq").run("1", 5).values, ElementsAre(Json::object()));
}

TEST(Mapping, MayUseFieldsWithThoseNames) {
  Mapping mapping("{env: .labels.env,\r\n input: .input}", "m.jq");
  EXPECT_EQ(mapping.run(R"({"labels": {"env": "prod"}, "input": 1})", 5).values.at(0),
            Json({{"env", "prod"}, {"input", 1}}));
}

TEST(Mapping, FailsOnANumberThatIsNoTime) {
  for (const char* program : {"todate", "todateiso8601", R"(strftime("%Y"))", R"(strflocaltime("%Y"))"}) {
    Mapping mapping(program, "m.jq");
    EXPECT_NE(mapping.run("1e30", 1).failure, "") << program;
    EXPECT_THAT(mapping.run("1800000000", 1).values.at(0).get<std::string>(), StartsWith("2027")) << program;
  }
}

TEST(Mapping, OneThatLoopsIsHaltedAndRunsAgain) {
  Mapping mapping("1, until(. == 0; tostring | tonumber)", "m.jq");
  const Mapping::Output looped = mapping.run("7", 3);
  EXPECT_THAT(looped.values, ElementsAre(1));
  EXPECT_THAT(looped.failure, HasSubstr("longer than the limit of 1 s"));
  EXPECT_THAT(mapping.run("0", 3).values, ElementsAre(1, 0));
}

TEST(Mapping, StopsAtItsLimitAndRunsAgain) {
  Mapping mapping("range(.)", "m.jq");
  EXPECT_THAT(mapping.run("1e18", 3).failure, HasSubstr("limit of 3"));
  EXPECT_THAT(mapping.run("2", 3).values, ElementsAre(0, 1));
}

}  // namespace readback
