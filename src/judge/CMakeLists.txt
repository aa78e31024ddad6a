readback_folder(PUBLIC readback_calls PRIVATE simdjson::simdjson)
readback_embed(readback_judge lexicon_files lexicon *.txt)
readback_optimise_fully(readback_judge)
