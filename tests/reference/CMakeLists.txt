file(GLOB rules CONFIGURE_DEPENDS plain/*.c)
file(GLOB judges CONFIGURE_DEPENDS judges/*.c)

# The plain rules cannot see the engine's headers, so they share no logic with it.
add_library(riffle_plain_rules OBJECT ${rules})
target_include_directories(riffle_plain_rules PRIVATE ..)
target_link_libraries(riffle_plain_rules PRIVATE found::Random123 found::utf8proc)
if(RIFFLE_FUZZ_ENGINE AND RIFFLE_SANITIZE)
  # They are no part of the product, and the tests run them under the sanitizers.
  set(unchecked -O2 -fno-sanitize=all)
endif()
target_compile_options(riffle_plain_rules PRIVATE ${unchecked})

add_library(riffle_reference STATIC ${judges} $<TARGET_OBJECTS:riffle_plain_rules>)
target_include_directories(riffle_reference PUBLIC ..)
target_link_libraries(riffle_reference PUBLIC riffle_internals found::Random123 found::utf8proc m)
target_compile_options(riffle_reference PRIVATE ${unchecked})
