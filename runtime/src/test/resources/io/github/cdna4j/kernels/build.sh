#!/usr/bin/env bash
# Rebuilds the code objects beside this script, with clang 22 and its lld.
set -euo pipefail
cd "$(dirname "$0")"
clang=${CLANG:-clang-22}
hip() { "$clang" -xhip -nogpulib -nogpuinc -O2 -cuid=1 -fno-ident -fgpu-allow-device-init "$@"; }
bundle() { hip --offload-device-only "$@"; }
device() { bundle --no-gpu-bundle-output --offload-arch=gfx942 "$@"; }
direct() { "$clang" --target=amdgcn-amd-amdhsa -mcpu=gfx942 "$@"; }
opencl() { direct -cl-std=CL2.0 -nogpulib -O2 -fno-ident "$@"; }
three=(--offload-arch=gfx90a --offload-arch=gfx942 --offload-arch=gfx950)

device saxpy.hip -o saxpy.hsaco
device saxpy.hip -mcode-object-version=4 -o saxpy-v4.hsaco
device saxpy.hip -mcode-object-version=5 -mllvm -amdgpu-kernarg-preload-count=16 -o saxpy-v5-preload.hsaco
bundle saxpy.hip --offload-arch=gfx9-4-generic -o saxpy-generic.bundle
bundle saxpy.hip --offload-arch=gfx942:sramecc+:xnack+ --offload-arch=gfx942:sramecc-:xnack- -o saxpy-features.bundle
bundle saxpy.hip "${three[@]}" --offload-compress --offload-compression-level=19 -o saxpy-compressed.bundle
bundle saxpy.hip --no-gpu-bundle-output --offload-arch=gfx90a -o saxpy-gfx90a.hsaco
hip saxpy.hip --offload-arch=gfx942 -c -o saxpy-host.o
hip saxpy.hip --offload-arch=gfx942 -fgpu-rdc -c -o saxpy-bitcode.o
device saxpy.hip -S -o - | direct -xassembler -c - -o saxpy.o

device program.hip -o program.hsaco
device program.hip -O0 -o program-O0.hsaco
device program.hip -S -o - | direct -xassembler -c - -o program.o

# A host library of two source files, so of two bundles.
hip saxpy.hip --offload-arch=gfx942 -fPIC -c -o first.tmp
hip program.hip --offload-arch=gfx942 --offload-compress -cuid=2 -fPIC -c -o second.tmp
"$clang" -fuse-ld=lld -shared -nostdlib -s first.tmp second.tmp -o library.so
rm first.tmp second.tmp

opencl dispatch.cl -o dispatch.hsaco
opencl refused.cl -mcpu=gfx942:sramecc- -o no-ecc.hsaco
opencl refused.cl -DUNDEFINED -c -o undefined.o
direct handwritten.s -c -o handwritten.o
direct constructors.c -nogpulib -O2 -fno-ident -fvisibility=protected -c -o constructors.o
chmod -x ./*.hsaco ./*.so
