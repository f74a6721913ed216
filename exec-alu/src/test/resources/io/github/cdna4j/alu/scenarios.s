; A loop branches backwards on SCC
    s_mov_b32 s0, 5
again:
    s_add_u32 s1, s1, s0
    s_sub_u32 s0, s0, 1
    s_cmp_eq_u32 s0, 0
    s_cbranch_scc0 again
    s_cbranch_scc1 over
    s_mov_b32 s2, 1
over:
    s_branch end
    s_mov_b32 s3, 1
end:
;= s1=15 s2=0 s3=0

; Branches test all 64 bits of VCC and EXEC
    s_mov_b32 vcc_hi, 1
    s_mov_b32 exec_lo, 0
    s_cbranch_vccz 1
    s_bitset1_b32 s0, 0
    s_cbranch_vccnz 1
    s_bitset1_b32 s0, 1
    s_cbranch_execz 1
    s_bitset1_b32 s0, 2
    s_cbranch_execnz 1
    s_bitset1_b32 s0, 3
    s_mov_b32 vcc_hi, 0
    s_mov_b32 exec_hi, 0
    s_cbranch_vccz 1
    s_bitset1_b32 s1, 0
    s_cbranch_vccnz 1
    s_bitset1_b32 s1, 1
    s_cbranch_execz 1
    s_bitset1_b32 s1, 2
    s_cbranch_execnz 1
    s_bitset1_b32 s1, 3
;= s0=5 s1=10

; Calls save the next address, even over their target
    s_getpc_b64 s[0:1]
    s_add_u32 s2, s0, 24
    s_mov_b32 s3, s1
    s_swappc_b64 s[2:3], s[2:3]
    s_mov_b32 s4, s2
    s_call_b64 s[2:3], function
    s_endpgm
function:
    s_add_u32 s5, s5, 1
    s_setpc_b64 s[2:3]
;= s0=0x1004 s1=1 s4=0x1010 s2=0x1018 s3=1 s5=2

; A jump out of the code faults
    s_setpc_b64 s[0:1]
;= fault memory-fault outside

; A fork runs the smaller side first, and the join runs the other
    s_mov_b64 s[20:21], 7
    s_cbranch_i_fork s[20:21], taken
    s_add_u32 s30, s30, 1
    v_mov_b32 v1, s30
    s_branch meet
taken:
    s_add_u32 s30, s30, 1
    v_mov_b32 v1, s30
    s_getreg_b32 s31, hwreg(HW_REG_MODE, 29, 3)
meet:
    s_cbranch_join s22
;= v1.0=1 v1.2=1 v1.3=2 v1.63=2 s31=1 s0=-8 s1=-1 s2=0x1008 s3=1 mode=0x3f0

; A fork to an address postpones the larger side
    s_getpc_b64 s[24:25]
    s_add_u32 s24, s24, 24
    s_mov_b64 s[20:21], -8
    s_cbranch_g_fork s[20:21], s[24:25]
    s_add_u32 s30, s30, 1
    v_mov_b32 v1, s30
    s_branch meet
    s_add_u32 s30, s30, 1
    v_mov_b32 v1, s30
meet:
    s_cbranch_join s22
;= v1.0=1 v1.2=1 v1.3=2 v1.63=2 s2=0x101c

; A fork on which all lanes agree is a plain branch
    s_cbranch_i_fork exec, 1
    s_mov_b32 s30, 1
    s_cbranch_i_fork vcc, 1
    s_mov_b32 s31, 1
;= s30=0 s31=1 s0=0 mode=0x3f0

; Relative moves add M0
    s_mov_b32 m0, 10
    s_mov_b64 s[16:17], -7
    s_movrels_b32 s0, s6
    s_movrels_b64 s[2:3], s[6:7]
    s_movreld_b32 s21, 3
    s_movreld_b64 s[22:23], s[16:17]
;= s0=-7 s1=0 s2=-7 s3=-1 s31=3 s32=-7 s33=-1 s21=0

; Out of range, a relative source is s0 and a result is dropped
    s_mov_b32 s0, 9
    s_mov_b32 m0, 100
    s_movrels_b32 s1, s26
    s_movreld_b32 s24, 0
;= s1=9 m0=100

; A relative pair must be even
    s_mov_b32 m0, 1
    s_movrels_b64 s[2:3], s[6:7]
;= fault illegal-instruction even

; A field of MODE is written and read, and takes effect at once
    s_mov_b32 s0, -3
    v_mov_b32 v1, 0x33000000
    v_add_f32 v2, 1.0, v1
    s_setreg_b32 hwreg(HW_REG_MODE, 0, 2), s0
    v_add_f32 v3, 1.0, v1
    s_setreg_imm32_b32 hwreg(HW_REG_MODE, 6, 3), 2
    s_getreg_b32 s1, hwreg(HW_REG_MODE)
    s_getreg_b32 s2, hwreg(HW_REG_MODE, 4, 4)
;= v2.0=0x3f800000 v3.0=0x3f800001 s1=0x2b1 s2=0xb

; The read-only registers describe the wave
    s_setreg_imm32_b32 hwreg(HW_REG_STATUS), -1
    s_cmp_eq_u32 0, 0
    s_getreg_b32 s0, hwreg(HW_REG_STATUS)
    s_getreg_b32 s1, hwreg(HW_REG_LDS_ALLOC, 12, 10)
    s_getreg_b32 s2, hwreg(HW_REG_GPR_ALLOC, 24, 4)
    s_getreg_b32 s3, hwreg(HW_REG_IB_STS)
    s_getreg_b32 s4, hwreg(HW_REG_HW_ID)
    s_getreg_b32 s5, hwreg(HW_REG_XCC_ID)
    s_getreg_b32 s6, hwreg(HW_REG_SH_MEM_BASES, 16, 16)
    s_mov_b64 s[8:9], src_shared_base
    s_lshl_b32 s6, s6, 16
    s_sub_u32 s6, s6, s9
;= s0=0x10401 s1=10 s2=6 s3=0 s4=0 s5=0 s6=0

; Traps on exceptions are refused by name
    s_setreg_imm32_b32 hwreg(HW_REG_MODE), 0x1000
;= fault unsupported-instruction EXCP_EN
;= mode=0x3f0

; Single-stepping is refused by name
    s_setreg_imm32_b32 hwreg(HW_REG_MODE, 11, 1), 1
;= fault unsupported-instruction DEBUG

; Exception flags are refused by name
    s_getreg_b32 s0, hwreg(HW_REG_TRAPSTS)
;= fault unsupported-instruction TRAPSTS

; The trap handler's registers are refused
    s_getreg_b32 s0, hwreg(16)
;= fault unsupported-instruction 16

; VSKIP skips vector instructions only
    s_setvskip 4, 2
    v_mov_b32 v1, 1
    s_mov_b32 s1, 1
    s_setvskip 4, 1
    v_mov_b32 v2, 1
;= v1.0=0 s1=1 v2.0=1

; Hints, and debug instructions with no debugger, change nothing
    s_mov_b32 s0, 1
    s_nop 3
    s_waitcnt 0
    s_wakeup
    s_sleep 2
    s_setprio 3
    s_barrier
    s_icache_inv
    s_incperflevel 1
    s_decperflevel 1
    s_ttracedata
    s_sethalt 0
    s_trap 3
    v_nop
    v_clrexcp
    s_cbranch_cdbgsys end
    s_cbranch_cdbguser end
    s_cbranch_cdbgsys_or_user end
    s_cbranch_cdbgsys_and_user end
    s_add_u32 s0, s0, 1
end:
;= s0=2

; A trap stops the wave after what came before
    s_mov_b32 s0, 1
    s_trap 2
    s_mov_b32 s0, 2
;= fault trap abort
;= s0=1

; Halting stops the wave
    s_sethalt 1
;= fault trap halted

; Messages are refused
    s_sendmsg sendmsg(MSG_INTERRUPT)
;= fault unsupported-instruction s_sendmsg

; Lanes are read and written whatever EXEC is
    s_mov_b64 exec, 48
    s_mov_b32 s9, 67
    v_readlane_b32 s0, v0, s9
    v_readfirstlane_b32 s1, v0
    v_writelane_b32 v0, s9, 0
    s_mov_b64 exec, 0
    v_readfirstlane_b32 s2, v0
;= s0=3 s1=4 s2=67 v0.0=67 v0.1=1

; Swaps and moves honour EXEC
    v_mov_b32 v1, 50
    s_mov_b64 exec, 4
    v_swap_b32 v0, v1
    v_accvgpr_write_b32 a1, v0
    v_accvgpr_mov_b32 a2, a1
    v_accvgpr_read_b32 v2, a2
    v_pk_mov_b32 v[4:5], v[0:1], v[0:1] op_sel:[1,0]
;= v0.2=50 v1.2=2 v0.3=3 v1.3=50 a1.2=50 a2.2=50 v2.2=50 a1.3=0 v4.2=2 v5.2=50 v5.3=0

; GPR indexing follows M0, and leaves its other bits
    s_mov_b32 m0, 0x70f00
    v_mov_b32 v12, 30
    v_mov_b32 v13, 40
    s_movk_i32 s0, 0x102
    s_set_gpr_idx_on s0, gpr_idx(SRC0)
    v_sub_u32 v1, v10, v0
    v_readfirstlane_b32 s1, v10
    s_set_gpr_idx_idx 3
    v_sub_u32 v2, v10, v0
    s_set_gpr_idx_mode gpr_idx(SRC1,DST)
    v_sub_u32 v100, v0, v10
    s_set_gpr_idx_off
    v_mov_b32 v3, v10
;= v1.5=25 s1=30 v2.5=35 v103.5=-35 v100.5=0 v3.5=0 m0=0x7af03

; One indexed instruction takes each index in turn, AGPRs and accumulators too
again:
    s_set_gpr_idx_on s0, gpr_idx(DST)
    v_accvgpr_write_b32 a0, s0
    v_mov_b32 v20, s0
    v_dot4c_i32_i8 v20, 2, v0
    s_set_gpr_idx_off
    s_add_u32 s0, s0, 1
    s_cmp_lt_u32 s0, 9
    s_cbranch_scc1 again
    s_set_gpr_idx_on 6, gpr_idx(SRC0)
    v_accvgpr_read_b32 v1, a1
;= a3.0=3 a8.63=8 v24.10=24 v1.0=7

; Indexed past the last register, a source is v0 and a result is dropped
    s_set_gpr_idx_on 60, gpr_idx(SRC0)
    v_mov_b32 v1, v200
    s_set_gpr_idx_mode gpr_idx(DST)
    v_mov_b32 v200, 1
;= v1.9=9 a4.0=0 v4.0=0 v200.0=0
