#include <fmt/format.h>
#include <re2/re2.h>

#include "app/configuration.hpp"
#include "base/text.hpp"
#include "support/carrier_stage.hpp"
#include "support/served.hpp"
#include "support/stores.hpp"

namespace readback {
namespace {

namespace fs = std::filesystem;

std::vector<std::string> manual_pages() {
  std::vector<std::string> pages{"README.md"};
  for (const auto& entry : fs::directory_iterator(READBACK_SOURCE_DIR "/docs")) {
    if (entry.path().extension() == ".md") pages.push_back("docs/" + entry.path().filename().string());
  }
  std::ranges::sort(pages);
  return pages;
}

std::vector<std::string> all_matches(const std::string& text, const RE2& pattern) {
  std::vector<std::string> found;
  re2::StringPiece rest(text);
  for (std::string one; RE2::FindAndConsume(&rest, pattern, &one);) found.push_back(one);
  return found;
}

// Without those that build, or that change the machine.
std::string commands_in(const std::string& page) {
  std::string script = fmt::to_string(fmt::join(all_matches(source_file(page), "(?s)```sh\n(.*?)```"), ""));
  RE2::GlobalReplace(&script, R"((?m)^(\./dev|sudo|docker) .*\n)", "");
  RE2::GlobalReplace(&script, R"((?m) &( +#.*)?$)", "");
  RE2::GlobalReplace(&script, R"((?m)^(.*)# exits with (\d).*)", R"(exits_with \2 \1)");
  return script;
}

std::vector<std::string> pages_with_commands() {
  std::vector<std::string> pages = manual_pages();
  std::erase_if(pages, [](const std::string& page) {
    return commands_in(page).empty() || page == "docs/operations.md";
  });
  return pages;
}

// What a reader of the page has done already.
std::string before_reading(const std::string& page) {
  if (RE2::PartialMatch(page, "going-live|service")) return "readback init paging\n";
  if (RE2::PartialMatch(page, "ledger|operations")) return "readback init paging\nreadback page alert.json\n";
  return R"(echo '{"id": "web-1", "name": "The site is down"}' > monitor.json)"
         "\n";
}

}  // namespace

class Manual : public Program {
 protected:
  void follow(const std::string& page, const std::string& commands) {
    executable = "/bin/bash";
    variables = {{"PATH", std::getenv("PATH")},      {"PROGRAM", READBACK_PROGRAM},
                 {"SOURCE", READBACK_SOURCE_DIR},    {"READBACK_DATABASE_URL", ""},
                 {"CALLE_BASE_URL", carrier_.url()}, {"GEMINI_BASE_URL", gemini_.url()}};
    const Ran ran = run(
        {"-c", source_file("tests/app/manual.sh") + before_reading(page) +
                   replaced(commands, "CALLE_API_KEY=…", fmt::format("CALLE_API_KEY={}", FakeCalle::key))},
        "PLACE\n");
    EXPECT_EQ(ran.exit_code, 0) << ran.out << ran.err;
  }

 private:
  SystemClock clock_;
  CarrierStage carrier_{
      scratch.at("carrier.db"),
      parse_configuration(configuration, "").scripted_people,
      clock_,
      {.second = 5ms},
      [](const HttpRequest& /*request*/, const CarrierStage::PassOn& pass_on) { return pass_on(); }};
  Listener gemini_{[](const HttpRequest& /*request*/, std::size_t /*earlier*/) {
    const Json part{{"text", to_line({{"mapping", "{key: .id, title: .name}"}})}};
    const Json candidate{{"content", {{"parts", Json::array({part})}}}, {"finishReason", "STOP"}};
    return HttpResponse{.body = to_line({{"candidates", Json::array({candidate})}})};
  }};
};

class ManualPage : public Manual, public testing::WithParamInterface<std::string> {};
class ManualOnPostgres : public Manual {};

TEST_P(ManualPage, ItsCommandsRun) { follow(GetParam(), commands_in(GetParam())); }
INSTANTIATE_TEST_SUITE_P(Each, ManualPage, testing::ValuesIn(pages_with_commands()));

TEST_F(ManualOnPostgres, TheCommandsOfOperationsRun) {
  follow("operations",
         replaced(commands_in("docs/operations.md"), "postgresql://readback:PASSWORD@db.example.com/readback",
                  "'" + another_postgres_database() + "'"));
}

TEST_F(Manual, EveryCommandAndFlagThatItNamesExists) {
  const std::string manual_page = replaced(run({"manual"}).out, "\\-", "-");
  for (const std::string& page : manual_pages()) {
    for (const std::string& command : all_matches(source_file(page), "`(readback(?: [a-z][a-z-]*){1,2})[ `]"))
      EXPECT_THAT(manual_page, HasSubstr(command)) << page;
    for (const std::string& flag : all_matches(source_file(page), "`(--[a-z-]+)"))
      EXPECT_THAT(manual_page, HasSubstr(flag + "\\fR")) << page;
  }
}

TEST_F(Manual, EveryLinkLeadsSomewhere) {
  for (const std::string& page : manual_pages()) {
    for (const std::string& link : all_matches(source_file(page), R"(\]\(([^:)]+)\))")) {
      const std::size_t hash = link.find('#');
      const std::string target =
          hash == 0 ? page : (fs::path(page).parent_path() / link.substr(0, hash)).string();
      ASSERT_TRUE(fs::exists(READBACK_SOURCE_DIR "/" + target)) << page << ": " << link;
      if (hash == std::string::npos) continue;
      std::vector<std::string> anchors;
      for (std::string heading : all_matches(source_file(target), "(?m)^#+ (.*)")) {
        RE2::GlobalReplace(&heading, R"([^\w -])", "");
        heading = replaced(lowercase(heading), " ", "-");
        anchors.push_back(std::ranges::count(anchors, heading) == 0 ? heading : heading + "-1");
      }
      EXPECT_THAT(anchors, testing::Contains(link.substr(hash + 1))) << page;
    }
  }
}

}  // namespace readback
