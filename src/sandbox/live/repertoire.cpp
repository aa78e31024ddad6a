#include "sandbox/live/repertoire.hpp"

#include <cmath>
#include <numeric>

#include "base/crypto.hpp"
#include "base/json.hpp"
#include "media/clips.hpp"
#include "media/live_messages.hpp"
#include "people/people.hpp"

namespace readback {
namespace {

const LiveExchange unknown_speech{"(speech)", "Thank you, I heard you.", "en"};

std::vector<double> contour_of(const Samples& speech) {
  std::vector<double> contour;
  for (std::size_t at = 0; at + frame_samples <= speech.size(); at += frame_samples / 2)
    contour.push_back(loudness_of(std::span(speech).subspan(at, frame_samples)));
  return contour;
}

// The cosine between them, where they fit best.
double likeness(std::span<const double> heard, std::span<const double> known) {
  constexpr std::size_t slack = 6;
  if (heard.size() + slack < known.size() || known.size() + slack < heard.size()) return 0;
  double best = 0;
  for (std::size_t shift = 0; shift < std::min(slack, heard.size()); ++shift) {
    const std::span<const double> one = heard.subspan(shift, std::min(heard.size() - shift, known.size()));
    const auto product = [&](std::span<const double> left, std::span<const double> right) {
      return std::inner_product(left.begin(), left.begin() + std::ssize(one), right.begin(), 0.0);
    };
    best = std::max(best, product(one, known) / std::sqrt(product(one, one) * product(known, known)));
  }
  return best;
}

}  // namespace

std::vector<LiveExchange> read_live_exchanges(const Setting& list) {
  std::vector<LiveExchange> exchanges;
  for (const Setting& table : list.items())
    exchanges.push_back({table["hears"].text(), table["replies"].text(), read_locale(table["locale"])});
  return exchanges;
}

Repertoire::Repertoire(const std::vector<LiveExchange>& exchanges) {
  utterance(unknown_speech.replies);
  for (const LiveExchange& exchange : exchanges) {
    known_.emplace_back(exchange, contour_of(speak(exchange.hears, exchange.locale)));
    utterance(exchange.replies, exchange.locale);
  }
}

const Repertoire::Utterance& Repertoire::utterance(const std::string& text, const std::string& locale) {
  if (const auto known = utterances_.find(text); known != utterances_.end()) return known->second;
  const Samples speech = speak(text, locale, live_output_rate);
  Utterance made{{to_line({{"serverContent", {{"outputTranscription", {{"text", text}}}}}})},
                 1'000ms * speech.size() / live_output_rate};
  constexpr std::size_t chunk = live_output_rate / 5;
  for (std::size_t at = 0; at < speech.size(); at += chunk) {
    const Json data{
        {"mimeType", "audio/pcm;rate=" + std::to_string(live_output_rate)},
        {"data", to_base64(pcm_bytes(std::span(speech).subspan(at, std::min(chunk, speech.size() - at))))}};
    made.messages.push_back(
        to_line({{"serverContent", {{"modelTurn", {{"parts", Json::array({{{"inlineData", data}}})}}}}}}));
  }
  made.messages.emplace_back(R"({"serverContent":{"generationComplete":true}})");
  return utterances_[text] = std::move(made);
}

const LiveExchange& Repertoire::recognise(const Samples& speech) const {
  const std::vector<double> contour = contour_of(speech);
  const LiveExchange* best = &unknown_speech;
  double to_beat = 0.97;
  for (const auto& [exchange, known] : known_) {
    if (const double score = likeness(contour, known); score > to_beat)
      std::tie(best, to_beat) = std::pair(&exchange, score);
  }
  return *best;
}

}  // namespace readback
