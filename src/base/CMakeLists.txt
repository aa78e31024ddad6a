readback_folder(
  PUBLIC fmt::fmt nlohmann_json::nlohmann_json ${cctz_LIBRARY} Threads::Threads
  PRIVATE OpenSSL::Crypto ICU::i18n ICU::uc simdjson::simdjson tomlplusplus::tomlplusplus ${phonenumber_LIBRARY} ${re2_LIBRARY})
