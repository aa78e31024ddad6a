#pragma once

#include <filesystem>

#include "probe/run.hpp"
#include "store/database.hpp"

namespace readback::probe {

// The runs that are kept: the newest thousand of each scenario, and the audio of the newest thirty.
class History {
 public:
  History(Database& database, const std::filesystem::path& data_directory)
      : database_(database), folder_(data_directory / "probes") {}

  // A run as it is stored.
  struct Entry {
    Json summary;
    Json calls;
    std::optional<std::string> audio;
  };

  // Writes its audio, which needs no database.
  static Entry entry_for(const Run& run, const std::filesystem::path& data_directory);
  // Only inside a transaction.
  void add(const Entry& entry);

  // Newest first, each with its `id`.
  std::vector<Json> summaries(const std::string& scenario, std::int64_t before = INT64_MAX,
                              int most = 1) const;
  std::vector<Json> newest_of_each() const;
  std::int64_t count(const std::string& scenario) const;
  // With its calls. Null when there is none.
  Json run(std::int64_t id) const;
  std::optional<std::string> audio(std::int64_t id) const;

 private:
  Database& database_;
  std::filesystem::path folder_;
};

}  // namespace readback::probe
