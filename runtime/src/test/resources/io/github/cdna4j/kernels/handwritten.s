// Every kind of relocation that an assembler writes, and a descriptor that asks for every register. No metadata.
.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
.text
.globl relocated, everything, table
.weak absent
.p2align 8
relocated:
  s_getpc_b64 s[10:11]
  s_add_u32 s10, s10, table@rel32@lo+4
  s_addc_u32 s11, s11, table@rel32@hi+12
  s_getpc_b64 s[12:13]
  s_add_u32 s12, s12, table@gotpcrel32@lo+4
  s_addc_u32 s13, s13, table@gotpcrel32@hi+12
  s_load_dwordx2 s[12:13], s[12:13], 0
  s_getpc_b64 s[14:15]
  s_add_u32 s14, s14, table@gotpcrel+4
  s_load_dwordx2 s[14:15], s[14:15], 0
  s_mov_b32 s16, table@abs32@lo
  s_mov_b32 s17, table@abs32@hi
  s_waitcnt lgkmcnt(0)
  s_branch elsewhere
  s_trap 2

.p2align 8
everything:
  s_trap 2
.p2align 8
  s_getreg_b32 s20, hwreg(HW_REG_MODE)
  s_endpgm

.section .text.elsewhere,"ax"
.globl elsewhere
elsewhere:
  s_endpgm

.data
.type table,@object
table:
  .quad table + 8
  .quad primes - .
  .long primes - .
  .long absent + 5
.size table, 24
.comm common, 16, 16

.rodata
.globl primes
.type primes,@object
primes:
  .long 2, 3
.size primes, 8

.p2align 6
.amdhsa_kernel relocated
  .amdhsa_next_free_vgpr 8
  .amdhsa_next_free_sgpr 24
  .amdhsa_accum_offset 4
.end_amdhsa_kernel

.amdhsa_kernel everything
  .amdhsa_user_sgpr_dispatch_ptr 1
  .amdhsa_user_sgpr_queue_ptr 1
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_user_sgpr_dispatch_id 1
  .amdhsa_user_sgpr_private_segment_size 1
  .amdhsa_user_sgpr_kernarg_preload_offset 1
  .amdhsa_user_sgpr_kernarg_preload_length 2
  .amdhsa_system_sgpr_workgroup_id_x 0
  .amdhsa_system_sgpr_workgroup_id_y 1
  .amdhsa_system_sgpr_workgroup_id_z 1
  .amdhsa_system_sgpr_workgroup_info 1
  .amdhsa_system_vgpr_workitem_id 1
  .amdhsa_group_segment_fixed_size 100
  .amdhsa_private_segment_fixed_size 48
  .amdhsa_float_round_mode_32 3
  .amdhsa_ieee_mode 0
  .amdhsa_fp16_overflow 1
  .amdhsa_next_free_vgpr 24
  .amdhsa_next_free_sgpr 24
  .amdhsa_accum_offset 16
.end_amdhsa_kernel
