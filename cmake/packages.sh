# shellcheck shell=bash
# What ./dev needs from the system, and how it gets it.

# Each line: the group that needs it, its Debian or Ubuntu package, and a proof that it is there.
# A proof is a program on the PATH, or a <header> that the compiler finds.
requirements() {
  cat <<'TABLE'
build g++ c++
build cmake cmake
build ninja-build ninja
build pkgconf pkg-config
build ccache ccache
build nodejs node
build npm npm
build boost <boost/url.hpp>
build libcli11-dev <CLI/CLI.hpp>
build libedit-dev <histedit.h>
build libfmt-dev <fmt/core.h>
build libqrcodegencpp-dev <qrcodegen/qrcodegen.hpp>
build libsodium-dev <sodium.h>
build libspdlog-dev <spdlog/spdlog.h>
build libsqlite3-dev <sqlite3.h>
build libssl-dev <openssl/ssl.h>
build nlohmann-json3-dev <nlohmann/json.hpp>
test doctest-dev <doctest/doctest.h>
test openssl openssl
test tmux tmux
test chromium chromium
lint clang-format-19 clang-format-19
lint clang-tidy-19 clang-tidy-19
lint shellcheck shellcheck
TABLE
}

is_present() {
  if [[ $1 == \<* ]]; then
    printf '#if !__has_include(%s)\n#error\n#endif\n' "$1" | c++ -E -x c++ - &>/dev/null
  else
    command -v "$1" >/dev/null
  fi
}

missing_packages() {
  local group package proof
  while read -r group package proof; do
    if [[ " $* " == *" $group "* ]] && ! is_present "$proof"; then
      echo "$package"
    fi
  done < <(requirements)
}

# Debian 12's default Boost is too old, so there the package has the version in its name.
boost_package() {
  local version
  version=$(apt-cache policy libboost-dev | awk '/Candidate/ { print $2 }')
  if dpkg --compare-versions "$version" ge 1.81; then
    echo libboost-dev
  else
    echo libboost1.81-dev
  fi
}

# need_packages GROUP…
need_packages() {
  local missing as_root=()
  missing=$(missing_packages "$@" | xargs)
  [[ -z $missing ]] && return
  if ! command -v apt-get >/dev/null; then
    echo "dev: install your system's equivalents of these Debian packages, then run this again:" >&2
    echo "  ${missing/boost/libboost-dev (1.81 or later)}" >&2
    exit 1
  fi
  ((EUID != 0)) && as_root=(sudo)
  echo "dev: installing with apt-get: $missing" >&2
  "${as_root[@]}" apt-get update -qq >&2
  read -ra packages <<<"${missing/boost/$(LC_ALL=C boost_package)}"
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${packages[@]}" >&2
}

need_node_modules() {
  [[ ${root:?}/node_modules/.package-lock.json -nt $root/package-lock.json ]] && return
  echo "dev: installing the npm packages in package-lock.json into node_modules" >&2
  (cd "$root" && npm ci --no-audit --no-fund >&2)
}
