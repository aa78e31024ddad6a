#include "outreach/roster.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <future>
#include <thread>
#include <unordered_map>

#include "base/crypto.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/ics/zone_names.hpp"
#include "formats/table.hpp"

namespace readback::outreach {
namespace {

enum RosterColumn {
  id_column,
  name_column,
  phone_column,
  alternate_column,
  locale_column,
  zone_column,
  address_column
};
constexpr std::array column_names{"contact_id", "first_name", "phone",  "alt_phone",
                                  "locale",     "timezone",   "address"};

const std::vector<Headings> roster_headings{
    {"contact id", "contactid", "household id", "customer id", "account", "account number", "id"},
    {"first name", "firstname", "given name", "name"},
    {"phone", "primary phone", "phone number", "telephone", "mobile"},
    {"alt phone", "altphone", "alt phone number", "alternate phone number", "alt", "alternate",
     "alternate phone", "alternative phone", "secondary phone", "phone 2"},
    {"locale", "language"},
    {"timezone", "time zone", "tz"},
    {"address", "service address", "street address"}};

using Places = std::array<std::optional<std::size_t>, column_names.size()>;

Places places_in(const Header& header, const std::string& file, const OutreachEvent& event) {
  Places places;
  for (std::size_t column = 0; column < places.size(); ++column) {
    places.at(column) = header.place_of(roster_headings[column]);
    const bool is_optional = column == alternate_column || (column == locale_column && !event.locale.empty());
    if (!places.at(column) && !is_optional)
      throw BadInput(fmt::format(R"({}: line {}: there is no "{}" column)", file, header.row().number,
                                 column_names.at(column)));
    if (header.places_of({roster_headings[column].front()}).size() > 1)
      throw BadInput(fmt::format(R"({}: line {}: there are two "{}" columns)", file, header.row().number,
                                 column_names.at(column)));
  }
  return places;
}

// For one thread.
class RowReader {
 public:
  RowReader(const OutreachEvent& event, const Places& places, std::size_t width)
      : event_(event), places_(places), width_(width) {}

  RosterRow read(const TableRow& cells) {
    RosterRow row{.line = cells.number};
    const auto take = [&](RosterColumn column, auto store) {
      const std::string& text = cells[places_.at(column)];
      try {
        if (text.empty() && column != alternate_column && (column != locale_column || event_.locale.empty()))
          throw BadInput("is empty");
        store(text);
      } catch (const BadInput& error) {
        row.faults.push_back(fmt::format("{}: {}", column_names.at(column), error.what()));
      }
    };
    take(id_column, [&](const std::string& text) { keep(row.id, text, 64); });
    take(name_column, [&](const std::string& text) { keep(row.name, text, 100); });
    take(phone_column, [&](const std::string& text) { row.phone = PhoneNumber::read(text, event_.country); });
    take(alternate_column, [&](const std::string& text) {
      if (!text.empty()) row.alternate = PhoneNumber::read(text, event_.country);
    });
    take(locale_column, [&](const std::string& text) { row.locale = locale_for(text); });
    take(zone_column, [&](const std::string& text) { row.zone = zone_for(text); });
    take(address_column, [&](const std::string& text) { keep(row.address, text, 300); });
    if (row.alternate == row.phone) row.alternate.reset();
    // Half an address sends a crew to the wrong door.
    if (cells.cells.size() > width_)
      row.faults.emplace_back(
          "has more cells than there are headings; put quotes round any that holds the separator");
    return row;
  }

 private:
  static void keep(std::string& field, const std::string& text, std::size_t most) {
    field = text.size() > most ? one_line(text, most) : text;
    const bool is_cut = field != text;
    field = NumberMask().apply(std::move(field));
    if (field != text)
      throw BadInput(is_cut ? fmt::format("is longer than {} characters", most) : "holds a phone number");
  }

  const std::string& locale_for(const std::string& text) {
    if (text.empty()) return event_.locale;
    if (!locales_.contains(text)) locales_.emplace(text, any_locale(text));
    return locales_.at(text);
  }

  cctz::time_zone zone_for(const std::string& text) {
    // "EST" is a zone too, but one with no summer time, which nobody who types it means.
    const bool is_abbreviation =
        (text.find_first_of("/ ") == std::string::npos && lowercase(text) != "utc") ||
        lowercase(text).starts_with("etc/gmt");
    if (!zones_.contains(text)) zones_.emplace(text, is_abbreviation ? std::nullopt : zone_by_name(text));
    if (!zones_.at(text)) throw BadInput(R"(is not a time zone such as "America/Los_Angeles")");
    return *zones_.at(text);
  }

  const OutreachEvent& event_;
  const Places& places_;
  std::size_t width_;
  std::unordered_map<std::string, std::string> locales_;
  std::unordered_map<std::string, std::optional<cctz::time_zone>> zones_;
};

// Reading the numbers is most of the work, so every core takes a share.
void read_rows(Table table, const Header& header, const Places& places, const OutreachEvent& event,
               std::vector<RosterRow>& rows) {
  // A sort or a paste may leave a household above the headings.
  std::erase_if(table, [&](const TableRow& row) {
    const bool has_number = std::ranges::count_if(row[places[phone_column]],
                                                  [](char byte) { return byte >= '0' && byte <= '9'; }) >= 7;
    return !header.governs(row) && (!has_number || row[places[address_column]].empty());
  });
  const std::size_t first = rows.size();
  rows.resize(first + table.size());
  const std::size_t share =
      std::max<std::size_t>(table.size() / std::max(std::thread::hardware_concurrency(), 1U) + 1, 2'000);
  std::vector<std::future<void>> readers;
  for (std::size_t from = 0; from < table.size(); from += share) {
    readers.push_back(std::async(std::launch::async, [&, from] {
      RowReader reader(event, places, header.row().cells.size());
      for (std::size_t index = from; index < std::min(from + share, table.size()); ++index)
        rows[first + index] = reader.read(std::exchange(table[index], {}));
    }));
  }
  for (std::future<void>& reader : readers) reader.get();
}

// Those rows would be in no count at all, so not even the visit list can take them.
void refuse_joined_rows(const Table& table, const std::string& file) {
  static const RE2 another_row(R"(\d{4}[^,;]*[,;].*[,;] ?[A-Za-z]+/[A-Za-z_]+ ?[,;])");
  constexpr std::size_t shortest_row = 30;
  for (const TableRow& row : table) {
    const auto holds_a_row = [](const std::string& cell) {
      return cell.size() > shortest_row && RE2::PartialMatch(cell, another_row);
    };
    if (std::ranges::any_of(row.cells, holds_a_row))
      throw BadInput(fmt::format("{}: line {}: a cell holds other rows; look for a stray quotation mark",
                                 file, row.number));
  }
}

void tell_apart(std::vector<RosterRow>& rows) {
  std::unordered_map<std::string_view, std::size_t> lines;
  lines.reserve(rows.size());
  for (RosterRow& row : rows) {
    // From what it holds, since another file has another household on that line.
    const auto mark = [&] {
      return sha256_hex(row.name + row.address + (row.phone ? row.phone->masked() : "")).substr(0, 8);
    };
    if (row.id.empty()) row.id = fmt::format("({})", mark());
    if (lines.contains(row.id)) {
      row.faults.push_back(fmt::format("contact_id: is also on line {}", lines.at(row.id)));
      row.id += fmt::format(" ({}, line {})", mark(), row.line);
    }
    lines.emplace(row.id, row.line);
  }
}

}  // namespace

Roster read_roster(std::string_view bytes, const std::string& file, const OutreachEvent& event) {
  constexpr std::size_t least_headings = 3;
  Roster roster{.file = file};
  bool has_headings = false;
  bool lacks_headings = false;
  for (Table& table : read_tables(bytes, file)) {
    const auto header = Header::find(table, roster_headings, least_headings);
    if (!header) {
      // A sheet of notes may be passed over, but not one of households.
      lacks_headings = lacks_headings || std::ranges::any_of(table, [](const TableRow& row) {
                         return row.cells.size() > least_headings;
                       });
      continue;
    }
    has_headings = true;
    const Places places = places_in(*header, file, event);
    for (std::size_t place = 0; place < header->row().cells.size(); ++place) {
      if (std::ranges::count(places, place) == 0 && !header->row()[place].empty())
        roster.unread_columns.push_back(one_line(header->row()[place], 40));
    }
    refuse_joined_rows(table, file);
    read_rows(std::move(table), *header, places, event, roster.rows);
  }
  if (!has_headings || lacks_headings)
    throw BadInput(
        fmt::format("{}: a sheet has no row of headings; they are {}", file, fmt::join(column_names, ", ")));
  if (roster.rows.empty()) throw BadInput(file + ": has no households");
  tell_apart(roster.rows);
  return roster;
}

std::string Roster::list_faults() const {
  std::string lines;
  for (const RosterRow& row : rows) {
    for (const std::string& fault : row.faults)
      lines += fmt::format("{}: line {}, id {}: {}\n", file, row.line, row.id, fault);
  }
  return lines;
}

void Roster::refuse_bad_rows() const {
  if (const std::string faults = list_faults(); !faults.empty())
    throw BadInput(faults +
                   "Nothing was started or added. Fix these rows, or send them straight to the visit list "
                   "(--bad-rows-to-visits).");
}

}  // namespace readback::outreach
