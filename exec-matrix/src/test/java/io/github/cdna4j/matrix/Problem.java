package io.github.cdna4j.matrix;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.cdna4j.core.internal.Mode;
import io.github.cdna4j.core.internal.Wave;
import io.github.cdna4j.isa.Target;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An instruction with its matrices, which it lays out in registers by the formulas of the guides. */
final class Problem {
    private static final Pattern NAME =
            Pattern.compile("v_(\\w+)_[fi]\\d\\d_(\\d+)x\\d+x(\\d+)_(?:(\\d+)b_)?([a-z0-9]+?)(?:_(\\w+))?");
    private static final int INDEX_ROW = 100;
    private static final int SCALE_ROW = 102;

    final ElementFormat formatOfA;
    final ElementFormat formatOfB;
    final int size;
    final int depth;
    final int blocks;
    final boolean sparse;

    /** Codes by [block * size + row or column][k]. A sparse A has half as many, at {@link #positions}. */
    final long[][] a;

    final long[][] b;
    final int[][] positions;

    /** Bits by [block * size + row][column]. */
    final long[][] c;

    int mode = Mode.DEFAULT;
    int cbsz;
    int abid;
    int blgp;
    int rowOfA = 0;
    int rowOfB = 8;
    int rowOfC = 32;
    int rowOfD = 64;

    /** What stands for C in the text, if not its registers. */
    String constant = "";

    /** Which byte holds the scales of A, and of B. */
    final int[] scaleBytes = new int[2];

    private final String mnemonic;
    private final boolean scaled;
    private final boolean selectsFormats;
    private final int[][][] scales;

    Problem(Target target, String mnemonic) {
        this(target, mnemonic, 0, 0);
    }

    Problem(Target target, String mnemonic, int selectorOfA, int selectorOfB) {
        Matcher name = NAME.matcher(mnemonic);
        assertThat(name.matches()).as(mnemonic).isTrue();
        this.mnemonic = mnemonic;
        sparse = name.group(1).equals("smfmac");
        scaled = name.group(1).equals("mfma_scale");
        size = Integer.parseInt(name.group(2));
        depth = Integer.parseInt(name.group(3));
        blocks = name.group(4) == null ? 1 : Integer.parseInt(name.group(4));
        formatOfA = ElementFormat.named(name.group(5), target, selectorOfA);
        formatOfB = ElementFormat.named(name.group(name.group(6) == null ? 5 : 6), target, selectorOfB);
        selectsFormats = mnemonic.endsWith("f8f6f4");
        cbsz = selectsFormats ? selectorOfA : 0;
        blgp = selectsFormats ? selectorOfB : 0;
        a = new long[blocks * size][sparse ? depth / 2 : depth];
        b = new long[blocks * size][depth];
        positions = new int[a.length][a[0].length];
        c = new long[blocks * size][size];
        scales = new int[2][a.length][(depth + 31) / 32];
        for (int[] row : positions) {
            Arrays.setAll(row, k -> sparse ? k / 2 * 4 + k % 2 : k);
        }
    }

    Problem fill(Data data, SplittableRandom random) {
        int pitch = random.nextInt(16);
        for (int line = 0; line < a.length; line++) {
            Arrays.setAll(a[line], k -> data.element(formatOfA, random));
            Arrays.setAll(b[line], k -> data.element(formatOfB, random));
            Arrays.setAll(
                    c[line], j -> formatOfA == ElementFormat.I8 ? random.nextInt() : bits(data.addend(random, pitch)));
            for (int k = 0; sparse && k < depth; k += 4) {
                positions[line][k / 2] = k + random.nextInt(3);
                positions[line][k / 2 + 1] = random.nextInt(positions[line][k / 2] + 1, k + 4);
            }
            for (int matrix = 0; scaled && matrix < 2; matrix++) {
                Arrays.setAll(scales[matrix][line], block -> data.scale(random) - 127);
                scaleBytes[matrix] = random.nextInt(4);
            }
        }
        return this;
    }

    /** An element of C or D. */
    long bits(double value) {
        if (formatOfA == ElementFormat.F64) {
            return Double.isNaN(value) ? 0xfff8_0000_0000_0000L : Double.doubleToLongBits(value);
        }
        return Double.isNaN(value) ? 0xffc0_0000 : Float.floatToIntBits((float) value);
    }

    private int resultBits() {
        return formatOfA == ElementFormat.F64 ? 64 : 32;
    }

    private String registers(int row, int bitsInAll) {
        int first = row % Wave.FIRST_AGPR;
        return (row < Wave.FIRST_AGPR ? "v[" : "a[") + first + ":" + (first + bitsInAll / 64 / 32 - 1) + "]";
    }

    String text() {
        int resultSize = c.length * size * resultBits();
        String addend = sparse ? "v" + INDEX_ROW : constant.isEmpty() ? registers(rowOfC, resultSize) : constant;
        String text = mnemonic + " " + registers(rowOfD, resultSize) + ", "
                + registers(rowOfA, a.length * a[0].length * formatOfA.bits()) + ", "
                + registers(rowOfB, b.length * depth * formatOfB.bits()) + ", " + addend;
        if (scaled) {
            text += ", v%d, v%d op_sel:[%d,%d,0] op_sel_hi:[%d,%d,0]"
                    .formatted(
                            SCALE_ROW,
                            SCALE_ROW + 1,
                            scaleBytes[0] % 2,
                            scaleBytes[1] % 2,
                            scaleBytes[0] / 2,
                            scaleBytes[1] / 2);
        }
        text += (cbsz == 0 ? "" : " cbsz:" + cbsz) + (abid == 0 ? "" : " abid:" + abid);
        String negations = " neg:[" + blgp % 2 + "," + blgp / 2 % 2 + "," + blgp / 4 + "]";
        return text + (blgp == 0 ? "" : formatOfA == ElementFormat.F64 ? negations : " blgp:" + blgp);
    }

    /** The item and the lane of an element of A or B, in a line of a length. */
    private int[] inputPlace(int line, int k, int length, ElementFormat format) {
        int perLane = length / (64 / (size * blocks));
        if (perLane * format.bits() == 256) {
            int[] inHalf = inputPlace(line, k % (length / 2), length / 2, format);
            return new int[] {inHalf[0] + k / (length / 2) * perLane / 2, inHalf[1]};
        }
        return new int[] {k % perLane, line + size * blocks * (k / perLane)};
    }

    /** The item and the lane of an element of C or D. */
    private int[] outputPlace(int line, int j) {
        int block = line / size;
        int i = line % size;
        if (formatOfA == ElementFormat.F64 && blocks > 1) {
            // As AMD's calculator has it; the guide's formula exchanges rows and blocks here.
            return new int[] {0, j + 4 * block + 16 * i};
        }
        int height = formatOfA == ElementFormat.F64 ? 1 : 4;
        int blocksInItem = Math.max(64 / (size * size / height), 1);
        int rowsInItem = 64 / blocksInItem / size;
        int groups = size / (height * rowsInItem);
        return new int[] {
            i % height + height * (i / (height * rowsInItem) + groups * (block / blocksInItem)),
            j + size * (i / height % rowsInItem + rowsInItem * (block % blocksInItem))
        };
    }

    void load(Machine machine) {
        machine.reset(mode);
        Arrays.fill(machine.wave.providedRow(INDEX_ROW), 0x1b1b_1b1b);
        int setBits = a.length * depth / 64;
        int firstIndexBit = sparse && cbsz % 4 == 0 ? abid % (32 / setBits) * setBits : 0;
        for (int line = 0; line < a.length; line++) {
            for (int j = 0; j < size; j++) {
                int[] at = outputPlace(line, j);
                machine.put(sparse ? rowOfD : rowOfC, at[1], at[0] * resultBits(), resultBits(), c[line][j]);
            }
            for (int k = 0; k < a[line].length; k++) {
                int[] at = inputPlace(line, k, a[line].length, formatOfA);
                machine.put(rowOfA, at[1], at[0] * formatOfA.bits(), formatOfA.bits(), a[line][k]);
                machine.put(INDEX_ROW, at[1], firstIndexBit + 2 * at[0], sparse ? 2 : 0, positions[line][k]);
            }
            for (int k = 0; k < depth; k++) {
                int[] at = inputPlace(line, k, depth, formatOfB);
                machine.put(rowOfB, at[1], at[0] * formatOfB.bits(), formatOfB.bits(), b[line][k]);
            }
            for (int matrix = 0; scaled && matrix < 2; matrix++) {
                for (int block = 0; block < depth / 32; block++) {
                    int code = scales[matrix][line][block] + 127;
                    machine.put(SCALE_ROW + matrix, line + size * block, 8 * scaleBytes[matrix], 8, code);
                }
            }
        }
    }

    /** Runs the instruction, and returns D as C is given. */
    long[][] run(Machine machine, boolean vector) {
        load(machine);
        assertThat(machine.run(text(), vector)).as(text()).isEmpty();
        long[][] d = new long[c.length][size];
        for (int line = 0; line < d.length; line++) {
            for (int j = 0; j < size; j++) {
                int[] at = outputPlace(line, j);
                long bits = machine.get(rowOfD, at[1], at[0], resultBits());
                d[line][j] = resultBits() == 32 ? (int) bits : bits;
            }
        }
        return d;
    }

    /** Checks every element of D in both forms against each other, and one in so many against the reference. */
    void check(Machine machine, int oneIn) {
        long[][] d = run(machine, false);
        long[][] expected = new long[d.length][size];
        for (int line = 0; line < d.length; line++) {
            for (int j = 0; j < size; j++) {
                expected[line][j] = (line * size + j) % oneIn == 0 ? expected(line, j) : d[line][j];
            }
        }
        assertThat(Arrays.deepEquals(d, expected) ? expected : d).as(text()).isEqualTo(expected);
        long[][] vector = run(machine, true);
        assertThat(Arrays.deepEquals(vector, d) ? d : vector)
                .as("vector " + text())
                .isEqualTo(d);
    }

    private boolean movesLanes() {
        return !sparse && !selectsFormats && formatOfA != ElementFormat.F64;
    }

    private double elementOfA(int line, int k) {
        int block = line / size;
        int source = movesLanes() && cbsz > 0 ? ((block >> cbsz << cbsz) + abid) * size + line % size : line;
        return value(formatOfA, a[source][k], scales[0][line][k / 32], blgp & 1);
    }

    private double elementOfB(int line, int k) {
        int[] at = inputPlace(line, k, depth, formatOfB);
        int lane = at[1];
        int[] sources = {
            lane, lane % 32, lane % 32 + 32, (lane + 16) % 64, lane % 16, lane % 16 + 16, lane % 16 + 32, lane % 16 + 48
        };
        int source = sources[blgp];
        long code =
                movesLanes() ? b[source % b.length][source / b.length * (depth * b.length / 64) + at[0]] : b[line][k];
        return value(formatOfB, code, scales[1][line][k / 32], blgp & 2);
    }

    private double value(ElementFormat format, long code, int scale, int negation) {
        double value = scale == 128 ? Double.NaN : Math.scalb(format.value(code), scale);
        boolean flushed = format == ElementFormat.F32 && (mode & 0x10) == 0 && Math.abs(value) < Float.MIN_NORMAL;
        return flushed ? 0 * value : format == ElementFormat.F64 && negation != 0 ? -value : value;
    }

    long expected(int line, int j) {
        int column = line / size * size + j;
        boolean saturates = (mode & Mode.FP16_OVERFLOW) != 0;
        int step = (formatOfA == ElementFormat.XF32 ? 4 : formatOfA.bits() == 16 ? 8 : 16);
        long whole = (int) c[line][j];
        double wide = value(ElementFormat.F64, c[line][j], 0, blgp & 4);
        float sum = Float.intBitsToFloat((int) c[line][j]);
        List<Model.Term> terms = new ArrayList<>();
        for (int i = 0; i < a[line].length; i++) {
            int k = positions[line][i];
            double x = elementOfA(line, i);
            double y = elementOfB(column, k);
            switch (formatOfA) {
                case I8 -> whole += (long) (x * y);
                case F64 -> wide = Math.fma(x, y, wide);
                case F32 -> {
                    float next = Math.fma((float) x, (float) y, sum);
                    boolean clamped = saturates && Float.isInfinite(next) && Double.isFinite(x * y + sum);
                    sum = clamped ? Math.copySign(Float.MAX_VALUE, next) : next;
                }
                default -> {
                    int exponent = Math.max(Math.getExponent(x), 1 - formatOfA.bias + scales[0][line][k / 32])
                            + Math.max(Math.getExponent(y), 1 - formatOfB.bias + scales[1][column][k / 32]);
                    terms.add(new Model.Term(x * y, exponent, k));
                    if (terms.size() == Math.min(step, a[line].length)) {
                        sum = Model.step(sum, terms, step == 16, saturates);
                        terms.clear();
                    }
                }
            }
        }
        if (formatOfA == ElementFormat.I8) {
            return saturates ? Math.max(Integer.MIN_VALUE, Math.min(whole, Integer.MAX_VALUE)) : (int) whole;
        }
        return bits(formatOfA == ElementFormat.F64 ? wide : sum);
    }
}
