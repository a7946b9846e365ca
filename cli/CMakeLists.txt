file(GLOB sources CONFIGURE_DEPENDS *.c)
list(FILTER sources EXCLUDE REGEX "/main\\.c$")

# Apart from main, so that tests and fuzz targets can link it.
add_library(riffle_commands STATIC ${sources})
target_include_directories(riffle_commands PUBLIC . ../engine) # for its text helpers
target_link_libraries(riffle_commands PUBLIC riffle_whole PRIVATE m)

function(riffle_program target name source)
  add_executable(${target} ${source})
  target_link_libraries(${target} PRIVATE riffle_commands ${ARGN})
  set_target_properties(${target} PROPERTIES
    OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endfunction()

riffle_program(riffle_cli riffle main.c)

if(RIFFLE_MPI)
  find_package(MPI QUIET COMPONENTS C)
endif()
if(RIFFLE_MPI AND MPI_C_FOUND)
  riffle_program(riffle_mpi riffle-mpi mpi/main.c MPI::MPI_C)
endif()

# Makes a file by running a program that prints it.
function(riffle_printed name file)
  add_executable(riffle_print_${name} manual/${name}.c)
  target_link_libraries(riffle_print_${name} PRIVATE riffle_commands)
  add_custom_command(OUTPUT ${PROJECT_BINARY_DIR}/${file} DEPENDS riffle_print_${name}
    COMMAND riffle_print_${name} > ${PROJECT_BINARY_DIR}/${file})
  add_custom_target(riffle_${name} ALL DEPENDS ${PROJECT_BINARY_DIR}/${file})
endfunction()

if(NOT CMAKE_CROSSCOMPILING)
  riffle_printed(page riffle.1)
  riffle_printed(completion riffle.bash)
endif()
