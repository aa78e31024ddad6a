#include <algorithm>
#include <map>
#include <vector>

#include "outreach/notice.hpp"

namespace readback::outreach {

bool may_move(State from, State to) {
  using enum State;
  static const std::map<State, std::vector<State>> allowed{
      {waiting,
       {calling, language_callback, not_reached, visit_prepared, confirmed, confirmed_by_operator, removed}},
      {calling,
       {waiting, in_review, unknown, not_reached, visit_prepared, confirmed, confirmed_by_operator, removed}},
      {in_review,
       {waiting, language_callback, not_reached, visit_prepared, confirmed, confirmed_by_operator, removed}},
      {unknown,
       {waiting, in_review, language_callback, not_reached, visit_prepared, confirmed, confirmed_by_operator,
        removed}},
      {language_callback, {waiting, not_reached, visit_prepared, confirmed, confirmed_by_operator, removed}},
      {not_reached, {waiting, language_callback, confirmed, confirmed_by_operator, removed}},
      {visit_prepared,
       {waiting, language_callback, visit_approved, confirmed, confirmed_by_operator, removed}},
      {visit_approved, {visit_failed, informed_at_door, confirmed, confirmed_by_operator, removed}},
      {visit_failed, {visit_approved, confirmed, confirmed_by_operator, removed}},
      {informed_at_door, {removed}},
      // The second look may take a confirmation back.
      {confirmed, {in_review, not_reached, visit_prepared, removed}},
      {confirmed_by_operator, {removed}},
      {removed, {waiting, language_callback, not_reached, visit_prepared}},
  };
  return std::ranges::count(allowed.at(from), to) > 0;
}

}  // namespace readback::outreach
