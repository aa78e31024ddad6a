#include "ledger/forgery.hpp"

#include "ledger/chain.hpp"

namespace readback {

std::vector<std::string> forge(const std::vector<std::string>& lines, const SigningKey& key,
                               const RecordEdit& edit) {
  std::vector<std::string> forged;
  Head head;
  for (const std::string& text : lines) {
    Json line = Json::parse(text);
    if (const auto checkpoint = Checkpoint::read(line)) {
      forged.push_back(Checkpoint::sign(head, checkpoint->time, key).text());
      continue;
    }
    edit(line["record"], line["personal"]);
    if (line["record"].is_null()) continue;
    const std::string personal = line["personal"].is_null() ? "" : to_line(line["personal"]);
    const std::string record = link_record(std::move(line["record"]), personal, head);
    forged.push_back(ChainLine{head.hash, record, personal}.text());
  }
  return forged;
}

}  // namespace readback
