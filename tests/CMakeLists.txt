find_package(Catch2 REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Test)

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

file(GLOB core_sources CONFIGURE_DEPENDS core/*.cpp)
add_executable(core_tests ${core_sources})
target_link_libraries(core_tests PRIVATE riddlescope_core fuzz_targets hwy::hwy catch_runner)

file(GLOB ui_sources CONFIGURE_DEPENDS ui/*.cpp app/*.cpp)
add_executable(ui_tests ${ui_sources})
target_link_libraries(ui_tests PRIVATE riddlescope_ui Qt6::Test Qt6::GuiPrivate catch_runner)
target_compile_definitions(ui_tests PRIVATE RIDDLESCOPE_PROGRAM="$<TARGET_FILE:riddlescope>")
add_dependencies(ui_tests riddlescope)

add_custom_target(riddlescope_tests DEPENDS core_tests ui_tests)

add_test(NAME core COMMAND core_tests --warn NoAssertions)
add_test(NAME ui COMMAND ui_tests --warn NoAssertions)
set_tests_properties(core ui PROPERTIES TIMEOUT 600)
