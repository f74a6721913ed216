package io.github.cdna4j.internal.zstd;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.airlift.compress.zstd.ZstdCompressor;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Random;
import java.util.zip.DataFormatException;
import org.junit.jupiter.api.Test;

class ZstdTest {
    /** Runs of skewed literals and of copies, in proportions that differ from seed to seed. */
    private static byte[] sample(Random random, int length) {
        byte[] data = new byte[length];
        int alphabet = 1 << random.nextInt(9);
        int longestRun = 1 << random.nextInt(18);
        int farthest = 1 << random.nextInt(20);
        for (int at = 0; at < length; ) {
            int distance = at == 0 || random.nextInt(3) == 0 ? 0 : 1 + random.nextInt(Math.min(at, farthest));
            for (int end = Math.min(length, at + 1 + random.nextInt(longestRun)); at < end; at++) {
                data[at] = distance > 0 ? data[at - distance] : (byte) random.nextInt(1 + random.nextInt(alphabet));
            }
        }
        return data;
    }

    private static byte[] packed(byte[] data) {
        ZstdCompressor compressor = new ZstdCompressor();
        byte[] frame = new byte[compressor.maxCompressedLength(data.length)];
        return Arrays.copyOf(frame, compressor.compress(data, 0, data.length, frame, 0, frame.length));
    }

    @Test
    void unpacksWhatAnotherImplementationPacks() throws DataFormatException {
        Random random = new Random(1);
        for (int round = 0; round < 150; round++) {
            byte[] data = sample(random, random.nextInt(2 << random.nextInt(19)));
            ByteBuffer frame = ByteBuffer.wrap(packed(data));
            byte[] unpacked = new byte[data.length];
            Zstd.unpack(frame, unpacked);
            assertThat(Arrays.mismatch(unpacked, data)).isEqualTo(-1);
            assertThat(frame.remaining()).isZero();
        }
    }

    @Test
    void refusesAWrongLength() {
        byte[] frame = packed(sample(new Random(2), 1000));
        assertThatThrownBy(() -> Zstd.unpack(ByteBuffer.wrap(frame), new byte[999]))
                .hasMessageContaining("longer");
        assertThatThrownBy(() -> Zstd.unpack(ByteBuffer.wrap(frame), new byte[1001]))
                .hasMessageContaining("shorter");
    }

    @Test
    void damageRaisesOnlyTheFormatException() {
        Random random = new Random(3);
        int refusals = 0;
        for (int round = 0; round < Integer.getInteger("cdna4j.damage.rounds", 1000); round++) {
            byte[] frame = packed(sample(random, 2000));
            frame[random.nextInt(Math.min(frame.length, 16 << random.nextInt(8)))] = (byte) random.nextInt();
            try {
                Zstd.unpack(ByteBuffer.wrap(frame), new byte[2000]);
            } catch (DataFormatException e) {
                refusals++;
            }
        }
        assertThat(refusals).isPositive();
    }
}
