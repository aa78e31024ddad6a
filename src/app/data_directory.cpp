#include "app/data_directory.hpp"

#include <fmt/core.h>

#include "base/error.hpp"
#include "ledger/ledger.hpp"
#include "store/migrations.hpp"

namespace readback {
namespace {

constexpr const char* database_name = "readback.db";

}  // namespace

DataDirectory::DataDirectory(const std::filesystem::path& path, Mode mode) : path_(path), mode_(mode) {
  std::error_code error;
  std::filesystem::create_directories(path, error);
  if (error)
    throw BadInput(fmt::format("{}: cannot be the data directory: {}", path.string(), error.message()));
  open();
  // One transaction, so that two first runs in different modes cannot both have it.
  database_->transaction([&] {
    const auto existing = LedgerReader(*database_).mode();
    if (existing && existing != mode) {
      throw BadInput(fmt::format("{}: holds {} data, and is never used in {} mode; give another --data",
                                 path.string(), name_of(*existing), name_of(mode)));
    }
    if (!existing) Ledger::begin(*database_, key_path(), mode);
  });
}

DataDirectory::DataDirectory(const std::filesystem::path& path) : path_(path) {
  if (holds_data(path)) open();
  const auto mode = database_ ? LedgerReader(*database_).mode() : std::nullopt;
  if (!mode)
    throw BadInput(fmt::format("{}: holds no Readback data; run `page` or `serve` first, or give --data",
                               path.string()));
  mode_ = *mode;
}

bool DataDirectory::holds_data(const std::filesystem::path& path) {
  return std::filesystem::exists(path / database_name);
}

std::filesystem::path DataDirectory::database_path() const { return path_ / database_name; }

void DataDirectory::open() {
  database_ = std::make_unique<Database>(database_path());
  migrate(*database_, path_.string());
}

DataDirectory open_or_make_data(const CommonOptions& common, bool live) {
  if (live && common.sandbox) throw BadInput("--live: cannot go with --sandbox");
  if (live) return {data_path(common, Mode::live), Mode::live};
  const std::filesystem::path path = data_path(common);
  return DataDirectory::holds_data(path) ? DataDirectory(path) : DataDirectory(path, Mode::sandbox);
}

}  // namespace readback
