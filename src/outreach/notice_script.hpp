#pragma once

#include "calls/help.hpp"
#include "outreach/event.hpp"

namespace readback::outreach {

// `organisation` is who calls, unless the event names a utility.
Script write_notice_call(const OutreachEvent& event, NoticeStage stage, const Person& person,
                         const std::string& address, const std::string& organisation);

// It is given nothing about the household, so it can say nothing about them.
Script write_stock_call(const Person& provider, HelpKind kind, const std::string& organisation);

}  // namespace readback::outreach
