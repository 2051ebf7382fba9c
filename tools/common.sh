# shellcheck shell=bash
# Shared by the scripts beside it: installing packages, building, testing, and the Wine prefix.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

export WINEPREFIX=${WARREN_WINEPREFIX:-$root/build/wine}
export WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe=" LANG=C.UTF-8

# Installs those of the named Debian packages that are missing.
need() {
    local package missing=() as_root=()
    for package; do
        if [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) != installed ]]; then
            missing+=("$package")
        fi
    done
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || as_root=(sudo)
    echo "Installing ${missing[*]}" >&2
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# shellcheck disable=SC2034  # The scripts beside this one use these.
{
    cross_packages=(cmake ninja-build g++-mingw-w64-x86-64-posix catch2)
    native_packages=(clang libclang-rt-14-dev qpdf poppler-utils)
    lint_packages=(git clang-format clang-tidy-22 shellcheck mypy flake8)
    wine_packages=(wine wine64 fonts-wine fonts-liberation fonts-wqy-microhei)
    display_packages=(xvfb openbox xdotool x11-utils imagemagick)
    window_test_packages=(python3 xclip x11-xkb-utils)
}

# build PRESET [TARGET...]
build() {
    local preset=$1
    shift
    (cd "$root" && cmake --preset "$preset" --log-level=WARNING >/dev/null)
    cmake --build "$root/build/$preset" --parallel "$(nproc)" --target "${@:-all}"
}

# run_tests [CTEST_OPTION...] is one CTest run over the tests of both builds.
run_tests() {
    printf 'subdirs(%s)\n' native windows >"$root/build/CTestTestfile.cmake"
    ctest --test-dir "$root/build" --parallel "$(nproc)" --output-on-failure --no-tests=error "$@"
}

# Wine shows Chinese as boxes until the prefix links a font that has it.
prepare_wine() {
    [[ -e $WINEPREFIX/ready ]] && return
    mkdir -p "$WINEPREFIX"
    (
        flock 9
        [[ -e $WINEPREFIX/ready ]] && exit
        unset DISPLAY
        wineboot --init
        for font in "Segoe UI" Tahoma "Microsoft YaHei UI"; do
            wine reg add 'HKLM\Software\Microsoft\Windows NT\CurrentVersion\FontLink\SystemLink' \
                /v "$font" /t REG_MULTI_SZ /d 'wqy-microhei.ttc,WenQuanYi Micro Hei' /f
            wine reg add 'HKCU\Software\Wine\Fonts\Replacements' \
                /v "$font" /d 'WenQuanYi Micro Hei' /f
        done
        wineserver --wait
        touch "$WINEPREFIX/ready"
    ) 9>"$WINEPREFIX.lock" >/dev/null 2>&1 </dev/null
}
