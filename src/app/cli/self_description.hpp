#pragma once

#include <CLI/CLI.hpp>

namespace readback {

inline constexpr const char* example_heading = "Example:\n  ";

// "readback ledger verify".
std::string full_name_of(const CLI::App& command);

// In roff.
std::string manual_page(const CLI::App& program);

// A line for each word that could end `typed`. Nothing where a file's name or free text is due.
std::string completions(const CLI::App& program, const std::string& typed);

}  // namespace readback
