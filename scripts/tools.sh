# shellcheck shell=bash
# Sourced from the project's root by serve, build and test. Written for bash 3.2, which macOS ships.

TRUNK_VERSION=0.21.14
SPLITTER_VERSION=0.2.4
WASM_TARGET=wasm32-unknown-unknown

export PATH="$PWD/node_modules/.bin:${CARGO_HOME:-$HOME/.cargo}/bin:$PATH"
export TRUNK_SKIP_VERSION_CHECK=true
# Trunk rejects the usual NO_COLOR=1.
if [ -n "${NO_COLOR:-}" ]; then export NO_COLOR=true; fi

announce() { printf '\n==> %s\n' "$1"; }
has() { command -v "$1" >/dev/null; }

# require PROGRAM ADVICE
require() {
  if ! has "$1"; then
    echo "error: $1 is not on PATH. $2" >&2
    exit 1
  fi
}

has_recent_trunk() {
  has trunk && printf 'trunk %s\n%s\n' "$TRUNK_VERSION" "$(trunk --version)" | sort -V -c 2>/dev/null
}

install_tools() {
  require cargo "Install Rust from https://rustup.rs."
  require npm "Install Node.js 20.19 or later from https://nodejs.org."

  if [ ! -d "$(rustc --print target-libdir --target "$WASM_TARGET")" ]; then
    announce "Installing Rust's WebAssembly target"
    rustup target add "$WASM_TARGET"
  fi

  if ! has_recent_trunk; then
    announce "Installing Trunk $TRUNK_VERSION (once; it takes several minutes)"
    cargo install --force --locked trunk --version "$TRUNK_VERSION"
  fi

  # The CLI reads only what the very same version of the library wrote.
  local bindgen
  bindgen=$(sed -n '/^name = "wasm-bindgen"$/{n;s/^version = "\(.*\)"$/\1/p;}' Cargo.lock)
  if [ "$(wasm-bindgen --version 2>/dev/null | cut -d ' ' -f 2)" != "$bindgen" ]; then
    announce "Installing the wasm-bindgen CLI $bindgen (once; it takes a few minutes)"
    # Its own lockfile may name crates that a mirror lacks, so take the newest that this Rust can build.
    # Its default feature is TLS for a test runner that we do not use. CI runs it once, so does not optimise it.
    CARGO_RESOLVER_INCOMPATIBLE_RUST_VERSIONS=fallback cargo install --force wasm-bindgen-cli --version "$bindgen" \
      --bin wasm-bindgen --no-default-features ${CI:+--debug}
  fi

  if ! cmp -s package-lock.json node_modules/.installed-lock.json; then
    announce "Installing Binaryen and the test tools from npm"
    npm ci --include=dev --loglevel=error
    cp package-lock.json node_modules/.installed-lock.json
  fi
}

# Only a release needs it. It runs for seconds, so it is not worth optimising.
install_splitter() {
  if ! cargo install --list | grep -x "wasm_split_cli_support v$SPLITTER_VERSION:" >/dev/null || ! has wasm-split-cli; then
    announce "Installing wasm-split $SPLITTER_VERSION (once; it takes about a minute)"
    cargo install --force --locked --debug wasm_split_cli_support --version "$SPLITTER_VERSION" --features build-binary
  fi
}
