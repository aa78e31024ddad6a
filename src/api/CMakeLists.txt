readback_folder(PUBLIC readback_net readback_store PRIVATE OpenSSL::Crypto)
readback_embed(readback_api french_files . french.toml)
