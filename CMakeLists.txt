cmake_minimum_required(VERSION 3.22)
project(Riddlescope VERSION 0.2.0 LANGUAGES CXX
        DESCRIPTION "Shows how classic reasoning puzzles get solved")

option(RIDDLESCOPE_TESTS "Build the tests (needs Catch2)" OFF)
option(RIDDLESCOPE_BENCHMARKS "Build the benchmarks (needs Google Benchmark)" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

if(MSVC)
  add_compile_options(/W4 /utf-8)
else()
  set(flags -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
  if(NOT WIN32 AND NOT APPLE)
    list(APPEND flags -fno-semantic-interposition)
  endif()
  add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:${flags}>")
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # GCC 12 raises false alarms inside std::string's operator+ (its bug 105329).
  add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-Wno-restrict;-Wno-stringop-overflow;-Wno-array-bounds>")
endif()

if(MINGW)
  # The limits on nesting assume 8 MB of stack. Templates overflow an ordinary object file.
  add_link_options(-Wl,--stack,8388608)
  add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>)
endif()

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  # These settings let it cache precompiled headers, and share results between checkouts.
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}
      CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()

option(RIDDLESCOPE_UNITY_BY_FOLDER "In a unity build, compile each folder by itself" ON)

# Adds the .cpp and .h files below some folders to a target, except those for another system. With a
# unity batch for each folder, an edit to one puzzle recompiles little else.
function(add_sources_below target)
  foreach(folder ${ARGN})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    if(WIN32)
      list(FILTER sources EXCLUDE REGEX "_unix\\.cpp$")
    else()
      list(FILTER sources EXCLUDE REGEX "_windows\\.cpp$")
    endif()
    target_sources(${target} PRIVATE ${sources})
    foreach(source ${sources})
      cmake_path(GET source PARENT_PATH group)
      cmake_path(RELATIVE_PATH group BASE_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
      string(MAKE_C_IDENTIFIER ${group} group)
      set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
      if(source MATCHES "_windows\\.cpp$") # The macros of windows.h must not reach other files.
        set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
      endif()
    endforeach()
  endforeach()
  if(RIDDLESCOPE_UNITY_BY_FOLDER)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  endif()
endfunction()

find_package(nlohmann_json 3.10 REQUIRED)
find_package(tomlplusplus 3.3 REQUIRED)
find_package(Boost 1.74 CONFIG REQUIRED) # Only the headers, for Multiprecision.
find_package(hwy 1.0 REQUIRED)
find_package(GIF 5.1 REQUIRED)
find_package(Threads REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg LinguistTools)
find_package(PkgConfig REQUIRED) # For utf8proc, which has no CMake package.
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(resources/desktop)
add_subdirectory(resources/packaging)

if(RIDDLESCOPE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(RIDDLESCOPE_BENCHMARKS)
  add_subdirectory(tests/bench)
endif()
