#include "judge/answerer.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "language/words.hpp"

namespace readback {
namespace {

constexpr Families machines{Family::machine, Family::screener};

// "I can't pick up right now" is a mailbox when it comes before any question but the name, and nothing
// follows.
const Phrase* find_lone_greeting(Exchanges exchanges) {
  const auto has_reply = [](const Exchange& exchange) { return !exchange.reply.spoken().empty(); };
  if (std::ranges::count_if(exchanges, has_reply) != 1) return nullptr;
  const Exchange& only = *std::ranges::find_if(exchanges, has_reply);
  if (only.prompt.asks_main || only.reply.families.meets({Family::callback, Family::question})) {
    return nullptr;
  }
  const auto found = std::ranges::find(only.reply.phrases, Family::unreachable, &Phrase::family);
  return found == only.reply.phrases.end() ? nullptr : &*found;
}

// The machine phrase that no live person followed, if any. Otherwise drops the machine's part of the call.
const Phrase* find_machine(Exchanges& exchanges) {
  const Phrase* machine = nullptr;
  bool screening = false;
  Exchanges live = exchanges;
  for (std::size_t index = 0; index < exchanges.size(); ++index) {
    for (const Phrase& phrase : exchanges[index].reply.spoken()) {
      if (phrase.is(machines)) {
        machine = &phrase;
        screening = exchanges[index].reply.families.has(Family::screener);
      } else if (machine != nullptr && phrase.words[0].turn > machine->words.back().turn) {
        // A mailbox goes on to say a name or a hello, but a screener does not.
        const Families people =
            screening ? Families{Family::pickup, Family::identity, Family::greeting, Family::household}
                      : Families{Family::pickup};
        if (!phrase.is(people)) continue;
        machine = nullptr;
        live = exchanges.subspan(index);
      }
    }
  }
  exchanges = live;
  return machine != nullptr ? machine : find_lone_greeting(live);
}

// Recognition mangles names, but seldom their first sounds or more than a couple of letters.
bool sounds_like(std::string_view heard, std::string_view name) {
  const auto same_start = std::ranges::mismatch(heard, name).in1 - heard.begin();
  const auto same_end =
      std::mismatch(heard.rbegin(), heard.rend(), name.rbegin(), name.rend()).first - heard.rbegin();
  const auto longest = static_cast<std::ptrdiff_t>(std::max(heard.size(), name.size()));
  return same_start >= 2 || (same_start + same_end >= 2 && same_start + same_end >= longest - 2);
}

bool resembles_name(std::string_view heard_word, std::string_view name) {
  WordScanner heard(heard_word);
  if (!heard.next()) return false;
  for (WordScanner part(name); part.next();) {
    if (sounds_like(heard.folded(), part.folded())) return true;
  }
  return false;
}

// The named person seldom has much to say before a yes, and everybody else does.
const Phrase* unexplained_answer(const Reply& reply) {
  constexpr Families usual{Family::affirm,  Family::pickup,   Family::confused,
                           Family::unheard, Family::callback, Family::commit};
  const auto words = std::ranges::count(reply.phrases, Family::unknown, &Phrase::family);
  if (reply.families.meets(usual) || words < (reply.families.has(Family::negator) ? 1 : 3)) return nullptr;
  return &*std::ranges::find(reply.phrases, Family::unknown, &Phrase::family);
}

class Identification {
 public:
  Identification(const Question& question, const Conversation& conversation)
      : question_(question), conversation_(conversation) {}

  // Returns whether the named person took the call over from someone else.
  bool hear(const Exchange& exchange) {
    const bool was_someone_else = stranger_ != nullptr;
    named_ = named_ || exchange.prompt.asks_identity || exchange.prompt.says_name;
    said_yes_ = false;
    // "Hold on, I'll get her" and "no, I mean yes" leave the question open for when it is put again.
    may_take_over_ = std::exchange(left_open_, false) && exchange.prompt.topic == Topic::identity;
    for (const Phrase& phrase : exchange.reply.spoken()) hear(phrase, exchange);
    const Families& said = exchange.reply.families;
    left_open_ =
        stranger_ != nullptr && !outsider_ &&
        (said.has(Family::pause) || (stranger_->family == Family::deny && said.has(Family::affirm)) ||
         (may_take_over_ && !said.meets({Family::deny, Family::absent, Family::household})));
    if (exchange.prompt.topic == Topic::identity && unexplained_ == nullptr) {
      unexplained_ = unexplained_answer(exchange.reply);
    }
    return was_someone_else && stranger_ == nullptr;
  }

  const Phrase* confirmation() const { return confirmation_; }
  const Phrase* unexplained() const {
    return confirmation_ == nullptr && !of_household_ ? unexplained_ : nullptr;
  }
  const Phrase* stranger() const {
    const bool may_acknowledge = question_.ask == Ask::receipt && of_household_ && !outsider_;
    return may_acknowledge ? nullptr : stranger_;
  }

 private:
  void hear(const Phrase& phrase, const Exchange& exchange) {
    const bool asked = exchange.prompt.topic == Topic::identity;
    switch (phrase.family) {
      case Family::wrong_number:
      case Family::outsider:
        if (phrase.questioned && !has_name(phrase)) return;
        outsider_ = true;
        return someone_else(phrase);
      case Family::household:
        of_household_ = true;
        return someone_else(phrase);
      case Family::absent:
        // Once the person has given their name, "he's asleep" is about somebody else.
        if (confirmation_ == nullptr || said_yes_ || has_name(phrase)) someone_else(phrase);
        return;
      case Family::identity:
        if (!phrase.questioned && (named_ || has_name(phrase)) && !is_denied(phrase)) confirm(phrase);
        return;
      case Family::introduction:
        if (exchange.prompt.asks_identity && !phrase.questioned) hear_introduction(phrase);
        return;
      case Family::deny:
        if (asked && !phrase.questioned && confirmation_ == nullptr && stranger_ == nullptr) {
          someone_else(phrase);
        }
        return;
      case Family::affirm:
      case Family::agree:
      case Family::murmur:
        if (asked && !phrase.questioned) hear_yes(phrase, exchange.reply);
        return;
      default:
        return;
    }
  }

  void hear_yes(const Phrase& phrase, const Reply& reply) {
    constexpr Families doubts{Family::hedge, Family::condition, Family::deny, Family::side_talk};
    const bool stranger_remains =
        stranger_ != nullptr && stranger_->family != Family::introduction &&
        (!may_take_over_ ||
         reply.families.meets(families::content | Families{Family::absent, Family::household}));
    if (stranger_remains || reply.families.meets(doubts) || confirmation_ != nullptr) return;
    confirm(phrase);
    said_yes_ = true;
  }

  // "This is" and a word that is not the name.
  void hear_introduction(const Phrase& phrase) {
    if (question_.name.empty()) {
      if (stranger_ == nullptr) confirm(phrase);
    } else if (!resembles_name(conversation_.text_of(phrase.words.last(1)), question_.name)) {
      someone_else(phrase);
    } else if (said_yes_) {
      confirm(phrase);
    }
  }

  static bool has_name(const Phrase& phrase) {
    return std::ranges::find(phrase.words, symbol::name, &Token::kind) != phrase.words.end();
  }

  // "This is Bob speaking" and "no soy yo" confirm nobody.
  bool is_denied(const Phrase& phrase) const {
    const bool follows_stranger = before(phrase).family == Family::introduction;
    const bool follows_word = before(phrase).family == Family::unknown && phrase.words.size() == 1;
    return follows_stranger || follows_word;
  }

  void confirm(const Phrase& phrase) {
    confirmation_ = &phrase;
    stranger_ = nullptr;
    outsider_ = false;
    said_yes_ = false;
  }

  void someone_else(const Phrase& phrase) {
    stranger_ = &phrase;
    confirmation_ = nullptr;
  }

  const Question& question_;
  const Conversation& conversation_;
  const Phrase* confirmation_ = nullptr;
  const Phrase* stranger_ = nullptr;
  const Phrase* unexplained_ = nullptr;
  bool named_ = false;     // The agent has said whom it wants.
  bool said_yes_ = false;  // The confirmation is only a yes, in this reply.
  bool left_open_ = false;
  bool may_take_over_ = false;
  bool of_household_ = false;
  bool outsider_ = false;
};

}  // namespace

Answerer find_answerer(const Question& question, const Conversation& conversation) {
  Exchanges live = conversation.exchanges();
  if (const Phrase* machine = find_machine(live)) {
    return {.kind = Answerer::Kind::machine, .evidence = machine};
  }

  Identification identification(question, conversation);
  Exchanges own = live;
  for (std::size_t index = 0; index < live.size(); ++index) {
    if (identification.hear(live[index])) own = live.subspan(index);
  }
  if (const Phrase* stranger = identification.stranger()) {
    return {.kind = Answerer::Kind::someone_else, .evidence = stranger};
  }
  return {.evidence = identification.confirmation(), .doubt = identification.unexplained(), .exchanges = own};
}

}  // namespace readback
