import io.github.cdna4j.core.GlobalMemory;

record ArrayMemory(long base, byte[] bytes) implements GlobalMemory {
    @Override
    public boolean isMapped(long address, int length) {
        return address >= base && address - base <= bytes.length - length;
    }

    @Override
    public void read(long address, byte[] into, int offset, int length) {
        System.arraycopy(bytes, (int) (address - base), into, offset, length);
    }

    @Override
    public void write(long address, byte[] from, int offset, int length) {
        System.arraycopy(from, offset, bytes, (int) (address - base), length);
    }
}
