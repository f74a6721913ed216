#include "hip.h"

__attribute__((constant)) int primes[4] = {2, 3, 5, 7};
__attribute__((managed)) int shared_with_host = 11;
DEVICE int constructed, launches, *last_prime = primes + 3;
DEVICE char large[1 << 30];

struct Seed {
  int value;
  DEVICE Seed(int from) { value = from * *(volatile int *)primes + constructed++; }
};
DEVICE Seed seed(50);

DEVICE __attribute__((noinline)) int twice(int v) { return 2 * v; }
static DEVICE __attribute__((noinline)) int negate(int v) { return -v; }
DEVICE int (*operations[])(int) = {twice, negate};

KERNEL globals(int *out) {
  out[0] = primes[1], out[1] = *last_prime, out[2] = seed.value, out[3] = shared_with_host++;
  large[sizeof large - 1] = ++launches;
}

KERNEL call_directly(int *out) { out[ITEM] = twice(ITEM); }

KERNEL call_through_pointers(int *out) { out[ITEM] = operations[ITEM % 2](ITEM); }

// From a depth of 2 on, this is 2 * depth - 2.
static DEVICE __attribute__((noinline)) int descend(int depth) { return depth ? descend(depth - 1) / 2 + depth : 0; }

KERNEL recurse(int *out, int depth) { *out = descend(depth); }

template <class T> __attribute__((global)) void reverse(T *data, int n) {
  extern __attribute__((shared)) T staged[];
  staged[ITEM] = data[ITEM];
  __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "workgroup");
  __builtin_amdgcn_s_barrier();
  data[ITEM] = staged[n - 1 - ITEM];
}
template __attribute__((global)) void reverse(double *, int);

KERNEL take_ticket(int *next, int *tickets) { tickets[GROUP] = __atomic_fetch_add(next, 1, __ATOMIC_RELAXED); }
