#pragma once

#include <map>
#include <string>

#include "calls/script.hpp"
#include "calls/text_template.hpp"
#include "engine/job.hpp"
#include "oncall/alert.hpp"
#include "people/people.hpp"

namespace readback {

// The middle of a page, in each language that it is written in. The opening is not a script's to change.
class PageScript {
 public:
  // From a table with one table for each language.
  explicit PageScript(const Setting& table);
  static const PageScript& built_in();

  bool speaks(const std::string& locale) const { return languages_.contains(language_of(locale)); }

  // What `person` hears about `alert` and the `more` others with it. The script must speak their language.
  Script write(const std::string& caller, const Person& person, const AlertText& alert,
               std::size_t more) const;

  // One call that lists several incidents.
  static CallWords write_storm(const std::string& caller, const Person& person,
                               const std::vector<AlertText>& alerts);

  // What they hear if they ask when it began, or where.
  static void add_facts(Script& script, const Person& person, const AlertText& alert, Instant opened_at);

 private:
  Script fill(const std::string& caller, const Person& person, Facts facts) const;

  struct Lines {
    TextTemplate message, question, minutes_question, read_back;
  };
  std::map<std::string, Lines> languages_;
};

}  // namespace readback
