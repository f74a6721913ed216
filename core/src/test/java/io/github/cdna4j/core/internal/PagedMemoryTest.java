package io.github.cdna4j.core.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

class PagedMemoryTest {
    private final PagedMemory memory = new PagedMemory();

    @Test
    void readsBackWhatWasWrittenAtAnyAlignmentAndAcrossPages() {
        Random random = new Random(1);
        byte[] model = new byte[2 * Region.PAGE_BYTES + 77];
        long base = memory.allocate(model.length, "x");
        for (int round = 0; round < 600; round++) {
            int at = Math.max(0, random.nextInt(3) * Region.PAGE_BYTES + random.nextInt(120) - 60);
            byte[] bytes = new byte[Math.min(random.nextInt(200), model.length - at) + 3];
            random.nextBytes(bytes);
            if (random.nextBoolean()) {
                memory.write(base + at, bytes, 3, bytes.length - 3);
                System.arraycopy(bytes, 3, model, at, bytes.length - 3);
            } else {
                memory.read(base + at, bytes, 3, bytes.length - 3);
                assertThat(Arrays.copyOfRange(bytes, 3, bytes.length))
                        .isEqualTo(Arrays.copyOfRange(model, at, at + bytes.length - 3));
            }
        }
        byte[] all = new byte[model.length];
        memory.read(base, all, 0, all.length);
        assertThat(all).isEqualTo(model);
    }

    @Test
    void boundsAreExactAndAllocationsLieApartAboveFourGibibytes() {
        long first = memory.allocate(4097, "first");
        long second = memory.allocate(1, "second");
        assertThat(first).isGreaterThan(1L << 32);
        assertThat(second % 4096).isZero();
        assertThat(memory.isMapped(first, 4097)).isTrue();
        assertThat(memory.isMapped(first + 1, 4097)).isFalse();
        assertThat(memory.isMapped(first - 1, 1)).isFalse();
        assertThat(memory.isMapped(second - 1, 1)).isFalse();
        assertThatThrownBy(() -> memory.read(second, new byte[2], 0, 2)).hasMessageContaining("second");
    }

    @Test
    void aHugeAllocationReadsAsZeroAndTakesOnlyThePagesWritten() {
        long size = 192L << 30;
        long base = memory.allocate(size, "huge");
        memory.write(base + size - 1, new byte[] {7}, 0, 1);
        byte[] end = {1, 1};
        memory.read(base + size - 2, end, 0, 2);
        assertThat(end).containsExactly(0, 7);
        assertThat(Arrays.stream(memory.find(base, 1).pageTable()).filter(page -> page != null))
                .hasSize(1);
        assertThatThrownBy(() -> memory.allocate(size, "another")).hasMessageContaining("are free");
    }

    @Test
    void aFreedAddressIsNotHandedOutAgain() {
        long freed = memory.allocate(64, "old");
        memory.free(freed);
        assertThat(memory.allocate(64, "new")).isNotEqualTo(freed);
        assertThat(memory.isMapped(freed, 1)).isFalse();
        assertThatThrownBy(() -> memory.free(freed)).hasMessageContaining("no allocation starts");
    }

    @Test
    void describesAnAddressByTheNearestAllocation() {
        assertThat(memory.describe(8)).isEqualTo("nothing is allocated");
        long x = memory.allocate(100, "x");
        long y = memory.allocate(100, "y");
        assertThat(memory.describe(8)).isEqualTo("a null pointer plus 8");
        assertThat(memory.describe(x + 98)).startsWith("at byte 98 of x (100 bytes");
        assertThat(memory.describe(x + 104)).startsWith("4 bytes past the end of x");
        assertThat(memory.describe(y - 4)).startsWith("4 bytes before y");
    }
}
