#pragma once

#include <filesystem>
#include <memory>

#include "app/options.hpp"
#include "base/mode.hpp"
#include "store/database.hpp"

namespace readback {

// Where an installation keeps its database and its ledger's key. It is sandbox or live for life.
class DataDirectory {
 public:
  // Makes it if need be. Throws BadInput when it cannot be made, or is of the other mode.
  DataDirectory(const std::filesystem::path& path, Mode mode);
  // Throws BadInput when it holds no data.
  explicit DataDirectory(const std::filesystem::path& path);

  static bool holds_data(const std::filesystem::path& path);

  const std::filesystem::path& path() const { return path_; }
  std::filesystem::path key_path() const { return path_ / "ledger.key"; }
  std::filesystem::path database_path() const;
  Mode mode() const { return mode_; }
  Database& database() const { return *database_; }

 private:
  void open();

  std::filesystem::path path_;
  Mode mode_ = Mode::sandbox;
  std::unique_ptr<Database> database_;
};

// For a command that adds data and rings nobody: the usual directory, which is a sandbox if it is new, or
// with `live` the live one.
DataDirectory open_or_make_data(const CommonOptions& common, bool live);

}  // namespace readback
