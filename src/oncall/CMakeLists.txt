readback_folder(PUBLIC readback_engine readback_formats)
readback_embed(readback_oncall mapping_files mappings *.jq)
readback_embed(readback_oncall script_files scripts *.toml)
