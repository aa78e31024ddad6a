#include "app/commands/erase_command.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <re2/re2.h>

#include "app/commands/desk.hpp"
#include "app/office.hpp"
#include "appointments/erasure.hpp"
#include "base/text.hpp"
#include "line/store.hpp"
#include "outreach/erasure.hpp"
#include "review/desk/store.hpp"

namespace readback {
namespace {

class Eraser {
 public:
  explicit Eraser(Office& office)
      : office_(office), people_(office.configuration.people), contacts_(office.database) {}

  // Each throws BadInput when it finds nobody, or a call is under way.
  void erase(const std::string& who) {
    const auto number = who.starts_with('+') ? PhoneNumber::parse(who) : std::nullopt;
    number ? erase_holders_of(*number) : erase_by_id(who);
    if (ids.empty())
      throw BadInput(
          "person: nothing is stored under this; give an id such as alice, client:12 or household:7, or a "
          "number with its "
          "country code");
  }

  std::vector<std::string> ids;
  Erased total;

 private:
  void erase_by_id(const std::string& id) {
    Database& database = office_.database;
    std::int64_t number = 0;
    if (const auto client = client_id_of(id)) {
      Diary diary(database, office_.configuration.appointments, office_.clock.now());
      Runner runner(diary, office_.casework);
      if (diary.clients.find(*client))
        add(id, erase_client(runner, office_.recordings, people_, *client, by));
    } else if (RE2::FullMatch(id, R"(household:(\d+))", &number)) {
      if (office_.outreach.store.find_household(number))
        add(id, erase_household(office_.outreach, office_.recordings, people_, number, by));
    } else if (RE2::FullMatch(id, R"(review:(\d+))", &number)) {
      erase_review(id, number);
    } else if (id.starts_with("call:")) {
      if (line::LineStore(database).erase_words(id.substr(5))) note(id, {1, 0});
    } else {
      erase_colleague(id);
    }
  }

  void erase_review(const std::string& id, review::ReviewId number) {
    review::ReviewStore store(office_.database);
    if (const auto filing = store.find(number); filing && filing->ledger_seq)
      throw BadInput(id +
                     ": is a call of our own, whose words are in the ledger; erase the person who was rung");
    if (store.erase_details(number)) note(id, {1, 0});
  }

  // They may have left the configuration, or have had several numbers.
  void erase_colleague(const std::string& id) {
    const std::vector<ContactId> numbers = office_.casework.intents.numbers_rung_for(id);
    if (numbers.empty() && people_.find(id) == nullptr) return;
    const auto is_busy = [&](ContactId contact) {
      return is_on_a_call(office_.casework, contact, office_.clock.now());
    };
    if (std::ranges::any_of(numbers, is_busy)) return add(id, std::nullopt);
    note(id);
    count(erase_words_of(id, std::nullopt, office_.database, office_.casework, office_.recordings));
    for (const ContactId contact : numbers) {
      erase_words_of(id, contact, office_.database, office_.casework, office_.recordings);
      contacts_.forget_if_unused(contact);
    }
  }

  void erase_holders_of(const PhoneNumber& number) {
    std::set<std::string> holders;
    if (const Person* colleague = people_.holder_of(number)) holders.insert(colleague->id);
    if (const auto contact = contacts_.find(number)) {
      for (const Client& client : Clients(office_.database).on_number(*contact))
        holders.insert(person_id_of(client.id));
      for (const auto household : outreach::households_on(office_.database, *contact))
        holders.insert(outreach::person_id_of(household));
      for (const Intent& intent : office_.casework.intents.latest_to(*contact, Instant(), INT32_MAX)) {
        if (intent.job == office_.paging.name()) holders.insert(intent.person);
      }
    }
    for (const std::string& id : holders) erase_by_id(id);
    // It may be nobody's any more.
    if (const auto left = contacts_.find(number);
        left && left != Diary(office_.database, office_.configuration.appointments, {}).practice.own_phone &&
        contacts_.forget_if_unused(*left) && holders.empty())
      note(number.masked());
  }

  void note(const std::string& id, const Erased& erased = {}) {
    count(erased);
    office_.casework.record("", {.type = "person.erased", .data = {{"person", id}, {"by", by}}});
    ids.push_back(id);
  }

  void add(const std::string& id, const std::optional<Erased>& erased) {
    if (!erased)
      throw BadInput(id +
                     ": a call to them is under way, so nothing was erased; try again when it has ended");
    ids.push_back(id);
    count(*erased);
  }

  void count(const Erased& erased) {
    total = {total.records + erased.records, total.recordings + erased.recordings};
  }

  static constexpr const char* by = "the command line";
  Office& office_;
  const People& people_;
  Contacts contacts_;
};

}  // namespace

ExitCode run_erase(const CommonOptions& common, const std::string& who) {
  const Desk desk(common);
  const Configuration configuration = load_without_samples(common);
  Office office(configuration, desk.data, desk.clock());
  Eraser eraser(office);
  office.database.transaction([&] { eraser.erase(std::string(trimmed(who))); });
  office.database.scrub();
  desk.show(
      {{"people", eraser.ids}, {"erased", eraser.total.records}, {"recordings", eraser.total.recordings}},
      fmt::format("Erased {}: the names and words in {}, and {}.", fmt::join(eraser.ids, ", "),
                  counted(eraser.total.records, "record"), counted(eraser.total.recordings, "recording")));
  for (const std::string& id : eraser.ids) {
    if (configuration.people.find(id) != nullptr)
      desk.say(fmt::format("{} is still in {}, and can still be rung.", id, configuration.source));
  }
  return ExitCode::success;
}

}  // namespace readback
