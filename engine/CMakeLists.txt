riffle_find(Random123 librandom123-dev Random123/philox.h HEADER_ONLY)
riffle_find(csv libcsv-dev csv.h)
riffle_find(utf8proc libutf8proc-dev utf8proc.h)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
file(GLOB_RECURSE kernels CONFIGURE_DEPENDS *_kernel.c)
list(REMOVE_ITEM sources ${kernels})

set(generated ${CMAKE_CURRENT_BINARY_DIR}/generated)

target_sources(riffle_whole PRIVATE ${sources})
target_include_directories(riffle_whole PUBLIC include PRIVATE . ${generated})
target_compile_definitions(riffle_whole PRIVATE RIFFLE_VERSION="${PROJECT_VERSION}")
target_link_libraries(riffle_whole PRIVATE found::Random123 found::csv found::utf8proc)

# Unrolled and instrumented, the kernels are slow to compile.
if(RIFFLE_SANITIZE OR RIFFLE_FUZZ_ENGINE OR CMAKE_BUILD_TYPE STREQUAL "Debug")
  set(instrumented -DKERNEL_KEEPS_LOOPS)
endif()
# To watch scopes, ASan would keep every vector in memory.
if(RIFFLE_SANITIZE MATCHES address)
  list(APPEND instrumented -fno-sanitize-address-use-after-scope)
endif()

file(GLOB arithmetic casino/*/*.c hands/dealer.c hands/holdings.c gongzhu/players/sampler.c)
list(FILTER arithmetic EXCLUDE REGEX "/count\\.c$")
# Unoptimised, these would take most of a short run of fuzzing to lay out their tables.
if(RIFFLE_FUZZ_ENGINE)
  set(optimised -O1)
endif()
set_property(SOURCE ${arithmetic} TARGET_DIRECTORY riffle_whole PROPERTY COMPILE_OPTIONS
  ${RIFFLE_UNTRACED} ${instrumented} ${optimised})

file(GLOB scanning text/characters.c text/line.c text/lines.c text/output.c text/scorer.c
  text/unicode.c)
set_property(SOURCE ${scanning} TARGET_DIRECTORY riffle_whole PROPERTY COMPILE_OPTIONS ${RIFFLE_UNTRACED})

# Builds every kernel source as the kernel `id`, with the operations of lanes/OPERATIONS.h. It runs
# where the processor has all that it NEEDS. Users know it as NAME, and never see one without a name.
function(riffle_kernel id)
  cmake_parse_arguments(PARSE_ARGV 1 its "" "NAME;OPERATIONS" "NEEDS")
  set(target riffle_kernel_${id})
  add_library(${target} OBJECT ${kernels})
  target_include_directories(${target} PRIVATE . include ${generated})
  target_compile_definitions(${target} PRIVATE THIS_KERNEL=${id})
  if(its_OPERATIONS)
    target_compile_definitions(${target} PRIVATE KERNEL_OPERATIONS="lanes/${its_OPERATIONS}.h")
  endif()
  target_compile_options(${target} PRIVATE ${RIFFLE_UNTRACED})
  if(instrumented OR NOT its_NAME)
    target_compile_options(${target} PRIVATE -DKERNEL_KEEPS_LOOPS ${instrumented})
  else()
    # A packager's -O2 would leave the hands in memory.
    target_compile_options(${target} PRIVATE -O3)
  endif()
  target_sources(riffle_whole PRIVATE $<TARGET_OBJECTS:${target}>)

  set(runs true)
  foreach(extension IN LISTS its_NEEDS)
    target_compile_options(${target} PRIVATE -m${extension})
    string(APPEND runs " && __builtin_cpu_supports(\"${extension}\")")
  endforeach()
  set(kernel_rows "${kernel_rows} ROW(${id}, \"${its_NAME}\", ${runs}, with)" PARENT_SCOPE)
endfunction()

# The table of kernels, slowest first. Rows that share a name stand together, and that name means
# the last of them that the processor can run; none of them may have it as its id.
riffle_kernel(portable NAME portable)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$")
  set(haswell avx2 bmi bmi2 popcnt)
  riffle_kernel(avx2 NAME avx2 OPERATIONS avx2 NEEDS ${haswell})
  if(RIFFLE_AVX512)
    set(skylake ${haswell} avx512f avx512bw avx512dq avx512vl avx512cd)
    if(RIFFLE_SKYLAKE)
      riffle_kernel(avx512bw NAME avx512 OPERATIONS avx512 NEEDS ${skylake})
    endif()
    riffle_kernel(avx512vbmi NAME avx512 OPERATIONS avx512 NEEDS ${skylake} avx512vbmi avx512vbmi2
      gfni avx512bitalg avx512vpopcntdq)
  endif()
endif()
if(RIFFLE_TESTS OR RIFFLE_FUZZ_ENGINE)
  riffle_kernel(generic OPERATIONS generic)
  # Its vectors are wider than a register, but only static functions pass them.
  target_compile_options(riffle_kernel_generic PRIVATE -O1 -Wno-psabi)
endif()
file(CONFIGURE OUTPUT ${generated}/kernel_table.h
  CONTENT "#define KERNEL_TABLE(ROW, with)${kernel_rows}\n")

# For the project's own tests, fuzz targets and benchmarks, which see behind the public headers.
add_library(riffle_internals INTERFACE)
target_include_directories(riffle_internals INTERFACE . ${generated})
target_link_libraries(riffle_internals INTERFACE riffle_whole)
