readback_folder(PUBLIC readback_switchboard readback_formats PRIVATE ${re2_LIBRARY})
readback_embed(readback_oncall mapping_files mappings *.jq)
readback_embed(readback_oncall script_files scripts *.toml)
