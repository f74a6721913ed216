#include "hip.h"

KERNEL saxpy(float a, const float *x, float *y, int n) {
  int i = GROUP * __builtin_amdgcn_workgroup_size_x() + ITEM;
  if (i < n) y[i] += a * x[i];
}
