#include "app/cli/self_description.hpp"

#include <fmt/format.h>

#include "base/embedded.hpp"
#include "base/text.hpp"

namespace readback {

std::span<const EmbeddedFile> manual_files();

namespace {

std::vector<const CLI::App*> commands_of(const CLI::App& parent) {
  return parent.get_subcommands([](const CLI::App* command) { return !command->get_group().empty(); });
}

bool takes_value(const CLI::Option& option) { return option.get_items_expected_max() > 0; }

// CLI11 shows them in the type's name, as "{a,b}".
std::vector<std::string> choices_of(const CLI::Option& option) {
  const std::string type = option.get_type_name();
  const std::size_t open = type.find('{');
  if (open == std::string::npos) return {};
  return CLI::detail::split(type.substr(open + 1, type.find('}') - open - 1), ',');
}

std::string roff(const std::string& text) {
  return "\\&" + replaced(replaced(replaced(text, "\\", "\\e"), "-", "\\-"), "'", "\\(aq");
}

std::string roff_option(const CLI::Option& option) {
  const std::vector<std::string> choices = choices_of(option);
  const std::string value =
      choices.empty() ? option.get_type_name() : fmt::to_string(fmt::join(choices, "|"));
  const bool shows_value = takes_value(option) && (option.nonpositional() || !choices.empty());
  return fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}{}\n",
                     roff(option.nonpositional() ? option.get_name() : uppercase(option.get_name())),
                     roff(shows_value ? value : ""), roff(option.get_description()),
                     option.get_required() ? " (required)" : "");
}

std::string roff_commands(const CLI::App& program, const CLI::App& command) {
  std::string text;
  for (const CLI::App* inner : commands_of(command)) text += roff_commands(program, *inner);
  if (!text.empty()) return text;

  text = fmt::format(".SS {}\n{}.\n", roff(full_name_of(command)), roff(command.get_description()));
  for (const CLI::Option* option : command.get_options()) {
    if (program.get_option_no_throw(option->get_name()) == nullptr) text += roff_option(*option);
  }
  return text +
         fmt::format(".PP\n.EX\n{}\n.EE\n", roff(replaced(command.get_footer(), example_heading, "$ ")));
}

std::vector<std::string> words_after(const CLI::App& command, const std::string& previous, bool wants_flag) {
  const CLI::Option* open = previous.starts_with("--") ? command.get_option_no_throw(previous) : nullptr;
  if (open != nullptr && takes_value(*open)) return choices_of(*open);

  std::vector<std::string> words;
  for (const CLI::App* inner : commands_of(command)) words.push_back(inner->get_name());
  for (const CLI::Option* option : command.get_options()) {
    if (!option->nonpositional()) std::ranges::move(choices_of(*option), std::back_inserter(words));
    if (option->nonpositional() && wants_flag) words.push_back(option->get_name());
  }
  return words;
}

}  // namespace

std::string full_name_of(const CLI::App& command) {
  return (command.get_parent() != nullptr ? full_name_of(*command.get_parent()) + " " : "") +
         command.get_name();
}

std::string manual_page(const CLI::App& program) {
  std::string options;
  for (const CLI::Option* option : program.get_options()) options += roff_option(*option);
  return fmt::format(fmt::runtime(manual_files().front().text), fmt::arg("version", READBACK_VERSION),
                     fmt::arg("options", trimmed(options)),
                     fmt::arg("commands", trimmed(roff_commands(program, program))));
}

std::string completions(const CLI::App& program, const std::string& typed) {
  const std::size_t last = typed.rfind(' ') + 1;
  const std::string begun = typed.substr(last);
  const CLI::App* command = &program;
  std::string previous;
  std::istringstream before(typed.substr(0, last));
  while (before >> previous) {
    for (const CLI::App* inner : commands_of(*command)) {
      if (inner->get_name() == previous) command = inner;
    }
  }
  std::string lines;
  for (const std::string& word : words_after(*command, previous, begun.starts_with('-'))) {
    if (word.starts_with(begun)) lines += word + "\n";
  }
  return lines;
}

}  // namespace readback
