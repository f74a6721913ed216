package io.github.cdna4j.internal.check;

import io.github.cdna4j.isa.Modifier;
import io.github.cdna4j.isa.Target;

/** How many wait states the result of a matrix instruction needs before each kind of use. */
final class MatrixTiming {
    static final int LONGEST = 20;

    /** The formats of an f8f6f4 instruction below this one have 8 bits. */
    private static final int FIRST_NARROW_FORMAT = 2;

    private MatrixTiming() {}

    /** Whether it runs on the matrix core proper, as all do but those with f32 or f64 inputs. */
    static boolean isXdl(Usage matrix) {
        return !matrix.name.endsWith("_f32") && !isDouble(matrix);
    }

    private static boolean isDouble(Usage matrix) {
        return matrix.name.endsWith("_f64");
    }

    private static boolean isGfx950(Usage matrix) {
        return matrix.instruction.opcode().target() == Target.GFX950;
    }

    private static boolean isSmall(Usage matrix) {
        return matrix.name.contains("_4x4x");
    }

    /** Its duration, in passes of four cycles. */
    static int passes(Usage matrix) {
        String name = matrix.name;
        if (isDouble(matrix)) {
            return isSmall(matrix) ? 4 : isGfx950(matrix) ? 16 : 8;
        }
        if (isSmall(matrix)) {
            return 2;
        }
        int narrowest =
                Math.min(matrix.instruction.modifier(Modifier.CBSZ), matrix.instruction.modifier(Modifier.BLGP));
        boolean halfRate = !isXdl(matrix)
                || name.contains("_2b_")
                || name.contains("_4b_")
                || (name.endsWith("_f8f6f4") && narrowest < FIRST_NARROW_FORMAT);
        return (name.contains("_32x32x") ? 8 : 4) * (halfRate ? 2 : 1);
    }

    /** Before a VALU instruction reads it, or a matrix instruction reads it as anything but C. */
    static int beforeReading(Usage matrix) {
        int passes = passes(matrix);
        if (isDouble(matrix)) {
            return isSmall(matrix) ? 6 : passes + 3;
        }
        return isXdl(matrix) ? passes + (isGfx950(matrix) && passes > 2 ? 4 : 3) : passes + 2;
    }

    /** Before a VALU instruction overwrites it. */
    static int beforeWriting(Usage matrix) {
        return isDouble(matrix) && !isSmall(matrix) ? 11 : beforeReading(matrix);
    }

    /** Before a memory instruction reads it. */
    static int beforeStoring(Usage matrix) {
        if (isDouble(matrix)) {
            return isSmall(matrix) ? 9 : 18;
        }
        return beforeReading(matrix);
    }

    /** Before another matrix instruction reads it as C: the very same registers, or some of them. */
    static int beforeAccumulating(Usage matrix, Usage next, boolean sameRegisters) {
        int passes = passes(matrix);
        if (!isXdl(matrix) && isXdl(next)) {
            return 0;
        }
        if (sameRegisters) {
            return isSmall(matrix) && (!isDouble(matrix) || next.name.equals(matrix.name)) ? passes : 0;
        }
        if (isXdl(matrix)) {
            return passes + (isGfx950(matrix) && (passes > 2 || isXdl(next)) ? 2 : 1);
        }
        return isDouble(matrix) && !isSmall(matrix) ? passes + 1 : passes;
    }
}
