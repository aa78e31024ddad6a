#pragma once

#include "appointments/imports/import.hpp"

namespace readback {

// Fills `file.rows` from a table, with or without headings. Throws BadInput with one line for each fault.
void read_client_list(std::string_view bytes, const Practice& practice, std::optional<DateOrder> order,
                      ImportFile& file);

}  // namespace readback
