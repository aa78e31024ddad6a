readback_folder(PUBLIC readback_base PRIVATE ICU::uc ${re2_LIBRARY})
readback_embed(readback_language language_files words *.txt)
readback_embed(readback_language health_files health *.txt)
readback_optimise_fully(readback_language)
