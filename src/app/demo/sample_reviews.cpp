#include "app/demo/sample_reviews.hpp"

#include <fmt/format.h>

#include <random>

#include "app/examples.hpp"
#include "review/call_files.hpp"
#include "review/desk/store.hpp"

namespace readback {

void file_sample_reviews(Office& office, Instant now) {
  constexpr int sample_reviews = 160;
  const review::Rules rules =
      parse_configuration(find_embedded(example_files(), "review/readback.toml").value(), "the example")
          .review.rules;
  review::CallReader reader;
  std::vector<review::Review> examples;
  for (const EmbeddedFile& file : examples_in("review/calls/")) {
    const JsonPiece piece = review::pieces_of(file.text, std::string(file.name)).at(0);
    const review::Review example =
        review_piece(piece, reader, rules, office.configuration.judge).reviews.at(0);
    // Most real calls hold.
    examples.insert(examples.end(),
                    example.verdict == review::Verdict::approve ? (example.timing->from_ends ? 2 : 7) : 1,
                    example);
  }
  std::minstd_rand chance(1);
  for (int left = sample_reviews; left > 0; --left) {
    // The newest, which a visitor opens first, is the last example.
    review::Review sample = left == 1 ? examples.back() : examples[chance() % examples.size()];
    sample.call.id = fmt::format("call_{:06x}", chance() % 0x1000000);
    sample.call.called_at = now - 3h * left + 1min * (chance() % 170);
    sample.call.claimed = true;
    sample.call.confidence =
        static_cast<double>(99 - chance() % (sample.verdict == review::Verdict::approve ? 19 : 45)) / 100;
    review::ReviewStore(office.database).file(filing_of(sample, now));
  }
}

}  // namespace readback
