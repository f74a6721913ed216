package io.github.cdna4j.internal.loader;

import io.github.cdna4j.core.internal.Mode;

/**
 * A kernel descriptor: the 64 bytes from which hardware sets up a wave. The fields are those of LLVM's AMDGPUUsage.
 *
 * @param entryOffset the distance from the descriptor to the kernel's code
 */
public record KernelDescriptor(
        long ldsBytes,
        long scratchBytes,
        long argumentBytes,
        long entryOffset,
        int resources1,
        int resources2,
        int resources3,
        int properties,
        int preload) {
    /** What follows a kernel's name in the symbol of its descriptor. */
    static final String SUFFIX = ".kd";

    static final int BYTES = 64;

    /** The registers that a kernel may ask for before its preloaded arguments, in the order in which it gets them. */
    public enum UserSgpr {
        PRIVATE_SEGMENT_BUFFER(4),
        DISPATCH_POINTER(2),
        QUEUE_POINTER(2),
        ARGUMENT_POINTER(2),
        DISPATCH_ID(2),
        FLAT_SCRATCH_INIT(2),
        PRIVATE_SEGMENT_SIZE(1);

        public final int dwords;

        UserSgpr(int dwords) {
            this.dwords = dwords;
        }
    }

    static KernelDescriptor read(Bytes bytes) {
        return new KernelDescriptor(
                bytes.u32(0),
                bytes.u32(4),
                bytes.u32(8),
                bytes.i64(16),
                (int) bytes.u32(48),
                (int) bytes.u32(52),
                (int) bytes.u32(44),
                bytes.u16(56),
                bytes.u16(58));
    }

    /** All registers, the arguments' address in s[0:1], every id, and clang's default MODE. */
    static KernelDescriptor forText(int ldsBytes, int scratchBytes) {
        int resources1 = 63 | 12 << 6 | (Mode.DEFAULT & 0xff) << 12 | 1 << 21 | 1 << 23;
        int resources2 = 1 | UserSgpr.ARGUMENT_POINTER.dwords << 1 | 7 << 7 | 2 << 11;
        int properties = 1 << UserSgpr.ARGUMENT_POINTER.ordinal();
        return new KernelDescriptor(ldsBytes, scratchBytes, 0, 0, resources1, resources2, 63, properties, 0);
    }

    private static int field(int word, int lowest, int width) {
        return word >>> lowest & (1 << width) - 1;
    }

    public boolean enables(UserSgpr register) {
        return field(properties, register.ordinal(), 1) != 0;
    }

    /** The number of the first system SGPR. */
    public int userSgprCount() {
        return field(resources2, 1, 5);
    }

    public boolean enablesWorkgroupId(int axis) {
        return field(resources2, 7 + axis, 1) != 0;
    }

    public boolean enablesWorkgroupInfo() {
        return field(resources2, 10, 1) != 0;
    }

    /** How many of the work-item's ids v0 holds. */
    public int workItemAxes() {
        return Math.min(field(resources2, 11, 2) + 1, 3);
    }

    public int preloadedDwords() {
        return field(preload, 0, 7);
    }

    public int firstPreloadedDword() {
        return field(preload, 7, 9);
    }

    public int mode() {
        int exceptionEnables = field(resources2, 24, 7) << 12;
        return field(resources1, 12, 8)
                | field(resources1, 21, 1) * Mode.DX10_CLAMP
                | field(resources1, 23, 1) * Mode.IEEE
                | field(resources1, 26, 1) * Mode.FP16_OVERFLOW
                | exceptionEnables;
    }

    boolean usesDynamicStack() {
        return field(properties, 11, 1) != 0;
    }

    /** VGPRs and AGPRs together. */
    public int vectorRegisters() {
        return 8 * (field(resources1, 0, 6) + 1);
    }

    int vgprs() {
        return Math.min(4 * (field(resources3, 0, 6) + 1), vectorRegisters());
    }

    int sgprs() {
        return 8 * (field(resources1, 6, 4) + 1);
    }
}
