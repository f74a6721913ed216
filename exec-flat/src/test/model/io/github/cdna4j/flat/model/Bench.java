package io.github.cdna4j.flat.model;

import static io.github.cdna4j.core.Wavefront.LANES;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.cdna4j.core.DeviceMemory;
import io.github.cdna4j.core.Fault;
import io.github.cdna4j.core.GlobalMemory;
import io.github.cdna4j.core.MemoryAccess;
import io.github.cdna4j.core.Observer;
import io.github.cdna4j.core.Site;
import io.github.cdna4j.core.WaveStatus;
import io.github.cdna4j.core.Wavefront;
import io.github.cdna4j.core.internal.Group;
import io.github.cdna4j.core.internal.Interpreter;
import io.github.cdna4j.core.internal.Mode;
import io.github.cdna4j.core.internal.Program;
import io.github.cdna4j.core.internal.Region;
import io.github.cdna4j.core.internal.Wave;
import io.github.cdna4j.decoder.Assembler;
import io.github.cdna4j.isa.Operand.Register;
import io.github.cdna4j.isa.Target;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * One wave with random registers and memories, beside a model of them made of plain bytes. A test tells the model what
 * an instruction should do, and {@link #run} executes it and compares everything.
 */
public final class Bench {
    /** More than a page, and no multiple of 4. */
    public static final int MEMORY_BYTES = Region.PAGE_BYTES + 4099;

    /** A multiple of every target's granule. */
    public static final int LDS_BYTES = 5120;

    public static final int SCRATCH_BYTES = 96;

    /** Registers that tests use: for addresses, data and results. */
    public static final int ADDRESS = 2;

    public static final int DATA = 8;
    public static final int RESULT = 16;

    private static final int ROWS = 24;
    private static final int SGPRS = 64;

    public final Random random = new Random(20270102);
    public final Target target;
    public final Wave wave;

    /** The address of the buffer in global memory. */
    public final long base;

    public final byte[] memory = new byte[MEMORY_BYTES];
    public final byte[] lds = new byte[LDS_BYTES];
    public final int[][] vgprs = new int[ROWS][LANES];
    public final int[][] agprs = new int[ROWS][LANES];
    public final int[] sgprs = new int[SGPRS];

    private final Random coin = new Random(1);
    private final byte[][] scratch = new byte[LANES][SCRATCH_BYTES];
    private final DeviceMemory device = DeviceMemory.paged();
    private final byte[] readBack = new byte[MEMORY_BYTES];

    /** A memory that offers nothing but the interface. */
    private record Foreign(GlobalMemory memory) implements GlobalMemory {
        @Override
        public boolean isMapped(long address, int length) {
            return memory.isMapped(address, length);
        }

        @Override
        public void read(long address, byte[] into, int offset, int length) {
            memory.read(address, into, offset, length);
        }

        @Override
        public void write(long address, byte[] from, int offset, int length) {
            memory.write(address, from, offset, length);
        }
    }

    public Bench(Target target) {
        this(target, false);
    }

    public Bench(Target target, boolean foreignMemory) {
        this.target = target;
        this.base = device.allocate(MEMORY_BYTES, "buffer");
        GlobalMemory seen = foreignMemory ? new Foreign(device) : device;
        this.wave = new Group(new Program(target, 0, new int[0]), seen, 1, LDS_BYTES, SCRATCH_BYTES).waves[0];
        wave.reset(0, Mode.DEFAULT, -1L);
        wave.provide(ROWS, ROWS);
        random.nextBytes(memory);
        random.nextBytes(lds);
        device.write(base, memory, 0, MEMORY_BYTES);
        Arrays.stream(scratch).forEach(random::nextBytes);
        System.arraycopy(words(lds), 0, wave.group.lds.words, 0, LDS_BYTES / 4);
        System.arraycopy(interleavedScratch(), 0, wave.scratch.words(SCRATCH_BYTES / 4), 0, 16 * SCRATCH_BYTES);
        shuffleRegisters();
    }

    public void shuffleRegisters() {
        for (int row = 0; row < ROWS; row++) {
            setVgpr(row, lane -> random.nextInt());
            Arrays.setAll(agprs[row], lane -> random.nextInt());
            System.arraycopy(agprs[row], 0, wave.providedRow(Wave.FIRST_AGPR + row), 0, LANES);
        }
        for (int i = 0; i < SGPRS; i++) {
            setSgpr(i, random.nextInt());
        }
    }

    public void setVgpr(int row, IntUnaryOperator values) {
        Arrays.setAll(vgprs[row], values);
        System.arraycopy(vgprs[row], 0, wave.providedRow(row), 0, LANES);
    }

    /** Fills address registers. Inactive lanes point anywhere. */
    public void aim(int row, int dwords, IntToLongFunction addresses) {
        for (int i = 0; i < dwords; i++) {
            int shift = 32 * i;
            setVgpr(row + i, lane -> isActive(lane) ? (int) (addresses.applyAsLong(lane) >> shift) : random.nextInt());
        }
    }

    public void setSgpr(int index, int value) {
        sgprs[index] = value;
        wave.scalars[index] = value;
    }

    public void setSgprPair(int index, long value) {
        setSgpr(index, (int) value);
        setSgpr(index + 1, (int) (value >> 32));
    }

    public void setM0(int value) {
        wave.scalars[Register.M0] = value;
    }

    /** Makes s[4:7] a resource for the buffer. Its last dword is given whole. */
    public void describe(int stride, long records, int flags) {
        setSgprPair(4, base | (long) stride << 48);
        setSgpr(6, (int) records);
        setSgpr(7, flags);
    }

    /** Sets bytes of global memory or LDS, in the wave and in the model. */
    public void poke(Place place, int bytes, long value) {
        write(place, 0, bytes, value);
        if (place.space() == MemoryAccess.Space.GLOBAL) {
            device.write(base + place.offset(), memory, (int) place.offset(), bytes);
        } else {
            System.arraycopy(words(lds), 0, wave.group.lds.words, 0, LDS_BYTES / 4);
        }
    }

    public boolean isActive(int lane) {
        return lane < wave.group.lanes && (wave.exec() >> lane & 1) != 0;
    }

    public int[] activeLanes() {
        return IntStream.range(0, LANES).filter(this::isActive).toArray();
    }

    /** The flat address of a place. */
    public long flatAddress(Place place) {
        return place.offset()
                + switch (place.space()) {
                    case GLOBAL -> base;
                    case LDS -> 1L << 48;
                    case SCRATCH -> 2L << 48;
                };
    }

    private byte[] bytesOf(Place place, int lane) {
        return switch (place.space()) {
            case GLOBAL -> memory;
            case LDS -> lds;
            case SCRATCH -> scratch[lane];
        };
    }

    /** Up to eight bytes of the model, unsigned. */
    public long read(Place place, int lane, int bytes) {
        long value = 0;
        for (int i = bytes - 1; i >= 0; i--) {
            value = value << 8 | bytesOf(place, lane)[(int) place.offset() + i] & 0xff;
        }
        return value;
    }

    public void write(Place place, int lane, int bytes, long value) {
        for (int i = 0; i < bytes; i++) {
            bytesOf(place, lane)[(int) place.offset() + i] = (byte) (value >> 8 * i);
        }
    }

    /** The size of a type such as {@code sbyte_d16} or {@code dwordx3}. */
    public static int sizeOf(String type) {
        if (type.contains("dwordx")) {
            return 4 * Integer.parseInt(type.substring(type.indexOf('x') + 1));
        }
        return type.contains("byte") ? 1 : type.contains("short") ? 2 : 4;
    }

    /** The text of so many bytes' worth of registers, such as {@code v[8:9]}. */
    public static String registers(String file, int first, int bytes) {
        return bytes <= 4 ? file + first : file + "[" + first + ":" + (first + bytes / 4 - 1) + "]";
    }

    /** Models a load of the active lanes. A place that is null reads as zero. */
    public void load(String type, int[][] file, int row, IntFunction<Place> places) {
        int bytes = sizeOf(type);
        for (int lane : activeLanes()) {
            Place place = places.apply(lane);
            for (int at = 0; at < bytes; at += 4) {
                int value = place == null ? 0 : (int) read(place.plus(at), lane, Math.min(4, bytes));
                value = type.startsWith("sbyte") ? (byte) value : type.startsWith("sshort") ? (short) value : value;
                int old = target.isCdna() ? 0 : file[row][lane];
                if (type.endsWith("_d16")) {
                    value = old & 0xffff_0000 | value & 0xffff;
                } else if (type.endsWith("_d16_hi")) {
                    value = old & 0xffff | value << 16;
                }
                file[row + at / 4][lane] = value;
            }
        }
    }

    /** Models a store of the active lanes. A place that is null drops it. */
    public void store(String type, int[][] file, int row, IntFunction<Place> places) {
        int bytes = sizeOf(type);
        for (int lane : activeLanes()) {
            Place place = places.apply(lane);
            for (int at = 0; place != null && at < bytes; at += 4) {
                int value = file[row + at / 4][lane];
                write(place.plus(at), lane, Math.min(4, bytes), type.endsWith("_hi") ? value >> 16 : value);
            }
        }
    }

    /** One or two dwords of a lane's VGPRs, unsigned. */
    public long vgpr(int row, int lane, int bytes) {
        return Integer.toUnsignedLong(vgprs[row][lane]) | (bytes == 8 ? (long) vgprs[row + 1][lane] << 32 : 0);
    }

    /** Gives an atomic telling operands in memory and in two registers, and models it. A negative result is none. */
    public void atomic(AtomicModel atomic, int data, int second, int result, IntFunction<Place> places) {
        int bytes = atomic.bytes();
        long[][] operands = new long[LANES][];
        Arrays.setAll(operands, lane -> atomic.operands(random));
        for (int i = 0; i < bytes / 4; i++) {
            int shift = 32 * i;
            setVgpr(second + i, lane -> (int) (operands[lane][2] >> shift));
            setVgpr(data + i, lane -> (int) (operands[lane][1] >> shift));
        }
        for (int lane : activeLanes()) {
            poke(places.apply(lane), bytes, operands[lane][0]);
        }
        for (int lane : activeLanes()) {
            long old = read(places.apply(lane), lane, bytes);
            write(
                    places.apply(lane),
                    lane,
                    bytes,
                    atomic.apply(old, vgpr(data, lane, bytes), vgpr(second, lane, bytes)));
            for (int i = 0; result >= 0 && i < bytes / 4; i++) {
                vgprs[result + i][lane] = (int) (old >> 32 * i);
            }
        }
    }

    /** Executes instructions, which must not fault, and compares the wave with the model. */
    public void run(String text) {
        execute(text);
        assertThat(wave.fault).as(text).isNull();
        compare(text);
    }

    /** Executes an instruction that must fault, and compares the wave with the model. */
    public Fault fault(String text) {
        execute(text);
        assertThat(wave.fault).as(text).isNotNull();
        compare(text);
        return wave.fault;
    }

    /** Like {@link #run}, and returns each access that was announced, as its kind, size and every lane's place. */
    public List<Announced> observe(String text) {
        List<Announced> accesses = new ArrayList<>();
        wave.group.observer = new Observer() {
            @Override
            public void memoryAccess(Wavefront observed, Site site, MemoryAccess access) {
                long origin = access.space() == MemoryAccess.Space.GLOBAL ? base : 0;
                accesses.add(Announced.of(
                        access.kind(),
                        access.bytesPerLane(),
                        access.lanes(),
                        lane -> new Place(access.space(), access.address(lane) - origin)));
            }
        };
        run(text);
        wave.group.observer = null;
        return accesses;
    }

    /** An access as an observer is told of it. */
    public record Announced(MemoryAccess.Kind kind, int bytes, Map<Integer, Place> places) {
        public static Announced of(MemoryAccess.Kind kind, int bytes, long lanes, IntFunction<Place> places) {
            Map<Integer, Place> byLane = new HashMap<>();
            for (int lane = 0; lane < LANES; lane++) {
                if ((lanes >> lane & 1) != 0) {
                    byLane.put(lane, places.apply(lane));
                }
            }
            return new Announced(kind, bytes, byLane);
        }
    }

    private void execute(String text) {
        byte[] code = Assembler.of(target).assemble(text).bytes();
        wave.group.setProgram(Program.of(target, 0, code));
        wave.pc = 0;
        wave.status = WaveStatus.RUNNING;
        wave.fault = null;
        if (target.isCdna() && wave.group.observer == null && coin.nextInt(3) > 0) {
            Gangs.runAlone(wave, ROWS, coin.nextBoolean());
        }
        while (wave.pc < code.length && wave.fault == null) {
            Interpreter.run(wave, 1);
        }
    }

    private void compare(String text) {
        for (int row = 0; row < ROWS; row++) {
            same(wave.providedRow(row), vgprs[row], text, "v", row);
            same(wave.providedRow(Wave.FIRST_AGPR + row), agprs[row], text, "a", row);
        }
        same(Arrays.copyOf(wave.scalars, SGPRS), sgprs, text, "SGPRs from s", 0);
        same(wave.group.lds.words, words(lds), text, "LDS from ", 0);
        same(Arrays.copyOf(wave.scratch.words(0), 16 * SCRATCH_BYTES), interleavedScratch(), text, "scratch from ", 0);
        device.read(base, readBack, 0, MEMORY_BYTES);
        assertThat(Arrays.mismatch(readBack, memory))
                .as("first wrong byte of memory after %s", text)
                .isEqualTo(-1);
    }

    private void same(int[] actual, int[] expected, String text, String what, int number) {
        if (!Arrays.equals(actual, expected)) {
            assertThat(actual)
                    .as("%s%d after %s with EXEC %x", what, number, text, wave.exec())
                    .isEqualTo(expected);
        }
    }

    private int[] interleavedScratch() {
        int[] words = new int[16 * SCRATCH_BYTES];
        Arrays.setAll(words, i -> (int) read(Place.scratch(i / LANES * 4), i % LANES, 4));
        return words;
    }

    private static int[] words(byte[] bytes) {
        int[] words = new int[bytes.length / 4];
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(words);
        return words;
    }
}
