readback_folder(PUBLIC readback_carriers readback_people readback_formats readback_media PRIVATE pugixml::pugixml ${re2_LIBRARY})
readback_embed(readback_sandbox wire_schema_files . *.schema.json)
readback_embed(readback_sandbox guest_files . guests.toml)
