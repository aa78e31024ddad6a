readback_folder(PUBLIC readback_site PRIVATE ${re2_LIBRARY})
