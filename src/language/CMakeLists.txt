readback_folder(PUBLIC readback_base)
