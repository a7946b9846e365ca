# Compiler settings for everything in the project.
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_definitions(_GNU_SOURCE)

# One set of objects serves the command and both libraries. Their private names could not be hidden
# in code that was left for the linker to compile.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
add_compile_options(-fno-semantic-interposition -fno-lto)
set(CMAKE_INTERPROCEDURAL_OPTIMIZATION OFF)

# A parent project that names no build type still wants a fast engine.
add_compile_options($<$<CONFIG:>:-O3>)

# A fused multiply-add rounds differently, and estimates must be the same on every machine.
add_compile_options(-ffp-contract=off)

add_compile_options(-Wall -Wextra -Wshadow -Wconversion -Wformat=2 -Wundef -Wvla
  "$<$<COMPILE_LANGUAGE:C>:-Wstrict-prototypes;-Wmissing-prototypes>")
# An enum is how C names a whole number, and every one of those is exact as a double.
add_compile_options($<$<COMPILE_LANG_AND_ID:C,Clang>:-Wno-enum-float-conversion>)
if(RIFFLE_WERROR)
  add_compile_options(-Werror)
endif()

if(RIFFLE_SANITIZE)
  add_compile_options(-fsanitize=${RIFFLE_SANITIZE} -fno-sanitize-recover=all
    -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${RIFFLE_SANITIZE})
endif()

# libFuzzer learns constants by tracing comparisons, which is slow in loops that have none to learn.
if(RIFFLE_SANITIZE MATCHES fuzzer)
  set(RIFFLE_UNTRACED -fno-sanitize-coverage=trace-cmp)
  # Nor should it be led by what the judges of an answer do.
  set(RIFFLE_UNGUIDING -fno-sanitize=fuzzer-no-link)
endif()
