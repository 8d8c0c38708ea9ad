# Sourced by the other scripts: system packages, then an environment with locked dependencies.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
venv=$root/.venv
# The game and its tests start many processes, and each would compile the package anew.
unset PYTHONDONTWRITEBYTECODE

if [ "$(uname)" != Linux ]; then
    echo "These scripts are for Linux. README.md has the install for Windows and macOS." >&2
    exit 1
fi

install_system_packages() {
    command -v dpkg-query >/dev/null || return 0
    local missing=() package as_root=()
    for package in "$@"; do
        dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing these system packages: ${missing[*]}" >&2
    [ "$(id -u)" = 0 ] || as_root=(sudo)
    # Two scripts may run side by side, and apt refuses the second rather than wait.
    local in_turn=(flock --close "$root/scripts/setup.sh" "${as_root[@]}")
    # Standard input is left for the game.
    "${in_turn[@]}" apt-get update -qq </dev/null >&2 || true
    "${in_turn[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends -o DPkg::Lock::Timeout=600 \
        "${missing[@]}" </dev/null >/dev/null
}

# Takes the name of a file in scripts/locks.
install_python_packages() {
    local python=${PYTHON:-python3} lock=$root/scripts/locks/$1.txt stamp=$venv/installed-$1
    local wanted
    wanted=$(echo "$root" | cat - "$lock" "$root/pyproject.toml" | cksum)
    [ "$(cat "$stamp" 2>/dev/null)" != "$wanted" ] || return 0
    if ! "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))'; then
        echo "voicegame needs Python 3.11 or later. Set PYTHON to choose an interpreter." >&2
        return 1
    fi
    "$python" -c 'import ensurepip' 2>/dev/null || install_system_packages python3-venv
    echo "Installing Python packages into .venv. This takes a minute, once." >&2
    "$venv/bin/python" -m pip --version >/dev/null 2>&1 || "$python" -m venv "$venv"
    "$venv/bin/python" -m pip install --quiet --no-deps -r "$lock" </dev/null >&2
    "$venv/bin/python" -m pip install --quiet --no-deps --editable "$root" </dev/null >&2
    echo "$wanted" >"$stamp"
}

sound_packages=(espeak-ng libportaudio2 libasound2-plugins libatomic1)
room_packages=(pulseaudio pulseaudio-utils flite speech-dispatcher strace iproute2)
wine_packages=(wine wine64)
browser_packages=(chromium fonts-dejavu-core fonts-nanum)
reader_packages=(
    orca at-spi2-core speech-dispatcher-espeak-ng procps brltty brltty-x11 python3-brlapi
    xvfb xauth dbus-x11 openbox xdotool xfce4-terminal
)
