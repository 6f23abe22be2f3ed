#!/usr/bin/env bash
# Installs the programs that the tests use as the other side, where they are missing and Debian's apt can be used.
set -euo pipefail

missing=()
command -v chromium >/dev/null || command -v google-chrome >/dev/null || missing+=(chromium)
[ "$(uname)" != Linux ] || [ -f /usr/share/glvnd/egl_vendor.d/50_mesa.json ] || missing+=(libegl1 libegl-mesa0 libgl1-mesa-dri)
command -v ffprobe >/dev/null || missing+=(ffmpeg)
command -v blender >/dev/null || missing+=(blender python3-numpy)
command -v nginx >/dev/null || [ -x /usr/sbin/nginx ] || missing+=(nginx-light)
command -v openssl >/dev/null || missing+=(openssl)
[ -d /usr/share/activemq ] || missing+=(activemq)
[ ${#missing[@]} -eq 0 ] && exit 0

if ! command -v apt-get >/dev/null; then
  echo "Some tests need these programs, and fail without them: ${missing[*]}" >&2
  exit 0
fi
as_root=()
[ "$(id -u)" -eq 0 ] || as_root=(sudo)
echo "Installing for the tests: ${missing[*]}"
"${as_root[@]}" apt-get update -qq
"${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "${missing[@]}" >/dev/null
