// make_ledger DATA_DIRECTORY COPIES: prints an export that repeats the directory's cases COPIES times, each
// time under new ids, chained and signed as real ones are.
#include <iostream>

#include "base/crypto.hpp"
#include "ledger/ledger.hpp"

int main(int count, char** arguments) {
  using namespace readback;
  if (count != 3) return 2;
  const std::string directory = arguments[1];
  Database database(directory + "/readback.db");
  std::vector<Json> lines;
  LedgerReader(database).export_lines([&](std::string_view line) { lines.push_back(Json::parse(line)); });
  lines.pop_back();

  SystemRandom random;
  Head head;
  for (int copy = 0; copy < std::stoi(arguments[2]); ++copy) {
    const std::string prefix = random.id().substr(0, 12);
    for (Json line : std::span(lines).subspan(copy == 0 ? 0 : 1)) {
      line["record"]["case"] = text_member(line["record"], "case").replace(0, prefix.size(), prefix);
      const std::string personal = line.contains("personal") ? to_line(line["personal"]) : "";
      const std::string record = link_record(std::move(line["record"]), personal, head);
      std::cout << ChainLine{head.hash, record, personal}.text() << '\n';
    }
  }
  std::cout << Checkpoint::sign(head, format_time(SystemClock().now()),
                                SigningKey::load(directory + "/ledger.key"))
                   .text()
            << '\n';
}
