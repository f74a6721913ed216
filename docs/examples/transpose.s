; Transposes a 16 x 16 matrix of dwords through LDS, with one workgroup of 256 work-items.
; It gives the right result in the emulator, but it has two bugs that hardware may not forgive.
  s_load_dwordx4 s[4:7], s[0:1], 0     ; the input and the output
  v_lshlrev_b32 v1, 2, v0              ; this work-item's element, in bytes
  v_and_b32 v2, 15, v0
  v_lshrrev_b32 v3, 4, v0
  v_lshl_add_u32 v2, v2, 4, v3
  v_lshlrev_b32 v2, 2, v2              ; its mirror image
  v_readfirstlane_b32 s8, v1
  s_waitcnt lgkmcnt(0)
  s_mov_b32 m0, s8                     ; where this wave's rows land
  global_load_lds_dword v1, s[4:5]
  s_barrier
  ds_read_b32 v3, v2
  s_waitcnt lgkmcnt(0)
  global_store_dword v1, v3, s[6:7]
  s_endpgm
