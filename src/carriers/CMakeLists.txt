readback_folder(
  PUBLIC readback_dialogue readback_net readback_people
  PRIVATE readback_formats pugixml::pugixml ${re2_LIBRARY})
