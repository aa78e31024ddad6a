#pragma once

#include <array>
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

enum class AlertStatus {
  firing,
  working,  // The sender says that somebody is on it. That is not their own word, so it stops no ladder.
  resolved,
};
constexpr auto names_of(AlertStatus /*tag*/) { return std::array{"firing", "working", "resolved"}; }

// Every text in it is on one line, with no tab.
struct Alert {
  bool resolved() const { return status == AlertStatus::resolved; }

  // Digests, so that the sender's own keys, which may hold anything, are not stored.
  std::string group;  // Alerts of one group share an incident.
  std::string key;    // Which alert it is.
  // Which time that it fired: its start, if that is what the sender gives. Empty when it does not say.
  std::string firing;
  AlertStatus status = AlertStatus::firing;
  bool drop_if_unknown = false;  // Of a resolve: leave no incident to show for it.
  std::string ladder;            // The ids that it asks for, if any.
  std::string script;
  AlertText text;
  std::string warning;  // What the operator should know about how it was read.
};

// The alert that a mapping's `fields` describe. Keys are scoped to `source`.
Alert make_alert(const std::string& source, const Json& fields, const Json& key, const NumberMask& mask);

std::vector<std::string> built_in_mappings();
// The same, separated by commas.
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

  std::string name_;
  std::optional<Mapping> mapping_;
};

}  // namespace readback
