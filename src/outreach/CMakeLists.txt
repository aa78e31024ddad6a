readback_folder(PUBLIC readback_switchboard readback_formats PRIVATE ${re2_LIBRARY})
readback_embed(readback_outreach notice_files scripts *.toml)
