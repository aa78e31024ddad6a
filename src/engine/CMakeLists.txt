readback_folder(PUBLIC readback_carriers readback_inbox readback_people PRIVATE ${re2_LIBRARY})
