# shellcheck shell=bash
# Sourced by the scripts that check the page. Building and running Vedette need none of this.

# shellcheck source=tools/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/setup.sh"

cd "$root" || exit
command -v npm >/dev/null || install_packages nodejs npm
[[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --no-audit --no-fund >&2
