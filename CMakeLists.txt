cmake_minimum_required(VERSION 3.25)
# The first commit after a release raises this, and the checks take what came before that commit as the last release.
project(pasapas VERSION 0.3.0 DESCRIPTION "A sudoku game that teaches, step by step" LANGUAGES CXX)

option(PASAPAS_TESTS "Build the tests and the benchmarks" ON)
option(PASAPAS_PICTURES "Build the plugin that reads pictures, which needs OpenCV" ON)
set(PASAPAS_QT_CATALOGUES /usr/share/qt6/translations CACHE PATH "Where a static build takes qtbase_ca.qm from")
set(PASAPAS_SANITIZERS "" CACHE STRING "What to pass to -fsanitize, such as address,undefined")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_package(Threads REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets PrintSupport LinguistTools)
# The programs do without any of these, and say so to whoever asks for it.
find_package(Qt6 6.4 QUIET OPTIONAL_COMPONENTS Svg Pdf Network)
get_target_property(qt_linkage Qt6::Core TYPE)
string(COMPARE EQUAL ${qt_linkage} STATIC_LIBRARY PASAPAS_STATIC_QT)
if(PASAPAS_PICTURES)
    # OpenCV's own CMake files come only with all of its modules.
    find_path(OPENCV_INCLUDE opencv2/imgproc.hpp PATH_SUFFIXES opencv4 REQUIRED)
    find_library(OPENCV_CORE NAMES opencv_core opencv_core460 REQUIRED)
    find_library(OPENCV_IMGPROC NAMES opencv_imgproc opencv_imgproc460 REQUIRED)
endif()

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

if(MSVC)
    add_compile_options(/W4 /utf-8)
else()
    add_compile_options(-Wall -Wextra -Wpedantic -Wnon-virtual-dtor)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
    # It misreads a braced list in an arm of ?:, and the first digit of a set that cannot be empty. The sanitize preset
    # checks both at run time.
    add_compile_options(-Wno-dangling-pointer -Wno-array-bounds)
endif()
if(MINGW)
    # g++ cannot align the stack for AVX on Windows (its bug 54412), and a batch of files makes a large object.
    add_compile_options(-Wa,-muse-unaligned-vector-move,-mbig-obj)
    # The searches recurse, and are written for the 8 MiB that a thread has elsewhere.
    add_link_options(LINKER:--stack,8388608)
endif()
if(APPLE)
    # Before version 20, libc++ keeps std::jthread and std::stop_token behind this.
    add_compile_options(-fexperimental-library)
endif()
if(PASAPAS_SANITIZERS)
    add_compile_options(-fsanitize=${PASAPAS_SANITIZERS} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    # Under the sanitizers g++ 12 misreads std::stop_source. The release build keeps the warning.
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${PASAPAS_SANITIZERS})
endif()
include_directories(${PROJECT_SOURCE_DIR})

# A target made of every source file in the folders named.
function(pasapas_sources target)
    foreach(folder IN LISTS ARGN)
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        target_sources(${target} PRIVATE ${sources})
    endforeach()
endfunction()

add_subdirectory(translations)
add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
if(PASAPAS_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
include(app/install.cmake)
