find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
set(CMAKE_AUTOMOC ON)

add_library(pasapas_test_puzzles STATIC support/puzzles.cpp support/examples.cpp support/files.cpp
            support/mixtures.cpp)
target_link_libraries(pasapas_test_puzzles PUBLIC pasapas_learn)
add_library(pasapas_test_support STATIC support/suite.cpp)
if(PASAPAS_SANITIZERS STREQUAL thread)
    target_sources(pasapas_test_support PRIVATE support/thread_sanitizer.cpp)
endif()
target_link_libraries(pasapas_test_support PUBLIC pasapas_test_puzzles Qt6::Test Qt6::Widgets)
target_compile_definitions(pasapas_test_support PUBLIC PASAPAS_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# One program for a folder, and one CTest entry for each NAME_test.cpp in it.
function(pasapas_suite folder)
    add_executable(${folder}_tests)
    pasapas_sources(${folder}_tests ${folder})
    target_link_libraries(${folder}_tests PRIVATE pasapas_test_support ${ARGN})
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/*_test.cpp)
    foreach(file IN LISTS files)
        get_filename_component(name ${file} NAME_WE)
        add_test(NAME ${folder}/${name} COMMAND ${folder}_tests ${name})
    endforeach()
endfunction()

pasapas_suite(core)
pasapas_suite(ui pasapas_ui)
pasapas_suite(app)
target_compile_definitions(app_tests PRIVATE PASAPAS_CLI="$<TARGET_FILE:pasapas-cli>")
add_dependencies(app_tests pasapas-cli)

# scripts/fuzz builds this with clang and libFuzzer. The reader tests call the same function.
if(PASAPAS_SANITIZERS MATCHES fuzzer)
    add_executable(pasapas-fuzz fuzz/reader.cpp)
    target_link_libraries(pasapas-fuzz PRIVATE pasapas_game)
    target_link_options(pasapas-fuzz PRIVATE -fsanitize=fuzzer)
endif()
target_sources(core_tests PRIVATE fuzz/reader.cpp)

add_executable(pasapas-bench)
pasapas_sources(pasapas-bench bench)
target_link_libraries(pasapas-bench PRIVATE pasapas_ui pasapas_test_puzzles Qt6::Test)
add_dependencies(pasapas-bench programs)
