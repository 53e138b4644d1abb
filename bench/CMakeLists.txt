find_package(benchmark REQUIRED)

add_executable(speed_bench speed_bench.cc)
target_link_libraries(speed_bench PRIVATE vedette::ai benchmark::benchmark_main)
