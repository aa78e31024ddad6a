#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "base/embedded.hpp"

namespace readback {

// One entry of a data file: `name arguments: choices`, whose choices may go on over indented lines.
struct PhraseEntry {
  std::string_view name;
  std::vector<std::string_view> arguments;
  std::string_view choices;  // Separated by "|", which the end of a line stands for.
};

// Calls `take` with each entry. A BadInput from it gains the file's name and the entry's line.
void read_phrase_file(const EmbeddedFile& file, const std::function<void(const PhraseEntry&)>& take);

// The trimmed parts of `text` that are not empty.
std::vector<std::string_view> parts_of(std::string_view text, char separator);

}  // namespace readback
