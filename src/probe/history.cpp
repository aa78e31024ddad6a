#include "probe/history.hpp"

#include "base/files.hpp"
#include "base/limits.hpp"
#include "probe/report.hpp"

namespace readback::probe {
namespace {

constexpr int runs_kept = 1'000;
constexpr int audio_kept = 30;

Json with_id(const std::string& summary, std::int64_t id) {
  Json report = parse_stored_json(summary);
  report["id"] = id;
  return report;
}

}  // namespace

History::Entry History::entry_for(const Run& run, const std::filesystem::path& data_directory) {
  Entry entry{summary_of(run), calls_of(run)};
  if (run.call_to_hear().said.empty()) return entry;
  const std::string name = SystemRandom().id() + ".wav";
  try {
    std::filesystem::create_directories(data_directory / "probes");
    write_private_file(data_directory / "probes" / name, wav_of(run));
    entry.audio = name;
  } catch (const std::system_error& error) {
    entry.summary["warnings"].push_back("Its audio could not be kept: " + error.code().message());
  }
  return entry;
}

void History::add(const Entry& entry) {
  const std::string scenario = entry.summary["name"];
  database_.run("INSERT INTO probe_runs (scenario, summary, calls, audio) VALUES (?, ?, ?, ?)", scenario,
                to_line(entry.summary), to_line(entry.calls), entry.audio);
  const auto last_to_go = [&](int kept) {
    return database_
        .value<std::int64_t>("SELECT id FROM probe_runs WHERE scenario = ? ORDER BY id DESC LIMIT 1 OFFSET ?",
                             scenario, kept)
        .value_or(0);
  };
  for (const std::string& name : database_.column<std::string>(
           "SELECT audio FROM probe_runs WHERE scenario = ? AND id <= ? AND audio IS NOT NULL", scenario,
           last_to_go(audio_kept))) {
    std::error_code absent;
    std::filesystem::remove(folder_ / name, absent);
    database_.run("UPDATE probe_runs SET audio = NULL WHERE scenario = ? AND audio = ?", scenario, name);
  }
  database_.run("DELETE FROM probe_runs WHERE scenario = ? AND id <= ?", scenario, last_to_go(runs_kept));
}

std::vector<Json> History::summaries(const std::string& scenario, std::int64_t before, int most) const {
  std::vector<Json> found;
  for (const auto& [id, summary] : database_.rows<std::int64_t, std::string>(
           "SELECT id, summary FROM probe_runs WHERE scenario = ? AND id < ? ORDER BY id DESC LIMIT ?",
           scenario, before, most))
    found.push_back(with_id(summary, id));
  return found;
}

std::vector<Json> History::newest_of_each() const {
  std::vector<Json> found;
  for (const std::string& scenario :
       database_.column<std::string>("SELECT DISTINCT scenario FROM probe_runs ORDER BY scenario"))
    found.push_back(summaries(scenario).at(0));
  return found;
}

std::int64_t History::count(const std::string& scenario) const {
  return database_.value<std::int64_t>("SELECT COUNT(*) FROM probe_runs WHERE scenario = ?", scenario)
      .value();
}

Json History::run(std::int64_t id) const {
  const auto row = first_of(database_.rows<std::string, std::string, std::optional<std::string>>(
      "SELECT summary, calls, audio FROM probe_runs WHERE id = ?", id));
  if (!row) return nullptr;
  Json report = with_id(std::get<0>(*row), id);
  report.update(
      {{"calls", parse_stored_json(std::get<1>(*row))}, {"has_audio", std::get<2>(*row).has_value()}});
  return report;
}

std::optional<std::string> History::audio(std::int64_t id) const {
  const auto name = database_.value<std::string>("SELECT audio FROM probe_runs WHERE id = ?", id);
  return name && std::filesystem::exists(folder_ / *name)
             ? std::optional(read_file(folder_ / *name, 4 * limits::audio_file_bytes))
             : std::nullopt;
}

}  // namespace readback::probe
