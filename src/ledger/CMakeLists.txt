readback_folder(PUBLIC readback_judge readback_store PRIVATE OpenSSL::Crypto simdjson::simdjson)
