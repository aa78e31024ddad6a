readback_folder(PUBLIC readback_oncall readback_review readback_net PRIVATE readback_language ${re2_LIBRARY})
readback_embed(readback_assist prompt_files prompts *.txt)
