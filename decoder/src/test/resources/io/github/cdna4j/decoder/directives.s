; The directives and expressions that the assembler takes. directives.hex is what llvm-mc 22 and ld.lld make of it for gfx942.
    .text
    .globl start
    .p2align 8
    .type start,@function
base = 4
.set count, 3
.equ mask, (1 << count) - 1 | 0x100
start:
    s_load_dwordx2 s[base:base+1], s[0:1], base*4
    v_mov_b64 v[base+2:base+3], v[(base*2):(base*2)+1]
    v_and_b32 v[base], mask, v0
    s_mov_b32 s0, 1 + 2 * 3 - 8 / 2 % 3
    s_mov_b32 s0, 1 + 2 & 4
    s_mov_b32 s0, (3 > 2) + (2 >= 3) * 8 + !0 * 16 + (1 && 2) + (0 || 0)
    s_mov_b32 s0, ~0b101 ^ 017
    s_mov_b32 s0, -8 >> 40
    s_mov_b32 s0, max(1, 70, 3) + or(1, 2)
    .long defined_below
    s_mov_b32 s0, end - start
    s_getpc_b64 s[2:3]
    s_add_u32 s2, s2, table@rel32@lo+4
    s_addc_u32 s3, s3, table@rel32@hi+12
    s_add_u32 s2, s2, start@rel32@lo+4
    s_addc_u32 s3, s3, start@rel32@hi+12
.Lloop: s_sub_u32 s0, s0, 1
    s_cbranch_scc0 .Lloop
    s_branch end
    s_mov_b32 s0, . - start
1:  s_cbranch_vccz 1f
    s_cbranch_vccnz 1b
1:  s_call_b64 s[30:31], 1b

.macro add_pair dst:req, src, step=1
    v_add_u32 v[\dst], \step, v[\src]
    v_add_u32 v[\dst+1], \step, v[\src+1]
skip\@:
.endm
    add_pair 2, 4
    add_pair 6 8 3
    add_pair src=1, dst=base + 6

.macro load width, rest:vararg
    global_load_\width\()x2 \rest
.endm
    load dword, v[0:1], v[2:3], off offset:-8

.macro countdown n
    .if \n == 0
        .exitm
    .endif
    s_nop \n
    countdown (\n-1)
.endm
    countdown 3

i = 0
.rept count
    .rept 2
        v_mov_b32 v[i], i
        i = i + 1
    .endr
.endr
.irp register, s4, vcc_lo, 7
    v_mov_b32 v0, \register
.endr

.if count < 2
    s_nop 1
.elseif count == 3
    .ifdef nothing
        s_nop 2
    .else
        s_nop 3
    .endif
.else
    not even an instruction
.endif
.ifndef nothing
    s_nop 4
.endif
.ifb
    s_nop 5
.endif
.ifc abc, abd
    s_nop 6
.endif

    .section .rodata,"a",@progbits
    .asciz "not ; code"
    .long 1, 2, 3
    .previous
table:
    .byte 1, -1, 0x80, 0
    .p2align 4
    .short 0xbeef, -2
    .long end - table, 0xffffffff
    .quad 0x0123456789abcdef
    .fill 2, 4, 0xbf800001
    .zero 4
    .p2alignl 6, 0xbf9f0000
    .balign 128, 0x11, 8
end:
    s_endpgm
    .size start, end-start
defined_below = also_below + 1
also_below = 2
