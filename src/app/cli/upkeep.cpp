#include "app/cli/command_line.hpp"
#include "app/commands/erase_command.hpp"
#include "app/commands/ledger_commands.hpp"
#include "app/commands/store_commands.hpp"

namespace readback {

void add_ledger(CommandLine& line) {
  auto& options = line.keep<VerifyCommandOptions>();
  CLI::App& ledger = line.add_group(Section::upkeep, "ledger", "Export and verify the record");
  line.add(ledger, "export", "Print the ledger as JSON Lines", "readback ledger export > ledger.jsonl",
           [&] { return run_ledger_export(line.common); });
  line.add(ledger, "key", "Print the public key", "readback ledger key > ledger.pem",
           [&] { return run_ledger_key(line.common); });
  line.add(ledger, "head", "Print the newest checkpoint, to publish elsewhere",
           "readback ledger head > head.json", [&] { return run_ledger_head(line.common); });
  line.add(ledger, "rotate-key", "Sign with a new key from now on", "readback ledger rotate-key",
           [&] { return run_ledger_rotate_key(line.common); });
  CLI::App& verify = line.add(ledger, "verify", "Check the chain, and derive every verdict again",
                              "readback ledger verify ledger.jsonl --key ledger.pem --head head.json",
                              [&] { return run_ledger_verify(line.common, options); });
  verify.add_option("file", options.file, "An export; the data directory's own ledger by default")
      ->type_name("FILE");
  verify.add_option("--key", options.key, "The public key that must have signed it")->type_name("FILE");
  verify.add_option("--head", options.head, "An earlier checkpoint or export that it must still hold")
      ->type_name("FILE");
  verify.add_flag("--rejudge", options.rejudge, "List the calls that today's judge reads differently");
}

void add_upkeep(CommandLine& line) {
  auto& file = line.keep<std::string>();
  auto& id = line.keep<std::string>();
  line.add(Section::upkeep, "backup", "Write all the data to one file, while a service runs",
           "readback backup readback-2027-01-04.backup", [&] { return run_backup(line.common, file); })
      .add_option("file", file, "A new file")
      ->required()
      ->type_name("FILE");
  CLI::App& restore =
      line.add(Section::upkeep, "restore", "Fill an empty data directory from a backup, and hold its cases",
               "readback restore readback-2027-01-04.backup --live",
               [&] { return run_restore(line.common, file, line.dial.live); });
  restore.add_option("file", file, "The backup")->required()->type_name("FILE");
  restore.add_flag("--live", line.dial.live, "Into the usual live directory. It dials nobody.");
  line.add(Section::upkeep, "release", "Let the cases that a restore held go on", "readback release",
           [&] { return run_release(line.common); });
  line.add(Section::upkeep, "erase", "Erase a person's name, numbers, words and recordings, on record",
           "readback erase client:12", [&] { return run_erase(line.common, id); })
      .add_option("person", id, "An id, or a number with its country code for all who have it")
      ->required();
  line.add(line.add_group(Section::upkeep, "db", "Move the database"), "copy",
           "Move a SQLite installation to READBACK_DATABASE_URL", "readback db copy",
           [&] { return run_db_copy(line.common); });
}

}  // namespace readback
