function __readback_words
    readback complete (commandline --current-process --cut-at-cursor)
end
complete --command readback --condition 'count (__readback_words) >/dev/null' --no-files --arguments '(__readback_words)'
