add_compile_definitions(PASAPAS_VERSION="${PROJECT_VERSION}")

add_executable(pasapas-cli)
pasapas_sources(pasapas-cli cli)
target_link_libraries(pasapas-cli PRIVATE pasapas_paper)

add_executable(pasapas WIN32 MACOSX_BUNDLE)
pasapas_sources(pasapas game)
target_link_libraries(pasapas PRIVATE pasapas_ui)

add_custom_target(programs DEPENDS pasapas pasapas-cli)

# For scripts/positions; not installed.
add_executable(pasapas-positions)
pasapas_sources(pasapas-positions positions)
target_link_libraries(pasapas-positions PRIVATE pasapas_learn)
