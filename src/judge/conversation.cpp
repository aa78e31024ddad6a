#include "judge/conversation.hpp"

#include <algorithm>

#include "calls/keypad.hpp"

namespace readback {
namespace {

// Where an exchange's prompt and reply end among the tokens.
struct ExchangeEnds {
  std::size_t prompt = 0;
  std::size_t reply = 0;
};

// The words that a key press stands for.
std::string words_for(std::string_view keys) {
  if (keys.ends_with(key::end_of_number)) return std::string(keys.substr(0, keys.size() - 1)) + " minutes";
  if (keys == key::yes) return "yes";
  if (keys == key::no) return "no";
  return keys == key::another_time ? "reschedule" : "pardon?";
}

void read_turn(const Turn& turn, std::uint32_t index, const Vocabulary& vocabulary,
               std::vector<Token>& tokens) {
  const auto keys = turn.speaker == Speaker::user ? keys_in(turn.text) : std::nullopt;
  if (!keys) return vocabulary.read(turn.text, index, tokens);
  const std::size_t first = tokens.size();
  vocabulary.read(words_for(*keys), index, tokens);
  for (Token& token : std::span(tokens).subspan(first)) {
    token.begin = 0;
    token.end = static_cast<std::uint32_t>(turn.text.size());
    token.keyed = true;
  }
}

std::vector<ExchangeEnds> read_turns(const Transcript& transcript, const Vocabulary& vocabulary,
                                     std::vector<Token>& tokens) {
  std::vector<ExchangeEnds> ends;
  ends.reserve(transcript.size() / 2 + 1);
  std::size_t prompt_end = tokens.size();
  const auto end_exchange = [&] {
    tokens.push_back({.word = symbol::end});
    ends.push_back({prompt_end, tokens.size()});
  };
  for (std::uint32_t turn = 0; turn < transcript.size(); ++turn) {
    const Speaker speaker = transcript[turn].speaker;
    if (speaker == Speaker::unknown) continue;
    if (speaker == Speaker::bot && tokens.size() > prompt_end) end_exchange();
    read_turn(transcript[turn], turn, vocabulary, tokens);
    if (speaker == Speaker::bot) prompt_end = tokens.size();
  }
  end_exchange();
  return ends;
}

void mark_names(Tokens name, std::span<Token> tokens) {
  constexpr std::size_t most_name_words = 8;
  for (const Token& part : name.first(std::min(name.size(), most_name_words))) {
    // Middle initials and particles ("de", "la") are everyday words.
    if (&part != name.data() && part.word != symbol::none && part.end - part.begin < 3) continue;
    for (Token& token : tokens) {
      if (token.fingerprint == part.fingerprint && token.kind != symbol::number) token.kind = symbol::name;
    }
  }
}

Tokens words_in_main_turn(Tokens words) {
  Tokens best;
  while (!words.empty()) {
    const auto other =
        std::ranges::find_if(words, [&](const Token& word) { return word.turn != words[0].turn; });
    const Tokens same_turn(words.begin(), other);
    if (same_turn.size() >= best.size()) best = same_turn;
    words = words.subspan(same_turn.size());
  }
  return best;
}

}  // namespace

Conversation::Conversation(const Question& question, const Transcript& transcript, const Lexicon& lexicon)
    : transcript_(transcript) {
  std::size_t bytes = question.name.size();
  for (const Turn& turn : transcript) bytes += turn.text.size();
  tokens_.reserve(bytes / 3);
  lexicon.vocabulary().read(question.name, 0, tokens_);
  std::size_t start = tokens_.size();
  const std::vector<ExchangeEnds> ends = read_turns(transcript, lexicon.vocabulary(), tokens_);
  mark_names(Tokens(tokens_).first(start), std::span(tokens_).subspan(start));

  const Phrasebook<Cue> cues = lexicon.agent(question.ask);
  const Phrasebook<Family> phrases = lexicon.recipient(question.ask);
  FlatMap agent_words;
  exchanges_.reserve(ends.size());
  for (const ExchangeEnds& end : ends) {
    const Tokens prompt = Tokens(tokens_).subspan(start, end.prompt - start);
    const Tokens reply = Tokens(tokens_).subspan(end.prompt, end.reply - end.prompt);
    // Saying a notice back shows that it was heard. An alert's words show nothing: "I'm banking this
    // incident".
    if (question.ask != Ask::ownership) {
      for (const Token& token : prompt) {
        if (token.fingerprint != 0) agent_words[token.fingerprint] = 1;
      }
    }
    exchanges_.push_back({read_prompt(prompt, cues), read_reply(reply, phrases, agent_words), reply});
    start = end.reply;
  }
}

std::string_view Conversation::text_of(Tokens words) const {
  const Tokens kept = words_in_main_turn(words);
  const std::string_view text = transcript_[kept.front().turn].text;
  return text.substr(kept.front().begin, kept.back().end - kept.front().begin);
}

Quote Conversation::quote(Tokens words, Role role) const {
  return {.turn = words_in_main_turn(words).front().turn, .text = std::string(text_of(words)), .role = role};
}

}  // namespace readback
