// A load straight from global memory to LDS, which passes through no VGPR:
//   bin/cdna4j run docs/examples/lds-dma.s --target gfx942 --dump lds
// Each active lane's dword lands at M0 + 4 * lane. Inactive lanes leave gaps.

  s_getpc_b64 s[4:5]                // the address of `here`
here:
  s_add_u32 s4, s4, table - here
  s_addc_u32 s5, s5, 0
  v_sub_u32 v1, 15, v0
  v_lshlrev_b32 v1, 2, v1           // lane n reads table[15 - n]
  s_mov_b32 m0, 0x100               // where lane 0 lands
  s_mov_b64 exec, 0xffdb            // lanes 0 to 15, without 2 and 5
  global_load_lds_dword v1, s[4:5]
  s_waitcnt vmcnt(0)
  s_endpgm

table:
  .long 0xa0, 0xa1, 0xa2, 0xa3, 0xa4, 0xa5, 0xa6, 0xa7
  .long 0xa8, 0xa9, 0xaa, 0xab, 0xac, 0xad, 0xae, 0xaf
