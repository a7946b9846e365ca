riffle_find(jansson libjansson-dev jansson.h)

file(GLOB sources CONFIGURE_DEPENDS */*.c)
target_sources(riffle PRIVATE ${sources})
target_include_directories(riffle PUBLIC include PRIVATE .)
target_link_libraries(riffle PRIVATE found::jansson found::csv m)
install(DIRECTORY include/ TYPE INCLUDE)

if(RIFFLE_OPENMP)
  find_package(OpenMP REQUIRED COMPONENTS C)
  target_link_libraries(riffle PRIVATE OpenMP::OpenMP_C)
endif()

target_include_directories(riffle_internals INTERFACE .)
target_link_libraries(riffle_internals INTERFACE found::jansson m)
