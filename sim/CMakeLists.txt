riffle_find(jansson libjansson-dev jansson.h)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
target_sources(riffle_whole PRIVATE ${sources})
target_include_directories(riffle_whole PUBLIC include PRIVATE .)
target_link_libraries(riffle_whole PRIVATE found::jansson found::csv m)

if(RIFFLE_OPENMP)
  target_link_libraries(riffle_whole PRIVATE OpenMP::OpenMP_C)
endif()

target_include_directories(riffle_internals INTERFACE .)
target_link_libraries(riffle_internals INTERFACE found::jansson m)
