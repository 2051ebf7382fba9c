warren_layer(win32 USES base maze rules paper formats store audio app cli)
target_include_directories(warren_win32 PUBLIC src/win32 res)
target_compile_definitions(warren_win32 PUBLIC UNICODE _UNICODE NOMINMAX WIN32_LEAN_AND_MEAN
                           WINVER=0x0A00 _WIN32_WINNT=0x0A00)
target_link_libraries(warren_win32 PUBLIC dwmapi gdi32 imm32 msimg32 ole32 oleacc
                      oleaut32 shell32 user32 usp10 uuid windowscodecs winmm)
if(NOT MSVC)
    # COM's interfaces have no virtual destructor, by design.
    target_compile_options(warren_win32 PRIVATE -Wno-non-virtual-dtor)
endif()

if(MINGW)
    # The exe must stay within 8 MB, so what only hands the heavy work on is built for size. That is
    # all of the app but the files that loop over pixels.
    foreach(layer store cli app)
        target_compile_options(warren_${layer} PRIVATE -Os)
    endforeach()
    get_target_property(app_sources warren_app SOURCES)
    set(pixel_sources ${app_sources})
    set(of_pixels "/src/app/drawing/|/(ray_caster|inside_art|sky|minimap|shaped_minimap)\\.cpp$")
    list(FILTER pixel_sources INCLUDE REGEX ${of_pixels})
    list(FILTER app_sources EXCLUDE REGEX ${of_pixels})
    add_library(warren_pixels OBJECT ${pixel_sources})
    target_include_directories(warren_pixels PRIVATE include src/app)
    target_compile_options(warren_pixels PRIVATE -O3)
    set_target_properties(warren_app PROPERTIES SOURCES "${app_sources};$<TARGET_OBJECTS:warren_pixels>")
endif()

# An object library, so that the tests and benchmarks draw with the exe's own bitmaps.
enable_language(RC)
file(GLOB resource_files CONFIGURE_DEPENDS res/bitmaps/*.bmp res/warren.ico res/warren.manifest)
set_source_files_properties(res/warren.rc PROPERTIES OBJECT_DEPENDS "${resource_files}")
add_library(warren_resources OBJECT res/warren.rc)
set_target_properties(warren_resources PROPERTIES COMPILE_OPTIONS "" LINKER_LANGUAGE CXX)
target_include_directories(warren_resources PRIVATE res)
target_compile_definitions(warren_resources PRIVATE VERSION_MAJOR=${PROJECT_VERSION_MAJOR}
                           VERSION_MINOR=${PROJECT_VERSION_MINOR}
                           VERSION_PATCH=${PROJECT_VERSION_PATCH})
target_link_libraries(warren_win32 INTERFACE warren_resources $<TARGET_OBJECTS:warren_resources>)
target_link_options(warren_win32 INTERFACE $<$<CXX_COMPILER_ID:MSVC>:/MANIFEST:NO>)

add_executable(warren WIN32 src/win32/main.cpp)
target_link_libraries(warren PRIVATE warren_win32)
if(MINGW)
    # Sections that start on a page are mapped as they are used, not read before the start.
    target_link_options(warren PRIVATE -municode -Wl,--file-alignment=4096)
endif()

# warren.com, for shells. It links none of the game.
add_executable(win32_launcher src/win32/launcher/main.cpp)
set_target_properties(win32_launcher PROPERTIES OUTPUT_NAME warren SUFFIX .com PDB_NAME launcher)
target_compile_definitions(win32_launcher PRIVATE
                           $<TARGET_PROPERTY:warren_win32,INTERFACE_COMPILE_DEFINITIONS>)
target_link_options(win32_launcher PRIVATE $<$<CXX_COMPILER_ID:MSVC>:/INCREMENTAL:NO>)
add_dependencies(warren win32_launcher)

install(TARGETS warren win32_launcher DESTINATION .)
install(FILES LICENSE README.md README.zh-CN.md CHANGELOG.md DESTINATION .)
install(DIRECTORY docs DESTINATION .)
set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME warren-${PROJECT_VERSION})
include(CPack)
