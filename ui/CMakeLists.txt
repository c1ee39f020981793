# Painting and printing need no widgets, so the command line shares them.
add_library(pasapas_paper STATIC)
pasapas_sources(pasapas_paper paint print)
target_link_libraries(pasapas_paper PUBLIC pasapas_game Qt6::Gui)

add_library(pasapas_ui STATIC)
pasapas_sources(pasapas_ui board card common create learn library play present review shell tools transport watch)
set_target_properties(pasapas_ui PROPERTIES AUTOMOC ON)
target_link_libraries(pasapas_ui PUBLIC pasapas_paper pasapas_learn pasapas_scan pasapas_fetch Qt6::Widgets
                      Qt6::PrintSupport $<TARGET_NAME_IF_EXISTS:Qt6::Svg>)
qt_add_resources(pasapas_ui resources PREFIX / BASE ../resources FILES ../resources/window.qss)
file(GLOB chapters CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/manual/*/*.md)
qt_add_resources(pasapas_ui manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR}/docs/manual FILES ${chapters})
