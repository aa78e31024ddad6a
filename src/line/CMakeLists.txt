readback_folder(PUBLIC readback_api readback_carriers readback_inbox readback_ledger readback_media PRIVATE ${re2_LIBRARY})
readback_embed(readback_line line_wording_files . wording.toml)
