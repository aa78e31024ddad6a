#include "review/speech.hpp"

#include <algorithm>

#include "language/matcher.hpp"
#include "language/pattern_compiler.hpp"
#include "language/phrase_file.hpp"
#include "language/terms.hpp"
#include "language/words.hpp"

namespace readback {
std::span<const EmbeddedFile> conduct_files();
}

namespace readback::review {
namespace {

struct KnownPhrases {
  KnownPhrases() {
    for (const EmbeddedFile& file : conduct_files()) {
      PatternCompiler compiler(grammar, vocabulary);
      read_phrase_file(file, [&](const PhraseEntry& entry) {
        entry.name.starts_with('<')
            ? compiler.define(entry.name, entry.choices)
            : compiler.add(entry.choices, static_cast<Grammar::Label>(from_name<Mark>(entry.name).value()));
      });
    }
  }

  Vocabulary vocabulary = base_vocabulary();
  Grammar grammar;
};

bool is_whole_turn(Stretch stretch) { return stretch.begin == 0 && stretch.end == Stretch{}.end; }

// The stop of "9 a.m. with Dr. Lee" or "12.5" ends nothing.
bool is_break(std::string_view text, std::size_t at, std::string_view marks) {
  if ((at + 1 < text.size() && text[at + 1] != ' ') || std::ranges::find(marks, text[at]) == marks.end())
    return false;
  if (text[at] != '.') return true;
  const std::size_t last_gap = text.find_last_of(" .", at - 1);
  const std::string_view word = at == 0 ? "" : text.substr(last_gap + 1, at - last_gap - 1);
  constexpr std::array short_forms{"Dr", "Dra", "Mr", "Mrs", "Ms", "Sr", "Sra", "St", "M"};
  const bool goes_on = at + 2 < text.size() && text[at + 2] >= 'a' && text[at + 2] <= 'z';
  return std::ranges::count(short_forms, word) == 0 && !(word == "m" && goes_on);
}

}  // namespace

Speech::Speech(const Transcript& transcript) : transcript_(transcript) {
  static const KnownPhrases known;
  const Matcher matcher(known.grammar, 0);
  std::size_t bytes = 0;
  for (const Turn& turn : transcript) bytes += turn.text.size() + 8;
  tokens_.reserve(bytes / 4);
  lines_.reserve(transcript.size() + 1);
  for (std::uint32_t turn = 0; turn < transcript.size(); ++turn) {
    lines_.push_back({tokens_.size(), marks_.size()});
    known.vocabulary.read(transcript[turn].text, turn, tokens_);
    tokens_.push_back({.word = symbol::end});
    for (Tokens rest = Tokens(tokens_).subspan(lines_.back().first_token); rest.size() > 1;) {
      const Matcher::Match match = matcher.longest(rest);
      if (match.length > 0)
        marks_.push_back({static_cast<Mark>(match.label), rest[0].begin,
                          rest[std::min(match.length, rest.size() - 1) - 1].end});
      rest = rest.subspan(std::max<std::size_t>(match.length, 1));
    }
  }
  lines_.push_back({tokens_.size(), marks_.size()});
}

std::string_view Speech::text_of(Stretch stretch) const {
  return std::string_view(transcript_[stretch.turn].text).substr(stretch.begin, stretch.end - stretch.begin);
}

Tokens Speech::tokens_of(Stretch stretch) const {
  const std::size_t first = lines_[stretch.turn].first_token;
  const Tokens all = Tokens(tokens_).subspan(first, lines_[stretch.turn + 1].first_token - first - 1);
  if (is_whole_turn(stretch)) return all;
  return {std::ranges::lower_bound(all, stretch.begin, {}, &Token::begin),
          std::ranges::lower_bound(all, stretch.end, {}, &Token::begin)};
}

std::span<const Speech::Marked> Speech::marks_of(Stretch stretch) const {
  const std::size_t first = lines_[stretch.turn].first_mark;
  const auto all = std::span(marks_).subspan(first, lines_[stretch.turn + 1].first_mark - first);
  if (is_whole_turn(stretch)) return all;
  return {std::ranges::lower_bound(all, stretch.begin, {}, &Marked::begin),
          std::ranges::lower_bound(all, stretch.end, {}, &Marked::begin)};
}

bool Speech::has(Mark mark, Stretch stretch) const {
  const auto marks = marks_of(stretch);
  return std::ranges::find(marks, mark, &Marked::mark) != marks.end();
}

std::vector<Stretch> Speech::sentences_of(std::size_t turn) const {
  const std::string_view text = transcript_[turn].text;
  std::vector<Stretch> sentences;
  for (std::size_t at = 0, begin = 0; at < text.size(); ++at) {
    // No mark comes after "?" in ASCII, and nearly every byte does.
    if (at + 1 < text.size() && (text[at] > '?' || text[at] == ' ' || !is_break(text, at, ".?!"))) continue;
    sentences.push_back({turn, std::exchange(begin, at + 1), at + 1});
  }
  return sentences;
}

std::optional<Mark> Speech::mark_at(const Token& token) const {
  const auto marks = marks_of({token.turn, token.begin, token.begin + 1U});
  return marks.empty() ? std::nullopt : std::optional(marks[0].mark);
}

bool Speech::is_inside(Mark mark, const Token& token) const {
  const auto earlier = marks_of({token.turn, 0, token.begin + 1U});
  return !earlier.empty() && earlier.back().mark == mark && earlier.back().end >= token.end;
}

Stretch Speech::sentence_of(Stretch words) const {
  const std::vector<Stretch> sentences = sentences_of(words.turn);
  return *std::ranges::upper_bound(sentences, words.begin, {}, &Stretch::end);
}

Stretch Speech::clause_of(Stretch words) const {
  // Recognition may give no punctuation at all.
  constexpr std::size_t reach = 80;
  constexpr std::string_view marks = ".?!,;";
  const std::string_view text = transcript_[words.turn].text;
  Stretch clause = words;
  while (clause.begin > 0 && words.begin - clause.begin < reach && !is_break(text, clause.begin - 1, marks))
    --clause.begin;
  while (clause.end < text.size() && clause.end - words.end < reach && !is_break(text, clause.end, marks))
    ++clause.end;
  for (const Marked& marked : marks_of(clause)) {
    if (marked.mark != Mark::contrast) continue;
    if (marked.begin < words.begin) clause.begin = marked.begin;
    if (marked.begin >= words.end) clause.end = std::min(clause.end, marked.begin);
  }
  return clause;
}

}  // namespace readback::review
