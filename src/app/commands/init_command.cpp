#include "app/commands/init_command.hpp"

#include <fmt/format.h>
#include <re2/re2.h>
#include <unistd.h>

#include <iostream>
#include <sstream>

#include "app/commands/new_file.hpp"
#include "app/examples.hpp"
#include "base/json.hpp"
#include "base/terminal.hpp"
#include "base/text.hpp"

namespace readback {

std::span<const EmbeddedFile> starter_files();

namespace {

struct Starter {
  std::string_view name;
  std::string_view purpose;
  std::vector<std::string_view> samples;  // In examples/.
  std::vector<std::string_view> steps;    // With the samples' paths, and --config if it was given.
  std::string_view companion;             // In starters/: a file that the configuration names.
};

const std::vector<Starter>& starters() {
  static const std::vector<Starter> all{
      {"paging",
       "Ring whoever is on call",
       {"paging/alert.json"},
       {"readback page {0} --sandbox{config}", "readback serve --sandbox{config}"}},
      {"appointments",
       "Keep a diary, and fill its gaps",
       {"appointments/clients.csv"},
       {"readback appointments import {0} --sandbox{config}", "readback serve --sandbox{config}"}},
      {"outreach",
       "Give safety notices",
       {"outreach/event.toml", "outreach/roster.csv"},
       {"readback outreach preflight --event {0} --roster {1} --sandbox{config}",
        "readback outreach run --event {0} --roster {1} --sandbox{config}"}},
      {"review",
       "Check a voice agent's calls",
       {"review/calls/confirmed.json"},
       {"readback review {0}{config}"}},
      {"line",
       "Answer calls, and probe the line nightly",
       {},
       {"readback serve --sandbox{config}"},
       "nightly.toml"},
  };
  return all;
}

std::vector<std::string> ask_for_jobs() {
  const Terminal terminal(stderr);
  if (isatty(STDIN_FILENO) != 0) {
    for (const Starter& starter : starters())
      terminal.print(fmt::format("  {:<14}{}\n", starter.name, starter.purpose));
    terminal.print("Which job, or jobs? ");
  }
  std::string typed;
  std::getline(std::cin, typed);
  std::istringstream words(replaced(typed, ",", " "));
  return {std::istream_iterator<std::string>(words), {}};
}

std::vector<Starter> starters_named(std::vector<std::string> jobs) {
  const std::vector<std::string_view> names = starter_names();
  const std::string choice = fmt::format("give one or more of {}", fmt::join(names, ", "));
  if (jobs.empty()) throw BadInput("init: " + choice);
  for (std::string& job : jobs) {
    job = lowercase(job);
    if (std::ranges::count(names, job) == 0) throw BadInput(fmt::format("{}: is not a job; {}", job, choice));
  }
  std::vector<Starter> chosen = starters();
  std::erase_if(chosen, [&](const Starter& starter) { return std::ranges::count(jobs, starter.name) == 0; });
  return chosen;
}

std::string_view starter_text(std::string_view name) { return find_embedded(starter_files(), name).value(); }

std::string shell_word(const std::string& text) {
  return RE2::FullMatch(text, R"([\w./+@:][\w./+@:-]*)") ? text : "'" + replaced(text, "'", R"('\'')") + "'";
}

}  // namespace

std::vector<std::string_view> starter_names() {
  std::vector<std::string_view> names;
  for (const Starter& starter : starters()) names.push_back(starter.name);
  return names;
}

ExitCode run_init(const CommonOptions& common, std::vector<std::string> jobs) {
  const std::vector<Starter> chosen = starters_named(jobs.empty() ? ask_for_jobs() : std::move(jobs));
  const std::filesystem::path path = common.config.value_or(usual_config_path());
  std::error_code named_below;
  std::filesystem::create_directories(path.parent_path(), named_below);
  if (std::filesystem::exists(path))
    throw BadInput(path.string() +
                   ": already exists, and is never overwritten; to add a job, give another --config and copy "
                   "its part over");
  const NewFile file(path);
  const std::string flag = common.config ? " --config " + shell_word(path) : "";

  std::string configuration(starter_text("common.toml"));
  std::vector<std::string> written{path};
  const auto write_unless_there = [&](const std::filesystem::path& at, std::string_view text) {
    if (std::filesystem::exists(at))
      return Terminal(stderr).print(fmt::format("Kept {}, which was there already.\n", at.string()));
    NewFile(at).write(text);
    written.push_back(at);
  };
  const std::filesystem::path samples_folder = access(".", W_OK) == 0 ? "" : path.parent_path();
  std::vector<std::string> steps;
  for (const Starter& starter : chosen) {
    configuration += fmt::format("\n{}", starter_text(fmt::format("{}.toml", starter.name)));
    if (!starter.companion.empty())
      write_unless_there(path.parent_path() / starter.companion, starter_text(starter.companion));
    std::array<std::string, 2> samples;
    for (std::size_t index = 0; index < starter.samples.size(); ++index) {
      const std::filesystem::path sample = starter.samples[index];
      write_unless_there(samples_folder / sample.filename(),
                         find_embedded(example_files(), sample.native()).value());
      samples.at(index) = shell_word(samples_folder / sample.filename());
    }
    for (const std::string_view form : starter.steps) {
      const std::string step =
          fmt::format(fmt::runtime(form), samples[0], samples[1], fmt::arg("config", flag));
      std::erase(steps, step);
      steps.push_back(step);
    }
  }
  file.write(configuration);

  Terminal(stdout).print(common.json
                             ? to_line({{"config", path}, {"files", written}, {"next", steps}}) + "\n"
                             : fmt::format("Wrote {}.\nTry it in the sandbox, where no phone rings:\n  {}\n",
                                           fmt::join(written, ", "), fmt::join(steps, "\n  ")));
  return ExitCode::success;
}

}  // namespace readback
