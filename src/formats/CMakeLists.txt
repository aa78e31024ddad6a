readback_folder(PUBLIC readback_base PRIVATE ICU::i18n ICU::uc ${ical_LIBRARY} ${jq_LIBRARY} ${re2_LIBRARY})
