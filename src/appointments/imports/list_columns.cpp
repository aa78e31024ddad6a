#include "appointments/imports/list_columns.hpp"

#include <re2/re2.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/written_time.hpp"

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

bool is_date(const std::string& text) {
  try {
    return text.find_first_of("/:hH-. ") != std::string::npos &&
           (read_written_time(text, order_shown_by(text)), true);
  } catch (const BadInput&) {
    return !text.starts_with('/') &&
           order_shown_by(replaced(text, text.substr(0, text.find('/')), "13")).has_value();
  }
}

}  // namespace

std::optional<Header> find_list_header(const Table& table) {
  const KnownHeadings known;
  auto header = Header::find(table, known.all(), 2);
  if (!header && std::ranges::all_of(table, [](const TableRow& row) { return row.cells.size() == 1; }))
    header = Header::find(table, {known.name}, 1);
  return header;
}

ListColumns list_columns_in(const Header& header) {
  const KnownHeadings known;
  ListColumns columns{header.place_of(known.name),        header.place_of(known.first_name),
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

std::vector<std::string> unread_headings(const Header& header) {
  std::vector<std::string> unread = header.row().cells;
  for (const Headings& column : KnownHeadings().all()) {
    for (const std::size_t place : header.places_of(column)) unread[place].clear();
  }
  std::erase(unread, "");
  return unread;
}

std::vector<std::string> sorted_cells(const std::vector<std::string>& cells) {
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

}  // namespace readback
