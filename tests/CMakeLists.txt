riffle_find(cmocka libcmocka-dev cmocka.h)

file(GLOB support CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support})
target_link_libraries(test_support PUBLIC riffle_reference found::cmocka m)

# Each source in a folder is one test program, labelled with the folder's name.
function(riffle_tests folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.c)
  foreach(source IN LISTS sources)
    cmake_path(GET source STEM name)
    add_executable(test_${folder}_${name} ${source})
    target_link_libraries(test_${folder}_${name} PRIVATE test_support ${ARGN})
    add_test(NAME ${folder}/${name} COMMAND test_${folder}_${name})
    set_tests_properties(${folder}/${name} PROPERTIES LABELS ${folder} TIMEOUT 300
      ENVIRONMENT "SOURCE=${PROJECT_SOURCE_DIR};BUILD=${PROJECT_BINARY_DIR}"
      ENVIRONMENT_MODIFICATION "PATH=path_list_prepend:${PROJECT_BINARY_DIR}")
  endforeach()
endfunction()

riffle_tests(engine)
if(NOT RIFFLE_ENGINE_ONLY)
  riffle_tests(sim)
  riffle_tests(figures)
  riffle_tests(cli riffle_commands)
  riffle_tests(release)

  # A program of version 0.1 on today's shared library, with that version's headers and with today's.
  foreach(program old_program_as_built old_program_rebuilt)
    add_executable(${program} release/v0.1/program.c)
    target_link_libraries(${program} PRIVATE riffle_shared)
    add_dependencies(test_release_figures ${program})
  endforeach()
  target_compile_options(old_program_rebuilt PRIVATE -Wno-missing-field-initializers)
  target_include_directories(old_program_as_built BEFORE PRIVATE release/v0.1/include)

  # tests/packages builds and runs these as a user would; here they meet the warnings and the linter.
  file(GLOB examples CONFIGURE_DEPENDS ../examples/*.c)
  add_library(riffle_examples OBJECT ${examples})
  target_link_libraries(riffle_examples PRIVATE riffle_whole)
endif()
if(RIFFLE_TOOL_TESTS)
  riffle_tests(tools riffle_commands)
endif()
if(TARGET riffle_mpi)
  riffle_tests(mpi)
endif()
