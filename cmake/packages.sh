# shellcheck shell=bash
# What ./dev needs from the system, and how it gets it.

# Each line: the group that needs it, its Debian or Ubuntu package, and a proof that it is there.
# A proof is a program on the PATH, a /file, or a <header> or library.so that the compiler finds.
# Where a|b is written, either proof will do, and the first package that the system has is taken.
requirements() {
  cat <<'TABLE'
build g++ c++
build cmake cmake
build ninja-build ninja
build pkgconf pkg-config
build ccache ccache
build nodejs node
build npm npm
build boost libboost_url.so
build libcli11-dev <CLI/CLI.hpp>
build libcmark-dev <cmark.h>
build libcurl4-openssl-dev <curl/curl.h>
build libedit-dev <histedit.h>
build libfmt-dev <fmt/core.h>
build libicu-dev <unicode/ucsdet.h>
build liblemon-dev <lemon/matching.h>
build libqrcodegencpp-dev <qrcodegen/qrcodegen.hpp>
build libnats-dev <nats/nats.h>
build libpng-dev <png.h>
build libpq-dev <postgresql/libpq-fe.h>
build libsodium-dev <sodium.h>
build libspdlog-dev <spdlog/spdlog.h>
build libsqlite3-dev <sqlite3.h>
build libssl-dev <openssl/ssl.h>
build libtomlplusplus-dev <toml++/toml.h>
build liburing-dev <liburing.h>
build libzip-dev <zip.h>
build nlohmann-json3-dev <nlohmann/json.hpp>
build zlib1g-dev <zlib.h>
package dpkg-dev dpkg-shlibdeps
package file file
deploy git git
deploy systemd systemd-analyze
test doctest-dev <doctest/doctest.h>
cluster libxml2-utils xmllint
bench sqlite3 sqlite3
test openssl openssl
test tmux tmux
test python3 python3
test chromium|chromium-browser chromium|chromium-browser|google-chrome
browsers firefox-esr|firefox firefox-esr|firefox
browsers webkit2gtk-driver|webkitgtk-webdriver WebKitWebDriver
browsers xvfb xvfb-run
browsers xauth xauth
fuzz doctest-dev <doctest/doctest.h>
fuzz clang-19 clang++-19
fuzz llvm-19 llvm-symbolizer-19
fuzz libclang-rt-19-dev /usr/lib/llvm-19/lib/clang/19/include/fuzzer/FuzzedDataProvider.h
lint clang-format-19 clang-format-19
lint clang-tidy-22|clang-tidy-19 clang-tidy-22|clang-tidy-19
lint shellcheck shellcheck
lint flake8 flake8
lint mypy mypy
TABLE
}

is_present() {
  if [[ $1 == *'|'* ]]; then
    is_present "${1%%|*}" || is_present "${1#*|}"
  elif [[ $1 == \<* ]]; then
    printf '#if !__has_include(%s)\n#error\n#endif\n' "$1" | c++ -E -x c++ - &>/dev/null
  elif [[ $1 == *.so ]]; then
    [[ $(c++ -print-file-name="$1" 2>/dev/null) == /* ]]
  elif [[ $1 == /* ]]; then
    [[ -e $1 ]]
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

# The package of Boost.URL, which brings all of Boost's headers. Debian 12's default Boost is too
# old to have one.
boost_package() {
  local version
  version=$(apt-cache policy libboost-dev | awk '/Candidate/ { print $2 }' | cut -d. -f1,2)
  dpkg --compare-versions "$version" ge 1.81 || version=1.81
  echo "libboost-url$version-dev"
}

# package_to_install a|b: the first that apt can install, or else the last, for apt to refuse.
package_to_install() {
  local name
  if [[ $1 == boost ]]; then
    LC_ALL=C boost_package
    return
  fi
  for name in ${1//|/ }; do
    [[ $(LC_ALL=C apt-cache policy "$name") =~ Candidate:\ [0-9] ]] && break
  done
  echo "$name"
}

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

update_package_lists() {
  [[ -n ${lists_are_fresh:-} ]] || as_root apt-get update -qq >&2
  lists_are_fresh=yes
}

# need_packages GROUP…
need_packages() {
  local missing wanted packages=()
  missing=$(missing_packages "$@" | xargs)
  [[ -z $missing ]] && return
  if ! command -v apt-get >/dev/null; then
    echo "dev: install your system's equivalents of these Debian packages, then run this again:" >&2
    echo "  ${missing/boost/libboost-url-dev (1.81 or later)}" >&2
    exit 1
  fi
  update_package_lists
  for wanted in $missing; do
    packages+=("$(package_to_install "$wanted")")
  done
  echo "dev: installing with apt-get: ${packages[*]}" >&2
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${packages[@]}" >&2
}

# The package that holds a program. Only newer systems have promtool apart from Prometheus.
package_of_tool() {
  if [[ $1 == promtool ]]; then
    package_to_install 'promtool|prometheus'
  elif [[ $1 == postgres ]]; then
    apt-cache depends postgresql | grep -o 'postgresql-[0-9][0-9]*$'
  else
    echo "$1"
  fi
}

# Debian keeps PostgreSQL's programs off the PATH, installed or unpacked.
add_postgres_to_path() {
  local program
  for program in {,"$1"}/usr/lib/postgresql/*/bin/postgres; do
    if [[ -x $program ]] && ! is_present postgres; then
      PATH=$PATH:${program%/*}
    fi
  done
}

# need_tools PROGRAM…. Installing these would start servers on this machine, so they are only
# unpacked.
need_tools() {
  local tool folder=${root:?}/build/tools
  export PATH=$PATH:$folder/usr/bin:$folder/usr/sbin
  for tool in "$@"; do
    add_postgres_to_path "$folder"
    is_present "$tool" && continue
    echo "dev: unpacking $tool from its Debian package into build/tools" >&2
    update_package_lists
    mkdir -p "$folder"
    (cd "$folder" && apt-get download -qq -o APT::Sandbox::User=root "$(package_of_tool "$tool")")
    dpkg-deb --extract "$folder"/*.deb "$folder"
    rm "$folder"/*.deb
  done
  add_postgres_to_path "$folder"
}

need_node_modules() {
  [[ ${root:?}/node_modules/.package-lock.json -nt $root/package-lock.json ]] && return
  echo "dev: installing the npm packages in package-lock.json into node_modules" >&2
  (cd "$root" && npm ci --no-audit --no-fund >&2)
}
