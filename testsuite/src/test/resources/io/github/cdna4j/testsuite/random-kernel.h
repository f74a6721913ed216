// What a RandomProgram needs, on the GPU and on the host. No operation here is undefined, given -fwrapv.
typedef signed char i8;
typedef unsigned char u8;
typedef short i16;
typedef unsigned short u16;
typedef int i32;
typedef unsigned u32;
typedef long i64;
typedef unsigned long u64;
typedef _Float16 f16;
typedef float f32;
typedef double f64;
typedef u8 u8x4 __attribute__((ext_vector_type(4)));
typedef i16 i16x2 __attribute__((ext_vector_type(2)));
typedef u16 u16x2 __attribute__((ext_vector_type(2)));
typedef f16 f16x2 __attribute__((ext_vector_type(2)));
typedef f32 f32x2 __attribute__((ext_vector_type(2)));
typedef u32 u32x8 __attribute__((ext_vector_type(8)));

#define AS(to, from, value) ((union { from f; to t; }){.f = (value)}).t
#define MIN __builtin_elementwise_min
#define MAX __builtin_elementwise_max
#define ABS __builtin_elementwise_abs
#define FMA __builtin_elementwise_fma

// C leaves the bits of a NaN open, so they must not reach an integer.
static u64 bits_f16(f16 x) { return x == x ? AS(u16, f16, x) : 1; }
static u64 bits_f32(f32 x) { return x == x ? AS(u32, f32, x) : 1; }
static u64 bits_f64(f64 x) { return x == x ? AS(u64, f64, x) : 1; }

// Most are of a size that keeps arithmetic finite. The rest are any bits but a NaN's.
static f16 make_f16(u64 x) {
  f16 any = AS(f16, u16, x);
  return x >> 16 & 7 ? AS(f16, u16, (x & 0x8fff) + 0x3400) : any == any ? any : 0;
}
static f32 make_f32(u64 x) {
  f32 any = AS(f32, u32, x);
  return x >> 32 & 7 ? AS(f32, u32, (x & 0x83ffffff) + 0x3e000000) : any == any ? any : 0;
}
static f64 make_f64(u64 x) {
  f64 any = AS(f64, u64, x);
  return x & 7 ? AS(f64, u64, (x & 0x80ffffffffffffff) + 0x3f80000000000000) : any == any ? any : 0;
}

#ifdef __AMDGCN__
// With workgroups of one item the index is uniform, and the compiler uses the scalar unit.
#ifdef UNIFORM
#define ITEM __builtin_amdgcn_workgroup_id_x()
#else
#define ITEM (__builtin_amdgcn_workgroup_id_x() * 64 + __builtin_amdgcn_workitem_id_x())
#endif
#define GLOBAL __attribute__((address_space(1)))
#define ENTRY __attribute__((amdgpu_kernel, visibility("protected"))) void run(GLOBAL u64 *restrict data) { \
  work(data + ITEM * WORDS);                                                                              \
}
#else
#include <stdio.h>
#define GLOBAL
#define ENTRY int main(void) {                                                          \
  for (u64 row[WORDS]; fread(row, sizeof row, 1, stdin); fwrite(row, sizeof row, 1, stdout)) \
    work(row);                                                                          \
}
#endif
