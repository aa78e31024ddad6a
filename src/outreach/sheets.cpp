#include "outreach/sheets.hpp"

#include <fmt/format.h>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "outreach/forecast.hpp"

namespace readback::outreach {
namespace {

std::string spaced(const std::string& name) { return replaced(name, "_", " "); }

std::string on_the_clock(const Json& time, const Json& event) {
  return replaced(
      format_civil(cctz::civil_minute(to_local(*parse_time(time), *zone_named(event["timezone"])))), "T",
      " ");
}

void write_stage(Sheet& sheet, const Json& stage) {
  const std::string name = stage["stage"];
  const bool is_flat = sheet.format() == SheetFormat::csv;
  const auto section = [&](const std::string& title) {
    if (!is_flat) sheet.table(title, {{"", 22}, {"Count", 7}, {"Of"}});
  };
  const auto line = [&](const char* part, const std::string& measure, const Json& count, const Json& of,
                        const std::string& of_what) {
    is_flat ? sheet.row({name, part, measure, count.dump(), of.dump(), of_what})
            : sheet.row({spaced(measure), count.dump(), of.dump() + " " + spaced(of_what)});
  };
  const Json& in_scope = stage["counts"]["in_scope"];
  section(fmt::format("The {} notice", name));
  for (const auto& [measure, denominator] : funnel)
    line("count", measure, stage["counts"][measure]["count"], stage["counts"][measure]["of"], denominator);
  section("Where each household is");
  for (const char* state : names_of(State{})) {
    if (stage["buckets"].contains(state))
      line("bucket", state, stage["buckets"][state], in_scope["of"], "listed");
  }
  if (!stage["reasons"].empty()) section("Why they have not confirmed");
  for (const auto& [reason, count] : stage["reasons"].items())
    line("reason", reason, count, in_scope["count"], "in_scope");
}

void write_report(Sheet& sheet, const Json& report) {
  const Json& counts = report["counts"];
  const auto count = [&](const char* name) { return counts[name]["count"].get<std::int64_t>(); };
  if (sheet.format() == SheetFormat::csv)
    sheet.table("", {{"stage"}, {"section"}, {"measure"}, {"count"}, {"of"}, {"of_what"}});
  for (const Json& stage : report["stages"]) write_stage(sheet, stage);
  sheet.note("");
  if (report["trouble"].is_string()) sheet.note("No calls are going out. " + text_member(report, "trouble"));
  if (report["help"]["open"] > 0)
    sheet.note(fmt::format("Open requests for help: {}. IN DANGER: {}.", report["help"]["open"].dump(),
                           report["help"]["in_danger"].dump()));
  if (!report["forecast"].is_null()) sheet.note(forecast_in_words(report["forecast"].get<Forecast>()));
  sheet.note(fmt::format("NOT KNOWN TO HAVE HEARD: {} of {}. Visits pending: {}.", count_unreached(report),
                         counted(count("in_scope"), "household"), count("visits_pending")));
}

std::span<const State> states_in(Document document) {
  return document == Document::visits ? std::span<const State>(visit_states) : std::span<const State>();
}

void write_json(const EventView& view, Document document,
                const std::function<void(std::string_view)>& write) {
  const bool is_one_line = document == Document::report;
  std::string pending;
  if (is_one_line) {
    pending = to_line(outreach_report(view, true));
    pending.replace(pending.size() - 1, 1, R"(,"households":[)");
  }
  const char* separator = "";
  for_each_notice(view, states_in(document), [&](const Json& notice) {
    pending += is_one_line ? std::exchange(separator, ",") + to_line(notice) : to_line(notice) + "\n";
    if (pending.size() > limits::mebibyte / 16) write(std::exchange(pending, {}));
  });
  write(is_one_line ? pending + "]}\n" : pending);
}

void write_list(Sheet& sheet, const EventView& view, Document document) {
  std::vector<Sheet::Column> columns{{"contact_id", 10}, {"first_name", 12},  {"address", 32},
                                     {"phone", 13},      {"locale", 6},       {"state", 21},
                                     {"reason", 14},     {"approved_by", 12}, {"visit_result", 13},
                                     {"by", 10},         {"evidence"},        {"fault"}};
  const std::vector<Sheet::Column> fields = columns;
  const bool is_for_reading = sheet.format() != SheetFormat::csv;
  for (Sheet::Column& column : columns)
    column.heading = is_for_reading ? spaced(column.heading) : column.heading;
  sheet.table(document == Document::visits ? "Households to visit" : "Every household", std::move(columns));
  for_each_notice(view, states_in(document), [&](const Json& notice) {
    std::vector<std::string> cells;
    cells.reserve(fields.size());
    for (const Sheet::Column& field : fields) {
      const bool is_code =
          field.heading == "state" || field.heading == "reason" || field.heading == "visit_result";
      cells.push_back(is_for_reading && is_code ? spaced(text_member(notice, field.heading))
                                                : text_member(notice, field.heading));
    }
    sheet.row(cells);
  });
}

}  // namespace

std::string times_in_words(const Json& event) {
  return fmt::format("From {} to {}, with the cutoff at {} ({}).", on_the_clock(event["starts"], event),
                     on_the_clock(event["ends"], event), on_the_clock(event["cutoff"], event),
                     text_member(event, "timezone"));
}

void write_document(const EventView& view, Document document, std::optional<SheetFormat> format,
                    std::function<void(std::string_view)> write) {
  if (!format) return write_json(view, document, write);
  const Json report = outreach_report(view, document == Document::report);
  Sheet sheet(*format, view.event.plan->name + (view.mode == Mode::sandbox ? " (SANDBOX)" : ""),
              std::move(write));
  sheet.note(times_in_words(report["event"]));
  sheet.note(
      fmt::format("As of {}: {}.", on_the_clock(report["now"], report["event"]), spaced(report["status"])));
  if (document == Document::visits && !view.event.announced() && view.now < view.event.plan->cutoff())
    sheet.note("This list is not complete: the cutoff adds every household that has not confirmed by then.");
  document == Document::report ? write_report(sheet, report) : write_list(sheet, view, document);
  sheet.finish();
}

}  // namespace readback::outreach
