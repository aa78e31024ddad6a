#pragma once

#include "outreach/outreach.hpp"
#include "site/site.hpp"

namespace readback::outreach {

struct OutreachSite {
  const Site& site;
  const CarrierSettings& carriers;
  Outreach& outreach;  // The writer's. Only its settings may be read outside a Commit.
};

// `site` must outlive them.
void add_outreach_routes(Routes& routes, const OutreachSite& site);

}  // namespace readback::outreach
