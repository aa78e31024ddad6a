readback_folder(PUBLIC readback_calls readback_store PRIVATE ICU::uc)
