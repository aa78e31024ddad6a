#include "formats/junit.hpp"

#include <algorithm>
#include <pugixml.hpp>
#include <sstream>

#include "base/text.hpp"

namespace readback {

std::string junit_report(const std::string& suite, std::span<const TestCase> cases) {
  using Result = TestCase::Result;
  // XML 1.0 has no way to write a control character.
  const auto printable = [](std::string_view text) { return one_line(text, 1'000); };
  pugi::xml_document document;
  pugi::xml_node all = document.append_child("testsuites").append_child("testsuite");
  all.append_attribute("name") = printable(suite).c_str();
  all.append_attribute("tests") = cases.size();
  for (const auto& [name, result] :
       {std::pair{"failures", Result::failed}, {"errors", Result::error}, {"skipped", Result::skipped}})
    all.append_attribute(name) = std::ranges::count(cases, result, &TestCase::result);
  for (const TestCase& test : cases) {
    pugi::xml_node node = all.append_child("testcase");
    node.append_attribute("classname") = printable(test.group).c_str();
    node.append_attribute("name") = printable(test.name).c_str();
    if (test.result == Result::passed) continue;
    pugi::xml_node why = node.append_child(test.result == Result::failed  ? "failure"
                                           : test.result == Result::error ? "error"
                                                                          : "skipped");
    std::string text;
    for (std::string_view rest = test.message; !rest.empty();)
      text += printable(take_until(rest, '\n')) + "\n";
    why.append_attribute("message") = text.substr(0, text.find('\n')).c_str();
    why.text() = text.c_str();
  }
  std::ostringstream xml;
  document.save(xml, "  ");
  return std::move(xml).str();
}

}  // namespace readback
