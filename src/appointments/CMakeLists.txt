readback_folder(PUBLIC readback_switchboard readback_formats PRIVATE ${re2_LIBRARY})
readback_embed(readback_appointments campaign_files scripts *.toml)
