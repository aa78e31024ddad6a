readback_folder(PUBLIC readback_api PRIVATE ${re2_LIBRARY})
