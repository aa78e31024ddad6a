#include "appointments/imports/client_list.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>

#include <unordered_map>
#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/row_faults.hpp"
#include "formats/table.hpp"
#include "language/redaction.hpp"

namespace readback {
namespace {

struct KnownHeadings {
  Headings name{"name",          "full name",      "client name", "patient name",  "customer name",
                "nom complet",   "nom et prenom",  "nom prenom",  "prenom et nom", "prenom nom",
                "nom du client", "nom du patient", "nom",         "last name",     "surname",
                "family name",   "nom de famille", "client",      "cliente",       "patient",
                "customer"};
  Headings first_name{"first name", "firstname", "given name", "prenom"};
  Headings phone{"mobile",
                 "mobile phone",
                 "mobile number",
                 "cell",
                 "cell phone",
                 "portable",
                 "telephone portable",
                 "tel portable",
                 "telephone mobile",
                 "phone",
                 "phone number",
                 "telephone",
                 "telephone number",
                 "tel",
                 "numero de telephone",
                 "n de telephone",
                 "n° de telephone",
                 "n° tel",
                 "no de telephone",
                 "n tel",
                 "numero",
                 "number",
                 "fixe",
                 "telephone fixe",
                 "landline",
                 "home phone",
                 "phone 1 value"};
  Headings start{"start",         "starts",
                 "start date",    "date and time",
                 "date time",     "datetime",
                 "debut",         "date de debut",
                 "date et heure", "date heure",
                 "appointment",   "appointment date",
                 "rendez vous",   "date du rendez vous",
                 "rdv",           "date rdv",
                 "date du rdv",   "when",
                 "date",          "day",
                 "jour"};
  Headings time{"time", "start time", "heure", "heure de debut", "heure du rendez vous", "horaire"};
  Headings end{"end", "end time", "fin", "heure de fin"};
  Headings minutes{"minutes", "duration", "length", "duree"};
  Headings reason{"reason", "service", "treatment", "motif", "raison", "objet", "prestation"};
  Headings locale{"locale", "language", "langue"};
  Headings do_not_call{"do not call", "dnc", "ne pas appeler", "ne plus appeler", "don t call"};

  std::vector<Headings> all() const {
    return {name, first_name, phone, start, time, end, minutes, reason, locale, do_not_call};
  }
};

using Column = std::optional<std::size_t>;
struct Columns {
  Column name, first_name, start, time, end, minutes, reason, locale, do_not_call;
  std::vector<std::size_t> phones;
};

Columns columns_in(const Header& header, const KnownHeadings& known) {
  Columns columns{header.place_of(known.name),        header.place_of(known.first_name),
                  header.place_of(known.start),       header.place_of(known.time),
                  header.place_of(known.end),         header.place_of(known.minutes),
                  header.place_of(known.reason),      header.place_of(known.locale),
                  header.place_of(known.do_not_call), header.places_of(known.phone)};
  // "Date" and "Start" are a day and a time.
  if (const auto starts = header.places_of(known.start); starts.size() > 1 && !columns.time)
    columns.time = starts[1];
  if (!columns.start) std::swap(columns.start, columns.time);
  return columns;
}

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
    const KnownHeadings known;
    auto header = Header::find(table, known.all(), 2);
    if (!header && std::ranges::all_of(table, [](const TableRow& row) { return row.cells.size() == 1; }))
      header = Header::find(table, {known.name}, 1);
    if (!header) return false;
    const Columns columns = columns_in(*header, known);
    if (!columns.name && !columns.first_name) {
      faults_.add(header->row(), R"(no column is headed "name")");
      return true;
    }
    warn_of_unread(*header, known);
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
      row[1].empty() && !is_known_by_name(row)
          ? faults_.add(row,
                        "has no phone number, and the file has no headings such as name, phone and start")
          : read_row(row, {.name = 0, .start = 2, .reason = 3, .phones = {1}});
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
  static bool is_known_by_name(const TableRow& row) { return !row[2].empty(); }

  bool is_date(const std::string& text) const {
    try {
      return text.find_first_of("/:hH-. ") != std::string::npos &&
             (read_written_time(text, order_shown_by(text)), true);
    } catch (const BadInput&) {
      return order_shown_by(replaced(text, text.substr(0, text.find('/')), "13")).has_value();
    }
  }

  std::vector<std::string> sorted_cells(const std::vector<std::string>& cells) const {
    std::vector<std::string> sorted(4);
    const auto add = [&](std::size_t place, std::string_view text) {
      sorted[place] = trimmed(sorted[place] + " " + std::string(text));
    };
    for (const std::string& cell : cells) {
      if (is_date(cell)) {
        add(2, cell);
        continue;
      }
      // Where the digits start, the name has ended.
      const std::size_t digits =
          sorted[1].empty() ? std::min(cell.find_first_of("+(0123456789"), cell.size()) : cell.size();
      add(sorted[2].empty() && (sorted[1].empty() || sorted[0].empty()) ? 0 : 3, cell.substr(0, digits));
      add(1, cell.substr(digits));
    }
    while (sorted[0].ends_with('-') || sorted[0].ends_with(':') || sorted[0].ends_with(' '))
      sorted[0].pop_back();
    static const RE2 bullet(R"(^[-–*•·]\s*)");
    RE2::Replace(sorted.data(), bullet, "");
    return sorted;
  }

  void warn_of_unread(const Header& header, const KnownHeadings& known) {
    std::vector<std::string> unread = header.row().cells;
    for (const Headings& column : known.all()) {
      for (const std::size_t place : header.places_of(column)) unread[place].clear();
    }
    std::erase(unread, "");
    if (!unread.empty())
      file_.warnings.push_back(
          faults_.line(header.row(), fmt::format("these columns were not read: {}",
                                                 storable(fmt::format("{}", fmt::join(unread, ", ")), 200))));
  }

  // What the file shows comes first; then the habit of its language, or of the country.
  void settle_date_order(const Table& table, Column start, bool is_french) {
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

  void read_row(const TableRow& row, const Columns& columns) {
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

  Slot read_slot(const TableRow& row, const Columns& columns) const {
    WrittenTime start;
    for (const Column column : {columns.start, columns.time}) {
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
