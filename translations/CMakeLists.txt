# scripts/translations brings the catalogues up to date; the build only compiles them.
set(compiled "")
foreach(language ca es en)
    set(source ${CMAKE_CURRENT_SOURCE_DIR}/pasapas_${language}.ts)
    set(output ${CMAKE_CURRENT_BINARY_DIR}/pasapas_${language}.qm)
    add_custom_command(OUTPUT ${output} COMMAND Qt6::lrelease -silent ${source} -qm ${output} DEPENDS ${source} VERBATIM)
    list(APPEND compiled ${output})
endforeach()

# A program with Qt inside it has no folder of Qt's to look in.
if(PASAPAS_STATIC_QT)
    foreach(language ca es)
        configure_file(${PASAPAS_QT_CATALOGUES}/qtbase_${language}.qm . COPYONLY)
        list(APPEND compiled ${CMAKE_CURRENT_BINARY_DIR}/qtbase_${language}.qm)
    endforeach()
endif()

# A static library cannot be empty, and the resource becomes an object of its own.
file(CONFIGURE OUTPUT empty.cpp CONTENT "")
add_library(pasapas_translations STATIC ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
target_link_libraries(pasapas_translations PUBLIC Qt6::Core)
qt_add_resources(pasapas_translations catalogues PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
