package io.github.cdna4j.internal.loader;

import io.github.cdna4j.decoder.DecodeException;
import io.github.cdna4j.decoder.Decoder;
import io.github.cdna4j.isa.Instruction;
import io.github.cdna4j.isa.Operand.Constant;
import io.github.cdna4j.isa.Operand.Register;
import io.github.cdna4j.isa.Role;
import io.github.cdna4j.isa.Target;
import io.github.cdna4j.isa.internal.DirectBranches;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HexFormat;

/** Follows branches and direct calls from a kernel's entry. A jump through a pointer may reach the whole image. */
final class CodeWalk {
    /** Where the calling convention keeps the return address. */
    private static final int RETURN_ADDRESS = 30;

    private static final int NO_REGISTER = -2;

    private final Image image;
    private final Decoder decoder;
    private final CodeScan scan;
    private final Deque<Integer> pending = new ArrayDeque<>();

    // By dword.
    private final BitSet visited = new BitSet();
    private final BitSet jumpTargets = new BitSet();

    /** The code between an {@code s_getpc_b64} and the jump that uses it. Entered midway, it may jump elsewhere. */
    private final BitSet computingJumps = new BitSet();

    private boolean jumpsAnywhere;
    private boolean calls;
    private boolean returns;

    // The register pair that the last s_getpc_b64 wrote, while its value is known.
    private int knownRegister;
    private int knownSince;
    private long knownValue;

    CodeWalk(Image image, Target target, CodeScan scan) {
        this.image = image;
        this.decoder = Decoder.of(target);
        this.scan = scan;
    }

    void walkFrom(int entry) {
        jumpTo(entry);
        while (!pending.isEmpty()) {
            follow(pending.pop());
        }
        if (jumpsAnywhere || returns && !calls || jumpTargets.intersects(computingJumps)) {
            for (Image.Code section : image.code) {
                sweep(section);
            }
        }
    }

    private void jumpTo(long offset) {
        if (offset % Integer.BYTES == 0 && image.isCode(offset)) {
            jumpTargets.set((int) offset / Integer.BYTES);
            pending.push((int) offset);
        }
    }

    private void follow(int start) {
        knownRegister = NO_REGISTER;
        int offset = start;
        while (image.isCode(offset + Integer.BYTES - 1L) && !visited.get(offset / Integer.BYTES)) {
            visited.set(offset / Integer.BYTES);
            Instruction instruction;
            try {
                instruction = decoder.decode(image.contents, offset);
            } catch (DecodeException e) {
                int word = ByteBuffer.wrap(image.contents)
                        .order(ByteOrder.LITTLE_ENDIAN)
                        .getInt(offset);
                scan.cannotRun(offset, ".long 0x" + HexFormat.of().toHexDigits(word), String.valueOf(e.getMessage()));
                return;
            }
            scan.reached(offset, instruction);
            offset += instruction.size();
            if (!continuesAt(offset, instruction)) {
                return;
            }
        }
    }

    /** Notes where an instruction jumps, and returns whether a wave may also go on to the next. */
    private boolean continuesAt(int next, Instruction instruction) {
        String name = instruction.opcode().mnemonic();
        switch (name) {
            case "s_endpgm", "s_endpgm_saved", "s_endpgm_ordered_ps_done" -> {
                return false;
            }
            case "s_setpc_b64", "s_swappc_b64" -> {
                boolean isCall = name.equals("s_swappc_b64");
                jumpThroughRegister(next, instruction, isCall);
                return isCall;
            }
            case "s_cbranch_g_fork", "s_cbranch_join", "s_rfe_b64", "s_rfe_restore_b64" -> jumpsAnywhere = true;
            default -> {
                if (DirectBranches.include(instruction)) {
                    jumpTo(DirectBranches.target(instruction, next));
                }
                track(next, instruction, name);
            }
        }
        return !name.equals("s_branch");
    }

    private void jumpThroughRegister(int next, Instruction instruction, boolean isCall) {
        int register = registerOf(instruction, Role.SRC0);
        if (register == knownRegister) {
            computingJumps.set(knownSince / Integer.BYTES, next / Integer.BYTES);
            jumpTo(knownValue);
        } else if (register == RETURN_ADDRESS && !isCall) {
            returns = true;
        } else {
            jumpsAnywhere = true;
        }
        calls |= isCall;
        knownRegister = NO_REGISTER;
    }

    /** Compilers make an address with {@code s_getpc_b64}, and then add a constant to each half. */
    private void track(int next, Instruction instruction, String name) {
        if (!instruction.has(Role.SDST) || !(instruction.operand(Role.SDST) instanceof Register written)) {
            return;
        }
        if (name.equals("s_getpc_b64")) {
            knownRegister = written.index();
            knownSince = next;
            knownValue = next;
        } else if (written.index() <= knownRegister + 1 && written.index() + written.count() > knownRegister) {
            boolean isLow = written.index() == knownRegister;
            if (name.equals(isLow ? "s_add_u32" : "s_addc_u32")
                    && registerOf(instruction, Role.SRC0) == written.index()
                    && instruction.operand(Role.SRC1) instanceof Constant added) {
                knownValue += (added.bits() & 0xffff_ffffL) << (isLow ? 0 : 32);
            } else {
                knownRegister = NO_REGISTER;
            }
        }
    }

    private static int registerOf(Instruction instruction, Role role) {
        return instruction.operand(role) instanceof Register register ? register.index() : -1;
    }

    /** Takes every instruction. What does not decode may be padding or data, so it is not reported. */
    private void sweep(Image.Code section) {
        for (int offset = section.offset(); section.contains(offset + Integer.BYTES - 1L); ) {
            try {
                Instruction instruction = decoder.decode(image.contents, offset);
                scan.reached(offset, instruction);
                offset += instruction.size();
            } catch (DecodeException notCode) {
                offset += Integer.BYTES;
            }
        }
    }
}
