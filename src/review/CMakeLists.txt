readback_folder(PUBLIC readback_api readback_formats readback_ledger PRIVATE ${re2_LIBRARY})
readback_embed(readback_review call_mapping_files mappings *.jq)
readback_embed(readback_review conduct_files phrases *.txt)
readback_optimise_fully(readback_review)
