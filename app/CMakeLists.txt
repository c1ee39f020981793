add_compile_definitions(PASAPAS_VERSION="${PROJECT_VERSION}")

add_executable(pasapas-cli)
pasapas_sources(pasapas-cli cli)
target_link_libraries(pasapas-cli PRIVATE pasapas_paper pasapas_learn pasapas_scan pasapas_fetch)

add_executable(pasapas WIN32 MACOSX_BUNDLE)
pasapas_sources(pasapas game)
target_link_libraries(pasapas PRIVATE pasapas_ui)

if(WIN32)
    enable_language(RC)
    add_custom_command(OUTPUT pasapas.ico DEPENDS ../resources/pasapas.svg VERBATIM
                       COMMAND rsvg-convert --width 256 ${PROJECT_SOURCE_DIR}/resources/pasapas.svg --output pasapas.png
                       COMMAND convert pasapas.png -define icon:auto-resize=256,48,32,16 pasapas.ico)
    configure_file(packaging/pasapas.rc.in pasapas.rc @ONLY)
    set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/pasapas.rc PROPERTIES OBJECT_DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/pasapas.ico)
    target_sources(pasapas PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/pasapas.rc)
endif()

add_custom_target(programs DEPENDS pasapas pasapas-cli)

# Makes pasapas_NAME_plugin, for the library that uses it.
function(pasapas_plugin name user)
    set(plugin pasapas_${name}_plugin)
    if(PASAPAS_STATIC_QT)
        # A plugin would bring a second copy of Qt.
        add_library(${plugin} STATIC)
        target_link_libraries(${user} PUBLIC ${plugin})
        string(TOUPPER PASAPAS_STATIC_${name} switch)
        target_compile_definitions(${user} PRIVATE ${switch})
    else()
        # The programs look for it in ../lib/pasapas, from the folder that they are in.
        add_library(${plugin} MODULE)
        set_target_properties(${plugin} PROPERTIES OUTPUT_NAME ${name}
                              LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/pasapas)
        install(TARGETS ${plugin} LIBRARY DESTINATION lib/pasapas)
    endif()
    add_dependencies(pasapas ${plugin})
    add_dependencies(pasapas-cli ${plugin})
endfunction()

if(PASAPAS_PICTURES)
    pasapas_plugin(vision pasapas_scan)
    pasapas_sources(pasapas_vision_plugin vision)
    target_link_libraries(pasapas_vision_plugin PRIVATE pasapas_vision $<TARGET_NAME_IF_EXISTS:Qt6::Pdf>)
    qt_add_resources(pasapas_vision_plugin weights PREFIX / BASE ../resources OPTIONS --no-compress
                     FILES ../resources/networks/drawing.bin ../resources/networks/glyphs.bin ../resources/networks/totals.bin)

    # For scripts/train; not installed.
    add_executable(pasapas-cells)
    pasapas_sources(pasapas-cells cells)
    target_link_libraries(pasapas-cells PRIVATE pasapas_vision)
endif()

if(TARGET Qt6::Network)
    pasapas_plugin(download pasapas_fetch)
    pasapas_sources(pasapas_download_plugin fetch)
    target_link_libraries(pasapas_download_plugin PRIVATE Qt6::Network)
endif()

# For scripts/positions; not installed.
add_executable(pasapas-positions)
pasapas_sources(pasapas-positions positions)
target_link_libraries(pasapas-positions PRIVATE pasapas_learn)
