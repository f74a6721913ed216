package io.github.cdna4j.lds.internal;

import io.github.cdna4j.core.internal.Mode;
import io.github.cdna4j.core.internal.Operation;
import io.github.cdna4j.core.internal.Support;
import io.github.cdna4j.core.internal.Trap;
import io.github.cdna4j.flat.internal.Addressing;
import io.github.cdna4j.flat.internal.Atomic;
import io.github.cdna4j.flat.internal.Element;
import io.github.cdna4j.flat.internal.Load;
import io.github.cdna4j.flat.internal.MemoryOperation;
import io.github.cdna4j.flat.internal.Store;
import io.github.cdna4j.flat.internal.Transfer;
import io.github.cdna4j.flat.internal.Update;
import io.github.cdna4j.flat.internal.VectorMemory;
import io.github.cdna4j.isa.Instruction;
import io.github.cdna4j.isa.Modifier;
import io.github.cdna4j.isa.Opcode;
import io.github.cdna4j.isa.Role;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Binds the instructions of format DS. */
final class DataShare {
    private DataShare() {}

    /** The first word after {@code ds_}. */
    private static String verb(String name) {
        int end = name.indexOf('_', "ds_".length());
        return name.substring("ds_".length(), end < 0 ? name.length() : end);
    }

    static @Nullable Support support(Opcode opcode) {
        String name = opcode.canonicalName();
        return switch (verb(name)) {
            case "gws" -> Support.unsupported("global wave sync needs resources that only a driver sets up");
            case "nop", "append", "consume", "permute", "bpermute", "swizzle" -> Support.EXACT;
            case "read", "read2", "read2st64", "write", "write2", "write2st64", "wrxchg2", "wrxchg2st64" ->
                Support.EXACT;
            default -> atomicOf(name) == null ? null : Support.EXACT;
        };
    }

    static Operation prepare(Instruction instruction, Mode mode) {
        if (instruction.isSet(Modifier.GDS)) {
            throw Trap.unsupported("the global data share is not modelled: only a driver can allocate it");
        }
        String name = instruction.canonicalName();
        Element pairElement = Element.ofBytes(Atomic.bytesOf(name));
        return switch (verb(name)) {
            case "nop" -> Operation.NONE;
            case "read", "write" -> name.contains("_tr_") ? new TransposedRead(instruction) : move(instruction);
            case "read2", "read2st64" -> TwoAddresses.read(instruction, pairElement);
            case "write2", "write2st64" -> TwoAddresses.write(instruction, pairElement);
            case "wrxchg2", "wrxchg2st64" -> TwoAddresses.exchange(instruction, pairElement, mode);
            case "append" -> new AppendConsume(instruction, Atomic.ADD, mode);
            case "consume" -> new AppendConsume(instruction, Atomic.SUB, mode);
            case "permute" -> Permutes.forward(instruction);
            case "bpermute" -> Permutes.backward(instruction);
            case "swizzle" -> Permutes.swizzle(instruction);
            default -> update(instruction, Objects.requireNonNull(atomicOf(name)), mode);
        };
    }

    private static Operation move(Instruction instruction) {
        String name = instruction.canonicalName();
        Element element = Objects.requireNonNull(Element.named(name.substring(name.indexOf('_', "ds_".length()) + 1)));
        Transfer transfer = instruction.has(Role.VDST)
                ? Load.of(element, VectorMemory.row(instruction, Role.VDST))
                : Store.of(element, VectorMemory.row(instruction, Role.DATA0));
        return new MemoryOperation(addressing(instruction), transfer);
    }

    private static Operation update(Instruction instruction, Atomic atomic, Mode mode) {
        int data0 = VectorMemory.row(instruction, Role.DATA0);
        int data1 = instruction.has(Role.DATA1) ? VectorMemory.row(instruction, Role.DATA1) : data0;
        int result = VectorMemory.row(instruction, Role.VDST);
        // Unlike every other compare-and-swap, ds_cmpst has its comparand first.
        Update.Operands operands = atomic.compares()
                ? new Update.Operands(data1, data0, result)
                : new Update.Operands(data0, data1, result);
        Addressing addressing = atomic == Atomic.CONDITIONAL_EXCHANGE
                ? new LdsAddressing.Truncated(instruction)
                : addressing(instruction);
        int bytes = Atomic.bytesOf(instruction.canonicalName());
        return new MemoryOperation(addressing, Update.ofLds(atomic, bytes, operands, mode));
    }

    private static Addressing addressing(Instruction instruction) {
        return instruction.has(Role.ADDR)
                ? LdsAddressing.byRegister(instruction, instruction.modifier(Modifier.OFFSET))
                : new LdsAddressing.ByLaneNumber(instruction, LdsAddressing.ByLaneNumber.DS_BITS, Integer.BYTES);
    }

    private static @Nullable Atomic atomicOf(String name) {
        char type = name.charAt(name.lastIndexOf('_') + 1);
        return switch (verb(name)) {
            case "wrxchg" -> Atomic.SWAP;
            case "add" -> type == 'f' ? Atomic.FLOAT_ADD : Atomic.ADD;
            case "pk" -> type == 'f' ? Atomic.PACKED_HALF_ADD : Atomic.PACKED_BF16_ADD;
            case "sub" -> Atomic.SUB;
            case "rsub" -> Atomic.REVERSE_SUB;
            case "min" -> type == 'f' ? Atomic.FLOAT_MIN : type == 'i' ? Atomic.SIGNED_MIN : Atomic.UNSIGNED_MIN;
            case "max" -> type == 'f' ? Atomic.FLOAT_MAX : type == 'i' ? Atomic.SIGNED_MAX : Atomic.UNSIGNED_MAX;
            case "and" -> Atomic.AND;
            case "or" -> Atomic.OR;
            case "xor" -> Atomic.XOR;
            case "inc" -> Atomic.INCREMENT;
            case "dec" -> Atomic.DECREMENT;
            case "cmpst" -> type == 'f' ? Atomic.FLOAT_COMPARE_SWAP : Atomic.COMPARE_SWAP;
            case "mskor" -> Atomic.MASK_OR;
            case "wrap" -> Atomic.WRAP;
            case "condxchg32" -> Atomic.CONDITIONAL_EXCHANGE;
            default -> null;
        };
    }
}
