readback_folder(PUBLIC readback_base PRIVATE pugixml::pugixml ${csv_LIBRARY} ${zip_LIBRARY} ICU::i18n ICU::uc ${ical_LIBRARY} ${jq_LIBRARY} ${re2_LIBRARY})
