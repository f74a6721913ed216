// The baselines of varied.cl. Each has the name and the arguments of its kernel.
#include <math.h>
#include <stdint.h>
#include <string.h>

typedef uint32_t uint;

void dgemm_tiled(const double *a, const double *b, double *c, uint n) {
  for (long i = 0; i < n; i++)
    for (long k = 0; k < n; k++) {
      double factor = a[i * n + k];
      for (long j = 0; j < n; j++) c[i * n + j] = fma(factor, b[k * n + j], c[i * n + j]);
    }
}

void packed_f16(const _Float16 *in, _Float16 *out, uint n) {
  for (long i = 0; i < 2L * n; i++) {
    _Float16 y = in[i];
    for (uint r = 0; r < 32; r++) y = (_Float16)(y * 0.75f) + in[i];
    out[i] = y;
  }
}

void fp8_dot(const uint8_t *a, const uint8_t *b, float *out, uint n) {
  float value[256];
  for (int code = 0; code < 256; code++) {
    int exponent = code >> 3 & 15;
    value[code] = ldexpf((code & 7) + (exponent ? 8 : 0), (exponent ? exponent : 1) - 11) * (code & 128 ? -1 : 1);
  }
  for (long row = 0; row < 8; row++)
    for (long i = 0; i < 4L * n; i++) out[i / 4] += value[a[4 * row * n + i]] * value[b[4 * row * n + i]];
}

void unaligned(const uint8_t *in, uint8_t *out, uint n) {
  for (long i = 0; i < n; i++) {
    uint word;
    memcpy(&word, in + 4 * i + 1, 4);
    word++;
    memcpy(out + 4 * i + 3, &word, 4);
  }
}

void scatter(const uint *index, uint *out, uint n) {
  for (long i = 0; i < n; i++) out[index[i]] = i;
}

void transpose(const float *in, float *out, uint n) {
  for (long top = 0; top < n; top += 32)
    for (long left = 0; left < n; left += 32)
      for (long x = left; x < left + 32; x++)
        for (long y = top; y < top + 32; y++) out[x * n + y] = in[y * n + x];
}

void stencil(const float *in, float *out, uint n) {
  for (long y = 1; y < n - 1; y++)
    for (long i = y * n + 1; i < (y + 1) * n - 1; i++)
      out[i] = (in[i - 1] + in[i + 1] + in[i - n] + in[i + n]) * 0.25f - in[i];
}

void softmax(const float *in, float *out, uint rows) {
  for (long start = 0; start < 1024L * rows; start += 1024) {
    float top = -INFINITY, sum = 0;
    for (long i = start; i < start + 1024; i++) top = fmaxf(top, in[i]);
    for (long i = start; i < start + 1024; i++) sum += out[i] = exp2f(in[i] - top);
    for (long i = start; i < start + 1024; i++) out[i] /= sum;
  }
}

void nbody(const float *bodies, float *pull, uint n) {
  for (long j = 0; j < n; j++)
    for (long i = 0; i < n; i++) {
      const float *other = bodies + 4 * j, *me = bodies + 4 * i;
      float x = other[0] - me[0], y = other[1] - me[1], z = other[2] - me[2];
      float inverse = 1 / sqrtf(fmaf(x, x, fmaf(y, y, fmaf(z, z, 0.5f))));
      pull[i] = fmaf(inverse * inverse, inverse, pull[i]);
    }
}

void collatz(uint *out, uint n) {
  for (long i = 0; i < n; i++) {
    uint steps = 0;
    for (uint64_t x = i + 1; x != 1; steps++) x = x & 1 ? 3 * x + 1 : x / 2;
    out[i] = steps;
  }
}

void spmv(const uint *starts, const uint *columns, const float *values, const float *x, float *y, uint n) {
  for (long row = 0; row < n; row++) {
    float sum = 0;
    for (long j = starts[row]; j < starts[row + 1]; j++) sum = fmaf(values[j], x[columns[j]], sum);
    y[row] = sum;
  }
}
