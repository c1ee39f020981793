# Each layer links the one above it and no other. The first four never see Qt, and none sees Qt Widgets.
function(pasapas_layer name)
    add_library(pasapas_${name} STATIC)
    pasapas_sources(pasapas_${name} ${name})
    target_link_libraries(pasapas_${name} PUBLIC ${ARGN})
endfunction()

pasapas_layer(board Threads::Threads)
pasapas_layer(search pasapas_board)
pasapas_layer(logic pasapas_search)
pasapas_layer(setter pasapas_logic)
pasapas_layer(explain pasapas_setter pasapas_translations Qt6::Core)
pasapas_layer(game pasapas_explain)
pasapas_layer(formats pasapas_game)
