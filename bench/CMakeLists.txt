enable_language(CXX)
find_package(benchmark REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.c plain/*.c)
add_executable(riffle_bench shim.cc ${sources})
target_include_directories(riffle_bench PRIVATE .)
target_link_libraries(riffle_bench PRIVATE riffle_reference benchmark::benchmark)
set_target_properties(riffle_bench PROPERTIES OUTPUT_NAME riffle-bench)

add_test(NAME bench/answers COMMAND riffle_bench --benchmark_min_time=0)
