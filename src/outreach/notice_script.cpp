#include "outreach/notice_script.hpp"

#include "base/embedded.hpp"
#include "base/settings.hpp"
#include "calls/spoken_time.hpp"

namespace readback {

std::span<const EmbeddedFile> notice_files();

namespace outreach {
namespace {

const TextTemplate& notice_line(const std::string& locale, std::string_view name) {
  static const auto lines = [] {
    std::map<std::string, TextTemplate> read;
    for (const EmbeddedFile& file : notice_files()) {
      for (const Setting& line : Setting::parse(file.text, std::string(file.name)).members())
        read[std::string(file.name) + line.key()] = {line, notice_placeholders};
    }
    return read;
  }();
  return lines.at(language_of(locale).append(".toml").append(name));
}

}  // namespace

Script write_notice_call(const OutreachEvent& event, NoticeStage stage, const Person& person,
                         const std::string& address, const std::string& organisation) {
  Script script = begin_script(person.locale, event.utility.empty() ? organisation : event.utility,
                               speakable(person.name, 100));
  const auto spoken = [&](Instant time) {
    return spoken_day_and_time(cctz::civil_minute(to_local(time, person.zone)), person.locale);
  };
  const Facts facts{{"name", script.name},
                    {"caller", script.caller},
                    {"address", speakable(address, 300)},
                    {"starts", spoken(event.starts)},
                    {"ends", spoken(event.ends)}};
  const auto line = [&](std::string_view name) { return notice_line(person.locale, name).fill(facts); };
  const auto own = event.messages.find({stage, language_of(person.locale)});
  script.message = line("no_requests") + " " +
                   (own == event.messages.end() ? line(name_of(stage)) : own->second.fill(facts));
  script.question = line("question");
  script.read_back = line("read_back");
  script.where = line("where");
  script.danger_advice = line("danger_advice");
  if (stage <= NoticeStage::shutoff) {
    script.when = line("when");
    script.help_question = line("help_question");
  }
  return script;
}

Script write_stock_call(const Person& provider, HelpKind kind, const std::string& organisation) {
  Script script = begin_script(provider.locale, organisation, provider.name);
  const auto line = [&](std::string_view name) { return notice_line(provider.locale, name).fill({}); };
  script.message = line("stock_enquiry");
  script.question = line(kind == HelpKind::backup_power ? "stock_of_power"
                         : kind == HelpKind::transport  ? "stock_of_transport"
                                                        : "stock_of_supplies");
  script.read_back = line("stock_read_back");
  return script;
}

}  // namespace outreach
}  // namespace readback
