#include <fmt/core.h>
#include <sys/stat.h>

#include <CLI/CLI.hpp>
#include <csignal>
#include <sstream>

#include <sys/resource.h>
#include "app/appointment_commands.hpp"
#include "app/configuration.hpp"
#include "app/demo_command.hpp"
#include "app/desk_commands.hpp"
#include "app/doctor_command.hpp"
#include "app/erasure.hpp"
#include "app/judge_command.hpp"
#include "app/ledger_commands.hpp"
#include "app/line_commands.hpp"
#include "app/listen_address.hpp"
#include "app/outreach_commands.hpp"
#include "app/page_command.hpp"
#include "app/review_command.hpp"
#include "app/serve_command.hpp"
#include "app/store_commands.hpp"
#include "app/suggest_command.hpp"
#include "base/phone_number.hpp"
#include "base/text.hpp"
#include "oncall/alert.hpp"

namespace readback {
namespace {

class CommandLine {
 public:
  CommandLine() {
    app_.set_version_flag("--version", "readback " READBACK_VERSION);
    app_.require_subcommand(1)->fallthrough();
    app_.footer("Start with:\n  readback demo");
    add_common_flags(app_);
    add_page();
    add_serve();
    add_appointments();
    add_outreach();
    add_review();
    add_line();
    add_suggest_mapping();
    add_judge();
    add_ledger();
    add_incidents();
    add_inbox();
    add_people();
    add_schedules();
    add_upkeep();
    add_demo();
    add(app_, "doctor", "Check the configuration, keys and schedules, without dialling",
        "readback doctor --config team.toml", [this] { return run_doctor(common_); });
  }

  int run(int count, char** arguments) {
    try {
      app_.parse(count, arguments);
    } catch (const CLI::Success& help) {
      return app_.exit(help);
    } catch (const CLI::ParseError& error) {
      throw BadInput(fmt::format("{} (see --help)", error.what()));
    }
    return static_cast<int>(chosen_());
  }

 private:
  void add_common_flags(CLI::App& command) {
    command.add_option("--config", common_.config, "The configuration")->type_name("FILE");
    command.add_option("--data", common_.data, "The data directory")->type_name("DIR");
    command.add_flag("--json", common_.json, "Print JSON, one object a line");
    command.add_flag("--sandbox", common_.sandbox, "Use the sandbox, where no real phone rings");
  }

  CLI::App& add(CLI::App& parent, const char* name, const char* purpose, const std::string& example,
                const std::function<ExitCode()>& action) {
    CLI::App& command = *parent.add_subcommand(name, purpose);
    add_common_flags(command);
    command.footer("Example:\n  " + example);
    command.callback([this, action] { chosen_ = action; });
    return command;
  }

  CLI::App& add_group(const char* name, const char* purpose) {
    return *app_.add_subcommand(name, purpose)->require_subcommand(1)->footer("");
  }

  void add_page() {
    CLI::App& page = add(app_, "page", "Ring up a ladder until somebody takes an alert",
                         "readback page alert.json --config team.toml",
                         [this] { return run_page(common_, dial_, page_); });
    page.add_option("alert", page_.alert_file, "The alert, as JSON; - for standard input")
        ->required()
        ->type_name("FILE");
    page.add_option("--map", page_.mapping, built_in_mapping_names() + ", or a jq file")
        ->type_name("NAME|FILE");
    page.add_option("--ladder", page_.ladder, "The ladder, in place of the alert's or the default")
        ->type_name("ID");
    page.add_flag("--preview", page_.preview, "Show the ladder and the words, and dial nothing");
    page.add_option("--listen", page_.listen, "Where Twilio's webhooks arrive, when no service runs")
        ->type_name("HOST:PORT");
    add_dial_flags(page, "The most calls that this run may place");
  }

  void add_dial_flags(CLI::App& command, const char* budget) {
    command.add_flag("--live", dial_.live, "Ring real phones; needs the carriers' keys and --max-calls");
    command.add_option("--max-calls", dial_.max_calls, budget)
        ->check(CLI::Range(1, 1'000'000'000).description(""))
        ->type_name("N");
    command.add_flag("--yes", dial_.yes, "Stand in for typing PLACE");
  }

  CLI::Option* add_listen(CLI::App& command) {
    return command.add_option("--listen", listen_, "Where to listen; " + listen_ + " by default")
        ->type_name("HOST:PORT");
  }

  void add_serve() {
    CLI::App& serve = add(app_, "serve", "Take alerts over HTTP, page for them, and serve the console",
                          "readback serve --sandbox --config team.toml",
                          [this] { return run_serve(common_, dial_, listen_); });
    add_listen(serve);
    add_dial_flags(serve, "The most calls in any 24 hours");
  }

  void add_appointments() {
    CLI::App& group = add_group("appointments", "Fill and read the appointment book");
    CLI::App& import = add(group, "import", "Add the clients and appointments in a CSV, XLSX or ICS file",
                           "readback appointments import clients.xlsx --country FR",
                           [this] { return run_appointments_import(common_, appointments_); });
    import.add_option("file", appointments_.file, "The file; - for standard input")
        ->required()
        ->type_name("FILE");
    import
        .add_option("--country", appointments_.country,
                    "For numbers with no country code; the practice's by default")
        ->type_name("CODE");
    import.add_option("--dates", appointments_.dates, "For a file that does not show which")
        ->check(CLI::IsMember({"day-first", "month-first"}));
    import.add_flag("--live", appointments_.live,
                    "Into the live data directory, even a new one. It dials nobody.");
    CLI::App& list = add(group, "list", "List the booked appointments",
                         "readback appointments list --from 2027-01-04 --to 2027-01-10",
                         [this] { return run_appointments_list(common_, appointments_); });
    list.add_option("--from", appointments_.from, "The first day; today by default")->type_name("DATE");
    list.add_option("--to", appointments_.to, "The last day; a week on by default")->type_name("DATE");
    add(group, "sync", "Exchange changes with the configured calendar, once", "readback appointments sync",
        [this] { return run_appointments_sync(common_); });
    for (CLI::App* command : {&import, &list})
      command->add_option("--timezone", appointments_.timezone, "In place of the practice's")
          ->type_name("ZONE");
  }

  void add_roster_flags(CLI::App& command) {
    command.add_option("--roster", outreach_.roster_file, "The households, as CSV or XLSX")
        ->required()
        ->type_name("FILE");
    command.add_flag("--bad-rows-to-visits", outreach_.bad_rows_to_visits,
                     "Send bad rows straight to the visit list");
  }

  void add_outreach() {
    CLI::App& group =
        add_group("outreach", "Give every household a safety notice, or send somebody to the door");
    const std::string files = " --event examples/outreach/event.toml --roster examples/outreach/roster.csv";
    CLI::App& preflight = add(
        group, "preflight", "Check an event and its roster, forecast it, and dial nothing",
        "readback outreach preflight" + files, [this] { return run_outreach_preflight(common_, outreach_); });
    CLI::App& run = add(group, "run", "Start an event, or take it up again, and place its calls",
                        "readback outreach run --sandbox" + files,
                        [this] { return run_outreach(common_, dial_, outreach_); });
    for (CLI::App* command : {&preflight, &run}) {
      command->add_option("--event", outreach_.event_file, "The event, as TOML")
          ->required()
          ->type_name("FILE");
      add_roster_flags(*command);
      command->add_option("--lines", outreach_.lines, "Calls at once, for a forecast or the sandbox")
          ->check(CLI::Range(1, 10'000).description(""))
          ->type_name("N");
    }
    run.add_flag("--hold", outreach_.hold, "In the sandbox, stop just before the cutoff");
    run.add_option("--listen", outreach_.listen, "Where Twilio's webhooks arrive, when no service runs")
        ->type_name("HOST:PORT");
    add_dial_flags(run, "The most calls that this run may place");
    add_event_commands(group);
  }

  void add_event_commands(CLI::App& group) {
    const auto about_event = [&](const std::string& name, const char* purpose, const char* example,
                                 const std::function<ExitCode()>& action) -> CLI::App& {
      CLI::App& command =
          add(group, name.c_str(), purpose, fmt::format("readback outreach {} {}", name, example), action);
      command.add_option("--id", outreach_.event, "The event's id; the newest by default")->type_name("ID");
      return command;
    };
    for (const auto& [name, purpose] :
         {std::pair{"report", "Give each count with its denominator"},
          {"visits", "List the households that somebody must go to"},
          {"households", "List every household, with its state and evidence"}}) {
      about_event(name, purpose, "--format html > page.html",
                  [this, document = name] { return run_outreach_document(common_, outreach_, document); })
          .add_option("--format", outreach_.format, "text by default")
          ->check(CLI::IsMember({"text", "json", "csv", "html"}));
    }
    add_roster_flags(about_event("add", "Add households to an event, or correct them", "--roster more.csv",
                                 [this] { return run_outreach_add(common_, outreach_); }));
    about_event("announce", "Tell every household that it is over, or off", "restored",
                [this] { return run_outreach_announce(common_, outreach_); })
        .add_option("stage", outreach_.stage, "What to tell them")
        ->required()
        ->check(CLI::IsMember({"restored", "cancelled"}));

    const auto about_household = [&](const char* action, const char* purpose,
                                     const char* example) -> CLI::App& {
      CLI::App& command = about_event(replaced(action, "_", "-"), purpose, example, [this, action] {
        return run_outreach_action(common_, outreach_, action);
      });
      command.add_option("contact_id", outreach_.household, "The household")->required();
      command.add_option("--by", outreach_.by, "Your name")->required()->type_name("NAME");
      command.add_option("--note", outreach_.note, "The evidence, or a remark")->type_name("TEXT");
      command.add_option("--stage", outreach_.stage, "The first by default")
          ->check(CLI::IsMember({"advance", "imminent", "shutoff", "restored", "cancelled"}));
      return command;
    };
    about_household("confirm", "Vouch that a household has heard",
                    "H07 --by dana --note 'Spoke to Linh at 14:05'");
    about_household("retry", "Ring a household again", "H08 --by dana");
    about_household("send_visit", "Stop ringing a household, and prepare its visit", "H08 --by dana");
    about_household("approve_visit", "Approve a prepared visit", "H04 --by dana");
    about_household("record_visit", "Record what came of a visit", "H04 --by dana --result informed")
        .add_option("--result", outreach_.result, "What came of it")
        ->required()
        ->check(CLI::IsMember({"informed", "notice_left", "nobody_home", "wrong_address"}));
    about_household("remove", "Take a household out of an event", "H05 --by dana --note 'Moved away'");
  }

  void add_review() {
    CLI::App& review = add(app_, "review", "Check finished calls against their own transcripts",
                           "readback review calls/*.json --ask confirmed=booking",
                           [this] { return run_review(common_, review_); });
    const auto add_many = [&](const char* flag, std::vector<std::string>& values, const char* purpose,
                              const char* form) {
      review.add_option(flag, values, purpose)->type_name(form)->allow_extra_args(false);
    };
    review.add_option("files", review_.files, "Files or folders of JSON or JSON Lines; - for standard input")
        ->type_name("FILE");
    add_many("--fetch", review_.fetch, "Fetch a call from CALL-E; needs CALLE_API_KEY", "ID");
    review.add_flag("--own", review_.own, "Review the calls that Readback placed itself");
    review.add_option("--map", review_.mapping, "vapi, retell or a jq file; by default the shape decides")
        ->type_name("NAME|FILE");
    add_many("--ask", review_.asks, "Have the judge decide a field, as ownership, receipt or booking",
             "FIELD=ASK");
    add_many("--question", review_.questions,
             "Decide a field by the yes or no to the question with these words", "FIELD=WORDS");
    add_many("--ignore", review_.ignored, "Leave a field unchecked", "FIELD");
    review.add_option("--schema", review_.schema, "A JSON Schema that each result must fit")
        ->type_name("FILE");
    review.add_option("--timezone", review_.timezone, "Where \"tomorrow\" was said; UTC by default")
        ->type_name("ZONE");
    review.add_flag("--cite", review_.cite,
                    "Send the redacted calls to Gemini, to point to a turn for each field");
    CLI::Option* save =
        review.add_flag("--save", review_.save, "Keep the redacted calls for the console's desk");
    review.add_flag("--live", review_.live, "Into the live data directory, even a new one. It dials nobody.")
        ->needs(save);
    review.add_option("--junit", review_.junit, "Also write a JUnit report")->type_name("FILE");
    review
        .add_option("--fail-on", review_.fail_on,
                    "The mildest verdict that gives exit code 1; needs_human by default")
        ->check(CLI::IsMember({"needs_human", "reject"}));
  }

  void add_line() {
    CLI::App& line = add(app_, "line", "Answer calls with a voice agent, for several tenants",
                         "readback line --sandbox --config examples/line/readback.toml",
                         [this] { return run_line(common_, dial_.live, listen_); });
    add_listen(line);
    line.add_flag("--live", dial_.live, "Use the real model; needs GEMINI_API_KEY. It dials nobody.");

    CLI::App& probe = add(app_, "probe", "Ring a Media Streams service as Twilio would, and grade the call",
                          "readback probe examples/line/northside.toml --wav call.wav",
                          [this] { return run_probe_command(common_, probe_); });
    probe.add_option("scenario", probe_.scenario, "The scenario, as TOML")->required()->type_name("FILE");
    probe.add_option("--calls", probe_.calls, "Make this many calls at once, as a load test")
        ->check(CLI::Range(1, 2'000).description(""))
        ->type_name("N");
    probe.add_option("--junit", probe_.junit, "Also write a JUnit report")->type_name("FILE");
    probe.add_option("--metrics", probe_.metrics, "Also write Prometheus metrics")->type_name("FILE");
    probe.add_option("--wav", probe_.wav, "Also write the call, with the caller on the left")
        ->type_name("FILE");
    probe.add_flag("--save", probe_.save, "Keep the run for the console");
  }

  void add_upkeep() {
    add(app_, "backup", "Write all the data to one file, while a service runs",
        "readback backup readback-2027-01-04.backup", [this] { return run_backup(common_, file_); })
        .add_option("file", file_, "A new file")
        ->required()
        ->type_name("FILE");
    CLI::App& restore = add(app_, "restore", "Fill an empty data directory from a backup, and hold its cases",
                            "readback restore readback-2027-01-04.backup --data /var/lib/readback",
                            [this] { return run_restore(common_, file_, dial_.live); });
    restore.add_option("file", file_, "The backup")->required()->type_name("FILE");
    restore.add_flag("--live", dial_.live, "Into the usual live directory. It dials nobody.");
    add(app_, "release", "Let the cases that a restore held go on", "readback release",
        [this] { return run_release(common_); });
    add(app_, "erase", "Erase a person's name, numbers, words and recordings, on record",
        "readback erase client:12", [this] { return run_erase(common_, id_); })
        .add_option("person", id_, "An id, or a number with its country code for all who have it")
        ->required();
    add(add_group("db", "Move the database"), "copy", "Move a SQLite installation to READBACK_DATABASE_URL",
        "readback db copy", [this] { return run_db_copy(common_); });
  }

  void add_demo() {
    CLI::App& demo = add(app_, "demo", "Play three pages and a forged ledger in the sandbox",
                         "readback demo --serve", [this] { return run_demo(common_, demo_, listen_); });
    CLI::Option* serve = demo.add_flag("--serve", demo_.serve, "Open the console on sample data instead");
    demo.add_flag("--read-only", demo_.read_only, "For a public showing: no sign-in, and no changes")
        ->needs(serve);
    add_listen(demo)->needs(serve);
    demo.add_option("--html", demo_.html, "Write one file that replays it in a browser")
        ->type_name("FILE")
        ->excludes(serve);
  }

  void add_schedules() {
    CLI::App& schedules = add_group("schedules", "See who is on call, and import shifts");
    add(schedules, "list", "List the next two weeks' shifts and gaps", "readback schedules list",
        [this] { return run_schedules_list(common_); });
    CLI::App& import =
        add(schedules, "import", "Replace a schedule's imported shifts with those in an ICS file",
            "readback schedules import primary rota.ics",
            [this] { return run_schedules_import(common_, id_, file_); });
    import.add_option("id", id_, "The schedule's id")->required();
    import.add_option("file", file_, "The calendar")->required()->type_name("FILE");
  }

  void add_suggest_mapping() {
    CLI::App& suggest = add(app_, "suggest-mapping", "Have Gemini draft a mapping from a redacted payload",
                            "readback suggest-mapping payload.json --output monitor.jq",
                            [this] { return run_suggest_mapping(common_, suggest_); });
    suggest.add_option("payload", suggest_.payload_file, "A sender's payload, as JSON; - for standard input")
        ->required()
        ->type_name("FILE");
    suggest.add_option("--output", suggest_.output, "A new file; by default, the payload's name with .jq")
        ->type_name("FILE");
  }

  void add_judge() {
    add(app_, "judge", "Read transcripts, and say what each recipient answered", "readback judge calls.jsonl",
        [this] { return run_judge(load_without_samples(common_).judge, file_); })
        .add_option("file", file_, "The transcripts, as JSON Lines; standard input by default")
        ->type_name("FILE");
  }

  void add_ledger() {
    CLI::App& ledger = add_group("ledger", "Export and verify the record");
    add(ledger, "export", "Print the ledger as JSON Lines", "readback ledger export > ledger.jsonl",
        [this] { return run_ledger_export(common_); });
    add(ledger, "key", "Print the public key", "readback ledger key > ledger.pem",
        [this] { return run_ledger_key(common_); });
    add(ledger, "head", "Print the newest checkpoint, to publish elsewhere",
        "readback ledger head > head.json", [this] { return run_ledger_head(common_); });
    add(ledger, "rotate-key", "Sign with a new key from now on", "readback ledger rotate-key",
        [this] { return run_ledger_rotate_key(common_); });
    CLI::App& verify = add(ledger, "verify", "Check the chain, and derive every verdict again",
                           "readback ledger verify ledger.jsonl --key ledger.pem --head head.json",
                           [this] { return run_ledger_verify(common_, verify_); });
    verify.add_option("file", verify_.file, "An export; the data directory's own ledger by default")
        ->type_name("FILE");
    verify.add_option("--key", verify_.key, "The public key that must have signed it")->type_name("FILE");
    verify.add_option("--head", verify_.head, "An earlier checkpoint or export that it must still hold")
        ->type_name("FILE");
    verify.add_flag("--rejudge", verify_.rejudge, "List the calls that today's judge reads differently");
  }

  void add_incidents() {
    CLI::App& incidents = add_group("incidents", "Look at incidents, and resolve them");
    add(incidents, "list", "List the newest", "readback incidents list --limit 10",
        [this] { return run_incidents_list(common_, limit_); })
        .add_option("--limit", limit_, "How many; 50 by default")
        ->check(CLI::Range(1, 1'000'000).description(""));
    add(incidents, "show", "Tell one's story, with the quotes", "readback incidents show 3f2a9c1e",
        [this] { return run_incidents_show(common_, id_); })
        .add_option("id", id_, "Its id, or the start of it")
        ->required();
    add(incidents, "resolve", "End one whose sender never will", "readback incidents resolve 3f2a9c1e",
        [this] { return run_incidents_resolve(common_, id_); })
        .add_option("id", id_, "Its id, or the start of it")
        ->required();
  }

  void add_inbox() {
    CLI::App& inbox = add_group("inbox", "See what needs a person");
    add(inbox, "list", "List the open items", "readback inbox list",
        [this] { return run_inbox_list(common_); });
    add(inbox, "done", "Close an item", "readback inbox done 12",
        [this] { return run_inbox_done(common_, item_); })
        .add_option("id", item_, "Its id")
        ->required();
  }

  void add_people() {
    CLI::App& people = add_group("people", "See who may be called");
    add(people, "list", "List everybody, with their opt-outs", "readback people list",
        [this] { return run_people_list(common_); });
    add(people, "opt-in", "Lift a spoken opt-out, at the person's wish", "readback people opt-in alice",
        [this] { return run_people_opt_in(common_, id_); })
        .add_option("id", id_, "The person's id")
        ->required();
  }

  CLI::App app_{"Places phone calls and proves what was said.", "readback"};
  std::function<ExitCode()> chosen_;
  CommonOptions common_;
  DialOptions dial_;
  PageOptions page_;
  AppointmentOptions appointments_;
  OutreachOptions outreach_;
  ReviewOptions review_;
  ProbeOptions probe_;
  DemoOptions demo_;
  std::string listen_ = usual_listen_address;
  SuggestOptions suggest_;
  VerifyCommandOptions verify_;
  std::string file_ = "-";
  std::string id_;
  std::int64_t item_ = 0;
  int limit_ = 50;
};

int fail(const std::exception& error, ExitCode code) {
  // A message may quote what the user wrote, and that may be a phone number.
  std::istringstream lines(error.what());
  for (std::string line; std::getline(lines, line);)
    std::fputs(fmt::format("readback: {}\n", NumberMask().apply(one_line(line, 2'000))).c_str(), stderr);
  return static_cast<int>(code);
}

}  // namespace
}  // namespace readback

int main(int count, char** arguments) {
  using readback::ExitCode;
  // What we store holds phone numbers and transcripts.
  umask(077);
  // Each call on the line takes two descriptors, and the usual limit is a thousand.
  if (rlimit files{}; getrlimit(RLIMIT_NOFILE, &files) == 0) {
    files.rlim_cur = std::max(files.rlim_cur, std::min<rlim_t>(files.rlim_max, 65'536));
    setrlimit(RLIMIT_NOFILE, &files);
  }
  // A reader that goes away must not end a ladder.
  std::signal(SIGPIPE, SIG_IGN);
  try {
    return readback::CommandLine().run(count, arguments);
  } catch (const readback::BadInput& error) {
    return readback::fail(error, ExitCode::bad_input);
  } catch (const std::exception& error) {
    return readback::fail(error, ExitCode::our_failure);
  }
}
