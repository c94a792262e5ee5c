find_package(Catch2 REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Test)
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.10)
  set(QT_NO_PRIVATE_MODULE_WARNING ON)
  find_package(Qt6 REQUIRED COMPONENTS GuiPrivate)
endif()

# Catch2's macros are slow to optimise, and the code under test is optimised already.
if(NOT MSVC)
  add_compile_options($<IF:$<CONFIG:Debug>,-O0,-O1>)
endif()

# Catch2 2 is one large header, whose implementation has to be compiled apart from the tests.
add_library(catch_runner STATIC support/catch_runner.cpp)
target_include_directories(catch_runner PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(catch_runner PUBLIC Catch2::Catch2)

add_compile_definitions(RIDDLESCOPE_SOURCE="${PROJECT_SOURCE_DIR}")
add_subdirectory(fuzz)

add_executable(core_tests)
add_sources_below(core_tests core)
target_precompile_headers(core_tests PRIVATE support/catch.h <nlohmann/json.hpp>)
target_link_libraries(core_tests PRIVATE riddlescope_core fuzz_targets hwy::hwy catch_runner)

add_executable(ui_tests)
add_sources_below(ui_tests ui app)
if(WIN32)
  set(system ${PROJECT_SOURCE_DIR}/app/system_windows.cpp)
else()
  set(system ${PROJECT_SOURCE_DIR}/app/system_unix.cpp)
endif()
target_sources(ui_tests PRIVATE ${system})
set_source_files_properties(${system} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_precompile_headers(ui_tests PRIVATE support/catch.h <nlohmann/json.hpp> <QtWidgets> <QTest>)
target_link_libraries(ui_tests PRIVATE riddlescope_ui Qt6::Test Qt6::GuiPrivate catch_runner)
target_compile_definitions(ui_tests PRIVATE RIDDLESCOPE_PROGRAM="$<TARGET_FILE:${command_line_program}>")
add_dependencies(ui_tests riddlescope)

add_custom_target(riddlescope_tests DEPENDS core_tests ui_tests)

# Each file is a test of its own, named by its path, so they run side by side and `-R nim` picks some.
file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.cpp)
foreach(file ${files})
  cmake_path(GET file STEM tag)
  string(REGEX REPLACE "_test.cpp$" "" name ${file})
  set(program ui_tests)
  if(file MATCHES "^core/")
    set(program core_tests)
  endif()
  add_test(NAME ${name} COMMAND ${program} --order decl --warn NoAssertions --filenames-as-tags "[#${tag}]")
  set_tests_properties(${name} PROPERTIES TIMEOUT 600 FAIL_REGULAR_EXPRESSION "No tests ran")
endforeach()
