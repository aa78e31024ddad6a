#include "ledger/verifier.hpp"

#include <fmt/format.h>
#include <rapidcheck.h>

#include "app/data_directory.hpp"
#include "ledger/forgery.hpp"
#include "ledger/ledger.hpp"
#include "support/expect.hpp"
#include "support/scratch.hpp"

namespace readback {

// A ledger of six records: the opening, Alice's intent and attempt (no ETA), Ben's (a yes), and the verdict.
class LedgerTest : public testing::Test {
 protected:
  LedgerTest() {
    call("alice", "Soon.", {.outcome = Outcome::unclear, .evidence = {{0, "Speaking", Role::identity}}});
    call("ben", "Ten minutes.",
         {.outcome = Outcome::yes,
          .minutes = 10,
          .evidence = {{0, "Speaking", Role::identity},
                       {2, "I'll take it", Role::commitment},
                       {4, "Ten minutes", Role::eta}}});
    append(verdict_entry({Standing::acknowledged, "ben", 10}));
  }

  void append(const Entry& entry) {
    data.database().transaction([&] { ledger.append("case", entry); });
  }

  void call(const std::string& person, const std::string& eta, const Reading& reading) {
    append({record_type::intent,
            {{"intent", person}, {"person", person}, {"terms", Terms{}}},
            {{"name", "Name"}},
            person});
    const Attempt attempt{.intent = person,
                          .person = person,
                          .reach = Reach::answered,
                          .claim = Claim{Outcome::yes, 10},
                          .transcript = {{Speaker::user, "Speaking."},
                                         {Speaker::bot, "Are you taking this incident?"},
                                         {Speaker::user, "I'll take it."},
                                         {Speaker::bot, "In how many minutes? Five?"},
                                         {Speaker::user, eta}},
                          .reading = reading};
    append(attempt_entry(attempt, weigh(attempt), "Name"));
  }

  std::vector<std::string> exported() const {
    std::vector<std::string> lines;
    ledger.export_lines([&](std::string_view line) { lines.emplace_back(line); });
    return lines;
  }

  static std::vector<std::string> forge(const std::vector<std::string>& lines, const SigningKey& signer,
                                        const RecordEdit& edit) {
    Forger forger(signer, edit);
    std::vector<std::string> rewritten;
    for (const std::string& line : lines) {
      if (const auto kept = forger.rewrite(line)) rewritten.push_back(*kept);
    }
    return rewritten;
  }

  // With one record edited, and all resealed with the real key.
  std::vector<std::string> forged(int seq, const RecordEdit& edit) const {
    return forge(exported(), key, [&](Json& record, Json& personal) {
      if (record["seq"] == seq) edit(record, personal);
    });
  }

  Verification verify(const std::vector<std::string>& lines, const VerifyOptions& options = {}) const {
    return verify_file(scratch.write("export", fmt::format("{}", fmt::join(lines, "\n"))), options);
  }

  std::string fault(const std::vector<std::string>& lines, const VerifyOptions& options = {}) const {
    const auto found = verify(lines, options).fault;
    return found ? fmt::format("{}: {}", found->seq, found->text) : "none";
  }

  Scratch scratch;
  DataDirectory data{scratch.path(), Mode::sandbox};
  SystemClock clock;
  SystemRandom random;
  Ledger ledger{data.database(), data.key_path(), clock, random};
  SigningKey key = SigningKey::load(data.key_path());
};

TEST_F(LedgerTest, AnHonestOneVerifiesAndSaysHowMuchWasChecked) {
  const Verification result = verify(exported(), {.key = key.public_key()});

  EXPECT_FALSE(result.fault);
  EXPECT_EQ(std::tuple(result.records, result.attempts, result.verdicts, result.quotes),
            std::tuple(6, 2, 1, 4));
  EXPECT_EQ(forged(0, nullptr), exported());
}

TEST_F(LedgerTest, AnyChangedByteFailsAtItsRecord) {
  const std::vector<std::string> honest = exported();
  EXPECT_TRUE(rc::check([&] {
    std::vector<std::string> lines = honest;
    const auto index = *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, lines.size()));
    char& byte = lines[index][*rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, lines[index].size()))];
    byte = *rc::gen::distinctFrom(rc::gen::elementOf(std::string("01az\"{},")), byte);
    const auto found = verify(lines).fault;
    RC_ASSERT(found.has_value());
    RC_ASSERT(index == lines.size() - 1 || found->seq == static_cast<std::int64_t>(index) + 1);
  }));
}

TEST_F(LedgerTest, AnyRemovedOrSwappedRecordIsNamed) {
  for (int index = 0; index < 6; ++index) {
    std::vector<std::string> removed = exported();
    removed.erase(removed.begin() + index);
    EXPECT_THAT(fault(removed), StartsWith(fmt::format("{}: it was removed", index + 1)));

    std::vector<std::string> swapped = exported();
    std::swap(swapped[index], swapped[index + 1]);
    EXPECT_THAT(fault(swapped), StartsWith(fmt::format("{}: it was removed", index + 1)));
  }
}

TEST_F(LedgerTest, AResealedVerdictFails) {
  for (const Json& change :
       {Json{{"owner", "alice"}}, Json{{"eta_minutes", 5}}, Json{{"standing", "resolved"}}}) {
    EXPECT_THAT(
        fault(forged(6, [&](Json& record, Json&) { record["data"].update(change); })),
        AllOf(StartsWith("6: it says"), HasSubstr("its calls give acknowledged by ben, ETA 10 minutes")));
  }
  EXPECT_EQ(fault(forged(6, [](Json& record, Json&) { record = nullptr; })),
            "5: the verdict that must follow it was removed");
}

TEST_F(LedgerTest, AResealedAttemptFails) {
  EXPECT_EQ(fault(forged(3, [](Json& record, Json&) { record["data"]["result"] = "acknowledged"; })),
            "3: it says acknowledged, but its claim and reading give unconfirmed");
  EXPECT_THAT(fault(forged(5, [](Json& record, Json&) { record["data"]["person"] = "alice"; })),
              StartsWith("5: no earlier record"));
}

TEST_F(LedgerTest, AQuoteMustStandInTheRecipientsTurn) {
  EXPECT_THAT(fault(forged(5, [](Json&, Json& personal) { personal["quotes"][2] = "Two minutes"; })),
              StartsWith("5: its eta quote is not in"));
  const auto quote_the_agent = [](Json& record, Json& personal) {
    record["data"]["reading"]["evidence"][2]["turn"] = 3;
    personal["quotes"][2] = "Five";
  };
  EXPECT_THAT(fault(forged(5, quote_the_agent)), StartsWith("5: its eta quote is not in"));
}

TEST_F(LedgerTest, AYesCannotShedItsTranscript) {
  const auto shed = [](Json& record, Json& personal) {
    record.erase("personal_hash");
    personal = nullptr;
  };
  EXPECT_THAT(fault(forged(5, shed)), StartsWith("5: its names, quotes or transcript are gone"));
}

TEST_F(LedgerTest, OnlyAPublishedHeadCatchesAConsistentRewriteOrAnOldCopy) {
  const std::vector<std::string> old_copy = exported();
  append({.type = "note"});
  const VerifyOptions published{.head = Checkpoint::read(Json::parse(*ledger.checkpoint()))};
  const auto rewritten = forged(2, [](Json& record, Json&) { record["time"] = "2020-01-01T00:00:00.000Z"; });

  EXPECT_EQ(fault(old_copy), "none");
  EXPECT_EQ(fault(rewritten), "none");
  EXPECT_THAT(fault(old_copy, published), StartsWith("7: it was cut off"));
  EXPECT_THAT(fault(rewritten, published),
              StartsWith("7: it is not the record that the published checkpoint signed"));
}

TEST_F(LedgerTest, AnotherKeyIsCaught) {
  const SigningKey other = SigningKey::create(scratch.at("other.key"));
  const auto take_over = [&](Json& record, Json&) {
    if (record["seq"] == 1) record["data"]["public_key"] = other.public_key().hex();
  };
  EXPECT_THAT(fault(forge(exported(), other, [](Json&, Json&) {})), HasSubstr("signature is wrong"));
  EXPECT_THAT(fault(forge(exported(), other, take_over), {.key = key.public_key()}),
              StartsWith("1: it names another key"));
  EXPECT_THAT(refusal_of([&] { Ledger(data.database(), scratch.at("other.key"), clock, random); }),
              HasSubstr("not the key"));
}

TEST_F(LedgerTest, CheckingNothingIsNotPassing) {
  EXPECT_THAT(fault({}), HasSubstr("the ledger is empty"));
  EXPECT_THAT(fault(forge(exported(), key,
                          [](Json& record, Json&) { record = record["seq"] == 1 ? record : Json(); })),
              HasSubstr("nothing was checked"));
}

TEST_F(LedgerTest, ErasureMustBeOnRecordAndIsCountedApart) {
  EXPECT_EQ(ledger.erase("ben"), 2U);
  const Verification result = verify(exported());
  EXPECT_FALSE(result.fault);
  EXPECT_EQ(std::tuple(result.erased, result.quotes), std::tuple(2, 1));
  EXPECT_THAT(exported(), testing::Each(Not(HasSubstr("Ten minutes"))));

  data.database().run("DELETE FROM ledger_personal WHERE seq = 3");
  EXPECT_THAT(fault(exported()), AllOf(StartsWith("3:"), HasSubstr("no erasure is recorded")));
}

TEST_F(LedgerTest, ADifferentJudgeBreaksNothingAndIsListed) {
  call("carmen", "Twenty minutes.", {.outcome = Outcome::unclear});
  const Judge judge;

  const Verification result = verify(exported(), {.rejudge = &judge});

  EXPECT_FALSE(result.fault);
  ASSERT_EQ(result.rejudged.size(), 1U);
  EXPECT_EQ(result.rejudged[0].text, "recorded as unclear, read today as yes (20 minutes)");
}

TEST_F(LedgerTest, TheDatabaseAllowsOnlyAppending) {
  for (const char* sql :
       {"UPDATE ledger SET record = ''", "DELETE FROM ledger", "UPDATE ledger_personal SET content = ''",
        "INSERT OR REPLACE INTO ledger VALUES (6, '', '', '')"}) {
    EXPECT_THAT([&] { data.database().run(sql); },
                testing::ThrowsMessage<std::runtime_error>(HasSubstr("append-only")))
        << sql;
  }
}

}  // namespace readback
