#pragma once

#include <span>
#include <string_view>

namespace readback {

// A data file built into the program by `readback_embed` in CMake.
struct EmbeddedFile {
  std::string_view name;
  std::string_view text;
};

}  // namespace readback
