#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/options.hpp"
#include "base/error.hpp"
#include "review/settings.hpp"

namespace readback {

struct ReviewOptions {
  std::vector<std::string> files;
  std::vector<std::string> fetch;  // Ids at CALL-E.
  bool own = false;
  std::optional<std::string> mapping;
  std::vector<std::string> asks;       // FIELD=ASK
  std::vector<std::string> questions;  // FIELD=WORDS
  std::vector<std::string> ignored;
  std::optional<std::string> schema;
  std::optional<std::string> timezone;
  bool cite = false;
  bool save = false;
  bool live = false;
  std::optional<std::string> junit;
  std::string fail_on = "needs_human";
};

ExitCode run_review(const CommonOptions& common, const ReviewOptions& options);

// The configuration's, with what the flags add. Throws BadInput for a flag that is wrong.
review::Rules rules_with_flags(review::Rules rules, const ReviewOptions& options);

}  // namespace readback
