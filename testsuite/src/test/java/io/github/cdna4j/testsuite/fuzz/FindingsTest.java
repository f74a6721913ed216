package io.github.cdna4j.testsuite.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.cdna4j.BadInputException;
import io.github.cdna4j.CodeObject;
import io.github.cdna4j.core.Fault;
import io.github.cdna4j.core.Workgroup;
import io.github.cdna4j.isa.Target;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.Timeout.ThreadMode;
import org.junit.jupiter.api.io.TempDir;

/** Inputs that once went wrong. */
@Timeout(value = 600, threadMode = ThreadMode.SEPARATE_THREAD)
class FindingsTest {
    private static final int SYMBOL_TABLE = 2;
    private static final int STRING_TABLE = 3;
    private static final int RELOCATION_TABLE = 4;
    private static final int ENTRY_BYTES = 24;
    private static final int ENTRIES = 100_000;

    @Test
    void aFormattedAccessRefusesAnUnsupportedOffsetWhateverItsDescriptor() {
        Workgroup group = Workgroup.builder(Target.GFX942)
                .code("buffer_load_format_x v1, off, s[4:7], src_pops_exiting_wave_id")
                .build();
        assertThat(group.step().fault().map(Fault::reason)).hasValue("src_pops_exiting_wave_id is for pixel shaders");
    }

    @Test
    void aLongNameIsReadOnceForAllOfItsRelocations() {
        assertThat(CodeObject.read(objectWithOneLongName(1, ENTRIES)).kernels(Target.GFX942))
                .isEmpty();
    }

    @Test
    void symbolsThatAreAllEndingsOfOneLongNameAreRefused() {
        assertThatThrownBy(() -> CodeObject.read(objectWithOneLongName(ENTRIES, 0)))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("its names overlap");
    }

    @Test
    void anArrayWithMoreAxesThanASavedHeaderHoldsIsRefused(@TempDir Path folder) throws IOException {
        NpyFiles files = new NpyFiles(folder);
        assertThat(files.accepts(NpyFiles.array(1, "<f4", "1,".repeat(64), 4))).isTrue();
        assertThat(files.accepts(NpyFiles.array(1, "<f4", "1,".repeat(30_000), 4)))
                .isFalse();
    }

    /** A relocatable file whose symbol n starts at byte n of a name of 2 MiB. Every relocation is to symbol 1. */
    private static byte[] objectWithOneLongName(int symbols, int relocations) {
        byte[] names = ("\0" + "n".repeat(2 << 20) + "\0").getBytes(UTF_8);
        ByteBuffer symbolTable = littleEndian(ENTRY_BYTES * (1 + symbols));
        for (int i = 1; i <= symbols; i++) {
            symbolTable.putInt(ENTRY_BYTES * i, i);
        }
        ByteBuffer relocationTable = littleEndian(ENTRY_BYTES * relocations);
        for (int i = 0; i < relocations; i++) {
            relocationTable.putLong(0).putInt(3).putInt(1).putLong(0); // R_AMDGPU_ABS64
        }
        ByteBuffer file = littleEndian(1024 + names.length + symbolTable.limit() + relocationTable.limit());
        file.put("\177ELF\2\1\1\100\4".getBytes(UTF_8)).putShort(16, (short) 1).putShort(18, (short) 224);
        file.putLong(40, 64)
                .putInt(48, 0x54c)
                .putShort(60, (short) 5)
                .putShort(62, (short) 1)
                .position(512);
        addSection(file, 1, STRING_TABLE, names);
        addSection(file, 2, SYMBOL_TABLE, symbolTable.array());
        addSection(file, 3, RELOCATION_TABLE, relocationTable.array());
        addSection(file, 4, 1, new byte[8]);
        return file.array();
    }

    /** Each section is loaded, links to the one before it, and applies to the one after it. */
    private static void addSection(ByteBuffer file, int index, int type, byte[] data) {
        int header = 64 + 64 * index;
        file.putInt(header + 4, type).putLong(header + 8, 2).putLong(header + 24, file.position());
        file.putLong(header + 32, data.length).putInt(header + 40, index - 1).putInt(header + 44, index + 1);
        file.put(data);
    }

    private static ByteBuffer littleEndian(int bytes) {
        return ByteBuffer.allocate(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }
}
