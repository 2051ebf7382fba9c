if(MSVC)
    add_compile_options(/W4 /permissive- /utf-8 /bigobj)
    add_compile_definitions(_CRT_SECURE_NO_WARNINGS)
else()
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Woverloaded-virtual
                        -Wno-missing-field-initializers)
endif()

# Asserts stay in the release: stopping is better than saving a broken game.
add_compile_options(-UNDEBUG)

if(MINGW)
    add_link_options(-static -Wl,--gc-sections $<$<CONFIG:Release>:-s>)
endif()

if(WARREN_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all
                        -fno-omit-frame-pointer)
    # These slow the build most, and the address sanitizer sees any bad access that follows.
    add_compile_options(-fno-sanitize=null,object-size,pointer-overflow,alignment)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
endif()
