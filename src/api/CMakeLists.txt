readback_folder(PUBLIC readback_engine PRIVATE OpenSSL::Crypto)
