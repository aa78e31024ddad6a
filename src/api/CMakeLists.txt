readback_folder(PUBLIC readback_engine PRIVATE OpenSSL::Crypto)
readback_embed(readback_api french_files . french.toml)
