readback_folder(PUBLIC readback_base PRIVATE CURL::libcurl Boost::headers OpenSSL::SSL)
