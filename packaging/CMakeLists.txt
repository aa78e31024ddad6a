include(GNUInstallDirs)

set(manual_page ${CMAKE_CURRENT_BINARY_DIR}/readback.1.gz)
add_custom_command(OUTPUT ${manual_page} COMMAND readback manual | gzip -9n > ${manual_page} DEPENDS readback)
add_custom_target(manual_page ALL DEPENDS ${manual_page})

install(TARGETS readback)
install(FILES ${manual_page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES readback.service DESTINATION lib/systemd/system)
install(FILES completion.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME readback)
install(FILES completion.zsh DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions RENAME _readback)
install(FILES completion.fish DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d RENAME readback.fish)
install(FILES ../README.md TYPE DOC)
install(DIRECTORY ../docs ../examples TYPE DOC)
install(FILES defaults DESTINATION /etc/default RENAME readback PERMISSIONS OWNER_READ OWNER_WRITE
        COMPONENT system EXCLUDE_FROM_ALL)

set(CPACK_GENERATOR DEB)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_COMPONENTS_GROUPING ALL_COMPONENTS_IN_ONE)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packaging)
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ
    WORLD_EXECUTE)
set(CPACK_PACKAGE_CONTACT "Readback maintainers <readback@example.com>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "places phone calls and proves what was said")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "On-call paging, appointment campaigns, safety notices, call review, and a voice
line with a nightly probe. Only the recipient's own words confirm a call, and
they go into a signed ledger.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION comm)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "ca-certificates, espeak-ng, passwd, tzdata")
file(GLOB CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA CONFIGURE_DEPENDS debian/*)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
include(CPack)
