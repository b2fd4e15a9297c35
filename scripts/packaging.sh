# shellcheck shell=bash
# Sourced by the scripts that make packages: what they have in common.

# CI packages a quicker build than players get.
profile=${MODE4_PROFILE:-release}

version() { sed -n '/^version = /{s/[^"]*"\(.*\)"/\1/p;q}' Cargo.toml; }

# Where cargo puts what it builds in that profile: for $target if that is set, or else for this machine.
built_folder() { realpath -m "${CARGO_TARGET_DIR:-target}/${target:-}/${profile/#dev/debug}"; }

# Makes the folder $work, which goes when the script ends.
make_work_folder() {
    umask 022
    work=$(mktemp -d)
    trap 'rm -rf "$work"' EXIT
}

# Writes the standard input to a file, making its folder.
put() { install -D -m 644 /dev/stdin "$1"; }

# Puts the manual and the licences into the folder $1, for programs built for the target $2.
put_papers() {
    put "$1/LICENSE" <LICENSE
    scripts/licences mode4 "$2" | put "$1/THIRD-PARTY-LICENSES.txt"
    cp -r README.md docs "$1/"
    put "$1/languages/template.pot" <languages/template.pot
}

# Fills the folder $1 as /usr/share, with the help of the program $2.
put_shared_files() {
    local share=$1 mode4=$2
    put "$share/applications/mode4.desktop" <packaging/mode4.desktop
    put "$share/mime/packages/mode4.xml" <packaging/mode4.xml
    put "$share/icons/hicolor/128x128/apps/mode4.png" <packaging/mode4.png
    "$mode4" manual | gzip -9n | put "$share/man/man6/mode4.6.gz"
    ln -s mode4.6.gz "$share/man/man6/mconfig.6.gz"
    "$mode4" completions bash | put "$share/bash-completion/completions/mode4"
    "$mode4" completions zsh | put "$share/zsh/vendor-completions/_mode4"
    "$mode4" completions fish | put "$share/fish/vendor_completions.d/mode4.fish"
}
