#include "app/commands/ledger_commands.hpp"

#include <fmt/core.h>

#include "app/commands/desk.hpp"
#include "app/configuration.hpp"
#include "app/data_directory.hpp"
#include "base/limits.hpp"
#include "base/lines.hpp"
#include "base/terminal.hpp"
#include "base/text.hpp"
#include "ledger/ledger.hpp"
#include "ledger/verifier.hpp"

namespace readback {
namespace {

// The last checkpoint in a file: `ledger head`'s output, or a whole earlier export.
Checkpoint read_head(const std::string& path) {
  LineReader reader(path);
  std::optional<Checkpoint> last;
  for (LineBatch batch = reader.next(); !batch.lines.empty(); batch = reader.next()) {
    for (const Line& line : batch.lines) {
      if (ChainLine::split(line.text)) continue;
      if (auto checkpoint = Checkpoint::read(parse_json_or_null(line.text))) last = std::move(checkpoint);
    }
  }
  if (!last) throw BadInput(fmt::format("{}: holds no checkpoint; `readback ledger head` prints one", path));
  return *last;
}

}  // namespace

Verification verify_directory(const std::filesystem::path& path, VerifyOptions options) {
  if (std::filesystem::is_directory(path) && !DataDirectory::holds_data(path))
    return Verifier(options).finish();
  const DataDirectory data(path);
  if (!options.key && std::filesystem::exists(data.key_path()))
    options.key = SigningKey::load(data.key_path()).public_key();
  return verify_stored(data.database(), options);
}

std::string describe_verification(const Verification& verification, const Terminal& terminal, bool json) {
  if (json) return to_line(verification_report(verification)) + "\n";
  if (const auto& fault = verification.fault) {
    return fmt::format("{} at record {}: {}.\n", terminal.bad("FAILED"), fault->seq, fault->text);
  }
  std::string text =
      fmt::format("{} {} ledger of {}: {} derived again from {}, {} found in their transcripts.\n",
                  terminal.good("VERIFIED."), verification.mode == "live" ? "A live" : "A sandbox",
                  counted(verification.records, "record"), counted(verification.verdicts, "verdict"),
                  counted(verification.attempts, "call"), counted(verification.quotes, "quote"));
  if (verification.erased > 0) {
    text += fmt::format("The words of {} were erased, on record, and could not be checked.\n",
                        counted(verification.erased, "record"));
  }
  if (verification.keys > 1)
    text += fmt::format("{} have signed it in turn.\n", counted(verification.keys, "key"));
  for (const std::int64_t seq : verification.restores)
    text += fmt::format(
        "It was restored from a backup at record {}, so what came between the two is not in it.\n", seq);
  for (const RecordNote& note : verification.rejudged)
    text += fmt::format("Record {}: {}.\n", note.seq, note.text);
  return text;
}

ExitCode run_ledger_export(const CommonOptions& common) {
  const DataDirectory data(data_path(common));
  const Terminal terminal(stdout);
  std::string pending;
  LedgerReader(data.database()).export_lines([&](std::string_view line) {
    pending.append(line).push_back('\n');
    if (pending.size() < limits::mebibyte / 16) return;
    terminal.print(pending);
    pending.clear();
  });
  terminal.print(pending);
  return ExitCode::success;
}

ExitCode run_ledger_key(const CommonOptions& common) {
  const DataDirectory data(data_path(common));
  const PublicKey key = LedgerReader(data.database()).public_key().value();
  Terminal(stdout).print(
      common.json ? to_line({{"mode", data.mode()}, {"public_key", key.hex()}, {"pem", key.pem()}}) + "\n"
                  : key.pem());
  return ExitCode::success;
}

ExitCode run_ledger_head(const CommonOptions& common) {
  const DataDirectory data(data_path(common));
  Terminal(stdout).print(LedgerReader(data.database()).checkpoint().value() + "\n");
  return ExitCode::success;
}

ExitCode run_ledger_verify(const CommonOptions& common, const VerifyCommandOptions& verify) {
  VerifyOptions options;
  if (verify.key) options.key = PublicKey::load(*verify.key);
  if (verify.head) options.head = read_head(*verify.head);
  std::optional<Judge> judge;
  if (verify.rejudge) options.rejudge = &judge.emplace(load_without_samples(common).judge);

  const Verification verification =
      verify.file ? verify_file(*verify.file, options) : verify_directory(data_path(common), options);
  const Terminal terminal(stdout);
  terminal.print(describe_verification(verification, terminal, common.json));
  if (!verification.fault && !common.json && verify.file && !verify.key && !verify.head) {
    terminal.print("It was checked against the key that it names itself. Give --key to prove whose it is.\n");
  }
  return verification.fault ? ExitCode::answer_is_no : ExitCode::success;
}

ExitCode run_ledger_rotate_key(const CommonOptions& common) {
  const Desk desk(common);
  SystemRandom random;
  Ledger ledger(desk.data.database(), desk.data.key_path(), desk.clock(), random);
  ledger.rotate_key();
  desk.show({{"public_key", ledger.public_key()->hex()}},
            "A new key signs from now on. `readback ledger key` prints it, and the old one still verifies.");
  return ExitCode::success;
}

}  // namespace readback
