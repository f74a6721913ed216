package io.github.cdna4j.alu;

import static io.github.cdna4j.core.internal.LaneSource.constant;

import io.github.cdna4j.core.internal.LaneSource;
import io.github.cdna4j.core.internal.Mode;
import io.github.cdna4j.core.internal.Operation;
import io.github.cdna4j.core.internal.number.E8m0;
import io.github.cdna4j.core.internal.number.Minifloat;
import io.github.cdna4j.isa.Encoding;
import io.github.cdna4j.isa.Modifier;
import io.github.cdna4j.isa.Opcode;
import io.github.cdna4j.isa.OperandType;
import io.github.cdna4j.isa.Role;
import java.util.ArrayList;
import java.util.List;

/**
 * Binds a conversion to or from floats of 8, 6 or 4 bits. All are made of three definitions, which take the format as
 * a source. The mnemonic says the rest: {@code v_cvt_[scalef32_][sr_][pk_|pk32_|2xpk16_]TO_FROM}.
 */
final class ConvertMinifloats {
    private static final int ONE = 0x3f80_0000;
    private static final int BLOCK_ELEMENTS = 32;
    private static final int BLOCK_DWORDS = 6;

    private final Shape shape;
    private final Stages stages;
    private final Minifloat format;
    private final LaneSource layout;
    private final boolean narrows;
    private final boolean stochastic;
    private final int elements;

    /** The type of an element on the other side: a float, a half or a bfloat16. */
    private final OperandType wide;

    ConvertMinifloats(Shape shape) {
        String mnemonic = shape.mnemonic();
        Opcode opcode = shape.instruction().opcode();
        this.shape = shape;
        this.stages = shape.stages();
        this.format = formatOf(opcode);
        this.layout = constant(format.layout());
        this.narrows = mnemonic.endsWith("f32") || mnemonic.endsWith("f16");
        this.stochastic = mnemonic.contains("_sr_");
        this.elements = format.bits() == 6 ? BLOCK_ELEMENTS : mnemonic.contains("_pk_") ? 2 : 1;
        this.wide = Types.element(opcode.type(narrows ? Role.SRC0 : Role.VDST));
    }

    static boolean covers(String mnemonic) {
        return mnemonic.startsWith("v_cvt_")
                && (mnemonic.contains("_scalef32_") || mnemonic.contains("_fp8") || mnemonic.contains("_bf8"));
    }

    private static Minifloat formatOf(Opcode opcode) {
        String mnemonic = opcode.mnemonic();
        if (mnemonic.contains("_fp8")) {
            return Minifloat.fp8(opcode.target());
        }
        if (mnemonic.contains("_bf8")) {
            return Minifloat.bf8(opcode.target());
        }
        return mnemonic.contains("_fp4") ? Minifloat.FP4 : mnemonic.contains("_fp6") ? Minifloat.FP6 : Minifloat.BF6;
    }

    /** Multiplies by the scale, of which only the exponent counts. */
    @Defines("from_minifloat")
    static float decode(int codes, int offset, int layout, int scale) {
        float value = Float.intBitsToFloat(Minifloat.toFloatBits(layout, codes >>> offset));
        return value * E8m0.toFloat(E8m0.fromFloatBits(scale));
    }

    @Defines("to_minifloat")
    static int encode(int bits, int layout, int scale, Mode mode) {
        return Minifloat.fromFloat(layout, unscaled(bits, scale, mode), mode.clampsHalfOverflow());
    }

    @Defines("to_minifloat stochastic")
    static int encodeStochastic(int bits, int layout, int scale, int random, Mode mode) {
        return Minifloat.fromFloatStochastic(layout, unscaled(bits, scale, mode), random, mode.clampsHalfOverflow());
    }

    /** Divides by the scale. The sign is set apart, because Java leaves that of a NaN open. */
    private static float unscaled(int bits, int scale, Mode mode) {
        float value = Float.intBitsToFloat(mode.flushesSingleInputs() ? Modifiers.flushSingle(bits) : bits);
        return FloatBits.withSignOf(Math.abs(value * E8m0.reciprocal(E8m0.fromFloatBits(scale))), value);
    }

    Operation build() {
        shape.inputs(Denormals.KEEP).outputs(Denormals.KEEP);
        if (elements == BLOCK_ELEMENTS) {
            return narrows ? narrowBlock() : widenBlock();
        }
        return narrows ? narrow() : widen();
    }

    private boolean isScaled() {
        return shape.mnemonic().contains("_scalef32_");
    }

    /** The last operand. */
    private LaneSource scale() {
        return isScaled()
                ? shape.raw(shape.instruction().has(Role.SRC2) ? Role.SRC2 : Role.SRC1)
                        .get(0)
                : constant(ONE);
    }

    private Operation narrow() {
        List<LaneSource> source = new ArrayList<>(shape.source(Role.SRC0));
        if (wide == OperandType.F32 && source.size() < elements) {
            source.addAll(shape.source(Role.SRC1));
        }
        LaneSource random = shape.raw(Role.SRC1).get(0);
        LaneSource codes = encoded(stages, source, 0, random);
        if (elements == 2) {
            LaneSource second = encoded(stages, source, 1, stochastic ? stages.apply("v_prng_b32", random) : random);
            codes = stages.apply("v_lshl_or_b32", second, constant(format.bits()), codes);
        }
        int select = shape.modifier(Modifier.OP_SEL);
        int width = elements * format.bits();
        return shape.intoField(width * (select >> (width == Byte.SIZE ? 2 : 3)), width)
                .finish(List.of(codes));
    }

    /** The code of one element of a value that is packed in dwords. */
    private LaneSource encoded(Stages into, List<LaneSource> source, int element, LaneSource random) {
        LaneSource single;
        if (wide == OperandType.F32) {
            single = source.get(element);
        } else {
            LaneSource pair = source.get(element / 2);
            LaneSource half = element % 2 == 0 ? pair : into.apply("v_lshrrev_b32", constant(Short.SIZE), pair);
            single = into.apply(wide == OperandType.F16 ? "v_cvt_f32_f16" : "v_cvt_f32_bf16", half);
        }
        return stochastic
                ? into.apply("to_minifloat stochastic", single, layout, scale(), random)
                : into.apply("to_minifloat", single, layout, scale());
    }

    private Operation widen() {
        int width = elements * format.bits();
        int offset = width * (shape.modifier(Modifier.OP_SEL) & (Integer.SIZE / width - 1));
        if (shape.instruction().encoding() == Encoding.SDWA) {
            offset = Field.selected(shape.modifier(Modifier.SRC0_SEL)).offset() & -width;
        }
        return shape.finish(decoded(stages, shape.raw(Role.SRC0).get(0), offset, elements, scale()));
    }

    /** The dwords that one or two neighbouring codes come to. */
    private List<LaneSource> decoded(Stages into, LaneSource codes, int offset, int count, LaneSource scale) {
        List<LaneSource> singles = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            singles.add(into.apply("from_minifloat", codes, constant(offset + i * format.bits()), layout, scale));
        }
        if (wide == OperandType.F32) {
            return singles;
        }
        LaneSource high = count == 2 ? singles.get(1) : constant(0);
        String narrowing = wide == OperandType.F16 ? "v_cvt_pk_f16_f32" : "v_cvt_pk_bf16_f32";
        return List.of(into.apply(narrowing, singles.get(0), high));
    }

    /** Gathers the codes in temporary rows, since the destination may overlap the sources. */
    private Operation narrowBlock() {
        int block = stages.temporaries(BLOCK_DWORDS + 1);
        int randomRow = block + BLOCK_DWORDS;
        List<LaneSource> source = blockSource();
        LaneSource random = shape.raw(Role.SRC1).get(0);
        for (int element = 0; element < BLOCK_ELEMENTS; element++) {
            Stages part = partOfBlock();
            int row = block + element * format.bits() / Integer.SIZE;
            int offset = element * format.bits() % Integer.SIZE;
            LaneSource code = encoded(part, source, element, random);
            List<LaneSource> dwords = new ArrayList<>();
            dwords.add(offset == 0 ? code : part.apply("v_lshl_or_b32", code, constant(offset), LaneSource.row(row)));
            if (offset + format.bits() > Integer.SIZE) {
                dwords.add(part.apply("v_lshrrev_b32", constant(Integer.SIZE - offset), code));
            }
            part.store(row, dwords);
            if (stochastic) {
                part.store(randomRow, List.of(part.apply("v_prng_b32", random)));
                random = LaneSource.row(randomRow);
            }
            stages.add(part.build());
        }
        copy(Stages.rows(block, BLOCK_DWORDS), shape.resultRow());
        return stages.build();
    }

    /** The elements of the two sources of {@code 2xpk16} alternate. */
    private List<LaneSource> blockSource() {
        List<LaneSource> first = shape.raw(Role.SRC0);
        if (!shape.mnemonic().contains("_2xpk16_")) {
            return first;
        }
        List<LaneSource> second = shape.raw(Role.SRC1);
        List<LaneSource> both = new ArrayList<>();
        for (int i = 0; i < first.size(); i++) {
            both.add(first.get(i));
            both.add(second.get(i));
        }
        return both;
    }

    /** Sets the sources aside first, since the destination may overlap them. */
    private Operation widenBlock() {
        int block = stages.temporaries(BLOCK_DWORDS + 1);
        List<LaneSource> sources = new ArrayList<>(shape.raw(Role.SRC0));
        sources.add(scale());
        copy(sources, block);
        LaneSource scale = LaneSource.row(block + BLOCK_DWORDS);
        for (int element = 0; element < BLOCK_ELEMENTS; element += 2) {
            Stages part = partOfBlock();
            int row = block + element * format.bits() / Integer.SIZE;
            int offset = element * format.bits() % Integer.SIZE;
            LaneSource codes = LaneSource.row(row);
            if (offset + 2 * format.bits() > Integer.SIZE) {
                codes = part.apply("v_alignbit_b32", LaneSource.row(row + 1), codes, constant(offset));
                offset = 0;
            }
            part.store(
                    shape.resultRow() + element * Types.bits(wide) / Integer.SIZE,
                    decoded(part, codes, offset, 2, scale));
            stages.add(part.build());
        }
        return stages.build();
    }

    private void copy(List<LaneSource> dwords, int firstRow) {
        Stages part = partOfBlock();
        part.store(firstRow, dwords);
        stages.add(part.build());
    }

    /** A block needs more temporary rows than there are. Its parts share the first few, and each reuses the rest. */
    private Stages partOfBlock() {
        Stages part = new Stages(shape.mode());
        part.temporaries(BLOCK_DWORDS + 1);
        return part;
    }
}
