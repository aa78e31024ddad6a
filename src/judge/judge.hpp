#pragma once

#include <cstddef>
#include <memory>
#include <optional>

#include "calls/transcript.hpp"
#include "judge/reading.hpp"
#include "judge/remark.hpp"

namespace readback {

class Lexicon;
class Setting;

// Reads what a recipient said. Pure and deterministic; cheap to copy; any thread may call it.
class Judge {
 public:
  // With the built-in phrases.
  Judge() = default;
  // With the user's phrases too, from the configuration's [judge] table, which may be absent.
  // Throws BadInput on a bad one.
  explicit Judge(const Setting& settings);

  Reading read(const Question& question, const Transcript& transcript) const;

  // `transcript` must end with a turn of the recipient.
  Remark last_remark(const Question& question, const Transcript& transcript) const;

  // The turn in which the agent told the recipient that their answer was recorded, if it did.
  std::optional<std::size_t> agent_claims_recorded(const Transcript& transcript) const;

  // The built-in one is compiled at its first use, since many commands judge nothing.
  const Lexicon& lexicon() const;

 private:
  std::shared_ptr<const Lexicon> own_;
};

}  // namespace readback
