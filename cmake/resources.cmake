# warren_embed_text(TARGET folder...) compiles the files of those folders of res/ into TARGET, so
# that strings, maps and tunes reach the portable layers and their native tests as they do the exe.
function(warren_embed_text target)
    list(TRANSFORM ARGN REPLACE "(.+)" "${PROJECT_SOURCE_DIR}/res/\\1/*" OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${patterns})
    set(script ${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
    set(output ${PROJECT_BINARY_DIR}/generated/embedded_text.cpp)
    # In a file, because Windows' shell takes no command longer than 8,191 characters.
    set(list ${PROJECT_BINARY_DIR}/generated/embedded_files.txt)
    file(GENERATE OUTPUT ${list} CONTENT "${files}")
    add_custom_command(
        OUTPUT ${output}
        COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR}/res -DLIST=${list}
                -DOUTPUT=${output} -P ${script}
        DEPENDS ${files} ${list} ${script}
        VERBATIM)
    target_sources(${target} PRIVATE ${output})
    set_source_files_properties(${output} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
