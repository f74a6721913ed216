// Workloads of other kinds than those in standard.cl: other number formats, awkward accesses, divergence.
#include "gpu.h"

kernel BLOCK(16, 16, 1) void dgemm_tiled(global const double *a, global const double *b, global double *c, uint n) {
  local double tile_a[16][16], tile_b[16][16];
  uint x = LOCAL_ID(x), y = LOCAL_ID(y), column = GLOBAL_ID(x), row = GLOBAL_ID(y);
  double sum = 0;
  for (uint base = 0; base < n; base += 16) {
    tile_a[y][x] = a[row * n + base + x];
    tile_b[y][x] = b[(base + y) * n + column];
    sync_group();
    for (uint k = 0; k < 16; k++) sum = FMA(tile_a[y][k], tile_b[k][x], sum);
    sync_group();
  }
  c[row * n + column] = sum;
}

kernel void packed_f16(global const half2 *in, global half2 *out, uint n) {
  half2 x = in[GLOBAL_ID(x)], y = x;
  for (uint r = 0; r < 32; r++) y = y * (half)0.75f + x;
  out[GLOBAL_ID(x)] = y;
}

kernel void fp8_dot(global const uint *a, global const uint *b, global float *out, uint n) {
  float sum = 0;
  for (uint i = GLOBAL_ID(x); i < 8 * n; i += n) {
    float2 low = __builtin_amdgcn_cvt_pk_f32_fp8(a[i], false) * __builtin_amdgcn_cvt_pk_f32_fp8(b[i], false);
    float2 high = __builtin_amdgcn_cvt_pk_f32_fp8(a[i], true) * __builtin_amdgcn_cvt_pk_f32_fp8(b[i], true);
    sum = sum + low.x + low.y + high.x + high.y;
  }
  out[GLOBAL_ID(x)] = sum;
}

kernel void unaligned(global const uchar *in, global uchar *out, uint n) {
  typedef uint loose __attribute__((aligned(1)));
  uint i = GLOBAL_ID(x);
  *(global loose *)(out + 4 * i + 3) = *(global const loose *)(in + 4 * i + 1) + 1;
}

kernel void scatter(global const uint *index, global uint *out, uint n) {
  out[index[GLOBAL_ID(x)]] = GLOBAL_ID(x);
}

kernel BLOCK(32, 8, 1) void transpose(global const float *in, global float *out, uint n) {
  local float tile[32][33];
  uint x = LOCAL_ID(x), y = LOCAL_ID(y), left = GROUP_ID(x) * 32, top = GROUP_ID(y) * 32;
  for (uint j = y; j < 32; j += 8) tile[j][x] = in[(top + j) * n + left + x];
  sync_group();
  for (uint j = y; j < 32; j += 8) out[(left + j) * n + top + x] = tile[x][j];
}

kernel void stencil(global const float *in, global float *out, uint n) {
  uint x = GLOBAL_ID(x), y = GLOBAL_ID(y), i = y * n + x;
  if (x == 0 || y == 0 || x == n - 1 || y == n - 1) return;
  out[i] = (in[i - 1] + in[i + 1] + in[i - n] + in[i + n]) * 0.25f - in[i];
}

// One wave for each row of 1,024.
kernel BLOCK(64, 1, 1) void softmax(global const float *in, global float *out, uint rows) {
  uint t = LOCAL_ID(x), start = GROUP_ID(x) * 1024 + t;
  float row[16], top = -INFINITY, sum = 0;
  for (uint j = 0; j < 16; j++) top = __builtin_fmaxf(top, row[j] = in[start + 64 * j]);
  for (uint step = 32; step; step >>= 1) top = __builtin_fmaxf(top, as_float(from_lane(as_uint(top), t ^ step)));
  for (uint j = 0; j < 16; j++) sum += row[j] = __builtin_amdgcn_exp2f(row[j] - top);
  for (uint step = 32; step; step >>= 1) sum += as_float(from_lane(as_uint(sum), t ^ step));
  for (uint j = 0; j < 16; j++) out[start + 64 * j] = row[j] / sum;
}

kernel void nbody(global const float4 *bodies, global float *pull, uint n) {
  float4 me = bodies[GLOBAL_ID(x)];
  float sum = 0;
  for (uint j = 0; j < n; j++) {
    float4 d = bodies[j] - me;
    float inverse = __builtin_amdgcn_rsqf(FMA(d.x, d.x, FMA(d.y, d.y, FMA(d.z, d.z, 0.5f))));
    sum = FMA(inverse * inverse, inverse, sum);
  }
  pull[GLOBAL_ID(x)] = sum;
}

kernel void collatz(global uint *out, uint n) {
  uint steps = 0;
  for (ulong x = GLOBAL_ID(x) + 1; x != 1; steps++) x = x & 1 ? 3 * x + 1 : x / 2;
  out[GLOBAL_ID(x)] = steps;
}

kernel void spmv(global const uint *starts, global const uint *columns, global const float *values,
                 global const float *x, global float *y, uint n) {
  uint row = GLOBAL_ID(x);
  float sum = 0;
  for (uint j = starts[row]; j < starts[row + 1]; j++) sum = FMA(values[j], x[columns[j]], sum);
  y[row] = sum;
}
