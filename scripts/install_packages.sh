#!/bin/bash
# Installs Debian packages, as root, without the system-wide PostgreSQL and Prometheus that they
# would start: ./dev runs private ones. A server that was installed before is left as it is.
set -euo pipefail
export DEBIAN_FRONTEND=noninteractive PATH=$PATH:/usr/sbin:/sbin

readonly POLICY=/usr/sbin/policy-rc.d
readonly NO_CLUSTER=/etc/postgresql-common/createcluster.d/railhead-install.conf
packages=("$@")
temporary_files=()
trap 'rm -f "${temporary_files[@]}"' EXIT

installing() { [[ " ${packages[*]} " == *" $1 "* ]]; }

if installing postgresql; then
  temporary_files+=("$NO_CLUSTER")
  mkdir -p "$(dirname "$NO_CLUSTER")"
  echo 'create_main_cluster = false' >"$NO_CLUSTER"
fi
if installing prometheus && [[ ! -e $POLICY && ! -L $POLICY ]]; then
  temporary_files+=("$POLICY")
  cat >"$POLICY" <<'EOF'
#!/bin/sh
# Left by Railhead's ./dev only while it installs packages.
case "$*" in *prometheus*) exit 101 ;; esac
EOF
  chmod 755 "$POLICY"
fi

# One unreachable third-party source should not stop an install from Debian's own.
apt-get update -qq || echo "Some package lists could not be refreshed; trying with the rest."
apt-get install -y -q --no-install-recommends -o DPkg::Lock::Timeout=300 "${packages[@]}"

if installing prometheus; then
  update-rc.d prometheus disable
  echo "Debian's own prometheus service is disabled; 'systemctl enable --now prometheus' starts it."
fi
