#pragma once

#include <map>
#include <string>
#include <vector>

#include "formats/json_pieces.hpp"
#include "formats/mapping.hpp"
#include "review/call_record.hpp"

namespace readback::review {

struct MappingText {
  std::string program;
  std::string source;  // What to call it in a message.
};

// Nothing unless `name` is "vapi" or "retell".
std::optional<MappingText> built_in_call_mapping(std::string_view name);

// Finds the calls in a carrier's JSON. One thread at a time may use it.
class CallReader {
 public:
  // With no mapping, the shape of each value decides how it is read.
  explicit CallReader(const std::optional<MappingText>& mapping = std::nullopt);

  struct Found {
    std::vector<CallRecord> calls;
    std::vector<std::string> problems;  // Each names its place.
  };
  Found read(const JsonPiece& piece);

 private:
  // Each throws BadInput with only the cause.
  void read_value(Json& value, std::string_view text, const std::string& place, Found& found);
  static void read_mapped(Mapping& mapping, std::string_view text, Found& found);

  std::optional<Mapping> chosen_;
  std::map<std::string, Mapping> built_in_;  // Compiled when first needed.
};

}  // namespace readback::review
