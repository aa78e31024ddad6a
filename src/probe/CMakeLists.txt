readback_folder(
  PUBLIC readback_api readback_carriers readback_formats readback_inbox readback_media
  PRIVATE ${prometheus-cpp-core_LIBRARY} ${re2_LIBRARY})
