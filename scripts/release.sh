# shellcheck shell=bash
# Installing and packaging. cmake/Install.cmake says what goes where.

build_release() {
  build_programs
  build default railhead_whole_engine
  build_client
}

# install_in PREFIX
install_in() {
  local prefix
  [[ -n $1 ]] || die "install needs a folder, such as /usr/local"
  prefix=$(cd "$CALLED_FROM" && realpath -m -- "$1")
  build_release
  cmake --install build --prefix "$prefix" --strip >/dev/null
  say "Installed; '$prefix/bin/railhead-local up' starts it"
}

# Prints the packages' paths.
make_packages() {
  need packaging
  build_release
  rm -rf build/packages
  (umask 022 && cpack --config build/CPackConfig.cmake -B build/packages >&2)
  rm -rf build/packages/_CPack_Packages
  ls -d "$PWD"/build/packages/*.deb
}
