#pragma once

#include <map>
#include <string>
#include <vector>

#include "base/settings.hpp"
#include "media/audio.hpp"

namespace readback {

struct LiveExchange {
  std::string hears;
  std::string replies;
  std::string locale;
  bool operator==(const LiveExchange&) const = default;
};

// From [[sandbox.line]].
std::vector<LiveExchange> read_live_exchanges(const Setting& list);

// What the fake model can say, and understand. It has no recogniser: it knows a sentence by the rise and fall
// of espeak-ng saying it.
class Repertoire {
 public:
  struct Utterance {
    std::vector<std::string> messages;  // As the model sends them.
    Duration length{};
  };

  explicit Repertoire(const std::vector<LiveExchange>& exchanges);

  // It is made at the first time of asking, in `locale`.
  const Utterance& utterance(const std::string& text, const std::string& locale = "en");

  // `speech` is at the phone's rate, from its first sound to its last.
  const LiveExchange& recognise(const Samples& speech) const;

 private:
  std::vector<std::pair<LiveExchange, std::vector<double>>> known_;
  std::map<std::string, Utterance> utterances_;
};

}  // namespace readback
