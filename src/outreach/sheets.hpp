#pragma once

#include "formats/sheet.hpp"
#include "outreach/reports.hpp"

// Reports and lists to read, save or print.
namespace readback::outreach {

enum class Document { report, visits, households };
constexpr auto names_of(Document /*tag*/) { return std::array{"report", "visits", "households"}; }

// With no format, as JSON: a line for the report, with its `households`, or a line for each of a list.
void write_document(const EventView& view, Document document, std::optional<SheetFormat> format,
                    std::function<void(std::string_view)> write);

// From an event's report.
std::string times_in_words(const Json& event);

}  // namespace readback::outreach
