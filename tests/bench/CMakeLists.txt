find_package(benchmark REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(riddlescope_bench ${sources})
target_link_libraries(riddlescope_bench PRIVATE riddlescope_ui benchmark::benchmark)
target_compile_definitions(riddlescope_bench PRIVATE RIDDLESCOPE_PROGRAM="$<TARGET_FILE:riddlescope>"
                           RIDDLESCOPE_SOURCE="${PROJECT_SOURCE_DIR}")
add_dependencies(riddlescope_bench riddlescope)
