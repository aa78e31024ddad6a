readback_folder(PUBLIC readback_base PRIVATE ${jq_LIBRARY} ${re2_LIBRARY})
