#include "judge/prompt.hpp"

#include <algorithm>
#include <utility>

#include "judge/named_times.hpp"
#include "judge/quantity.hpp"

namespace readback {
namespace {

constexpr std::size_t same_clause = 5;

// The question that a cue announces, if it announces one.
std::optional<Topic> topic_announced(Cue cue) {
  switch (cue) {
    case Cue::identity:
      return Topic::identity;
    case Cue::main:
      return Topic::main;
    case Cue::eta:
      return Topic::eta;
    case Cue::choose:
      return Topic::choose;
    case Cue::release:
      return Topic::release;
    case Cue::change:
      return Topic::change;
    case Cue::call_later:
      return Topic::call_later;
    case Cue::stop_calling:
      return Topic::stop_calling;
    case Cue::negative:
      return Topic::negative;
    case Cue::other:
      return Topic::other;
    default:
      return std::nullopt;
  }
}

class PromptReader {
 public:
  PromptReader(Tokens tokens, const Phrasebook<Cue>& book) : tokens_(tokens), book_(book), ask_(book.ask()) {}

  Prompt read() {
    while (at_ < tokens_.size()) at_ += read_next(tokens_.subspan(at_));
    if (pending_) return {.turns_down = true};
    prompt_.times = times_.on_offer();
    prompt_.turned_down = times_.turned_down();
    if (prompt_.topic == Topic::none && !introducing_ && !prompt_.times.empty()) {
      prompt_.topic = Topic::implied;
    }
    return std::move(prompt_);
  }

 private:
  // What is known of the question that no question mark has closed yet.
  struct OpenQuestion {
    bool announced = false;    // By a cue.
    bool unexplained = false;  // It has an opener that no cue followed.
    bool names_hour = false;   // After that opener.
    bool has_or = false;
  };

  // Returns how many tokens it read.
  std::size_t read_next(Tokens rest) {
    const Found<Cue> cue = book_.find(rest);
    if (ask_ != Ask::receipt && may_start_quantity(rest)) {
      if (const Quantity quantity = read_quantity(rest, ask_); quantity.length > cue.length) {
        if (ask_ == Ask::ownership ? hear_minutes(quantity) : hear_time(quantity)) {
          quantity_.set(at_ + quantity.length);
        }
        return quantity.length;
      }
    }
    const std::size_t length = std::max<std::size_t>(cue.length, 1);
    if (cue.length > 0) {
      hear_cue(cue.meaning, at_ + length);
    } else if (rest[0].kind == symbol::name) {
      prompt_.says_name = true;
      name_.set(at_ + 1);
    } else if (rest[0].word != symbol::question) {
      ++prompt_.plain_words;
    }
    if (rest[length - 1].word == symbol::question) end_question();
    return length;
  }

  bool hear_minutes(const Quantity& quantity) {
    if (!quantity.duration || quantity.duration->unit == SpokenDuration::Unit::other) return false;
    // Small bare numbers are too often other words: "one", "un", "très".
    if (quantity.duration->unit == SpokenDuration::Unit::none && quantity.duration->minutes <= 3)
      return false;
    prompt_.minutes = quantity.duration->minutes;
    return true;
  }

  bool hear_time(const Quantity& quantity) {
    if (!quantity.when || !times_.hear_time(quantity, at_, at_ + quantity.length)) return false;
    open_.names_hour = quantity.when->clock.has_value();
    return true;
  }

  void ask_about(Topic topic) {
    // In "keep it or cancel it?" a yes picks neither.
    const bool is_choice = open_.has_or && topic != prompt_.topic && prompt_.topic != Topic::eta;
    prompt_.topic = is_choice ? Topic::other : topic;
    open_ = {.announced = true, .has_or = is_choice};
  }

  void hear_question(Topic topic) {
    // "How soon will you be on it?" and "which day suits you?" are one question each.
    const bool goes_on = prompt_.topic == Topic::eta ? question_cue_.within(0, at_)
                                                     : prompt_.topic == Topic::choose && open_.announced;
    if (topic == Topic::main && goes_on) return;
    prompt_.asks_identity = prompt_.asks_identity || topic == Topic::identity;
    prompt_.asks_main = prompt_.asks_main || topic == Topic::main;
    prompt_.asks_eta = prompt_.asks_eta || topic == Topic::eta;
    prompt_.changes_subject = prompt_.changes_subject || topic == Topic::other;
    // The minutes before a question are the alert's.
    if ((topic == Topic::main || topic == Topic::eta) && !prompt_.restates) prompt_.minutes.reset();
    ask_about(topic == Topic::eta && prompt_.topic == Topic::main ? Topic::main : topic);
  }

  // "Is that right?" is about what came before it.
  Topic topic_checked() const {
    if (prompt_.restates || !times_.on_offer().empty()) return Topic::main;
    if (prompt_.minutes) return Topic::eta;
    if (name_.within(1, at_)) return Topic::identity;
    return ask_ == Ask::ownership ? Topic::other : Topic::main;
  }

  void hear_check() {
    prompt_.reads_back = true;
    prompt_.claims_recorded_in_turn.reset();
    open_.unexplained = false;
    if (!open_.announced || prompt_.topic == Topic::eta) ask_about(topic_checked());
  }

  void hear_claim() {
    prompt_.books = true;
    const bool is_withheld = unless_.within(same_clause, at_) || open_.unexplained;
    if (!is_withheld && !prompt_.claims_recorded_in_turn) prompt_.claims_recorded_in_turn = tokens_[at_].turn;
  }

  void hear_cue(Cue cue, std::size_t end) {
    times_.hear_cue(cue, at_, end);
    if (const auto topic = topic_announced(cue)) {
      hear_question(*topic);
      return question_cue_.set(end);
    }
    switch (cue) {
      case Cue::recorded:
        return hear_claim();
      case Cue::check:
        return hear_check();
      case Cue::unless:
        return unless_.set(end);
      case Cue::restate:
        prompt_.restates = true;
        return restatement_.set(end);
      case Cue::unavailable:
        prompt_.turns_down = true;
        prompt_.books = false;
        return;
      case Cue::booked:
        prompt_.books = true;
        [[fallthrough]];
      case Cue::offer:
        prompt_.offers = true;
        introducing_ = false;
        return;
      case Cue::question:
        // The "can you" of "how soon can you" opens nothing new.
        open_.unexplained = open_.unexplained || !question_cue_.within(0, at_);
        open_.names_hour = false;
        return;
      case Cue::pending:
        pending_ = true;
        return;
      case Cue::about:
        introducing_ = true;
        return;
      case Cue::notice:
        prompt_.mentions_hazard = true;
        return;
      case Cue::alternative:
        open_.has_or = open_.announced;
        return;
      default:
        return;
    }
  }

  // A question with neither cue nor opener is about whatever came just before its question mark.
  Topic topic_of_bare_question() {
    const bool is_booking = ask_ == Ask::booking;
    const bool ends_in_quantity = quantity_.within(is_booking && prompt_.offers ? same_clause : 1, at_);
    if (prompt_.restates && (ends_in_quantity || restatement_.within(same_clause, at_) || is_booking)) {
      prompt_.reads_back = true;
      return Topic::main;
    }
    if (ends_in_quantity) return is_booking ? Topic::main : Topic::eta;
    return name_.within(0, at_) ? Topic::identity : Topic::other;
  }

  void end_question() {
    if (open_.unexplained) {
      // However it is worded, a question with a time of day in it offers that time.
      const bool is_offer = open_.names_hour && (!open_.announced || prompt_.topic == Topic::main);
      prompt_.topic = is_offer ? Topic::main : Topic::other;
    } else if (!open_.announced && (at_ == 0 || tokens_[at_ - 1].word != symbol::question)) {
      prompt_.topic = topic_of_bare_question();
    }
    prompt_.asks_identity = prompt_.asks_identity || prompt_.topic == Topic::identity;
    open_ = {};
  }

  Tokens tokens_;
  const Phrasebook<Cue>& book_;
  Ask ask_;
  std::size_t at_ = 0;
  Prompt prompt_;
  NamedTimes times_;
  OpenQuestion open_;
  bool introducing_ = false;  // Any time named is only what the call is about.
  bool pending_ = false;      // Somebody else has yet to grant whatever time is named.
  Landmark question_cue_;
  Landmark name_;
  Landmark quantity_;
  Landmark restatement_;
  Landmark unless_;
};

}  // namespace

Prompt read_prompt(Tokens tokens, const Phrasebook<Cue>& book) { return PromptReader(tokens, book).read(); }

}  // namespace readback
