#include "judge/prompt.hpp"

#include <utility>

#include "judge/quantity.hpp"

namespace readback {
namespace {

// Distances in words, which stand in for the punctuation that the judge does not see.
constexpr std::size_t close_by = 2;
constexpr std::size_t same_clause = 5;
constexpr std::size_t far_away = 1000;

class PromptReader {
 public:
  PromptReader(Tokens tokens, const Phrasebook<Cue>& book) : tokens_(tokens), book_(book), ask_(book.ask()) {}

  Prompt read() {
    while (at_ < tokens_.size()) at_ += read_next(tokens_.subspan(at_));
    if (pending_) return {.turns_down = true};
    if (prompt_.topic == Topic::none && !introducing_ && !prompt_.times.empty())
      prompt_.topic = Topic::implied;

    return std::move(prompt_);
  }

 private:
  std::size_t since(std::optional<std::size_t> place) const { return place ? at_ - *place : far_away; }

  // Returns how many tokens it read.
  std::size_t read_next(Tokens rest) {
    const Found<Cue> cue = book_.find(rest);
    const Quantity quantity =
        ask_ == Ask::receipt || !may_start_quantity(rest) ? Quantity{} : read_quantity(rest, ask_);
    if (quantity.length > cue.length) {
      hear_quantity(quantity);
      return quantity.length;
    }
    if (cue.length > 0) {
      hear_cue(cue.meaning, at_ + cue.length);
      if (rest[cue.length - 1].word == symbol::question) end_question();
      return cue.length;
    }
    if (rest[0].word == symbol::question) {
      end_question();
    } else if (rest[0].kind == symbol::name) {
      prompt_.says_name = true;
      name_end_ = at_ + 1;
    } else {
      ++prompt_.plain_words;
    }
    return 1;
  }

  void hear_quantity(const Quantity& quantity) {
    if (ask_ == Ask::ownership && quantity.duration) {
      // Small bare numbers are too often other words: "one", "un", "très".
      const bool is_minutes =
          quantity.duration->unit == Duration::Unit::time ||
          (quantity.duration->unit == Duration::Unit::none && quantity.duration->minutes > 3);
      if (!is_minutes) return;
      prompt_.minutes = quantity.duration->minutes;
    } else if (ask_ == Ask::booking && quantity.when) {
      if (!quantity.when->names_day() && !quantity.when->names_time() && quantity.when->weeks_ahead == 0)
        return;
      if (quantity.is_bare_hour && since(offer_end_) > 0) return;
      if (since(incidental_end_) <= 1) return;
      if (since(std::exchange(turned_down_end_, std::nullopt)) <= close_by + 1) {
        prompt_.turned_down = quantity.when;
        withheld_end_ = at_ + quantity.length;
        return;
      }
      prompt_.times.push_back(*quantity.when);
    } else {
      return;
    }
    quantity_end_ = at_ + quantity.length;
  }

  void ask_about(Topic topic) {
    // In "keep it or cancel it?" a yes picks neither.
    const bool is_choice = asking_ && alternative_ && topic != prompt_.topic && prompt_.topic != Topic::eta;
    prompt_.topic = is_choice ? Topic::other : topic;

    asking_ = true;
    alternative_ = alternative_ && is_choice;
    unexplained_question_ = false;
  }

  void hear_check() {
    prompt_.reads_back = true;
    prompt_.claims_recorded_in_turn.reset();
    unexplained_question_ = false;
    if (asking_ && prompt_.topic != Topic::eta) return;
    if (prompt_.restates || ask_ != Ask::ownership) {
      ask_about(since(name_end_) <= 1 && !prompt_.restates && prompt_.times.empty() ? Topic::identity
                                                                                    : Topic::main);
    } else {
      ask_about(prompt_.minutes ? Topic::eta : since(name_end_) <= 1 ? Topic::identity : Topic::other);
    }
  }

  void turn_down(std::size_t end) {
    prompt_.turns_down = true;
    prompt_.books = false;
    if (since(quantity_end_) <= close_by && !prompt_.times.empty()) {
      prompt_.turned_down = prompt_.times.back();
      prompt_.times.pop_back();
    } else {
      turned_down_end_ = end;
    }
  }

  void hear_question_cue(Cue cue) {
    switch (cue) {
      case Cue::identity:
        prompt_.asks_identity = true;
        return ask_about(Topic::identity);
      case Cue::release:
        return ask_about(Topic::release);
      case Cue::change:
        return ask_about(Topic::change);
      case Cue::call_later:
        return ask_about(Topic::call_later);
      case Cue::stop_calling:
        return ask_about(Topic::stop_calling);
      case Cue::negative:
        return ask_about(Topic::negative);
      case Cue::choose:
        return ask_about(Topic::choose);
      case Cue::eta:
        prompt_.asks_eta = true;
        if (!prompt_.restates) prompt_.minutes.reset();
        return ask_about(prompt_.topic == Topic::main ? Topic::main : Topic::eta);
      case Cue::main:
        // "How soon will you be on it?" asks only how soon.
        if (prompt_.topic == Topic::eta && since(asked_end_) == 0) return;
        if (!prompt_.restates) prompt_.minutes.reset();
        prompt_.asks_main = true;
        // "Which day suits you?" is one question.
        return ask_about(asking_ && prompt_.topic == Topic::choose ? Topic::choose : Topic::main);
      default:
        prompt_.changes_subject = true;
        return ask_about(Topic::other);
    }
  }

  void hear_cue(Cue cue, std::size_t end) {
    switch (cue) {
      case Cue::neutral:
        break;
      case Cue::recorded:
        if (since(unless_end_) > same_clause && !unexplained_question_ && !prompt_.claims_recorded_in_turn) {
          prompt_.claims_recorded_in_turn = tokens_[at_].turn;
        }
        prompt_.books = true;
        break;
      case Cue::restate:
        prompt_.restates = true;
        restated_end_ = end;
        break;
      case Cue::check:
        hear_check();
        break;
      case Cue::pending:
        pending_ = true;
        break;
      case Cue::unavailable:
        turn_down(end);
        break;
      case Cue::booked:
        prompt_.books = true;
        [[fallthrough]];
      case Cue::offer:
        // "I couldn't book that. Friday is free."
        if (since(withheld_end_) == 0)
          prompt_.times.push_back(*std::exchange(prompt_.turned_down, std::nullopt));
        prompt_.offers = true;
        offer_end_ = end;
        introducing_ = false;
        turned_down_end_.reset();
        break;
      case Cue::about:
        introducing_ = true;
        break;
      case Cue::incidental:
        incidental_end_ = end;
        break;
      case Cue::notice:
        prompt_.mentions_hazard = true;
        break;
      case Cue::unless:
        unless_end_ = end;
        break;
      case Cue::alternative:
        alternative_ = asking_;
        if (since(quantity_end_) == 0) offer_end_ = end;
        break;
      case Cue::question:
        // The "can you" of "how soon can you" opens nothing new.
        if (since(asked_end_) > 0) unexplained_question_ = true;
        times_before_question_ = prompt_.times.size();
        break;
      default:
        turned_down_end_.reset();
        hear_question_cue(cue);
        asked_end_ = offer_end_ = end;
    }
  }

  // A question that no cue announced is about whatever came just before its question mark.
  Topic topic_of_bare_question() {
    const bool ends_in_quantity = since(quantity_end_) < close_by;
    if (prompt_.restates &&
        (ends_in_quantity || since(restated_end_) <= same_clause || ask_ == Ask::booking)) {
      prompt_.reads_back = true;
      return Topic::main;
    }
    if (ask_ == Ask::booking && prompt_.topic == Topic::none && since(quantity_end_) <= same_clause &&
        prompt_.offers)
      return Topic::main;
    if (ends_in_quantity) return ask_ == Ask::booking ? Topic::main : Topic::eta;
    return since(name_end_) == 0 ? Topic::identity : Topic::other;
  }

  void end_question() {
    if (unexplained_question_) {
      // However it is worded, a question with a time of day in it offers that time.
      const bool names_time = prompt_.times.size() > times_before_question_ && prompt_.times.back().clock;
      prompt_.topic = names_time && !(asking_ && prompt_.topic != Topic::main) ? Topic::main : Topic::other;
    } else if (!asking_ && (at_ == 0 || tokens_[at_ - 1].word != symbol::question)) {
      prompt_.topic = topic_of_bare_question();
    }
    prompt_.asks_identity = prompt_.asks_identity || prompt_.topic == Topic::identity;
    asking_ = alternative_ = unexplained_question_ = false;
  }

  Tokens tokens_;
  const Phrasebook<Cue>& book_;
  Ask ask_;
  Prompt prompt_;
  std::size_t at_ = 0;
  std::size_t times_before_question_ = 0;
  bool asking_ = false;  // A cue has announced the question that is now open.
  bool alternative_ = false;
  bool unexplained_question_ = false;
  bool introducing_ = false;
  bool pending_ = false;  // Somebody else has yet to grant whatever time is named.
  std::optional<std::size_t> asked_end_, offer_end_, withheld_end_, name_end_, quantity_end_, restated_end_,
      incidental_end_, turned_down_end_, unless_end_;
};

}  // namespace

Prompt read_prompt(Tokens tokens, const Phrasebook<Cue>& book) { return PromptReader(tokens, book).read(); }

}  // namespace readback
