# What cmake --install puts in place, and the Debian package made of it.
include(GNUInstallDirs)
install(TARGETS pasapas pasapas-cli BUNDLE DESTINATION . RUNTIME DESTINATION ${CMAKE_INSTALL_BINDIR})
install(DIRECTORY docs/ DESTINATION ${CMAKE_INSTALL_DOCDIR} PATTERN man EXCLUDE)
if(NOT UNIX OR APPLE)
    return()
endif()

install(FILES resources/pasapas.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES resources/pasapas.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES resources/pasapas.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES docs/man/pasapas-cli.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES docs/man/pasapas.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Pas a Pas project")
set(CPACK_PACKAGE_DESCRIPTION "Play, ask for a hint, take lessons, and watch the solver work one deduction at
a time, in Catalan, Spanish or English. Includes the pasapas-cli command.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Plugins, catalogues and fonts, which no library names.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-translations-l10n, libqt6svg6, qt6-image-formats-plugins, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland, qt6-gtk-platformtheme")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS z3)
include(CPack)
