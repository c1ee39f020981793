add_compile_definitions(PASAPAS_VERSION="${PROJECT_VERSION}")

add_executable(pasapas-cli)
pasapas_sources(pasapas-cli cli)
target_link_libraries(pasapas-cli PRIVATE pasapas_paper pasapas_scan)

add_executable(pasapas WIN32 MACOSX_BUNDLE)
pasapas_sources(pasapas game)
target_link_libraries(pasapas PRIVATE pasapas_ui)

add_custom_target(programs DEPENDS pasapas pasapas-cli)

if(PASAPAS_PICTURES)
    # The programs look for it in ../lib/pasapas, from the folder that they are in.
    add_library(pasapas_vision_plugin MODULE)
    pasapas_sources(pasapas_vision_plugin vision)
    target_link_libraries(pasapas_vision_plugin PRIVATE pasapas_vision Qt6::Pdf)
    set_target_properties(pasapas_vision_plugin PROPERTIES OUTPUT_NAME vision LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/pasapas)
    qt_add_resources(pasapas_vision_plugin weights PREFIX / BASE ../resources FILES ../resources/digits.bin OPTIONS --no-compress)
    add_dependencies(pasapas pasapas_vision_plugin)
    add_dependencies(pasapas-cli pasapas_vision_plugin)

    # For scripts/train; not installed.
    add_executable(pasapas-cells)
    pasapas_sources(pasapas-cells cells)
    target_link_libraries(pasapas-cells PRIVATE pasapas_vision)
endif()

# For scripts/positions; not installed.
add_executable(pasapas-positions)
pasapas_sources(pasapas-positions positions)
target_link_libraries(pasapas-positions PRIVATE pasapas_learn)
