readback_folder(PUBLIC readback_base readback_language PRIVATE ICU::i18n ICU::uc ${re2_LIBRARY})
readback_embed(readback_calls courtesy_files courtesies *.toml)
