readback_folder(PUBLIC readback_base PRIVATE ${sndfile_LIBRARY} ${soxr_LIBRARY})
