#include "appointments/imports/client_list.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>
#include <unordered_map>

#include "appointments/imports/list_columns.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/row_faults.hpp"
#include "formats/table.hpp"
#include "language/redaction.hpp"

namespace readback {
namespace {

std::string read_language(const std::string& text) {
  static const std::map<std::string, std::string> names{
      {"english", "en"}, {"anglais", "en"},  {"french", "fr"}, {"francais", "fr"},
      {"spanish", "es"}, {"espagnol", "es"}, {"espanol", "es"}};
  const auto named = names.find(search_key(text));
  return spoken_locale(named != names.end() ? named->second : text);
}

// "45", "45 min", "0:45", "1h30", "1.5 hours". A bare "1.5" could be either.
Duration read_length(const std::string& text) {
  static const RE2 in_minutes(R"((\d{1,5})(?:[.,]0+)? ?(?:m|mn|mins?|minutes?|')?\.?)");
  static const RE2 in_hours(
      R"((\d{1,3}(?:\.\d+)?) ?(?::|h|hrs?|hours?|heures?) ?(\d{0,2})(?::00| ?m| ?mn| ?mins?| ?minutes?)?)");
  const std::string length = replaced(lowercase(text), ",", ".");
  double hours = 0;
  std::string minutes;
  if (!RE2::FullMatch(length, in_minutes, &minutes) && !RE2::FullMatch(length, in_hours, &hours, &minutes))
    throw BadInput("is not a length that can be read; write it in minutes");
  return 1min * (std::lround(hours * 60) + (minutes.empty() ? 0 : std::stoi(minutes)));
}

class ListReader {
 public:
  ListReader(const Practice& practice, std::optional<DateOrder> order, ImportFile& file)
      : practice_(practice), zone_(practice.zone()), order_(order), file_(file), faults_(file.source) {}

  // False when it has no headings.
  bool read_headed(const Table& table) {
    const auto header = find_list_header(table);
    if (!header) return false;
    const ListColumns columns = list_columns_in(*header);
    if (!columns.name && !columns.first_name) {
      faults_.add(header->row(), R"(no column is headed "name")");
      return true;
    }
    warn_of_unread(*header);
    settle_date_order(
        table, columns.start,
        header->place_of({"nom", "prenom", "debut", "heure", "motif", "nom complet"}).has_value());
    for (const TableRow& row : table) {
      if (!header->governs(row)) continue;
      if (header->row().cells.size() > 1 && std::ranges::count(row.cells, "") == std::ssize(row.cells) - 1 &&
          row.number == table.back().number) {
        file_.warnings.push_back(faults_.line(row, "was left out, since it holds only one cell"));
      } else {
        read_row(row, columns);
      }
    }
    return true;
  }

  // As pasted: a name, a number, and perhaps a date and a reason, in cells or with only spaces between them.
  void read_unheaded(Table table) {
    for (TableRow& row : table) row.cells = sorted_cells(row.cells);
    settle_date_order(table, 2, false);
    for (const TableRow& row : table) {
      // With a date, a name alone will do.
      if (row[1].empty() && row[2].empty()) {
        faults_.add(row, "has no phone number, and the file has no headings such as name, phone and start");
      } else {
        read_row(row, {.name = 0, .start = 2, .reason = 3, .phones = {1}});
      }
    }
  }

  void finish() {
    faults_.refuse_if_any();
    // A visit with no length of its own gives way to the next.
    std::vector<Instant> starts;
    for (const ListedVisit& visit : file_.rows) {
      if (visit.slot) starts.push_back(visit.slot->from);
    }
    std::ranges::sort(starts);
    for (ListedVisit& visit : file_.rows) {
      if (!visit.slot || visit.slot->length() > 0s) continue;
      const auto next = std::ranges::upper_bound(starts, visit.slot->from);
      visit.slot->until =
          std::min(visit.slot->from + 1min * practice_.usual_minutes, next == starts.end() ? never : *next);
    }
  }

 private:
  void warn_of_unread(const Header& header) {
    const std::vector<std::string> unread = unread_headings(header);
    if (!unread.empty())
      file_.warnings.push_back(
          faults_.line(header.row(), fmt::format("these columns were not read: {}",
                                                 storable(fmt::format("{}", fmt::join(unread, ", ")), 200))));
  }

  // What the file shows comes first; then the habit of its language, or of the country.
  void settle_date_order(const Table& table, ListColumns::Place start, bool is_french) {
    for (auto row = table.begin(); row != table.end() && !order_; ++row)
      order_ = order_shown_by((*row)[start]);
    const std::string& country = practice_.country;
    if (!order_ && (is_french || (!country.empty() && country != "US" && country != "CA" && country != "PH")))
      order_ = DateOrder::day_first;
    if (!order_ && country == "US") order_ = DateOrder::month_first;
  }

  // A client's number comes again with each visit, and reading it took a quarter of an import.
  const PhoneNumber& read_phone(const std::string& text) {
    const auto known = phones_.find(text);
    return (known != phones_.end() ? known
                                   : phones_.emplace(text, PhoneNumber::read(text, practice_.country)).first)
        ->second;
  }

  void read_row(const TableRow& row, const ListColumns& columns) {
    ListedVisit visit{.row = row.number,
                      .name = one_line(row[columns.first_name] + " " + row[columns.name], 100),
                      .reason = storable(row[columns.reason], 200)};
    if (visit.name.empty()) faults_.add(row, "the name is missing");
    if (redact(visit.name) != visit.name) faults_.add(row, "the name holds a phone number");
    const auto phone =
        std::ranges::find_if(columns.phones, [&](std::size_t place) { return !row[place].empty(); });
    if (phone != columns.phones.end())
      faults_.attempt(row, "phone", [&] { visit.phone = read_phone(row[*phone]); });
    if (!row[columns.locale].empty())
      faults_.attempt(row, "language", [&] { visit.locale = read_language(row[columns.locale]); });
    static const std::set<std::string> noes{"", "-", "no", "non", "n", "0", "false", "faux"};
    visit.do_not_call = !noes.contains(lowercase(row[columns.do_not_call]));
    // The wish is kept with the number, so without one it would be lost.
    if (visit.do_not_call && phone == columns.phones.end())
      faults_.add(row, "is marked as not to be called, but has no phone number");
    bool has_length = row[columns.minutes].empty();
    if (!has_length)
      faults_.attempt(row, "minutes", [&] { has_length = read_length(row[columns.minutes]) >= 0s; });
    if (has_length && (!row[columns.start].empty() || !row[columns.time].empty()))
      faults_.attempt(row, "start", [&] { visit.slot = read_slot(row, columns); });
    file_.rows.push_back(std::move(visit));
  }

  Instant place(const WrittenTime& written) const {
    if (!written.day || !written.time) throw BadInput(written.day ? "has no time of day" : "has no date");
    const cctz::civil_second local = cctz::civil_second(*written.day) + whole_seconds(*written.time);
    if (written.offset) return from_local(local, cctz::utc_time_zone()) - *written.offset;
    if (zone_.lookup(local).kind == cctz::time_zone::civil_lookup::SKIPPED)
      throw BadInput("is a time that the clocks skip");
    return from_local(local, zone_);
  }

  Slot read_slot(const TableRow& row, const ListColumns& columns) const {
    WrittenTime start;
    for (const ListColumns::Place column : {columns.start, columns.time}) {
      const WrittenTime part = row[column].empty() ? WrittenTime{} : read_written_time(row[column], order_);
      if (!start.day) start.day = part.day;
      if (part.time && start.time.value_or(0s) == 0s)
        std::tie(start.time, start.offset, start.until) = std::tie(part.time, part.offset, part.until);
    }
    Slot slot{place(start), place(start)};
    if (const std::string& length = row[columns.minutes]; !length.empty()) {
      slot.until += read_length(length);
    } else if (start.until) {
      slot.until = place({start.day, start.until});
    } else if (!row[columns.end].empty()) {
      const WrittenTime end = read_written_time(row[columns.end], order_);
      slot.until = place({end.day ? end.day : start.day, end.time, end.day ? end.offset : start.offset});
    } else {
      return slot;
    }
    if (slot.length() <= 0s || slot.length() > 24h) throw BadInput("must last between a minute and a day");
    return slot;
  }

  const Practice& practice_;
  cctz::time_zone zone_;
  std::optional<DateOrder> order_;
  ImportFile& file_;
  RowFaults faults_;
  std::unordered_map<std::string, PhoneNumber> phones_;
};

}  // namespace

void read_client_list(std::string_view bytes, const Practice& practice, std::optional<DateOrder> order,
                      ImportFile& file) {
  std::vector<Table> tables = read_tables(bytes, file.source);
  std::erase_if(tables, [](const Table& table) { return table.empty(); });
  ListReader reader(practice, order, file);
  const auto headed =
      std::ranges::count_if(tables, [&](const Table& table) { return reader.read_headed(table); });
  if (headed == 0 && !tables.empty()) reader.read_unheaded(std::move(tables.front()));
  if (std::max<std::ptrdiff_t>(headed, 1) < std::ssize(tables))
    file.warnings.push_back(file.source + ": a sheet with no headings was not read");
  reader.finish();
  if (file.rows.empty()) throw BadInput(file.source + ": lists nobody");
}

}  // namespace readback
