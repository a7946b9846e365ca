riffle_find(popt libpopt-dev popt.h)

file(GLOB sources CONFIGURE_DEPENDS *.c)
list(FILTER sources EXCLUDE REGEX "/main\\.c$")

# Apart from main, so that tests and fuzz targets can link it.
add_library(riffle_commands STATIC ${sources})
target_include_directories(riffle_commands PUBLIC .)
target_link_libraries(riffle_commands PUBLIC riffle PRIVATE found::popt m)

add_executable(riffle_cli main.c)
target_link_libraries(riffle_cli PRIVATE riffle_commands)
set_target_properties(riffle_cli PROPERTIES
  OUTPUT_NAME riffle RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
install(TARGETS riffle_cli)

if(RIFFLE_MPI)
  find_package(MPI QUIET COMPONENTS C)
endif()
if(RIFFLE_MPI AND MPI_C_FOUND)
  add_executable(riffle_mpi mpi/main.c)
  target_link_libraries(riffle_mpi PRIVATE riffle_commands MPI::MPI_C)
  set_target_properties(riffle_mpi PROPERTIES
    OUTPUT_NAME riffle-mpi RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  install(TARGETS riffle_mpi)
endif()
