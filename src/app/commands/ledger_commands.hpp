#pragma once

#include <optional>
#include <string>

#include "app/options.hpp"
#include "base/error.hpp"

namespace readback {

class Terminal;
struct Verification;
struct VerifyOptions;

struct VerifyCommandOptions {
  std::optional<std::string> file;
  std::optional<std::string> key;
  std::optional<std::string> head;
  bool rejudge = false;
};

ExitCode run_ledger_export(const CommonOptions& common);
ExitCode run_ledger_key(const CommonOptions& common);
ExitCode run_ledger_head(const CommonOptions& common);
ExitCode run_ledger_rotate_key(const CommonOptions& common);
ExitCode run_ledger_verify(const CommonOptions& common, const VerifyCommandOptions& verify);

// Against the directory's own key, unless `options` has one.
Verification verify_directory(const std::filesystem::path& path, VerifyOptions options);

// Whole lines.
std::string describe_verification(const Verification& verification, const Terminal& terminal, bool json);

}  // namespace readback
