// histogram.hsaco is this file, built without ROCm:
//   clang -x hip --offload-arch=gfx942 --offload-device-only --no-gpu-bundle-output \
//       -nogpulib -nogpuinc -O2 -cuid=histogram histogram.hip -o histogram.hsaco
__attribute__((constant)) int bin_width = 10;
__attribute__((device)) int bins[4];

extern "C" __attribute__((global)) void histogram(const int *values) {
  __atomic_fetch_add(&bins[values[__builtin_amdgcn_workitem_id_x()] / bin_width], 1, __ATOMIC_RELAXED);
}
