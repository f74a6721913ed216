package io.github.cdna4j;

/** A range of device memory. As a kernel argument it stands for its address. Values are little-endian. */
public final class Buffer implements AutoCloseable {
    private Buffer() {}

    /** The address of the first byte. */
    public long address() {
        throw new UnsupportedOperationException("the loader and the dispatcher are not written yet");
    }

    /** The length in bytes. */
    public long size() {
        throw new UnsupportedOperationException("the loader and the dispatcher are not written yet");
    }

    /** A view of the bytes from an offset to the end. */
    public Buffer slice(long offset) {
        throw new UnsupportedOperationException("the loader and the dispatcher are not written yet");
    }

    /** A view of so many bytes from an offset. */
    public Buffer slice(long offset, long bytes) {
        throw new UnsupportedOperationException("the loader and the dispatcher are not written yet");
    }

    /** Copies part of an array to a byte offset. */
    public Buffer write(long offset, byte[] from, int index, int length) {
        throw new UnsupportedOperationException("the loader and the dispatcher are not written yet");
    }

    /** Copies bytes from a byte offset into part of an array. */
    public void read(long offset, byte[] into, int index, int length) {
        throw new UnsupportedOperationException("the loader and the dispatcher are not written yet");
    }

    /** Sets every byte to zero, without touching pages that were never written. */
    public Buffer clear() {
        throw new UnsupportedOperationException("the loader and the dispatcher are not written yet");
    }

    /** Copies values to the start of the buffer. */
    public Buffer write(byte[] values) {
        throw new UnsupportedOperationException("the loader and the dispatcher are not written yet");
    }

    /** A copy of the contents. */
    public byte[] toBytes() {
        throw new UnsupportedOperationException("the loader and the dispatcher are not written yet");
    }

    /** Copies values to the start of the buffer. */
    public Buffer write(short[] values) {
        throw new UnsupportedOperationException("the loader and the dispatcher are not written yet");
    }

    /** A copy of the contents. */
    public short[] toShorts() {
        throw new UnsupportedOperationException("the loader and the dispatcher are not written yet");
    }

    /** Copies values to the start of the buffer. */
    public Buffer write(int[] values) {
        throw new UnsupportedOperationException("the loader and the dispatcher are not written yet");
    }

    /** A copy of the contents. */
    public int[] toInts() {
        throw new UnsupportedOperationException("the loader and the dispatcher are not written yet");
    }

    /** Copies values to the start of the buffer. */
    public Buffer write(long[] values) {
        throw new UnsupportedOperationException("the loader and the dispatcher are not written yet");
    }

    /** A copy of the contents. */
    public long[] toLongs() {
        throw new UnsupportedOperationException("the loader and the dispatcher are not written yet");
    }

    /** Copies values to the start of the buffer. */
    public Buffer write(float[] values) {
        throw new UnsupportedOperationException("the loader and the dispatcher are not written yet");
    }

    /** A copy of the contents. */
    public float[] toFloats() {
        throw new UnsupportedOperationException("the loader and the dispatcher are not written yet");
    }

    /** Copies values to the start of the buffer. */
    public Buffer write(double[] values) {
        throw new UnsupportedOperationException("the loader and the dispatcher are not written yet");
    }

    /** A copy of the contents. */
    public double[] toDoubles() {
        throw new UnsupportedOperationException("the loader and the dispatcher are not written yet");
    }

    /** Frees the memory. Closing a slice or a module's variable does nothing. */
    @Override
    public void close() {}
}
