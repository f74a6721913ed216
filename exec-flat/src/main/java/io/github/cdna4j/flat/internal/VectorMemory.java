package io.github.cdna4j.flat.internal;

import io.github.cdna4j.core.internal.Mode;
import io.github.cdna4j.core.internal.Operation;
import io.github.cdna4j.core.internal.Support;
import io.github.cdna4j.core.internal.Wave;
import io.github.cdna4j.isa.Format;
import io.github.cdna4j.isa.Instruction;
import io.github.cdna4j.isa.Modifier;
import io.github.cdna4j.isa.Opcode;
import io.github.cdna4j.isa.Role;
import io.github.cdna4j.isa.Target;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Binds the instructions of formats FLAT, MUBUF and MTBUF. */
public final class VectorMemory {
    private static final Support CONVERTING =
            Support.approximate("exact, but for the last place of a store that has to round");

    private VectorMemory() {}

    /** A mnemonic without its first word, which names the way of addressing: {@code load_dword}. */
    private static String action(Opcode opcode) {
        return after("_", opcode.canonicalName());
    }

    static String after(String marker, String name) {
        return name.substring(name.indexOf(marker) + marker.length());
    }

    /** The element of a plain load or store, also of a load to LDS; null for any other opcode. */
    public static @Nullable Element elementOf(Opcode opcode) {
        String action = action(opcode);
        return Element.named(after(action.startsWith("load_lds_") ? "_lds_" : "_", action));
    }

    static @Nullable Support support(Opcode opcode) {
        String action = action(opcode);
        if (action.startsWith("load_lds_")) {
            return null;
        }
        if (action.startsWith("load_tr_") || action.endsWith("_block")) {
            return Support.unsupported("the transposing and block accesses of gfx12 are only decoded and assembled");
        }
        if (action.startsWith("store_format_")) {
            return CONVERTING;
        }
        boolean defined = action.startsWith("atomic_")
                ? Atomic.named(after("_", action)) != null
                : action.startsWith("load_format_") || controlsCache(action) || elementOf(opcode) != null;
        return defined ? Support.EXACT : null;
    }

    private static boolean controlsCache(String action) {
        return action.startsWith("inv") || action.startsWith("wb");
    }

    /** The operation, or null for a load to LDS. */
    static @Nullable Operation prepare(Instruction instruction, Mode mode) {
        String action = action(instruction.opcode());
        if (instruction.isSet(Modifier.LDS)) {
            return null;
        }
        if (controlsCache(action)) {
            return Operation.NONE;
        }
        if (action.startsWith("atomic_")) {
            int bytes = Atomic.bytesOf(action);
            int data = row(instruction, Role.DATA0);
            Atomic atomic = Objects.requireNonNull(Atomic.named(after("_", action)));
            Target target = instruction.opcode().target();
            return bind(instruction, Update.of(atomic, bytes, data, row(instruction, Role.VDST), mode, target));
        }
        return move(instruction, row(instruction, action.startsWith("store_") ? Role.DATA0 : Role.VDST));
    }

    /** A load or a store whose data is in the rows from the given one, whatever registers the instruction names. */
    public static LaneOperation move(Instruction instruction, int row) {
        Opcode opcode = instruction.opcode();
        Element element = elementOf(opcode);
        if (element == null) {
            return new FormattedOperation(instruction, row);
        }
        if (action(opcode).startsWith("store_")) {
            return bind(instruction, Store.of(element, row));
        }
        boolean keepsOtherHalf = element.d16() && !opcode.target().isCdna();
        return bind(instruction, keepsOtherHalf ? Load.keepingOtherHalf(element, row) : Load.of(element, row));
    }

    private static MemoryOperation bind(Instruction instruction, Transfer transfer) {
        Addressing addressing = instruction.opcode().format() == Format.FLAT
                ? FlatAddressing.of(instruction)
                : new BufferAddressing(instruction, transfer.bytes);
        return new MemoryOperation(addressing, transfer);
    }

    /** The first row of a vector operand, or {@link Access#NO_ROW} if the instruction has none. */
    public static int row(Instruction instruction, Role role) {
        return instruction.has(role) ? Wave.rowOf(instruction.register(role)) : Access.NO_ROW;
    }
}
