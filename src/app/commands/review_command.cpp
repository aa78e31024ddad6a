#include "app/commands/review_command.hpp"

#include <fmt/format.h>

#include "app/call_fetch.hpp"
#include "app/configuration.hpp"
#include "app/data_directory.hpp"
#include "assist/citations.hpp"
#include "base/in_order.hpp"
#include "base/text.hpp"
#include "net/http_client.hpp"
#include "net/url.hpp"
#include "review/call_files.hpp"
#include "review/desk/store.hpp"
#include "review/own_calls.hpp"
#include "review/privacy.hpp"
#include "review/report.hpp"

namespace readback {
namespace {

std::pair<std::string, std::string> field_and_value(const std::string& text, const char* usage) {
  const std::size_t equals = text.find('=');
  if (equals == 0 || equals == std::string::npos || trimmed(text.substr(equals + 1)).empty())
    throw BadInput(usage);
  return {std::string(trimmed(text.substr(0, equals))), std::string(trimmed(text.substr(equals + 1)))};
}

// What came of some calls, ready to be written.
struct ReviewedBatch {
  std::string output;
  std::vector<std::string> problems;
  std::vector<review::Verdict> verdicts;
  std::vector<review::Filing> filings;
  std::vector<TestCase> tests;
};

class ReviewRun {
 public:
  ReviewRun(const CommonOptions& common, const ReviewOptions& options)
      : common_(common),
        options_(options),
        configuration_(load_without_samples(common)),
        rules_(rules_with_flags(configuration_.review.rules, options)),
        failing_(from_name<review::Verdict>(options.fail_on).value()) {
    if (options.mapping) mapping_ = configuration_.review.find_mapping(*options.mapping);
    if (options.mapping && !mapping_) mapping_ = review::load_call_mapping(*options.mapping);
    if (options.cite)
      gemini_.emplace(configuration_.assist, client_.emplace()).refuse_in_sandbox(common.sandbox);
    if (options.junit) check_writable(*options.junit);
    if (options.own) data_.emplace(data_path(common));
    if (options.save && !data_) data_.emplace(open_or_make_data(common, options.live));
  }

  ExitCode run() {
    review::CallFiles files(options_.files);
    work_in_order(
        gemini_ ? 1 : threads_for_a_file(), [&] { return files.next(); },
        [&] {
          return [this, reader = review::CallReader(mapping_)](const std::vector<JsonPiece>& pieces) mutable {
            return review_all(pieces, reader);
          };
        },
        [&](const ReviewedBatch& batch) { deliver(batch); });
    for (const std::string& id : options_.fetch) review_fetched(id);
    if (options_.own) review_own();
    if (options_.junit) write_private_file(*options_.junit, junit_report("readback review", tests_));
    const auto [approved, open, rejected] = counts_;
    if (approved + open + rejected + problems_ == 0) throw BadInput("there was no call to review");
    if (!common_.json) {
      terminal_.print(fmt::format("{}: {} approved, {} for a person to read, {} rejected.{}{}\n",
                                  counted(approved + open + rejected, "call"), approved, open, rejected,
                                  problems_ > 0 ? fmt::format(" {} could not be read.", problems_) : "",
                                  options_.save ? fmt::format(" Saved in {}.", data_->path().string()) : ""));
    }
    if (problems_ > 0) return ExitCode::bad_input;
    return rejected > 0 || (open > 0 && failing_ == review::Verdict::needs_human) ? ExitCode::answer_is_no
                                                                                  : ExitCode::success;
  }

 private:
  ReviewedBatch review_all(const std::vector<JsonPiece>& pieces, review::CallReader& reader) {
    ReviewedBatch batch;
    for (const JsonPiece& piece : pieces) {
      review::Reviewed reviewed = review_piece(piece, reader, rules_, configuration_.judge);
      for (review::Review& one : reviewed.reviews) {
        if (options_.save) batch.filings.push_back(filing_of(one, started_));
        add(one, piece.file, batch);
      }
      std::ranges::move(reviewed.problems, std::back_inserter(batch.problems));
    }
    return batch;
  }

  void add(review::Review& one, const std::string& file, ReviewedBatch& batch) {
    try {
      if (gemini_) add_citations(*gemini_, one);
    } catch (const std::runtime_error& error) {
      // The verdicts do not depend on it.
      errors_.print(fmt::format("readback: {}. The rest goes on without citations.\n", error.what()));
      gemini_.reset();
    }
    batch.verdicts.push_back(one.verdict);
    if (options_.junit)
      batch.tests.push_back(
          test_case_of(one, review::redacted_id(file), failing_ == review::Verdict::needs_human));
    if (!common_.json) {
      batch.output += narrate(one, terminal_);
      return;
    }
    Json line = summary_of(one);
    add_findings(one, line);
    batch.output.append(to_line(line)).push_back('\n');
  }

  void deliver(const ReviewedBatch& batch) {
    if (!batch.filings.empty()) {
      data_->database().transaction([&] {
        for (const review::Filing& filing : batch.filings)
          review::ReviewStore(data_->database()).file(filing);
      });
    }
    terminal_.print(batch.output);
    for (const review::Verdict verdict : batch.verdicts) ++counts_.at(static_cast<std::size_t>(verdict));
    tests_.insert(tests_.end(), batch.tests.begin(), batch.tests.end());
    for (const std::string& problem : batch.problems) {
      ++problems_;
      errors_.print(fmt::format("readback: {}\n", problem));
      if (options_.junit)
        tests_.push_back({"unread", problem.substr(0, problem.find(": ")), TestCase::Result::error, problem});
    }
  }

  void review_fetched(const std::string& id) {
    const CalleAccount account = calle_account_from_environment();
    if (common_.sandbox && !is_loopback_url(account.base_url))
      throw BadInput("--sandbox: nothing leaves the machine in the sandbox, so CALL-E cannot be asked");
    review::CallReader reader;
    std::vector<JsonPiece> pieces;
    try {
      pieces = review::pieces_of(fetch_calle_call(account, id), "CALL-E");
    } catch (const BadInput& error) {
      pieces.push_back({.fault = error.what()});
    }
    deliver(review_all(pieces, reader));
  }

  void review_own() {
    for (std::int64_t seq = 0, end = LedgerReader(data_->database()).head().seq; seq < end;) {
      ReviewedBatch batch;
      seq = review::review_own_calls(
          data_->database(), seq, configuration_.judge,
          [&](review::Review& one, std::int64_t /*seq*/) { add(one, "readback", batch); });
      deliver(batch);
    }
  }

  const CommonOptions& common_;
  const ReviewOptions& options_;
  const Configuration configuration_;
  const review::Rules rules_;
  const review::Verdict failing_;
  const Instant started_ = SystemClock().now();
  const Terminal terminal_{stdout};
  const Terminal errors_{stderr, Terminal::OnFailure::carry_on};
  std::optional<review::MappingText> mapping_;
  std::optional<HttpClient> client_;
  std::optional<Gemini> gemini_;
  std::optional<DataDirectory> data_;
  std::array<std::size_t, 3> counts_{};  // By verdict.
  std::size_t problems_ = 0;
  std::vector<TestCase> tests_;
};

}  // namespace

review::Rules rules_with_flags(review::Rules rules, const ReviewOptions& options) {
  for (const std::string& text : options.asks) {
    constexpr const char* usage = "--ask: must be FIELD=ownership, FIELD=receipt or FIELD=booking";
    const auto [field, ask] = field_and_value(text, usage);
    rules.ties[field].ask = from_name<Ask>(lowercase(ask));
    if (!rules.ties[field].ask) throw BadInput(usage);
  }
  for (const std::string& text : options.questions) {
    const auto [field, words] =
        field_and_value(text, "--question: must be FIELD=WORDS, with some words of the agent's question");
    rules.ties[field] = {std::nullopt, words, rules.ties[field].values};
  }
  rules.ignored.insert(options.ignored.begin(), options.ignored.end());
  if (options.schema) rules.schema = review::load_result_schema(*options.schema);
  if (options.timezone) rules.zone = zone_named(*options.timezone);
  if (options.timezone && !rules.zone) throw BadInput("--timezone: is not a time zone");
  return rules;
}

ExitCode run_review(const CommonOptions& common, const ReviewOptions& options) {
  if (options.files.empty() && options.fetch.empty() && !options.own)
    throw BadInput("give files or folders of calls, --fetch or --own (see --help)");
  return ReviewRun(common, options).run();
}

}  // namespace readback
