#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "engine/casework.hpp"

namespace readback {

inline constexpr const char* recording_record = "call.recorded";
inline constexpr const char* recording_deleted_record = "call.recording_deleted";

// The recordings table, and its files. Changes belong inside a transaction.
class Recordings {
 public:
  Recordings(Database& database, const std::filesystem::path& data_directory)
      : database_(database), directory_(data_directory / "recordings") {}

  // False when the call has one already, or had.
  bool expect(const Intent& intent, const std::string& sid);
  bool is_known(const std::string& intent) const;

  // First the file, outside any transaction; then its record, with the digest that ties it to the ledger.
  void write(const std::string& sid, std::string_view audio) const;
  void keep(Casework& casework, const std::string& intent, Json facts, Instant now);

  // Nothing once it is deleted.
  std::optional<std::string> read(const std::string& intent) const;

  void delete_older_than(Casework& casework, Instant time);
  // Returns how many there were.
  std::size_t delete_those_of(Casework& casework, const std::string& person);

 private:
  std::filesystem::path path_of(const std::string& sid) const { return directory_ / (sid + ".mp3"); }
  void delete_each(Casework& casework, const std::vector<std::string>& intents);

  Database& database_;
  std::filesystem::path directory_;
};

}  // namespace readback
