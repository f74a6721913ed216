package io.github.cdna4j;

import io.github.cdna4j.core.internal.PagedMemory;
import io.github.cdna4j.internal.dispatch.Allocations;
import io.github.cdna4j.internal.dispatch.Allocations.Allocation;
import java.util.Objects;

/**
 * A range of device memory. As a kernel argument it stands for its address. Values are little-endian. A range that
 * leaves the buffer gets a {@link BadInputException}, and any use after it is freed an {@link IllegalStateException}.
 */
public final class Buffer implements AutoCloseable {
    /** The longest array that every JVM makes. */
    private static final int MAX_ARRAY_LENGTH = Integer.MAX_VALUE - 8;

    private final Allocations owner;
    private final Allocation allocation;
    private final long address;
    private final long size;
    private final boolean freesAllocation;

    Buffer(Allocations owner, Allocation allocation, long address, long size, boolean freesAllocation) {
        this.owner = owner;
        this.allocation = allocation;
        this.address = address;
        this.size = size;
        this.freesAllocation = freesAllocation;
    }

    /** The address of the first byte. */
    public long address() {
        return address;
    }

    /** The length in bytes. */
    public long size() {
        return size;
    }

    /** A view of the bytes from an offset to the end. */
    public Buffer slice(long offset) {
        return slice(offset, Math.max(0, size - offset));
    }

    /** A view of so many bytes from an offset. */
    public Buffer slice(long offset, long bytes) {
        return new Buffer(owner, allocation, addressOf(offset, bytes), bytes, false);
    }

    /** Copies part of an array to a byte offset. */
    public Buffer write(long offset, byte[] from, int index, int length) {
        Objects.checkFromIndexSize(index, length, from.length);
        try {
            owner.memory.write(addressOf(offset, length), from, index, length);
        } catch (OutOfMemoryError e) {
            throw owner.heapIsFull();
        }
        return this;
    }

    /** Copies bytes from a byte offset into part of an array. */
    public void read(long offset, byte[] into, int index, int length) {
        Objects.checkFromIndexSize(index, length, into.length);
        owner.memory.read(addressOf(offset, length), into, index, length);
    }

    /** Sets every byte to zero, without touching pages that were never written. */
    public Buffer clear() {
        if (owner.memory instanceof PagedMemory paged) {
            paged.clear(addressOf(0, size), size);
        } else {
            ArrayCopies.clear(owner.memory, addressOf(0, size), size);
        }
        return this;
    }

    /** Copies values to the start of the buffer. */
    public Buffer write(byte[] values) {
        return write(0, values, 0, values.length);
    }

    /** A copy of the contents. */
    public byte[] toBytes() {
        byte[] values = new byte[count(Byte.BYTES)];
        read(0, values, 0, values.length);
        return values;
    }

    /** Copies values to the start of the buffer. */
    public Buffer write(short[] values) {
        return writeNumbers(values, (long) Short.BYTES * values.length);
    }

    /** A copy of the contents. */
    public short[] toShorts() {
        return ArrayCopies.read(owner.memory, addressOf(0, size), new short[count(Short.BYTES)], size);
    }

    /** Copies values to the start of the buffer. */
    public Buffer write(int[] values) {
        return writeNumbers(values, (long) Integer.BYTES * values.length);
    }

    /** A copy of the contents. */
    public int[] toInts() {
        return ArrayCopies.read(owner.memory, addressOf(0, size), new int[count(Integer.BYTES)], size);
    }

    /** Copies values to the start of the buffer. */
    public Buffer write(long[] values) {
        return writeNumbers(values, (long) Long.BYTES * values.length);
    }

    /** A copy of the contents. */
    public long[] toLongs() {
        return ArrayCopies.read(owner.memory, addressOf(0, size), new long[count(Long.BYTES)], size);
    }

    /** Copies values to the start of the buffer. */
    public Buffer write(float[] values) {
        return writeNumbers(values, (long) Float.BYTES * values.length);
    }

    /** A copy of the contents. */
    public float[] toFloats() {
        return ArrayCopies.read(owner.memory, addressOf(0, size), new float[count(Float.BYTES)], size);
    }

    /** Copies values to the start of the buffer. */
    public Buffer write(double[] values) {
        return writeNumbers(values, (long) Double.BYTES * values.length);
    }

    /** A copy of the contents. */
    public double[] toDoubles() {
        return ArrayCopies.read(owner.memory, addressOf(0, size), new double[count(Double.BYTES)], size);
    }

    /** Frees the memory. Closing a slice or a module's variable does nothing. */
    @Override
    public void close() {
        if (freesAllocation) {
            allocation.free();
        }
    }

    @Override
    public String toString() {
        return size + " bytes at 0x" + Long.toHexString(address);
    }

    /** Checks that a kernel on a device can reach the buffer. */
    void checkUsableOn(Device device) {
        addressOf(0, size);
        if (!owner.memory.equals(device.memory())) {
            throw new BadInputException("a buffer (" + this + ") belongs to another device");
        }
    }

    private long addressOf(long offset, long bytes) {
        if (allocation.isFreed()) {
            throw new IllegalStateException("a buffer (" + this + ") is used after it or its owner was closed");
        }
        if (offset < 0 || bytes < 0 || offset > size - bytes) {
            throw new BadInputException(bytes + " bytes at offset " + offset + " do not fit in a buffer of " + size);
        }
        return address + offset;
    }

    private int count(int elementBytes) {
        if (size % elementBytes != 0 || size / elementBytes > MAX_ARRAY_LENGTH) {
            throw new BadInputException("a buffer of " + size + " bytes is no array of " + elementBytes
                    + "-byte values; read a slice of it");
        }
        return (int) (size / elementBytes);
    }

    private Buffer writeNumbers(Object values, long bytes) {
        try {
            ArrayCopies.write(owner.memory, addressOf(0, bytes), values, bytes);
        } catch (OutOfMemoryError e) {
            throw owner.heapIsFull();
        }
        return this;
    }
}
