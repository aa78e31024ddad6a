#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace readback {

struct IcsProperty {
  std::string name;        // In lower case.
  std::string parameters;  // As written, each after its semicolon.
  std::string value;

  // Without its quotes. Empty when absent. `key` is in lower case.
  std::string parameter(std::string_view key) const;
  // The value with its escapes undone.
  std::string text() const;
  // Throws BadInput, quoting the property.
  [[noreturn]] void refuse(std::string_view cause) const;
};

// What lies between a BEGIN and its END. Names are in lower case.
struct IcsComponent {
  std::string name;
  std::size_t line = 0;
  std::vector<IcsProperty> properties;
  std::vector<IcsComponent> children;

  std::vector<const IcsProperty*> all(std::string_view key) const;
  // Null when absent. Throws BadInput when it is given twice, with different values.
  const IcsProperty* find(std::string_view key) const;
  // The same, but absence is refused too.
  const IcsProperty& required(std::string_view key) const;
  // Of the first such property. Empty when absent.
  std::string text(std::string_view key) const;
};

// The VCALENDARs of a file, of which there is at least one. Throws BadInput, naming `source` and the line.
// libical's own parser drops what it cannot read and carries on, which would make a damaged rota look thin.
std::vector<IcsComponent> parse_ics(std::string_view ics, const std::string& source);

// The pieces of `text` between separators that are outside quotes, trimmed, without the empty ones.
std::vector<std::string_view> ics_list(std::string_view text, char separator);

}  // namespace readback
