# shellcheck shell=bash
# Sourced by the other scripts: finds the system packages that are missing, and installs them.

# shellcheck disable=SC2034
WINDOW_TEST_PACKAGES=(
    xvfb openbox xdotool x11-xkb-utils xclip tk tkdnd dbus-daemon dbus-bin weston xwayland
)

has_program() { command -v "$1" >/dev/null; }

has_library() { PATH=$PATH:/sbin:/usr/sbin ldconfig -p 2>/dev/null | grep "$1" >/dev/null; }

# Whether this machine has what a Debian package would give it, however that was installed.
has_package() {
    case $1 in
        libc6-dev) cc -E -include stdio.h - </dev/null >/dev/null 2>&1 ;;
        gcc) has_program cc ;;
        libasound2-dev) pkg-config --exists alsa 2>/dev/null ;;
        libudev-dev) pkg-config --exists libudev 2>/dev/null ;;
        libx11-6) has_library libX11.so.6 ;;
        libxcursor1) has_library libXcursor.so.1 ;;
        lld) has_program wasm-ld ;;
        xvfb) has_program Xvfb ;;
        x11-xkb-utils) has_program setxkbmap ;;
        xwayland) has_program Xwayland ;;
        tk) has_program wish ;;
        tkdnd) compgen -G '/usr/lib*/tkdnd*' >/dev/null || compgen -G '/usr/lib*/tcl*/tkdnd*' >/dev/null ;;
        dbus-bin) has_program dbus-monitor ;;
        gcc-mingw-w64-x86-64-win32) has_program x86_64-w64-mingw32-gcc ;;
        wine64) has_program wine ;;
        libglib2.0-bin) has_program gio ;;
        desktop-file-utils) has_program desktop-file-validate ;;
        shared-mime-info) has_program update-mime-database ;;
        retroarch-dev) [ -f /usr/include/libretro-common/libretro.h ] ;;
        dpkg-dev) has_program dpkg-shlibdeps ;;
        sgt-puzzles) PATH=$PATH:/usr/games has_program sgt-mines ;;
        *) has_program "$1" ;;
    esac
}

# Gets what building and playing need, and the Debian packages given as arguments.
need_packages() {
    has_program cargo || PATH=$PATH:${CARGO_HOME:-$HOME/.cargo}/bin
    if ! has_program cargo; then
        echo "mode4 needs Rust, from https://rustup.rs" >&2
        exit 1
    fi
    [ "$(uname)" = Linux ] || return 0

    local package missing=()
    for package in gcc libc6-dev pkg-config libasound2-dev libudev-dev libx11-6 libxcursor1 "$@"; do
        has_package "$package" || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0

    if ! has_program apt-get; then
        echo "mode4 needs what Debian calls: ${missing[*]}" >&2
        echo "Install your system's packages for them, and run this again." >&2
        exit 1
    fi
    local as_root=(env DEBIAN_FRONTEND=noninteractive)
    if [ "$(id -u)" != 0 ]; then
        if ! has_program sudo; then
            echo "mode4 needs system packages. As root, run: apt-get install ${missing[*]}" >&2
            exit 1
        fi
        as_root=(sudo "${as_root[@]}")
    fi
    echo "Installing the system packages that mode4 lacks: ${missing[*]}" >&2
    # One stale source fails the update, but seldom the install. Stdin may hold a script to play.
    "${as_root[@]}" apt-get update -qq </dev/null >&2 || true
    "${as_root[@]}" apt-get install -qq -y --no-install-recommends "${missing[@]}" </dev/null >&2
}
