// saxpy.hsaco is this file, built without ROCm:
//   clang -x hip --offload-arch=gfx942 --offload-arch=gfx950 --offload-device-only \
//       -nogpulib -nogpuinc -O2 -cuid=saxpy saxpy.hip -o saxpy.hsaco
extern "C" __attribute__((global)) void saxpy(float a, const float *x, float *y, int n) {
  int i = __builtin_amdgcn_workgroup_id_x() * __builtin_amdgcn_workgroup_size_x() + __builtin_amdgcn_workitem_id_x();
  if (i < n) {
    y[i] = a * x[i] + y[i];
  }
}
