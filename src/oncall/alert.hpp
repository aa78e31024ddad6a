#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/json.hpp"
#include "base/phone_number.hpp"
#include "calls/text_template.hpp"
#include "formats/mapping.hpp"

namespace readback {

// What an alert says: on one line, with phone numbers masked. Any of it but the title may be empty.
struct AlertText {
  std::string id;
  std::string title;
  std::string summary;
  std::string severity;
  std::string service;
  std::string link;
  Facts facts;
};
READBACK_JSON_MEMBERS(AlertText, id, title, summary, severity, service, link, facts)

struct Alert {
  // Digests, so that the sender's own keys, which may hold anything, are not stored.
  std::string group;  // Alerts of one group share an incident.
  std::string key;    // Which alert it is.
  // Which time that it fired: its start, if that is what the sender gives. Empty when it does not say.
  std::string firing;
  bool resolved = false;
  std::string ladder;  // The ids that it asks for, if any.
  std::string script;
  AlertText text;
  std::string warning;  // What the operator should know about how it was read.
};

// Separated by commas.
std::string built_in_mapping_names();

// Turns one sender's payloads into alerts. One thread at a time may use it.
class AlertSource {
 public:
  // `generic`, a built-in mapping's name or a mapping file's path. Throws BadInput for anything else.
  explicit AlertSource(const std::string& mapping);
  // A mapping that is in no file. Throws BadInput when it does not compile.
  AlertSource(std::string name, std::string_view program);

  // Throws BadInput, naming `origin`, when the payload is not JSON, or not a generic alert where one is due.
  // A payload that the mapping fails on becomes an alert itself: a broken mapping must not silence a pager.
  std::vector<Alert> read(std::string_view payload, const std::string& origin, const NumberMask& mask);

 private:
  std::vector<Alert> read_generic(const Json& payload, const std::string& origin,
                                  const NumberMask& mask) const;
  Alert alert_from(const Json& fields, const Json& key, const NumberMask& mask) const;

  std::string name_;
  std::optional<Mapping> mapping_;
};

}  // namespace readback
