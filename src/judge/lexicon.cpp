#include "judge/lexicon.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <vector>

#include "base/embedded.hpp"
#include "base/error.hpp"
#include "base/settings.hpp"
#include "language/pattern_compiler.hpp"
#include "language/phrase_file.hpp"
#include "language/terms.hpp"

namespace readback {

std::span<const EmbeddedFile> lexicon_files();

namespace {

using Asks = PatternCompiler::Contexts;
static_assert(names_of(Ask{}).size() == Grammar::contexts);

template <typename Meaning>
Grammar::Label label_named(std::string_view name, bool negated_by_no) {
  const auto meaning = from_name<Meaning>(name);
  if (!meaning) {
    throw BadInput(fmt::format("is not a family; those known are {}", fmt::join(names_of(Meaning{}), ", ")));
  }
  return Phrasebook<Meaning>::label_of(*meaning, negated_by_no);
}

// Every ask, when none is named.
Asks asks_named(const std::vector<std::string_view>& names) {
  Asks asks;
  for (const std::string_view name : names) {
    const auto ask = from_name<Ask>(name);
    if (!ask) throw BadInput(fmt::format(R"("{}" is not an ask)", name));
    asks.set(static_cast<std::size_t>(*ask));
  }
  return names.empty() ? asks.set() : asks;
}

template <typename Meaning>
void compile_file(const EmbeddedFile& file, PatternCompiler& compiler, bool& negated_by_no) {
  read_phrase_file(file, [&](const PhraseEntry& entry) {
    if (entry.name.starts_with('<')) {
      compiler.define(entry.name, entry.choices);
    } else if (entry.name == "negated_by_no") {
      negated_by_no = true;
    } else {
      compiler.add(entry.choices, label_named<Meaning>(entry.name, negated_by_no),
                   asks_named(entry.arguments));
    }
  });
}

// Each language's files, with its classes first.
std::map<std::string_view, std::vector<EmbeddedFile>> files_by_language() {
  std::map<std::string_view, std::vector<EmbeddedFile>> languages;
  for (const EmbeddedFile& file : lexicon_files()) {
    auto& files = languages[file.name.substr(0, file.name.find('/'))];
    files.insert(file.name.ends_with("/classes.txt") ? files.begin() : files.end(), file);
  }
  return languages;
}

// Adds the phrases of a table whose keys are families.
template <typename Meaning>
void add_family(const Setting& family, PatternCompiler& compiler, Asks asks) {
  const auto or_refuse = [](const Setting& setting, const auto& attempt) {
    try {
      return attempt();
    } catch (const BadInput& error) {
      setting.refuse(error.what());
    }
  };
  // The phrase's language is unknown, so a "no" before it is taken in the way that cannot confirm.
  const Grammar::Label label = or_refuse(family, [&] { return label_named<Meaning>(family.key(), true); });
  for (const Setting& phrase : family.items()) {
    const std::string pattern = phrase.text();
    // A phrase that matched any word would confirm any call.
    if (pattern.find_first_of("*_") != std::string::npos) phrase.refuse("must not use * or _");
    or_refuse(phrase, [&] { compiler.add(pattern, label, asks); });
  }
}

void add_table(const Setting& table, PatternCompiler& recipient, PatternCompiler& agent, Asks asks) {
  for (const Setting& member : table.members()) {
    if (asks.all() && from_name<Ask>(member.key())) {
      add_table(member, recipient, agent, asks_named({member.key()}));
    } else if (member.key() == "agent") {
      for (const Setting& cue : member.members()) add_family<Cue>(cue, agent, asks);
    } else {
      add_family<Family>(member, recipient, asks);
    }
  }
}

}  // namespace

Lexicon::Lexicon() : vocabulary_(base_vocabulary()) {
  for (const auto& [language, files] : files_by_language()) {
    // Classes belong to a compiler, so each language has its own.
    PatternCompiler recipient(recipient_, vocabulary_);
    PatternCompiler agent(agent_, vocabulary_);
    PatternCompiler requests(requests_, vocabulary_);
    bool negated_by_no = false;
    for (const EmbeddedFile& file : files) {
      if (file.name.ends_with("/agent.txt")) {
        compile_file<Cue>(file, agent, negated_by_no);
      } else if (file.name.ends_with("/requests.txt")) {
        compile_file<Request>(file, requests, negated_by_no);
      } else {
        compile_file<Family>(file, recipient, negated_by_no);
      }
    }
  }
}

Lexicon::Lexicon(const Setting& settings) : Lexicon() {
  PatternCompiler recipient(recipient_, vocabulary_);
  PatternCompiler agent(agent_, vocabulary_);
  add_table(settings, recipient, agent, asks_named({}));
}

}  // namespace readback
