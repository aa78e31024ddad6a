readback_folder(PUBLIC readback_base PRIVATE ICU::uc)
readback_embed(readback_language language_files words *.txt)
