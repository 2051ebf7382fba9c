warren_layer(win32 USES base maze rules formats store audio app cli)
target_include_directories(warren_win32 PUBLIC src/win32 res)
target_compile_definitions(warren_win32 PUBLIC UNICODE _UNICODE NOMINMAX WIN32_LEAN_AND_MEAN
                           WINVER=0x0A00 _WIN32_WINNT=0x0A00)
target_link_libraries(warren_win32 PUBLIC comdlg32 gdi32 imm32 msimg32 ole32 shell32 user32 uuid
                      windowscodecs winmm)
