// What the kernels need in place of the device library.
#pragma once

#pragma OPENCL EXTENSION cl_khr_fp16 : enable

#define INLINE static inline __attribute__((always_inline))
#define BLOCK(x, y, z) __attribute__((reqd_work_group_size(x, y, z)))

#define LOCAL_ID(axis) __builtin_amdgcn_workitem_id_##axis()
#define GROUP_ID(axis) __builtin_amdgcn_workgroup_id_##axis()
#define GROUP_SIZE(axis) ((uint)__builtin_amdgcn_workgroup_size_##axis())
#define GLOBAL_ID(axis) (GROUP_ID(axis) * GROUP_SIZE(axis) + LOCAL_ID(axis))

#define FMA __builtin_elementwise_fma
#define MIN __builtin_elementwise_min
#define MAX __builtin_elementwise_max

// A relaxed read-modify-write. `op` is fetch_add, exchange and so on; `scope` is WRKGRP, DEVICE or SYSTEM.
#define ATOMIC(op, pointer, value, scope) \
  __scoped_atomic_##op(pointer, value, __ATOMIC_RELAXED, __MEMORY_SCOPE_##scope)

INLINE uint from_lane(uint value, uint lane) { return __builtin_amdgcn_ds_bpermute(lane << 2, value); }

INLINE void sync_group(void) {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
  __builtin_amdgcn_s_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
}
