#include <windows.h>

#include <cstdlib>
#include <string>
#include <vector>

#include "desktop_shell.hpp"
#include "unicode.hpp"

int WINAPI wWinMain(HINSTANCE, HINSTANCE, PWSTR, int) {
    std::vector<std::string> arguments;
    for (int i = 1; i < __argc; ++i) arguments.push_back(warren::narrow(__wargv[i]));
    warren::DesktopShell shell;
    return warren::run_command_line(arguments, shell);
}
