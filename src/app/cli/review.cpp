#include "app/cli/command_line.hpp"
#include "app/commands/judge_command.hpp"
#include "app/commands/review_command.hpp"
#include "app/configuration.hpp"

namespace readback {

void add_review(CommandLine& line) {
  auto& options = line.keep<ReviewOptions>();
  CLI::App& review = line.add(Section::jobs, "review", "Check finished calls against their own transcripts",
                              "readback review calls/*.json --ask confirmed=booking",
                              [&] { return run_review(line.common, options); });
  const auto add_many = [&](const char* flag, std::vector<std::string>& values, const char* purpose,
                            const char* form) {
    review.add_option(flag, values, purpose)->type_name(form)->allow_extra_args(false);
  };
  review.add_option("files", options.files, "Files or folders of JSON or JSON Lines; - for standard input")
      ->type_name("FILE");
  add_many("--fetch", options.fetch, "Fetch a call from CALL-E; needs CALLE_API_KEY", "ID");
  review.add_flag("--own", options.own, "Review the calls that Readback placed itself");
  review.add_option("--map", options.mapping, "vapi, retell or a jq file; by default the shape decides")
      ->type_name("NAME|FILE");
  add_many("--ask", options.asks, "Have the judge decide a field, as ownership, receipt or booking",
           "FIELD=ASK");
  add_many("--question", options.questions,
           "Decide a field by the yes or no to the question with these words", "FIELD=WORDS");
  add_many("--ignore", options.ignored, "Leave a field unchecked", "FIELD");
  review.add_option("--schema", options.schema, "A JSON Schema that each result must fit")->type_name("FILE");
  review.add_option("--timezone", options.timezone, "Where \"tomorrow\" was said; UTC by default")
      ->type_name("ZONE");
  review.add_flag("--cite", options.cite,
                  "Send the redacted calls to Gemini, to point to a turn for each field");
  CLI::Option* save =
      review.add_flag("--save", options.save, "Keep the redacted calls for the console's desk");
  review.add_flag("--live", options.live, "Into the live data directory, even a new one. It dials nobody.")
      ->needs(save);
  review.add_option("--junit", options.junit, "Also write a JUnit report")->type_name("FILE");
  review
      .add_option("--fail-on", options.fail_on,
                  "The mildest verdict that gives exit code 1; needs_human by default")
      ->check(CLI::IsMember({"needs_human", "reject"}));
}

void add_judge(CommandLine& line) {
  auto& file = line.keep<std::string>("-");
  line.add(Section::tools, "judge", "Read transcripts, and say what each recipient answered",
           "readback judge calls.jsonl",
           [&] { return run_judge(load_without_samples(line.common).judge, file); })
      .add_option("file", file, "The transcripts, as JSON Lines; standard input by default")
      ->type_name("FILE");
}

}  // namespace readback
