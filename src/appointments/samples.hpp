#pragma once

#include "appointments/book/diary.hpp"

namespace readback {

// Fills the sandbox's book with made-up clients, two weeks of visits and a waiting list, once.
void add_samples(Diary& diary);

// Puts those that are still as they were made into the practice's language.
void translate_samples(Diary& diary, const std::string& old_language);

}  // namespace readback
