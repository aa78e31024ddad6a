readback_folder(
  PUBLIC readback_dialogue readback_net readback_people
  PRIVATE readback_formats pugixml::pugixml ${re2_LIBRARY})
readback_embed(readback_carriers task_files calle/tasks *.txt)
