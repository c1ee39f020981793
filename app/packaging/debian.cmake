# CPack runs this on the tree that it is about to pack, to lay it out as Debian's policy asks.
set(usr ${CPACK_TEMPORARY_DIRECTORY}/usr)
string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${usr}/share/doc/pasapas/changelog
     "pasapas (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
     "  * CHANGELOG.md, beside this file, has the changes.\n\n"
     " -- ${CPACK_PACKAGE_CONTACT}  ${now}\n")
file(GLOB pages ${usr}/share/man/*/*)
execute_process(COMMAND gzip -9n ${pages} ${usr}/share/doc/pasapas/changelog COMMAND_ERROR_IS_FATAL ANY)

# Games are looked for here. The programs stay in /usr/bin, where scripts have always found them.
file(MAKE_DIRECTORY ${usr}/games)
file(CREATE_LINK ../bin/pasapas ${usr}/games/pasapas SYMBOLIC)
