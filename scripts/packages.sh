# shellcheck shell=bash disable=SC2034
# The Debian packages that each job needs, and a function that installs the missing ones.

build_packages=(g++ cmake ninja-build pkg-config libfmt-dev nlohmann-json3-dev
  libboost-dev libutf8proc-dev libuchardet-dev libstb-dev librsvg2-dev libcairo2-dev libpango1.0-dev
  libhwy-dev libnauty2-dev fonts-dejavu-core fonts-materialdesignicons-webfont)
test_packages=(libgtest-dev libgmock-dev python3 minizinc flatzinc cadical poppler-utils
  parallel python3-ezdxf)
lint_packages=(git clang-19 clang-format-19 shellcheck python3-mypy python3-dev pybind11-dev)
sanitizer_packages=(clang-19 libclang-rt-19-dev llvm-19)
packaging_packages=(git file dpkg-dev man-db)
web_packages=(emscripten cmake ninja-build libfmt-dev nlohmann-json3-dev libboost-dev libstb-dev
  libhwy-dev libnauty2-dev xz-utils fonts-materialdesignicons-webfont)
web_test_packages=(chromium firefox-esr fonts-dejavu-core)
python_packages=(python3-dev pybind11-dev python3-pytest)
cluster_packages=(slurmctld slurmd slurm-client iproute2 parallel file)

install_packages() {
  local package missing=() as_root=()
  if ! command -v dpkg-query >/dev/null; then
    echo "Not a Debian system: make sure that you have the equivalents of: $*" >&2
    return 0
  fi
  for package in "$@"; do
    if [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) != installed ]]; then
      missing+=("$package")
    fi
  done
  ((${#missing[@]})) || return 0
  echo "Installing Debian packages: ${missing[*]}" >&2
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
      return 1
    fi
    as_root=(sudo)
  fi
  # Standard input and output belong to the command that runs next.
  "${as_root[@]}" apt-get update -qq </dev/null >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
    "${missing[@]}" </dev/null >&2
}
