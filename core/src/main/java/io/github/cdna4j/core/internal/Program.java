package io.github.cdna4j.core.internal;

import io.github.cdna4j.core.Site;
import io.github.cdna4j.decoder.DecodeException;
import io.github.cdna4j.decoder.Decoder;
import io.github.cdna4j.decoder.Printer;
import io.github.cdna4j.isa.Target;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HexFormat;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Machine code at its address. Each instruction is decoded and prepared when a wave first reaches it. Thread-safe. */
public final class Program {
    private final Target target;
    private final long base;
    private final int[] words;

    private final Map<Integer, PreparedCode> byMode = new ConcurrentHashMap<>();

    /** Keeps the array, which must not change. */
    public Program(Target target, long base, int[] words) {
        this.target = target;
        this.base = base;
        this.words = words;
    }

    /** Code from little-endian bytes. A last, partial dword is dropped. */
    public static Program of(Target target, long base, byte[] code) {
        int[] words = new int[code.length / Integer.BYTES];
        ByteBuffer.wrap(code).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(words);
        return new Program(target, base, words);
    }

    public Target target() {
        return target;
    }

    public long base() {
        return base;
    }

    public int dwords() {
        return words.length;
    }

    /** The place in the code of the dword at an address, or a {@link Trap}. */
    int indexOf(long pc) {
        long index = Long.rotateRight(pc - base, 2);
        if (index < 0 || index >= words.length) {
            String where = pc % Integer.BYTES == 0 ? "outside the code" : "not a multiple of 4";
            throw Trap.memoryFault("the PC, 0x" + Long.toHexString(pc) + ", is " + where, Trap.NO_LANE, pc);
        }
        return (int) index;
    }

    /** The instruction at an address, or a {@link Trap}. */
    public Site decode(long pc) {
        int index = indexOf(pc);
        try {
            return new Site(Decoder.of(target).decode(words, index), pc, index * Integer.BYTES);
        } catch (DecodeException e) {
            String reason = String.valueOf(e.getMessage());
            throw e.kind() == DecodeException.Kind.UNSUPPORTED ? Trap.unsupported(reason) : Trap.illegal(reason);
        }
    }

    /** The instruction at an address as text, or its first dword if it is no instruction. */
    String disassemble(long pc) {
        try {
            return Printer.print(decode(pc).instruction());
        } catch (Trap notAnInstruction) {
            long index = (pc - base) >>> 2;
            return index < words.length ? ".long 0x" + HexFormat.of().toHexDigits(words[(int) index]) : "(no code)";
        }
    }

    /** The instruction at an address, prepared for a value of MODE, or the {@link Trap} that it raises. */
    public Step step(long pc, int mode) {
        return preparedFor(mode).step(pc);
    }

    PreparedCode preparedFor(int mode) {
        Integer key = mode & Mode.PREPARING_BITS;
        PreparedCode code = byMode.get(key);
        if (code == null) {
            code = new PreparedCode(this, new Mode(mode));
            byMode.put(key, code);
        }
        return code;
    }
}
