#include <re2/re2.h>
#include <zip.h>

#include "api/french.hpp"
#include "support/practice.hpp"
#include "support/program.hpp"

namespace readback {

class Importing : public InPractice {
 protected:
  Json take(const std::string& file, const std::string& query = "") {
    return must("POST", "/imports" + query, file);
  }

  static std::string calendar(const std::string& events) {
    return "BEGIN:VCALENDAR\r\n" + events + "END:VCALENDAR\r\n";
  }
  static std::string event(const std::string& lines) {
    return "BEGIN:VEVENT\r\n" + replaced(lines, "|", "\r\n") + "\r\nDURATION:PT30M\r\nEND:VEVENT\r\n";
  }

  std::string workbook(const std::map<std::string, std::string>& parts) {
    zip_t* archive = zip_open(scratch.at("book.xlsx").c_str(), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
    for (const auto& [name, text] : parts)
      zip_file_add(archive, name.c_str(), zip_source_buffer(archive, text.data(), text.size(), 0), 0);
    zip_close(archive);
    return read_file(scratch.at("book.xlsx"), limits::mebibyte);
  }

  const std::string clean =
      "name,phone,start,reason\nZoé Martin,+33639980110,2027-02-03T09:00:00+01:00,Épaule\nPaul "
      "Roux,+33639980111,2027-02-04T14:30:00+01:00,\n";
};

TEST_F(Importing, ARangeOfTimesIsNoOffsetAndALengthIsNotGuessed) {
  take(
      "Name,Date,Time,Duration\nAnn,13/02/2027,9:00-10:00,\nBob,13/02/2027,10h - "
      "10h45,\nCy,13/02/2027,11:00,1 hour\nDi,2027-02-13 08:00-05:00,,1h30min\n");
  EXPECT_THAT(diary(), ElementsAre("Ann 02-13 09:00", "Bob 02-13 10:00", "Cy 02-13 11:00", "Di 02-13 14:00"));
  EXPECT_THAT(database().column<int>("SELECT (ends_at - starts_at) / 60000 FROM appointments ORDER BY id"),
              ElementsAre(60, 45, 60, 90));
  EXPECT_THAT(send("POST", "/imports", "Nom;Date;Durée\nEd;14/02/2027 9h;1,5\n").error(),
              HasSubstr("row 2: minutes: is not a length"));
}

TEST_F(Importing, AnEventThatMovesOntoAnotherIsTold) {
  take(calendar(event("UID:one|SUMMARY:Ann|DTSTART:20270201T090000Z")));
  visit(client("Bob", 10), "2027-02-02T10:00");
  EXPECT_THAT(take(calendar(event("UID:one|SUMMARY:Ann|DTSTART:20270202T090000Z")))["warnings"].dump(),
              HasSubstr("overlaps"));
}

TEST_F(Importing, AListAsSpreadsheetsSaveItIsTheSameAsACleanOne) {
  EXPECT_EQ(take(clean)["appointments_added"], 2);
  EXPECT_THAT(diary(), ElementsAre("Zoé Martin 02-03 09:00", "Paul Roux 02-04 14:30"));
  const std::string xlsx = workbook(
      {{"xl/workbook.xml", R"(<workbook><sheets><sheet r:id="a"/></sheets></workbook>)"},
       {"xl/_rels/workbook.xml.rels",
        R"(<Relationships><Relationship Id="a" Target="s.xml"/></Relationships>)"},
       {"xl/sharedStrings.xml",
        "<sst><si><t>Nom</t></si><si><t>Tél.</t></si><si><t>Date</t></si><si><r><t>Zoé "
        "</t></r><r><t>Martin</t></r></si></sst>"},
       {"xl/styles.xml",
        R"(<styleSheet><numFmts><numFmt numFmtId="164" formatCode="dd/mm/yyyy\ hh:mm"/></numFmts><cellXfs><xf/><xf numFmtId="164"/></cellXfs></styleSheet>)"},
       {"xl/s.xml",
        R"(<x:worksheet><x:sheetData><x:row r="3"><x:c r="B3" t="s"><x:v>0</x:v></x:c><x:c t="s"><x:v>1</x:v></x:c><x:c t="s"><x:v>2</x:v></x:c></x:row>
          <x:row><x:c r="B4" t="s"><x:v>3</x:v></x:c><x:c><x:v>6.3998011E8</x:v></x:c><x:c s="1"><x:v>46421.375</x:v></x:c></x:row>
          <x:row><x:c r="B5" t="inlineStr"><x:is><x:t>Paul Roux</x:t></x:is></x:c><x:c><x:v>639980111</x:v></x:c><x:c s="1"><x:v>46422.6041666667</x:v></x:c></x:row></x:sheetData></x:worksheet>)"}});

  for (const std::string& file : std::vector<std::string>{
           ("Mes clients, f\xE9vrier;;;\r\n;;;\r\nNOM;T\xE9l\xE9phone;Date;Heure\r\nZo\xE9 "
            "Martin;639980110;03/02/2027;9h\r\n;;;\r\nPaul Roux;06.39.98.01.11;04/02/27;14h30\r\n"),
           ("\xEF\xBB\xBFPrénom\tNom\tPortable\tDébut\nZoé\tMartin\t'0639980110\tmercredi 3 février 2027 à 9 "
            "h 00\nPaul\tRoux\t+33 (0)6 39 98 01 11\t4 févr. 2027 14:30\nTotal : 2\n"),
           ("sep=;\nName;Phone (mobile);Start\n\"ZOE MARTIN\";0033639980110;\"Feb 3, 2027 9:00 AM\"\nPaul "
            "Roux;33639980111;2027-02-04 13:30Z"),
           "Zoé Martin, 06 39 98 01 10, 03/02/2027 09:00\nPaul Roux, 0639980111, 2027/02/04 2:30pm", xlsx}) {
    const Json report = take(file);
    EXPECT_EQ(report["unchanged"], 2) << file;
    EXPECT_EQ(report["clients_added"].get<int>() + report["appointments_added"].get<int>(), 0) << file;
  }
}

TEST_F(Importing, PastedLinesMakeClientsAndAFamilySharesANumber) {
  const Json report =
      take("Zoé Martin 06 39 98 01 10\nLéo Martin - 0639980110\n\nPaul Roux: +33 6 39 98 01 11");
  EXPECT_EQ(report["clients_added"], 3);
  EXPECT_EQ(get("/clients/2")["shares_number_with"][0]["name"], "Zoé Martin");
  EXPECT_EQ(take("nom;tel;ne pas appeler\nPaul Roux;0639980111;x")["entries"][0]["client"]["do_not_call"],
            true);
}

TEST_F(Importing, APastedCellMayStartWithASlash) {
  EXPECT_EQ(take("Zoé Martin\t0639980110\t/\nPaul Roux\t0639980111\t/")["clients_added"], 2);
}

TEST_F(Importing, EveryFaultIsNamedByItsRowAndNothingIsKept) {
  const std::string error =
      send("POST", "/imports?name=list.csv",
           "name,phone,start\nAnn,0639980110,2027-02-03 09:00\n\nBob,3.36398E+10,31/02/2027 "
           "09:00\n,0639980111,2027-03-28 02:30\nDi,06 39,2027-02-03")
          .error();
  EXPECT_THAT(error, AllOf(HasSubstr("list.csv: row 4: phone: was shortened"),
                           HasSubstr("row 4: start: has a date that does not exist"),
                           HasSubstr("row 5: the name is missing"),
                           HasSubstr("row 5: start: is a time that the clocks skip"),
                           HasSubstr("row 6: phone: is not a possible"),
                           HasSubstr("row 6: start: has no time of day")));
  EXPECT_THAT(in_french(error), Not(testing::ContainsRegex(" (the|is|has|was) ")));
  EXPECT_EQ(get("/clients")["total"], 0);
  EXPECT_THAT(send("POST", "/imports", "name,phone\n\"Ann,0639980110\nBob,0639980111").error(),
              HasSubstr("row 2: a quotation mark"));
  EXPECT_THAT(send("POST", "/imports", "PK\x03\x04 cut").error(), HasSubstr("damaged"));
}

TEST_F(Importing, AnAmbiguousDateIsNeverGuessed) {
  must("PATCH", "/practice", {{"country", ""}});
  const std::string file = "name,phone,start\nAnn,+14155550110,03/02/2027 09:00\n";
  EXPECT_THAT(send("POST", "/imports", file).error(),
              HasSubstr("row 2: start: could be day first or month first"));
  EXPECT_THAT(send("POST", "/imports", "name,phone\nAnn,4155550110").error(), HasSubstr("no country code"));

  take(file, "?dates=day_first");
  take(file + "Bob,+14155550111,03/15/2027 09:00");
  EXPECT_THAT(diary(), ElementsAre("Ann 02-03 09:00", "Ann 03-02 09:00", "Bob 03-15 09:00"));
}

TEST_F(Importing, ACalendarComesInOnceAndFollowsItsChanges) {
  const std::string series =
      "UID:s|SUMMARY:Zoé Martin (06 39 98 01 10)|DTSTART;TZID=Romance Standard "
      "Time:20270322T100000|RRULE:FREQ=WEEKLY;COUNT=3";
  const std::string single = "UID:o|SUMMARY:Supplier|DTSTART:20270210T080000Z";
  take(calendar(event(series) + event(single)));
  EXPECT_EQ(take(calendar(event(series) + event(single)))["unchanged"], 4);
  EXPECT_EQ(get("/clients")["items"][0]["phone"], "+33*******10");

  const Json report = take(
      calendar(event(series + "|EXDATE;TZID=Romance Standard Time:20270405T100000") +
               event(single + "|STATUS:CANCELLED") +
               event("UID:s|SUMMARY:Zoé Martin|RECURRENCE-ID:20270329T080000Z|DTSTART:20270330T120000Z")));

  EXPECT_THAT(diary(), ElementsAre("Zoé Martin 03-22 10:00", "Zoé Martin 03-30 14:00"));
  EXPECT_EQ(report["appointments_added"], 0);
  EXPECT_EQ(report["appointments_cancelled"], 2);
}

TEST_F(Importing, WhatWasCancelledOrMovedHereDoesNotComeBack) {
  const std::string ics = calendar(event("UID:o|SUMMARY:Supplier|DTSTART:20270210T080000Z"));
  take(clean);
  take(ics);
  must("POST", "/appointments/1/cancel");
  must("PATCH", "/appointments/3", {{"start", "2027-02-11T09:00"}});
  take(clean);
  take(ics);

  EXPECT_THAT(diary(), ElementsAre("Paul Roux 02-04 14:30", "Supplier 02-11 09:00"));
}

TEST_F(Program, TheBookIsFilledAndReadFromTheCommandLine) {
  variables["TZ"] = "America/New_York";
  const std::string file =
      scratch.write("clients.csv", "name,phone,start\nAnn Lee,(415) 555-0110,01/05/2027 9:30 AM\n");
  EXPECT_EQ(run({"appointments", "import", file, "--data", data, "--json"}).json()["appointments_added"], 1);

  const Json line =
      run({"appointments", "list", "--from", "2027-01-05", "--to", "2027-01-05", "--data", data, "--json"})
          .json();
  EXPECT_EQ(line["start"], "2027-01-05T09:30:00-05:00");
  EXPECT_EQ(line["name"], "Ann Lee");
  const Ran refused =
      run({"appointments", "import", scratch.write("bad.csv", "name,phone\nBob,12\nCy,13"), "--data", data});
  EXPECT_EQ(refused.exit_code, 2);
  EXPECT_THAT(refused.err, testing::ContainsRegex("row 2: phone.*\n.*row 3: phone"));
}

TEST(French, EverySentenceOfTheBookHasIt) {
  std::size_t checked = 0;
  for (const auto& file :
       std::filesystem::recursive_directory_iterator(READBACK_SOURCE_DIR "/src/appointments")) {
    std::string text = file.path().extension() == ".cpp" ? read_file(file.path(), limits::mebibyte) : "";
    RE2::GlobalReplace(&text, "\"\\s+\"|//.*|\\.refuse\\(.*", "");
    re2::StringPiece rest(text);
    for (std::string sentence;
         RE2::FindAndConsume(&rest, R"re(R"\((.*?)\)"|"((?:[^"\\\n]|\\.)*)")re", nullptr, &sentence);) {
      if (!RE2::PartialMatch(sentence, " (the|is|has|was|be|an|no|not) |^(must|is|has) ") ||
          file.path().filename() == "list_columns.cpp")
        continue;
      sentence = replaced(sentence, "{}", "1");
      EXPECT_NE(in_french(sentence), sentence) << file.path();
      ++checked;
    }
  }
  EXPECT_GT(checked, 25U);
}

}  // namespace readback
